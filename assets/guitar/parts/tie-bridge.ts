// A classical bridge: two wings, a block that holds the saddle, and behind it the block that the strings are tied to.
import { type BufferGeometry, CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { GuitarString, Millimetres } from '../dimensions.ts';
import { creased, type Pair, roundedRectangle, slab, solid, steps } from '../shapes.ts';

const HALF_SPAN: Millimetres = 92;
const BLOCK_HALF_SPAN: Millimetres = 41;
const FRONT_X: Millimetres = 6.5;
const TIE_BLOCK = { frontX: -12, backX: -23.5, topY: 8.6, holeY: 4.8 };

/** Arched from front to back, and thinning to the tips. */
function buildWings(): BufferGeometry {
  const section = (z: Millimetres): Vector3[] => {
    const crown =
      MathUtils.mapLinear(Math.abs(z), 0, HALF_SPAN, 3.6, 2.4) *
      (1 - 0.9 * MathUtils.smoothstep(Math.abs(z), HALF_SPAN - 7, HALF_SPAN + 1));
    const arch = steps(0, 1, 10).map(
      (share) =>
        new Vector3(
          MathUtils.lerp(FRONT_X, TIE_BLOCK.backX, share),
          1.3 + 4 * crown * share * (1 - share),
          z,
        ),
    );
    return [new Vector3(FRONT_X, 0, z), ...arch, new Vector3(TIE_BLOCK.backX, 0, z)];
  };
  const tip = steps(HALF_SPAN - 8, HALF_SPAN, 5);
  return solid([...tip.map((z) => -z).reverse(), 0, ...tip].map(section));
}

function buildBlocks(): BufferGeometry {
  const { frontX, backX, topY } = TIE_BLOCK;
  const profile: Pair[] = [
    [FRONT_X + 0.1, 0],
    [FRONT_X + 0.1, 5],
    [5.6, 8],
    [4.2, 9.4],
    [3, 9.7],
    [-3, 9.7],
    [-4.5, 8.4],
    [-7, 5.6],
    [-9.5, 4.5],
    [frontX, 4.2],
    [frontX, topY],
    [backX - 0.1, topY],
    [backX - 0.1, 0],
  ];
  return solid([-BLOCK_HALF_SPAN, BLOCK_HALF_SPAN].map((z) => profile.map(([x, y]) => new Vector3(x, y, z))));
}

export function buildTieBridge(): BufferGeometry[] {
  return [creased(buildWings()), creased(buildBlocks())];
}

/** A frame of bone, which keeps the strings from cutting into the tie block's edges. */
export function buildTieBlockFrame(): BufferGeometry {
  const { frontX, backX, topY } = TIE_BLOCK;
  const [sizeX, sizeZ] = [frontX - backX + 0.5, 2 * BLOCK_HALF_SPAN + 0.4];
  const window = roundedRectangle(sizeX - 4.4, sizeZ - 4.4, 0.3, 2);
  return slab(roundedRectangle(sizeX, sizeZ, 0.5, 2), 1.3, 0.3, [window]).translate(
    (frontX + backX) / 2,
    topY - 1.1,
    0,
  );
}

/** From the cut end: twisted along the top of the block, round the standing part, back over and in through the hole. */
export function pathFromTie({ saddle, radius }: GuitarString): Vector3[] {
  const { frontX, backX, topY, holeY } = TIE_BLOCK;
  const [over, gap] = [topY + 0.2 + radius, 2 * radius];
  const behind = backX - 0.3 - radius;
  const loopX = frontX + 2.4;
  const standingY = MathUtils.mapLinear(loopX, frontX, -1.2, holeY, saddle.y - 0.3);
  const knot = [
    [behind, over - 3, 4.5],
    [behind, over - 1.6, gap],
    [backX + 0.6, over + 0.3, -gap],
    [backX + 3.2, over + gap, 0],
    [backX + 5.8, over, gap],
    [frontX - 0.2, over, 1.2 * gap],
    [loopX - 0.6, standingY + 0.6, 1.2 * gap],
    [loopX + 0.8, standingY - 0.6, 0],
    [loopX - 0.6, standingY + 0.6, -1.2 * gap],
    [frontX - 0.2, over, -gap],
    [backX + 5.8, over, -0.3 * gap],
    [backX + 0.4, over, 0.3 * gap],
    [behind - 0.3, over - 2, 0],
    [backX + 1, holeY, 0],
  ].map(([x, y, dz]) => new Vector3(x, y, saddle.z + dz));
  const throughHole = [frontX - 1.5, frontX - 0.3].map((x) => new Vector3(x, holeY, saddle.z));
  return [...new CatmullRomCurve3(knot).getPoints(2 * (knot.length - 1)), ...throughHole];
}
