import type { Vec3 } from './types.ts';
import { addScaled, dot, normalize } from './vector.ts';

/** Some vertices of a mesh, and the cylinder around their long axis that holds them. */
export interface Shape {
  readonly positions: Float64Array;
  readonly vertices: Uint32Array;
  readonly centre: Vec3;
  readonly axis: Vec3;
  readonly length: number;
  readonly diameter: number;
}

/** Length over diameter. A fret has about 15; this leaves room for fat frets and for parts of one. */
const MIN_SLENDERNESS = 3;
/** Each round cuts a bar's error by its slenderness squared; the axis of anything else hardly matters. */
const POWER_ITERATIONS = 6;

/** Whether a shape could be a fret. False for one with coordinates that are not finite. */
export function isBar(shape: Shape): boolean {
  return shape.length > MIN_SLENDERNESS * shape.diameter;
}

export function measureShape(positions: Float64Array, vertices: Uint32Array): Shape {
  const mean = meanOf(positions, vertices);
  const axis = longAxis(positions, vertices, mean);
  let low = Infinity;
  let high = -Infinity;
  let radiusSquared = 0;
  for (let i = 0; i < vertices.length; i++) {
    const x = positions[3 * vertices[i]] - mean[0];
    const y = positions[3 * vertices[i] + 1] - mean[1];
    const z = positions[3 * vertices[i] + 2] - mean[2];
    const along = x * axis[0] + y * axis[1] + z * axis[2];
    low = Math.min(low, along);
    high = Math.max(high, along);
    radiusSquared = Math.max(radiusSquared, x * x + y * y + z * z - along * along);
  }
  const centre = addScaled(mean, axis, (low + high) / 2);
  return { positions, vertices, centre, axis, length: high - low, diameter: 2 * Math.sqrt(radiusSquared) };
}

function meanOf(positions: Float64Array, vertices: Uint32Array): Vec3 {
  let [x, y, z] = [0, 0, 0];
  for (let i = 0; i < vertices.length; i++) {
    x += positions[3 * vertices[i]];
    y += positions[3 * vertices[i] + 1];
    z += positions[3 * vertices[i] + 2];
  }
  return [x / vertices.length, y / vertices.length, z / vertices.length];
}

/** The first principal component. */
function longAxis(positions: Float64Array, vertices: Uint32Array, mean: Vec3): Vec3 {
  let [xx, xy, xz, yy, yz, zz] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < vertices.length; i++) {
    const x = positions[3 * vertices[i]] - mean[0];
    const y = positions[3 * vertices[i] + 1] - mean[1];
    const z = positions[3 * vertices[i] + 2] - mean[2];
    xx += x * x;
    xy += x * y;
    xz += x * z;
    yy += y * y;
    yz += y * z;
    zz += z * z;
  }
  const rowX: Vec3 = [xx, xy, xz];
  const rowY: Vec3 = [xy, yy, yz];
  const rowZ: Vec3 = [xz, yz, zz];
  let axis = normalize(xx >= yy && xx >= zz ? rowX : yy >= zz ? rowY : rowZ);
  for (let round = 0; round < POWER_ITERATIONS; round++) {
    axis = normalize([dot(rowX, axis), dot(rowY, axis), dot(rowZ, axis)]);
  }
  return axis;
}
