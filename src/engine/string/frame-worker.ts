// The worker that runs the string that is seen.
import { expose, transfer } from 'comlink';
import type { Frame, FrameRequest } from '../../model/picture/frame.ts';
import { MovingString } from '../../model/picture/moving-string.ts';

const string = new MovingString();

const api = {
  frameAt(request: FrameRequest): Frame {
    const frame = string.frameAt(request);
    const arrays = [
      frame.shape,
      frame.displacements,
      frame.amplitudes,
      ...Object.values({ ...frame.sweep, ...frame.bridge }),
    ].filter((value) => ArrayBuffer.isView(value));
    return transfer(
      frame,
      arrays.map(({ buffer }) => buffer as ArrayBuffer),
    );
  },
};

export type FrameApi = typeof api;
expose(api);
