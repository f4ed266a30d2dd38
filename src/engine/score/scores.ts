import type { Arrangement, ArrangingInput } from '../../model/score/arrange.ts';
import type { Score } from '../../model/score/types.ts';
import type { Stereo } from '../../model/sound/chunks.ts';
import { Stream } from '../threads/stream.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { RenderOrder, ScoreApi } from './score-worker.ts';
import workerUrl from './score-worker.ts?worker&url';

const worker = new WorkerHandle<ScoreApi>(workerUrl, 60_000);

export function read(source: Blob | string, name: string): Promise<Score> {
  return worker.call((api) => api.read(source, name));
}

export function arrange(score: Score, input: ArrangingInput): Promise<Arrangement> {
  return worker.call((api) => api.arrange(score, input));
}

export function render(order: RenderOrder): AsyncIterable<Stereo> {
  return new Stream<RenderOrder, Stereo>(worker, order, 100);
}

/** Starts the worker, while a file is being chosen or dragged. */
export function getReady(isNotation: boolean = false): void {
  worker.call((api) => api.prepare(isNotation)).catch(() => undefined);
}
