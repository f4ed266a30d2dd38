import { encodeWav } from '../../io/wav.ts';
import type { Frame, FrameRequest } from '../../model/picture/frame.ts';
import { Stream } from '../threads/stream.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { FrameApi } from './frame-worker.ts';
import frameWorkerUrl from './frame-worker.ts?worker&url';
import type { Chunk, JobApi, NoteOrder } from './job-worker.ts';
import jobWorkerUrl from './job-worker.ts?worker&url';

export const jobs = new WorkerHandle<JobApi>(jobWorkerUrl, 8000);

export type NoteStream = Stream<NoteOrder, Chunk>;

/** A note that is ready to listen to, in chunks. */
export function streamNote(order: NoteOrder): NoteStream {
  return new Stream(jobs, order);
}

/** A whole note as a 16-bit WAV file, after `silence` samples of it. */
export async function noteAsWav(order: NoteOrder, silence = 0): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Float32Array[] = [new Float32Array(silence)];
  for await (const chunk of streamNote(order)) chunks.push(chunk);
  return encodeWav(chunks, order.sampleRate, 16);
}

/** A source of frames with a worker of its own, which holds one ringing string. */
export function createFrameSource(): (request: FrameRequest) => Promise<Frame> {
  const worker = new WorkerHandle<FrameApi>(frameWorkerUrl, 3000);
  return (request) => worker.call((api) => api.frameAt(request));
}
