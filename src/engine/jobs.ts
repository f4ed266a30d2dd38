import type { Setup } from '../model/simulation.ts';
import type { Hertz, Seconds } from '../physics/units.ts';
import type { Chunk, JobApi } from './job-worker.ts';
import jobWorkerUrl from './job-worker.ts?worker&url';
import { WorkerHandle } from './worker-handle.ts';

export const jobs = new WorkerHandle<JobApi>(jobWorkerUrl);

let notesStarted = 0;

/** A note that is ready to listen to, in chunks. The first is rendered at once, the others as they are taken. */
export class NoteStream implements AsyncIterable<Chunk> {
  private readonly id = ++notesStarted;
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
