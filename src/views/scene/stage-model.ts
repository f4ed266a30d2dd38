import type { Box3, Object3D } from 'three';

/** What a tab puts in the studio in place of an instrument. It is about 1 long, along X, with Y up. */
export interface StageModel {
  /** It casts the shadow on the floor, and is rendered again only when the camera moves. */
  readonly still: Object3D;
  readonly moving: Object3D;
  /** What the camera frames. */
  readonly bounds: Box3;
}
