import type { CleanPluck } from '../../model/setup/clean-pluck.ts';
import { Stream } from '../threads/stream.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { BuzzOrder, SetupApi, SoundOrder } from './setup-worker.ts';
import setupWorkerUrl from './setup-worker.ts?worker&url';

const worker = new WorkerHandle<SetupApi>(setupWorkerUrl, 15_000);

/** The hardest clean plucks, a string at a time. */
export function streamBuzz(order: BuzzOrder): AsyncIterable<CleanPluck[]> {
  return new Stream(worker, order) as AsyncIterable<CleanPluck[]>;
}

export function streamSound(order: SoundOrder): AsyncIterable<Float32Array<ArrayBuffer>> {
  return new Stream(worker, order) as AsyncIterable<Float32Array<ArrayBuffer>>;
}
