// The few ways in which parts are formed. Outlines are plan views: a Vector2's x and y are the guitar's x and z.
import { type BufferGeometry, LatheGeometry, ShapeUtils, Vector2, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import type { Millimetres } from './dimensions.ts';

export type Pair = readonly [number, number];

/** `segments + 1` evenly spaced values, both ends included. */
export function steps(from: number, to: number, segments: number): number[] {
  return Array.from({ length: segments + 1 }, (_, index) => from + ((to - from) * index) / segments);
}

export function circle(
  centreX: Millimetres,
  centreZ: Millimetres,
  radius: Millimetres,
  segments: number,
): Vector2[] {
  return steps(0, 2 * Math.PI, segments)
    .slice(1)
    .map((angle) => new Vector2(centreX + radius * Math.cos(angle), centreZ + radius * Math.sin(angle)));
}

/** A closed outline moved inwards by `inset`, at the height `y`. */
export function contour(outline: Vector2[], inset: Millimetres, y: Millimetres): Vector3[] {
  const points = ShapeUtils.isClockWise(outline) ? outline : outline.toReversed();
  return points.map((point, index) => {
    const before = point
      .clone()
      .sub(points[(index + points.length - 1) % points.length])
      .normalize();
    const after = points[(index + 1) % points.length].clone().sub(point).normalize();
    const tangent = before.add(after).normalize();
    return new Vector3(point.x + tangent.y * inset, y, point.y - tangent.x * inset);
  });
}

/** A closed solid through cross-sections that run anticlockwise when seen from beyond the last one. */
export function solid(sections: Vector3[][]): BufferGeometry {
  return new LoftGeometry(sections, { capStart: true, capEnd: true });
}

/** A flat piece that stands on y = 0, with its upper edge eased so that it catches the light. */
export function slab(outline: Vector2[], thickness: Millimetres, bevel: Millimetres): BufferGeometry {
  const profile: Pair[] = [
    [0, 0],
    [0, thickness - bevel],
    [0.3 * bevel, thickness - 0.3 * bevel],
    [bevel, thickness],
  ];
  return new LoftGeometry(
    profile.map(([inset, y]) => contour(outline, inset, y)),
    { capEnd: true },
  );
}

/** A part turned about the y axis, from (radius, height) pairs listed from the bottom up. */
export function turned(profile: Pair[], segments: number): BufferGeometry {
  const points = profile.map(([radius, y]) => new Vector2(radius, y));
  const geometry = new LatheGeometry(points, segments);
  geometry.normalizeNormals();
  return geometry;
}

/** Replaces texture coordinates with a function of each vertex's position and its present coordinates. */
export function mapTexture(
  geometry: BufferGeometry,
  place: (position: Vector3, uv: Vector2) => Pair,
): BufferGeometry {
  const { position, uv } = geometry.attributes;
  for (let index = 0; index < uv.count; index++) {
    const point = new Vector3().fromBufferAttribute(position, index);
    uv.setXY(index, ...place(point, new Vector2(uv.getX(index), uv.getY(index))));
  }
  return geometry;
}
