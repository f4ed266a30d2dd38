// The few ways in which parts are formed. Outlines are plan views: a Vector2's x and y are the guitar's x and z.
import {
  type BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  Path,
  Shape,
  ShapeGeometry,
  ShapeUtils,
  Vector2,
  Vector3,
} from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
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

/** A rectangle about the origin, with round corners. */
export function roundedRectangle(
  sizeX: Millimetres,
  sizeZ: Millimetres,
  radius: Millimetres,
  cornerSegments = 6,
): Vector2[] {
  return [0, 1, 2, 3].flatMap((quarter) => {
    const centre = new Vector2(
      (sizeX / 2 - radius) * (quarter % 3 === 0 ? 1 : -1),
      (sizeZ / 2 - radius) * (quarter < 2 ? 1 : -1),
    );
    return steps(quarter, quarter + 1, cornerSegments).map((quarters) =>
      new Vector2(radius, 0).rotateAround(new Vector2(), (quarters * Math.PI) / 2).add(centre),
    );
  });
}

/** A smooth curve through (x, z) points, with `segments` from each to the next. */
export function spline(points: Pair[], segments: number, ends: 'open' | 'closed'): Vector2[] {
  const closed = ends === 'closed';
  const curve = new CatmullRomCurve3(
    points.map(([x, z]) => new Vector3(x, 0, z)),
    closed,
  );
  const samples = curve.getPoints(segments * (points.length - Number(!closed)));
  return samples.slice(Number(closed)).map(({ x, z }) => new Vector2(x, z));
}

/** The other half of a symmetric outline, in the order that carries on from this half. */
export function mirrored(half: Vector2[]): Vector2[] {
  return half.map(({ x, y }) => new Vector2(x, -y)).reverse();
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

/** A level face that looks up, at the height of its edge. */
export function plate(edge: Vector3[], holes: Vector3[][] = []): BufferGeometry {
  const plan = (points: Vector3[]): Vector2[] => points.map(({ x, z }) => new Vector2(x, -z));
  const shape = new Shape(plan(edge));
  shape.holes.push(...holes.map((hole) => new Path(plan(hole))));
  return new ShapeGeometry(shape).rotateX(-Math.PI / 2).translate(0, edge[0].y, 0);
}

/** A flat piece that stands on y = 0, with its upper edges eased so that they catch the light. */
export function slab(
  outline: Vector2[],
  thickness: Millimetres,
  bevel: Millimetres,
  holes: Vector2[][] = [],
): BufferGeometry {
  const profile: Pair[] = [
    [0, 0],
    [0, thickness - bevel],
    [0.3 * bevel, thickness - 0.3 * bevel],
    [bevel, thickness],
  ];
  const wall = profile.map(([inset, y]) => contour(outline, inset, y));
  const bores = holes.map((hole) => profile.map(([inset, y]) => contour(hole, -inset, y)).reverse());
  const face = plate(
    wall[profile.length - 1],
    bores.map(([rim]) => rim),
  );
  return mergeGeometries([face, ...[wall, ...bores].map((rings) => new LoftGeometry(rings))]);
}

/** Keeps sharp the edges where faces meet at more than the given angle. */
export function creased(geometry: BufferGeometry, radians = 0.6): BufferGeometry {
  return toCreasedNormals(geometry, radians);
}

/** A flat top is really a very shallow dome. That shows only in its reflections, so only its normals have it. */
export function domed(geometry: BufferGeometry): BufferGeometry {
  const radius: Millimetres = 3600;
  const { position, normal } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    const tilt = new Vector3().fromBufferAttribute(position, index).setY(0).divideScalar(radius);
    const { x, y, z } = new Vector3()
      .fromBufferAttribute(normal, index)
      .addScaledVector(tilt, Math.abs(normal.getY(index)))
      .normalize();
    normal.setXYZ(index, x, y, z);
  }
  return geometry;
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
