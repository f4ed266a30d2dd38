import { wrap, type Remote } from 'comlink';
import { PendingCalls } from './pending-calls.ts';

interface Connection<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  readonly pending: PendingCalls;
}

/** The page's hold on a worker. It starts on first use, and again on the next use after it has stopped or crashed. */
export class WorkerHandle<Api> {
  private readonly url: string;
  private connection: Connection<Api> | undefined;

  constructor(url: string) {
    this.url = url;
  }

  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { api, pending } = (this.connection ??= this.connect());
    return pending.watch(use(api));
  }

  /** Ends the worker, which frees its memory and fails the calls under way. */
  stop(reason: string): void {
    const { connection } = this;
    this.connection = undefined;
    connection?.worker.terminate();
    connection?.pending.fail(reason);
  }

  private connect(): Connection<Api> {
    const worker = new Worker(this.url, { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(`A background worker stopped: ${event.message || 'its script could not be loaded'}.`);
    });
    return { worker, api: wrap<Api>(worker), pending: new PendingCalls() };
  }
}
