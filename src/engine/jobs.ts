import type { Setup } from '../model/simulation.ts';
import type { Hertz, Seconds } from '../physics/units.ts';
import type { JobApi, NoteChannel } from './job-worker.ts';
import jobWorkerUrl from './job-worker.ts?worker&url';
import { WorkerHandle } from './worker-handle.ts';

export const jobs = new WorkerHandle<JobApi>(jobWorkerUrl);

const newest = new Map<NoteChannel, symbol>();

/** A note, ready to listen to, in chunks as they are rendered. A newer note on the same channel ends it. */
export async function* renderNote(
  channel: NoteChannel,
  setup: Setup,
  sampleRate: Hertz,
  duration: Seconds,
): AsyncGenerator<Float32Array<ArrayBuffer>> {
  const note = Symbol();
  newest.set(channel, note);
  let chunks = await jobs.call((api) => api.startNote(channel, setup, sampleRate, duration));
  while (chunks.length > 0 && newest.get(channel) === note) {
    yield* chunks;
    chunks = newest.get(channel) === note ? await jobs.call((api) => api.continueNote(channel)) : [];
  }
}
