// glTF's 4 × 4 matrices, stored by columns.
import type { mat4 } from '@gltf-transform/core';
import { cross, dot } from '../../analysis/frets/vector.ts';

export const IDENTITY: mat4 = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function multiply(a: mat4, b: mat4): mat4 {
  return a.map((_, index) => {
    const row = index % 4;
    const column = index - row;
    return (
      a[row] * b[column] +
      a[row + 4] * b[column + 1] +
      a[row + 8] * b[column + 2] +
      a[row + 12] * b[column + 3]
    );
  }) as mat4;
}

/** Whether the matrix turns triangles inside out. */
export function isMirror(m: mat4): boolean {
  return dot(cross([m[0], m[1], m[2]], [m[4], m[5], m[6]]), [m[8], m[9], m[10]]) < 0;
}

/** Moves the point that starts at `points[at]`, in place. */
export function transformPoint(m: mat4, points: Float64Array, at: number): void {
  const x = points[at];
  const y = points[at + 1];
  const z = points[at + 2];
  points[at] = m[0] * x + m[4] * y + m[8] * z + m[12];
  points[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
  points[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
}
