// Heel, shaft and headstock are one carved surface, lofted through cross-sections from the body to the tip.
import { type BufferGeometry, MathUtils, Vector2, Vector3 } from 'three';
import {
  boardHalfWidth,
  HEADSTOCK,
  HEADSTOCK_FRAME,
  headstockHalfWidth,
  type Millimetres,
  NECK_JOINT_X,
  NUT_BACK_X,
} from '../dimensions.ts';
import { mapTexture, slab, solid, steps } from '../shapes.ts';

const SIDE_SEGMENTS = 14;
const HEEL_DEPTH: Millimetres = 76;
/** Where the heel's curve leaves the shaft. */
const HEEL_START_X = NECK_JOINT_X + 72;
/** The exponent of the superellipse that gives the shaft its soft C; 2 would be an ellipse. */
const SHAFT_SQUARENESS = 2.15;

/** A section in the plane x = 0 that hangs below y = 0, cut off flat where it would pass the heel cap. */
function carve(halfWidth: Millimetres, depth: Millimetres, squareness: number): Vector3[] {
  const power = 2 / squareness;
  const keelAngle = (Math.PI / 2) * (1 - 0.5 / SIDE_SEGMENTS);
  const lastAngle = Math.min(keelAngle, Math.asin(Math.min(1, (HEEL_DEPTH / depth) ** (1 / power))));
  const trebleSide = steps(0, lastAngle, SIDE_SEGMENTS).map((angle) => {
    const drop = depth * Math.sin(angle) ** power;
    const heelTaper = 1 - 0.62 * MathUtils.smoothstep(drop, 4, 1.2 * HEEL_DEPTH);
    return new Vector3(0, -drop, halfWidth * Math.cos(angle) ** power * heelTaper);
  });
  const keel = new Vector3(0, trebleSide[SIDE_SEGMENTS].y, 0);
  return [...trebleSide, keel, ...trebleSide.map(({ y, z }) => new Vector3(0, y, -z)).reverse()];
}

function shaftDepth(x: Millimetres): Millimetres {
  return MathUtils.mapLinear(x, NUT_BACK_X, HEEL_START_X, 15, 18.5);
}

function shaftSection(x: Millimetres, depth: Millimetres): Vector3[] {
  return carve(boardHalfWidth(x), depth, SHAFT_SQUARENESS).map((point) => point.setX(x));
}

/** From inside the body to the shaft: the heel's profile is a quarter ellipse that runs out into the cap. */
function heelSections(): Vector3[][] {
  const reach: Millimetres = 46;
  const fall = HEEL_DEPTH - shaftDepth(HEEL_START_X);
  const sweep = 1.36;
  const curve = steps(sweep - 0.01, 0, 16).map((angle) =>
    shaftSection(
      HEEL_START_X - (reach * Math.sin(angle)) / Math.sin(sweep),
      shaftDepth(HEEL_START_X) + (fall * (1 - Math.cos(angle))) / (1 - Math.cos(sweep)),
    ),
  );
  // Deeper sections are cut off at the cap. Their depth goes on growing at the curve's rate, so no kink shows.
  const foot = steps(1, 0, 12).map((share) => {
    const run = 28 * share ** 2.5;
    return shaftSection(HEEL_START_X - reach - run, HEEL_DEPTH + 0.1 + 7 * run + 0.3 * run ** 2);
  });
  return [...foot, ...curve];
}

/** The headstock's end is gently crowned. */
function crownedX(fromNut: Millimetres, z: Millimetres): Millimetres {
  const crown = 4.5 * (z / headstockHalfWidth(HEADSTOCK.length)) ** 2;
  return fromNut - crown * (fromNut / HEADSTOCK.length) ** 4;
}

/** Distances from the nut, close together where the outline flares and round the corners of the tip. */
const HEADSTOCK_STATIONS = [
  ...steps(0, 48, 12),
  70,
  110,
  150,
  ...[3, 1.4, 0.4, 0].map((d) => HEADSTOCK.length - d),
];

function roundedHalfWidth(fromNut: Millimetres): Millimetres {
  const radius: Millimetres = 3;
  const intoCorner = Math.max(0, fromNut - HEADSTOCK.length + radius);
  return headstockHalfWidth(fromNut) - radius + Math.sqrt(radius ** 2 - intoCorner ** 2);
}

function headstockSection(fromNut: Millimetres): Vector3[] {
  const blend = MathUtils.smoothstep(fromNut, 0, 44);
  const depth = MathUtils.lerp(shaftDepth(NUT_BACK_X), HEADSTOCK.thickness, blend);
  const squareness = 1 / MathUtils.lerp(1 / SHAFT_SQUARENESS, 1 / 22, blend);
  return carve(roundedHalfWidth(fromNut), depth, squareness).map((point) =>
    point.setX(crownedX(fromNut, point.z)).applyMatrix4(HEADSTOCK_FRAME),
  );
}

export function buildNeck(): BufferGeometry[] {
  const shaft = steps(HEEL_START_X + 10, NUT_BACK_X - 12, 5).map((x) => shaftSection(x, shaftDepth(x)));
  const neck = solid([...heelSections(), ...shaft, ...HEADSTOCK_STATIONS.map(headstockSection)]);
  // The grain runs straight through the blank, so it is laid out by position rather than round the surface.
  return [mapTexture(neck, ({ x, y, z }) => [x / 300, (0.8 * Math.abs(z) + y) / 70])];
}

export function buildHeelCap(): BufferGeometry {
  const edge = heelSections()
    .map((section) => section[SIDE_SEGMENTS])
    .filter(({ y }) => y < 0.5 - HEEL_DEPTH);
  const outline = [
    ...edge.map(({ x, z }) => new Vector2(x, z)),
    ...edge.map(({ x, z }) => new Vector2(x, -z)).reverse(),
  ];
  return slab(outline, 3.5, 0.8)
    .rotateX(Math.PI)
    .translate(0, 1 - HEEL_DEPTH, 0);
}

export function buildHeadplate(): BufferGeometry[] {
  const side = HEADSTOCK_STATIONS.map((x) => new Vector2(x, roundedHalfWidth(x)));
  const tipHalfWidth = roundedHalfWidth(HEADSTOCK.length);
  const tip = steps(tipHalfWidth, -tipHalfWidth, 12).map((z) => new Vector2(HEADSTOCK.length, z));
  const outline = [...side, ...tip.slice(1, -1), ...side.map(({ x, y }) => new Vector2(x, -y)).reverse()];
  for (const point of outline) point.x = crownedX(point.x, point.y) - 0.5 * Number(point.x === 0);
  return [slab(outline, HEADSTOCK.plateThickness, 0.6).applyMatrix4(HEADSTOCK_FRAME)];
}

/** A small four-pointed star near the tip. */
export function buildHeadstockInlay(): BufferGeometry {
  const outline = steps(0, 2 * Math.PI, 32)
    .slice(1)
    .map((angle) => new Vector2(152 + 11 * Math.cos(angle) ** 3, 7.5 * Math.sin(angle) ** 3));
  return slab(outline, HEADSTOCK.plateThickness + 0.08, 0.01).applyMatrix4(HEADSTOCK_FRAME);
}
