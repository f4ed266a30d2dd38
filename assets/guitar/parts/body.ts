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
const BACK_ARCH: Millimetres = 4;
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

/** The back's edge: the body is 105 mm deep at the tail and tapers towards the neck. */
function backY(x: Millimetres): Millimetres {
  return MathUtils.mapLinear(x, TAIL_X, NECK_JOINT_X, -105, -86);
}

function backContour(inset: Millimetres, rise: Millimetres): Vector3[] {
  return contour(OUTLINE, inset, 0).map((point) => point.setY(backY(point.x) + rise));
}

/** A flat top is really a very shallow dome. That shows only in its reflections, so only the normals have it. */
function domeNormals(geometry: BufferGeometry): BufferGeometry {
  const domeRadius: Millimetres = 2600;
  const { position, normal } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    if (normal.getY(index) < 0.99) continue;
    normal.setXYZ(index, position.getX(index) / domeRadius, 1, position.getZ(index) / domeRadius);
  }
  geometry.normalizeNormals();
  return geometry;
}

function plate(edge: Vector3[], hole?: Vector3[]): BufferGeometry {
  const plan = (points: Vector3[]): Vector2[] => points.map(({ x, z }) => new Vector2(x, -z));
  const shape = new Shape(plan(edge));
  if (hole) shape.holes.push(new Path(plan(hole)));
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
  return [domeNormals(plate(contour(OUTLINE, TRIM_WIDTH, 0), lip[0])), new LoftGeometry(lip)];
}

/** The texture holds one half of the back, from the centre seam outwards; the sides use a clear stretch of it. */
export function buildBackAndSides(): BufferGeometry[] {
  const sides = new LoftGeometry([backContour(0, BINDING_HEIGHT), contour(OUTLINE, 0, -BINDING_HEIGHT)]);
  const back = new LoftGeometry(
    steps(0.002, 1, 7).map((share) =>
      backContour(TRIM_WIDTH, 0).map(({ x, z }) => {
        const arch = BACK_ARCH * (1 - share ** 2);
        return new Vector3(x * share, backY(x * share) - arch, z * share);
      }),
    ),
    { capStart: true },
  );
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
  const floorEdge = backContour(WALL_THICKNESS, WALL_THICKNESS);
  const walls = new LoftGeometry([contour(OUTLINE, WALL_THICKNESS, -1), floorEdge]);
  const braces = [88, 196].map((x) =>
    new RoundedBoxGeometry(8, 15, 222, 1, 2.5).translate(x, backY(x) + WALL_THICKNESS + 5, 0),
  );
  const floor = plate(floorEdge);
  const { position } = floor.attributes;
  for (let index = 0; index < position.count; index++) {
    position.setY(index, backY(position.getX(index)) + WALL_THICKNESS);
  }
  return [walls, floor, ...braces];
}

/** A teardrop that hugs the rosette on the treble side. */
export function buildPickguard(): BufferGeometry[] {
  const { x } = SOUNDHOLE;
  const outline = new Path()
    .absarc(x, 0, 63.5, MathUtils.degToRad(46), MathUtils.degToRad(166))
    .bezierCurveTo(x - 63, 10.5, x - 68, 10, x - 73, 12)
    .bezierCurveTo(x - 98, 21, x - 116, 40, x - 114, 66)
    .bezierCurveTo(x - 112, 94, x - 86, 106, x - 58, 101)
    .bezierCurveTo(x - 20, 94, x + 22, 78, x + 45, 51)
    .quadraticCurveTo(x + 48.5, 46, x + 46, 44.8)
    .getPoints(14);
  return [domeNormals(slab(outline, 0.7, 0.5))];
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
    .translate(TAIL_X, backY(TAIL_X) / 2, 0);
}
