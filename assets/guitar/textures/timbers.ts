import { MathUtils } from 'three';
import { blend, noise, pores, type Rgb, spruce } from '../../../src/views/scene/wood-grain.ts';
import type { Millimetres } from '../dimensions.ts';

/** Chocolate and brick-red bands, crossed by wandering ink lines. */
export function rosewood(along: Millimetres, across: Millimetres): Rgb {
  const radial = across + 11 * noise(along / 260, across / 70, 20) + 1.2 * noise(along / 45, across / 14, 21);
  const bands = 0.55 * noise(along / 600, radial / 15, 22) + 0.45 * noise(along / 240, radial / 2.8, 23);
  const ink = 1 - MathUtils.smoothstep(Math.abs(noise(along / 420, radial / 7, 24)), 0, 0.11);
  const ground = blend([58, 40, 36], [120, 75, 54], 0.45 + bands);
  return blend(ground, [34, 24, 23], 0.6 * ink + 0.35 * pores(along, radial));
}

export function ebony(along: Millimetres, across: Millimetres): Rgb {
  const radial = across + 1.5 * noise(along / 110, across / 20, 25);
  const streaks = 0.6 * noise(along / 190, radial / 4.5, 26) + 0.4 * noise(along / 45, radial / 0.9, 27);
  return blend([35, 31, 30], [72, 57, 48], 0.4 + streaks - 0.4 * pores(along, radial));
}

/** Grown like spruce, but closer in the grain and a warm brown. */
export function cedar(along: Millimetres, across: Millimetres): Rgb {
  const [red, green, blue] = spruce(along + 900, 1.15 * across);
  const bands = 1 + 0.09 * noise(along / 700, Math.abs(across) / 11, 40);
  return [0.8 * red * bands, 0.7 * green * bands, 0.68 * blue * bands];
}

/** Pale and close-grained, under ambered lacquer. */
export function maple(along: Millimetres, across: Millimetres): Rgb {
  const radial = across + 4 * noise(along / 150, across / 25, 41);
  const lines = MathUtils.smoothstep(noise(along / 320, radial / 1.7, 42), 0.1, 0.6);
  return blend([230, 194, 136], [182, 132, 78], 0.2 + 0.32 * lines + 0.16 * flame(along, across));
}

/** The ripples across the grain of book-matched figured maple, from about 0 to 1. */
export function flame(along: Millimetres, across: Millimetres): number {
  const fromSeam = Math.abs(across);
  const wave = along + 0.14 * fromSeam + 5 * noise(along / 40, fromSeam / 24, 43);
  const ripples = noise(wave / 5.5, fromSeam / 55, 44) + 0.4 * noise(wave / 2.2, fromSeam / 22, 45);
  return 0.5 + 0.75 * ripples + 0.14 * noise(along / 120, fromSeam / 1.4, 46);
}

/** The unfinished inside of the back, with the spruce strip that reinforces its seam. */
export function innerBack(x: Millimetres, z: Millimetres): Rgb {
  return blend(rosewood(x, Math.abs(z)), [190, 150, 104], Math.abs(z) < 9 ? 0.9 : 0.45);
}
