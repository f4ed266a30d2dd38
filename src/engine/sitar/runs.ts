import { Stream } from '../threads/stream.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { RunOrder, RunResults, SitarApi } from './sitar-worker.ts';
import sitarWorkerUrl from './sitar-worker.ts?worker&url';

const worker = new WorkerHandle<SitarApi>(sitarWorkerUrl, 8000);

/** A run's result, again and again as it grows. The run ends when they are no longer taken. */
export function streamRun<Name extends keyof RunResults>(
  order: RunOrder<Name>,
): AsyncIterable<RunResults[Name]> {
  return new Stream<RunOrder, RunResults[keyof RunResults]>(worker, order) as AsyncIterable<RunResults[Name]>;
}
