import { type BufferGeometry, MathUtils, Path, Shape, ShapeGeometry, Vector2, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { BODY_LENGTH, type Millimetres, NECK_JOINT_X, SOUNDHOLE } from '../dimensions.ts';
import { circle, contour, mapTexture, type Pair, slab, steps, turned } from '../shapes.ts';

const TAIL_X = NECK_JOINT_X - BODY_LENGTH;
const BINDING_HEIGHT: Millimetres = 6.5;
/** Binding and purfling together, seen from above. */
const TRIM_WIDTH: Millimetres = 6;
const WALL_THICKNESS: Millimetres = 3;
const TOP_RADIUS: Millimetres = 3600;
const BACK_RADIUS: Millimetres = 4600;
const LOWER_BOUT_HALF_WIDTH: Millimetres = 190.5;

/** An orchestra model: bouts of 286 and 381 mm and a waist of 235 mm. It starts at the neck. */
function drawOutline(): Vector2[] {
  const half = new Path()
    .moveTo(0, 0)
    .bezierCurveTo(0, 98, 16, 143, 79, 143)
    .bezierCurveTo(124, 143, 150, 117.5, 186, 117.5)
    .bezierCurveTo(238, 117.5, 276, LOWER_BOUT_HALF_WIDTH, 368, LOWER_BOUT_HALF_WIDTH)
    .bezierCurveTo(458, LOWER_BOUT_HALF_WIDTH, BODY_LENGTH, 122, BODY_LENGTH, 0)
    .getPoints(22)
    .map(({ x, y }) => new Vector2(NECK_JOINT_X - x, y));
  const mirrored = half.slice(1, -1).map(({ x, y }) => new Vector2(x, -y));
  return [...half, ...mirrored.reverse()];
}

const OUTLINE = drawOutline();

/** The back is a shallow dome, tilted so that the body is 105 mm deep at the tail and thinner at the neck. */
function backY(x: Millimetres, z: Millimetres): Millimetres {
  const rise = ((x - TAIL_X) * (x - NECK_JOINT_X) + z ** 2) / (2 * BACK_RADIUS);
  return MathUtils.mapLinear(x, TAIL_X, NECK_JOINT_X, -105, -86) + rise;
}

function backContour(inset: Millimetres, rise: Millimetres): Vector3[] {
  return contour(OUTLINE, inset, 0).map((point) => point.setY(backY(point.x, point.z) + rise));
}

/** Ever larger copies of the outline on the back's dome, from a point out to the edge. */
function backRings(inset: Millimetres, rise: Millimetres, segments: number): Vector3[][] {
  return steps(1e-4, 1, segments).map((share) =>
    contour(OUTLINE, inset, 0).map(
      ({ x, z }) => new Vector3(x * share, backY(x * share, z * share) + rise, z * share),
    ),
  );
}

/** Gives the level faces of a plate the exact normals of a surface, so that its reflections have no kinks. */
function shadeAs(
  geometry: BufferGeometry,
  surfaceY: (x: Millimetres, z: Millimetres) => Millimetres,
): BufferGeometry {
  const { position, normal } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    if (Math.abs(normal.getY(index)) < 0.98) continue;
    const [x, z] = [position.getX(index), position.getZ(index)];
    const upwards = new Vector3(
      surfaceY(x - 1, z) - surfaceY(x + 1, z),
      2,
      surfaceY(x, z - 1) - surfaceY(x, z + 1),
    );
    upwards.setLength(Math.sign(normal.getY(index)));
    normal.setXYZ(index, upwards.x, upwards.y, upwards.z);
  }
  return geometry;
}

/** A flat top is really a very shallow dome. That shows only in its reflections, so only its normals have it. */
function topDomeY(x: Millimetres, z: Millimetres): Millimetres {
  return -(x ** 2 + z ** 2) / (2 * TOP_RADIUS);
}

function plate(edge: Vector3[], hole: Vector3[]): BufferGeometry {
  const plan = (points: Vector3[]): Vector2[] => points.map(({ x, z }) => new Vector2(x, -z));
  const shape = new Shape(plan(edge));
  shape.holes.push(new Path(plan(hole)));
  return new ShapeGeometry(shape).rotateX(-Math.PI / 2);
}

export function buildTop(): BufferGeometry[] {
  const hole = circle(SOUNDHOLE.x, 0, SOUNDHOLE.radius, 96);
  const lipProfile: Pair[] = [
    [-1, 0],
    [-0.3, -0.3],
    [0, -1],
    [0, -WALL_THICKNESS],
  ];
  const lip = lipProfile.map(([inset, y]) => contour(hole, inset, y));
  return [shadeAs(plate(contour(OUTLINE, TRIM_WIDTH, 0), lip[0]), topDomeY), new LoftGeometry(lip)];
}

/** The texture holds one half of the back, from the centre seam outwards; the sides use a clear stretch of it. */
export function buildBackAndSides(): BufferGeometry[] {
  const sides = new LoftGeometry([backContour(0, BINDING_HEIGHT), contour(OUTLINE, 0, -BINDING_HEIGHT)]);
  const back = shadeAs(new LoftGeometry(backRings(TRIM_WIDTH, 0, 4)), backY);
  return [
    mapTexture(sides, ({ y }, uv) => [2 * uv.y, 0.25 - y / LOWER_BOUT_HALF_WIDTH]),
    mapTexture(back, ({ x, z }) => [(x - TAIL_X) / BODY_LENGTH, z / LOWER_BOUT_HALF_WIDTH]),
  ];
}

/** Its texture runs across the profile from the side to the plate, and repeats along the edge. */
export function buildBinding(): BufferGeometry[] {
  const repeats = 84;
  const profile: Pair[] = [
    [0, BINDING_HEIGHT],
    [0, 1.3],
    [0.38, 0.38],
    [1.3, 0],
    [TRIM_WIDTH, 0],
  ];
  const upper = new LoftGeometry(profile.map(([inset, drop]) => contour(OUTLINE, inset, -drop)));
  const lower = new LoftGeometry(profile.map(([inset, rise]) => backContour(inset, rise).reverse()));
  return [upper, lower].map((strip) => mapTexture(strip, (_, uv) => [uv.y * repeats, uv.x]));
}

/** What shows through the soundhole: the inside of the back and sides, and the back's braces. */
export function buildInterior(): BufferGeometry[] {
  const walls = new LoftGeometry([
    contour(OUTLINE, WALL_THICKNESS, -1),
    backContour(WALL_THICKNESS, WALL_THICKNESS),
  ]);
  const floor = new LoftGeometry(backRings(WALL_THICKNESS, WALL_THICKNESS, 2).reverse());
  const braces = [96, 196].map((x) =>
    new RoundedBoxGeometry(8, 15, 222, 1, 2.5).translate(x, backY(x, 0) + WALL_THICKNESS + 9, 0),
  );
  return [walls, floor, ...braces];
}

/** A teardrop that hugs the rosette on the treble side. */
export function buildPickguard(): BufferGeometry[] {
  const { x } = SOUNDHOLE;
  const outline = new Path()
    .absarc(x, 0, 62.4, MathUtils.degToRad(46), MathUtils.degToRad(166))
    .bezierCurveTo(x - 63, 10.5, x - 68, 10, x - 73, 12)
    .bezierCurveTo(x - 98, 21, x - 116, 40, x - 114, 66)
    .bezierCurveTo(x - 112, 94, x - 86, 106, x - 58, 101)
    .bezierCurveTo(x - 20, 94, x + 22, 78, x + 45, 51)
    .quadraticCurveTo(x + 48.5, 46, x + 46, 44.8)
    .getPoints(14);
  return [shadeAs(slab(outline, 0.7, 0.5), topDomeY)];
}

export function buildEndPin(): BufferGeometry {
  const profile: Pair[] = [
    [5.5, 0],
    [5.5, 1.2],
    [3.6, 2.2],
    [3.4, 5],
    [6, 7],
    [6.2, 8.6],
    [4, 10.4],
    [0, 11],
  ];
  return turned(profile, 16)
    .rotateZ(Math.PI / 2)
    .translate(TAIL_X, backY(TAIL_X, 0) / 2, 0);
}
