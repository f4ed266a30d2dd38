// The faces of the three bodies, by the guitar's x and z.
import { MathUtils, type Vector2 } from 'three';
import { blend, noise, type Rgb, spruce } from '../../../src/views/scene/wood-grain.ts';
import type { Millimetres } from '../dimensions.ts';
import type { Soundhole } from '../parts/soundbox.ts';
import { BLACK, coverage, herringbone, IVORY, MAPLE } from './ornaments.ts';
import { cedar, flame } from './timbers.ts';

/** Inner radius, outer radius and colour. */
type Ring = [Millimetres, Millimetres, Rgb];

const RED: Rgb = [140, 44, 32];
const GREEN: Rgb = [58, 96, 66];

/** Lays each ring over those before it. */
function inlay(ground: Rgb, radius: Millimetres, rings: Ring[]): Rgb {
  return rings.reduce(
    (under, [from, to, colour]) => blend(under, colour, coverage(radius, from, to)),
    ground,
  );
}

/** Lacquer ambers a little more towards the rim: 0 in the middle, 1 there. */
function towardsRim(x: Millimetres, z: Millimetres): number {
  return MathUtils.smoothstep(Math.hypot((x - 20) / 270, z / 200), 0.35, 1.1);
}

/** Short pieces of shell, each with its own swirl of green, blue and pink. */
function abalone(arc: Millimetres, radius: Millimetres): Rgb {
  const piece = Math.floor(arc / 13);
  const swirl = noise(arc / 5, radius / 2.6, 60 + piece);
  const hue = blend([70, 112, 98], [116, 116, 142], 0.4 + 1.6 * noise(arc / 7, radius / 4, 100 + piece));
  const lit = blend(hue, [208, 204, 180], 0.2 + 1.1 * swirl);
  return blend(lit, [40, 54, 58], 0.55 * MathUtils.smoothstep(Math.sin(17 * swirl), 0.4, 1));
}

const SHELL_ROSETTE_RINGS: Ring[] = [
  [52.2, 53.8, BLACK],
  [52.75, 53.25, IVORY],
  [55.4, 62, BLACK],
  [55.95, 56.45, IVORY],
  [60.95, 61.45, IVORY],
  [63.6, 65.2, BLACK],
  [64.15, 64.65, IVORY],
];

export function spruceTop(hole: Soundhole, x: Millimetres, z: Millimetres): Rgb {
  const wood = blend(spruce(x, z), [176, 116, 56], 0.26 * towardsRim(x, z));
  const radius = Math.hypot(x - hole.x, z);
  if (radius > 66) return wood;
  const arc = 58 * Math.atan2(z, hole.x - x);
  return inlay(wood, radius, [...SHELL_ROSETTE_RINGS, [57.1, 60.3, abalone(arc, radius)]]);
}

/** One tile of end-grain sticks, each about a millimetre square: its rows run round the hole. */
const MOSAIC_TILE = [
  'g...rmr...g.',
  '...rm.mr...g',
  '..rm.i.mr...',
  '.rm.iri.mr.m',
  'rm.irgri.mri',
  '.rm.iri.mr.m',
  '..rm.i.mr...',
  '...rm.mr...g',
  'g...rmr...g.',
];
const STICKS: Record<string, Rgb> = { '.': BLACK, r: RED, g: GREEN, m: MAPLE, i: IVORY };
const MOSAIC_TILE_COUNT = 28;

/** `turns` goes round the hole, and `across` from 0 to 1 over the band. */
function mosaic(turns: number, across: number): Rgb {
  const row =
    MOSAIC_TILE[MathUtils.clamp(Math.floor(across * MOSAIC_TILE.length), 0, MOSAIC_TILE.length - 1)];
  return STICKS[row[Math.floor(turns * MOSAIC_TILE_COUNT * row.length) % row.length]];
}

/** A mosaic between two like borders, so its rings are measured outwards and inwards from its middle. */
function mosaicRosette(wood: Rgb, hole: Soundhole, x: Millimetres, z: Millimetres): Rgb {
  const offset = Math.hypot(x - hole.x, z) - hole.radius - 13.5;
  const turns = 0.5 + Math.atan2(z, x - hole.x) / (2 * Math.PI);
  return inlay(wood, Math.abs(offset), [
    [-1, 11.4, BLACK],
    [-1, 4.7, mosaic(turns, 0.5 + offset / 9.4)],
    [5.1, 5.6, MAPLE],
    [5.6, 6.3, GREEN],
    [6.7, 8.9, herringbone(150 * turns, (Math.abs(offset) - 7.8) / 1.1)],
    [9.3, 10, RED],
    [10, 10.5, MAPLE],
  ]);
}

export function cedarTop(hole: Soundhole, x: Millimetres, z: Millimetres): Rgb {
  const wood = blend(cedar(x, z), [124, 72, 40], 0.24 * towardsRim(x, z));
  if (Math.hypot(x - hole.x, z) > hole.radius + 26) return wood;
  // Four samples a texel keep the sticks' edges from looking ragged.
  const pair = (dx: Millimetres, dz: Millimetres): Rgb =>
    blend(mosaicRosette(wood, hole, x + dx, z + dz), mosaicRosette(wood, hole, x - dx, z - dz), 0.5);
  return blend(pair(0.1, 0.03), pair(-0.03, 0.1), 0.5);
}

/** The paint of a burst's rim, and of the body's back. */
export const MIDNIGHT_BLUE: Rgb = [16, 32, 74];

/** Flamed maple dyed blue, and sprayed darker towards the outline. */
export function blueBurst(outline: Vector2[], x: Millimetres, z: Millimetres): Rgb {
  // A soft minimum of the distances, which leaves no ridge where two edges are equally near.
  let nearness = 0;
  for (const point of outline) nearness += 1 / (1 + (point.x - x) ** 2 + (point.y - z) ** 2) ** 3;
  const fromEdge = nearness ** (-1 / 6);
  const dyed = blend([18, 68, 138], [52, 134, 196], flame(x, z));
  return blend(MIDNIGHT_BLUE, dyed, MathUtils.smoothstep(fromEdge, 2, 40));
}
