import type { Frame, FrameRequest } from '../model/picture/frame.ts';
import type { FrameApi } from './frame-worker.ts';
import frameWorkerUrl from './frame-worker.ts?worker&url';
import { WorkerHandle } from './worker-handle.ts';

const worker = new WorkerHandle<FrameApi>(frameWorkerUrl);

export function fetchFrame(request: FrameRequest): Promise<Frame> {
  return worker.call((api) => api.frameAt(request));
}
