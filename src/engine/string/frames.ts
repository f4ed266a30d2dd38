import type { Frame, FrameRequest } from '../../model/picture/frame.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { FrameApi } from './frame-worker.ts';
import frameWorkerUrl from './frame-worker.ts?worker&url';

/** A source of frames with a worker of its own, which holds one ringing string. */
export function createFrameSource(): (request: FrameRequest) => Promise<Frame> {
  const worker = new WorkerHandle<FrameApi>(frameWorkerUrl, 3000);
  return (request) => worker.call((api) => api.frameAt(request));
}
