import type { Setup } from '../model/simulation.ts';
import type { TaskArguments, TaskName, TaskResult } from '../model/sitar/types.ts';
import type { Hertz, Seconds } from '../physics/units.ts';
import type { Chunk, JobApi } from './job-worker.ts';
import jobWorkerUrl from './job-worker.ts?worker&url';
import { WorkerHandle } from './worker-handle.ts';

export const jobs = new WorkerHandle<JobApi>(jobWorkerUrl);

/** Long tasks have a worker of their own, so that sound never waits behind them. */
const longJobs = new WorkerHandle<JobApi>(jobWorkerUrl);

let started = 0;

/** A task's results as they grow. It ends when they are no longer taken. */
export async function* runTask<Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
): AsyncGenerator<TaskResult<Name>> {
  const id = ++started;
  try {
    let result = await longJobs.call<unknown>((api) =>
      api.startTask(id, name, ...(args as TaskArguments<TaskName>)),
    );
    while (result) {
      // Asked for first, so that the worker goes on while the page draws.
      const next = longJobs.call<unknown>((api) => api.continueTask(id));
      next.catch(() => undefined);
      yield result as TaskResult<Name>;
      result = await next;
    }
  } finally {
    longJobs.call((api) => api.endTask(id)).catch(() => undefined);
  }
}

/** A note that is ready to listen to, in chunks. The first is rendered at once, the others as they are taken. */
export class NoteStream implements AsyncIterable<Chunk> {
  private readonly id = ++started;
  private readonly first: Promise<Chunk[]>;

  constructor(setup: Setup, sampleRate: Hertz, duration: Seconds) {
    this.first = jobs.call((api) => api.startNote(this.id, setup, sampleRate, duration));
    // A failure reaches whoever takes the chunks; it is no error if nobody does.
    this.first.catch(() => undefined);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Chunk> {
    try {
      for (
        let chunks = await this.first;
        chunks.length > 0;
        chunks = await jobs.call((api) => api.continueNote(this.id))
      )
        yield* chunks;
    } finally {
      this.drop();
    }
  }

  /** Frees the worker of it. A worker that has crashed is free of it already. */
  drop(): void {
    jobs.call((api) => api.endNote(this.id)).catch(() => undefined);
  }
}
