import { MathUtils } from 'three';
import { blend, noise, type Rgb } from '../../../src/views/scene/wood-grain.ts';
import type { Millimetres } from '../dimensions.ts';
import { rosewood } from './timbers.ts';

export const BLACK: Rgb = [30, 24, 22];
export const IVORY: Rgb = [246, 234, 206];
export const MAPLE: Rgb = [226, 192, 136];

/** How much of a texel at `place` a band covers, so that fine inlay lines have no jagged edges. */
export function coverage(place: Millimetres, from: Millimetres, to: Millimetres): number {
  const texel: Millimetres = 0.3;
  return MathUtils.clamp(Math.min(place - from, to - place) / texel + 0.5, 0, 1);
}

/** Chevrons of light and dark wood; `across` runs from -1 to 1, and the pattern repeats with each unit of `along`. */
export function herringbone(along: number, across: number): Rgb {
  const stripe = Math.sin(2 * Math.PI * (along + 0.6 * Math.abs(across) + (across > 0 ? 0.5 : 0)));
  return blend(BLACK, MAPLE, 0.05 + 1.6 * stripe);
}

/** One half of the back, from its inlaid centre seam outwards. */
export function backHalf(along: Millimetres, fromSeam: Millimetres): Rgb {
  const seam = blend(rosewood(along, fromSeam), BLACK, coverage(fromSeam, -1, 3));
  return blend(seam, MAPLE, coverage(fromSeam, 1.3, 2.2));
}

/** One repeat of the edge trim: `v` runs up the side, over the corner and in across the purfling. */
export function herringboneTrim(u: number, v: number): Rgb {
  const across: Millimetres = 12 * v;
  if (across < 0.5) return BLACK;
  if (across < 7.6) return blend(IVORY, [218, 198, 158], 0.25 + 0.5 * noise(0, across / 0.5, 30));
  if (across < 8.5 || across > 11.1) return BLACK;
  return herringbone(8 * u, (across - 9.8) / 1.3);
}

/** The same for a rosewood binding between fine lines of maple. */
export function rosewoodTrim(_u: number, v: number): Rgb {
  const across: Millimetres = 12 * v;
  if (across < 0.7) return MAPLE;
  if (across < 8.2) return blend(rosewood(0, 3 * across), BLACK, 0.25);
  const lines: Rgb[] = [MAPLE, BLACK, [128, 46, 32], BLACK, MAPLE, BLACK];
  return lines[Math.floor((lines.length * (across - 8.2)) / 3.8)];
}

export function tortoiseshell(x: Millimetres, z: Millimetres): Rgb {
  const u = x + 5 * noise(x / 9, z / 9, 31) + 0.5 * z;
  const v = z + 5 * noise(x / 9, z / 9, 32);
  const clouds =
    noise(u / 15, v / 8, 33) + 0.6 * noise(u / 5, v / 3.2, 34) + 0.3 * noise(u / 1.8, v / 1.4, 35);
  const red = blend([38, 25, 24], [76, 38, 29], 0.45 + 1.3 * clouds);
  return blend(red, [124, 68, 36], 0.9 * (clouds - 0.3));
}

export function motherOfPearl(x: Millimetres, z: Millimetres): Rgb {
  const tint = blend([232, 246, 242], [252, 238, 238], 0.5 + 1.4 * noise(x / 4, z / 4, 36));
  return blend(tint, [168, 174, 178], 0.05 + 0.8 * noise(x / 1.6 + z / 3, z / 3, 37));
}

/** One turn of a round wrap wire: bright on its crest, dark in the groove. */
export function windingShade(u: number): Rgb {
  return blend([120, 104, 92], [255, 255, 255], 1.6 * Math.sin(Math.PI * u));
}

/** The same turn as a tangent-space normal map. */
export function windingNormal(u: number): Rgb {
  const slope = 1.5 * (u - 0.5);
  return [127.5 * (1 + slope), 127.5, 127.5 * (1 + Math.sqrt(1 - slope ** 2))];
}
