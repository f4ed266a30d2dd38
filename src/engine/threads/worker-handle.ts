import { wrap, type Remote } from 'comlink';
import { PendingCalls, ThreadLost } from './pending-calls.ts';

interface Connection<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  readonly pending: PendingCalls;
  /** Until it has, its script may still be on its way. */
  answered: boolean;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** The page's hold on a worker, which starts on first use. If it dies, another is started and is asked again. */
export class WorkerHandle<Api> {
  private readonly url: string;
  private readonly patienceMs: number;
  private connection: Connection<Api> | undefined;

  /** A worker that the browser has ended sends no word, so one that is silent for `patienceMs` counts as dead. */
  constructor(url: string, patienceMs: number) {
    this.url = url;
    this.patienceMs = patienceMs;
  }

  /** `use` may be run twice, and must not count on what the worker was told before. */
  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return this.attempt(use).catch((error: unknown) => {
      if (error instanceof ThreadLost) return this.attempt(use);
      throw error;
    });
  }

  /** Ends the worker, which frees its memory. */
  stop(): void {
    if (this.connection) this.lose(this.connection, 'it was no longer needed');
  }

  private attempt<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const connection = (this.connection ??= this.connect());
    const wasIdle = connection.pending.count === 0;
    const result = connection.pending.watch(use(connection.api));
    if (wasIdle) this.setWatchdog(connection);
    return result.finally(() => {
      connection.answered = true;
      this.setWatchdog(connection);
    });
  }

  private setWatchdog(connection: Connection<Api>): void {
    clearTimeout(connection.watchdog);
    if (connection === this.connection && connection.answered && connection.pending.count > 0)
      connection.watchdog = setTimeout(() => this.lose(connection, 'it does not answer'), this.patienceMs);
  }

  private connect(): Connection<Api> {
    const worker = new Worker(this.url, { type: 'module' });
    const connection = { worker, api: wrap<Api>(worker), pending: new PendingCalls(), answered: false };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.lose(connection, event.message || 'its script could not be loaded');
    });
    return connection;
  }

  private lose(connection: Connection<Api>, cause: string): void {
    if (this.connection === connection) this.connection = undefined;
    connection.worker.terminate();
    connection.pending.fail(`A background worker stopped: ${cause}.`);
  }
}
