import { encode } from 'jpeg-js';
import type { Rgb } from '../../../src/views/scene/wood-grain.ts';

export type ImageSize = readonly [width: number, height: number];

/** A JPEG whose colour at each texel's centre is `colourAt(u, v)`; `index` counts texels row by row. */
export function paintJpeg(
  [width, height]: ImageSize,
  colourAt: (u: number, v: number, index: number) => Rgb,
): Uint8Array {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const u = ((index % width) + 0.5) / width;
    const v = (Math.floor(index / width) + 0.5) / height;
    data.set(colourAt(u, v, index), 4 * index);
  }
  return encode({ width, height, data }, 86).data;
}
