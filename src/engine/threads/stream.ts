import type { StreamApi } from './serve-streams.ts';
import type { WorkerHandle } from './worker-handle.ts';

let started = 0;

/** A worker's long job, piece by piece. The first is made at once, the others as they are taken. */
export class Stream<Order, Item> implements AsyncIterable<Item> {
  private readonly id = ++started;
  private readonly worker: Pick<WorkerHandle<StreamApi<unknown, unknown>>, 'call'>;
  private readonly order: Order;
  private readonly batchMs: number;
  private next: Promise<Item[]>;
  private taken = 0;

  /** The worker answers after each `batchMs` of work. */
  constructor(
    worker: Pick<WorkerHandle<StreamApi<Order, Item>>, 'call'>,
    order: Order,
    batchMs: number = 12,
  ) {
    this.batchMs = batchMs;
    this.worker = worker as typeof this.worker;
    this.order = order;
    this.next = this.pull(0);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
    try {
      for (let items = await this.next; items.length > 0; items = await this.next) {
        this.taken += items.length;
        // Asked for first, so that the worker goes on while the page uses these.
        this.next = this.pull(this.batchMs);
        yield* items;
      }
    } finally {
      this.drop();
    }
  }

  /** Frees the worker of it. */
  drop(): void {
    this.worker.call((api) => api.drop(this.id)).catch(() => undefined);
  }

  private pull(workMs: number): Promise<Item[]> {
    const items = this.worker.call((api) => api.pull(this.id, this.order, this.taken, workMs));
    // A failure reaches whoever takes the items; it is no error if nobody does.
    items.catch(() => undefined);
    return items as Promise<Item[]>;
  }
}
