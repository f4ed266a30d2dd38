// Heel, shaft and headstock are one carved surface, lofted through cross-sections from the body to the tip.
import { type BufferGeometry, MathUtils, Vector2, Vector3 } from 'three';
import { boardHalfWidth, type Dimensions, jointX, type Millimetres, nutBackX } from '../dimensions.ts';
import { mapTexture, mirrored, slab, solid, steps } from '../shapes.ts';
import { buildSlottedEnd, type Headstock } from './headstock.ts';

export interface Neck {
  guitar: Dimensions;
  /** Of the shaft under the fingerboard, at its two ends. */
  depth: { nut: Millimetres; heel: Millimetres };
  /** A neck without a carved heel is bolted into a pocket. */
  heelDepth?: Millimetres;
  headstock: Headstock;
}

const SIDE_SEGMENTS = 14;
/** Exponents of superellipses, where 2 would be an ellipse: the shaft's soft C, and a block with eased corners. */
const SHAFT_SQUARENESS = 2.15;
const BLOCK_SQUARENESS = 22;

/** A section in the plane x = 0 that hangs below y = 0, cut off flat where it would pass the heel cap. */
function carve(
  halfWidth: Millimetres,
  depth: Millimetres,
  blockiness: number,
  heelDepth = Infinity,
): Vector3[] {
  const power = MathUtils.lerp(2 / SHAFT_SQUARENESS, 2 / BLOCK_SQUARENESS, blockiness);
  const keelAngle = (Math.PI / 2) * (1 - 0.5 / SIDE_SEGMENTS);
  const lastAngle = Math.min(keelAngle, Math.asin(Math.min(1, (heelDepth / depth) ** (1 / power))));
  const trebleSide = steps(0, lastAngle, SIDE_SEGMENTS).map((angle) => {
    const drop = depth * Math.sin(angle) ** power;
    const heelTaper = 1 - 0.62 * MathUtils.smoothstep(drop, 4, 1.2 * heelDepth);
    return new Vector3(0, -drop, halfWidth * Math.cos(angle) ** power * heelTaper);
  });
  const keel = new Vector3(0, -Math.min(depth, heelDepth), 0);
  return [...trebleSide, keel, ...trebleSide.map(({ y, z }) => new Vector3(0, y, -z)).reverse()];
}

/** Where the heel leaves the shaft. */
function heelStartX({ guitar }: Neck): Millimetres {
  return jointX(guitar) + 72;
}

function shaftSection(
  { guitar, heelDepth }: Neck,
  x: Millimetres,
  depth: Millimetres,
  blockiness = 0,
): Vector3[] {
  return carve(boardHalfWidth(guitar, x), depth, blockiness, heelDepth).map((point) =>
    point.add({ x, y: guitar.board.undersideY, z: 0 }),
  );
}

/** From inside the body to the shaft: the heel's profile is a quarter ellipse that runs out into the cap. */
function carvedHeel(neck: Neck, heelDepth: Millimetres): Vector3[][] {
  const reach: Millimetres = 46;
  const fall = heelDepth - neck.depth.heel;
  const sweep = 1.36;
  const curve = steps(sweep - 0.01, 0, 16).map((angle) =>
    shaftSection(
      neck,
      heelStartX(neck) - (reach * Math.sin(angle)) / Math.sin(sweep),
      neck.depth.heel + (fall * (1 - Math.cos(angle))) / (1 - Math.cos(sweep)),
    ),
  );
  // Deeper sections are cut off at the cap. Their depth goes on growing at the curve's rate, so no kink shows.
  const foot = steps(1, 0, 12).map((share) => {
    const run = 28 * share ** 2.5;
    return shaftSection(neck, heelStartX(neck) - reach - run, heelDepth + 0.1 + 7 * run + 0.3 * run ** 2);
  });
  return [...foot, ...curve];
}

/** A block in the body's pocket, which rounds off into the shaft. */
function boltOnHeel(neck: Neck): Vector3[][] {
  const { guitar, depth } = neck;
  const [from, to] = [jointX(guitar) + 2, jointX(guitar) + 42];
  return [guitar.board.endX(0) + 5, ...steps(from, to, 8)].map((x) => {
    const blockiness = 1 - MathUtils.smoothstep(x, from, to);
    return shaftSection(neck, x, depth.heel + 3 * blockiness, blockiness);
  });
}

function headstockSections({ depth, headstock }: Neck): Vector3[][] {
  const { frame, thickness, bass, treble, crownedX } = headstock;
  const squareBy = Math.min(44, bass[bass.length - 1].x);
  return bass.map((bassEdge, index) => {
    const blockiness = MathUtils.smoothstep(bassEdge.x, 0, squareBy);
    return carve(0.5, MathUtils.lerp(depth.nut, thickness, blockiness), blockiness).map((point) => {
      const { x, y: z } = bassEdge.clone().lerp(treble[index], point.z + 0.5);
      return new Vector3(crownedX?.(x, z) ?? x, point.y, z).applyMatrix4(frame);
    });
  });
}

export function buildNeck(neck: Neck): BufferGeometry[] {
  const { guitar, depth, heelDepth, headstock } = neck;
  const heel = heelDepth ? carvedHeel(neck, heelDepth) : boltOnHeel(neck);
  const shaft = steps(heelStartX(neck) + 10, nutBackX(guitar) - 12, 5).map((x) =>
    shaftSection(neck, x, MathUtils.mapLinear(x, nutBackX(guitar), heelStartX(neck), depth.nut, depth.heel)),
  );
  // The grain runs straight through the blank, so it is laid out by position rather than round the surface.
  return [solid([...heel, ...shaft, ...headstockSections(neck)]), ...buildSlottedEnd(headstock)].map(
    (piece) => mapTexture(piece, ({ x, y, z }) => [x / 300, (0.8 * Math.abs(z) + y) / 70]),
  );
}

export function buildHeelCap(neck: Required<Neck>): BufferGeometry {
  const edge = carvedHeel(neck, neck.heelDepth)
    .map((section) => section[SIDE_SEGMENTS])
    .filter(({ y }) => y < 0.5 - neck.heelDepth)
    .map(({ x, z }) => new Vector2(x, z));
  return slab([...edge, ...mirrored(edge)], 3.5, 0.8)
    .rotateX(Math.PI)
    .translate(0, 1 - neck.heelDepth, 0);
}
