// Procedural timber, shared by the sounding box and the guitar's generator. `along` and `across` are millimetres
// with and against the grain.
import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

/** sRGB, each channel from 0 to 255. */
export type Rgb = readonly [number, number, number];

const perlin = new ImprovedNoise();

/** Smooth noise of about ±0.7 with features one unit wide; each seed gives an unrelated pattern. */
export function noise(x: number, y: number, seed: number): number {
  return perlin.noise(x + 0.37 * seed, y + 0.61 * seed, 3.3 * seed + 0.5);
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const t = MathUtils.clamp(share, 0, 1);
  return [
    MathUtils.lerp(from[0], to[0], t),
    MathUtils.lerp(from[1], to[1], t),
    MathUtils.lerp(from[2], to[2], t),
  ];
}

/** Quarter-sawn and book-matched about `across` = 0, with the closest rings at the seam. */
export function spruce(along: number, across: number): Rgb {
  const fromSeam = Math.abs(across);
  const radial =
    fromSeam + 1.3 * noise(along / 210, fromSeam / 45, 1) + 0.12 * noise(along / 22, fromSeam / 9, 2);
  const rings =
    radial / (1.25 + 0.0028 * radial) + 1.7 * noise(radial / 9, 0, 3) + 0.4 * noise(radial / 2.3, 0, 4);
  const season = rings - Math.floor(rings);
  const lateWood = season ** 3 * (1 - MathUtils.smoothstep(season, 0.82, 1));
  const ringStrength = 0.62 + 0.6 * noise(Math.floor(rings) * 0.83, along / 300, 5);
  const streaks = 0.12 * noise(radial / 3.4, along / 380, 6) + 0.15 * noise(radial / 17, along / 520, 7);
  // Medullary rays: the fine cross-hatched silk of a well-quartered top.
  const silk =
    noise(along / 1.1 + radial / 9, radial / 4.5, 8) * (0.08 + 0.1 * noise(along / 50, radial / 22, 9));
  // The fibres of the two halves run out in opposite directions, so one half looks a shade darker.
  const runout = 0.045 * Math.sign(across);
  return blend([236, 206, 156], [174, 120, 66], 0.22 + lateWood * ringStrength + streaks + silk + runout);
}

/** The short dark dashes of an open-pored hardwood, from 0 to 1. */
export function pores(along: number, across: number): number {
  return MathUtils.smoothstep(noise(along / 3.5, across / 0.42, 10), 0.2, 0.6);
}

export function mahogany(along: number, across: number): Rgb {
  const radial = across + 2.5 * noise(along / 130, across / 30, 11);
  const ribbons = 0.38 * noise(along / 260, radial / 7, 12) + 0.24 * noise(along / 70, radial / 1.3, 13);
  return blend([144, 90, 60], [76, 44, 33], 0.42 + ribbons + 0.3 * pores(along, radial));
}
