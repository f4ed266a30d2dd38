// How a string's far end is held, which decides the shapes that fit on it.
import type { Fraction } from './units.ts';

/** A clamp, a ring on a rod, or more string for ever. */
export type FarEnd = 'fixed' | 'free' | 'absorbing';

export interface Ends {
  /** Fixed, if it is not given. */
  readonly farEnd?: FarEnd;
}

/** An absorbing end is a free one with a dashpot on it, so it is described by the same shapes. */
export function isClamped({ farEnd = 'fixed' }: Ends): boolean {
  return farEnd === 'fixed';
}

/** How many half waves of mode n fit on the string: n, or n − ½ where the far end can move. */
export function halfWaves(ends: Ends, n: number): number {
  return isClamped(ends) ? n : Math.max(0, n - 0.5);
}

/** The n, perhaps not a whole number, of the mode with so many half waves. */
export function modeWith(ends: Ends, count: number): number {
  return isClamped(ends) ? count : count + 0.5;
}

/** Which multiple of the fundamental mode n is on an ideal string: 1, 2, 3…, or only the odd ones. */
export function harmonicOf(ends: Ends, n: number): number {
  return halfWaves(ends, n) / halfWaves(ends, 1);
}

/** The other way round. It is no whole number for a harmonic that the string cannot have. */
export function modeOfHarmonic(ends: Ends, harmonic: number): number {
  return modeWith(ends, harmonic * halfWaves(ends, 1));
}

/** Mode n's shape, of height 1. */
export function modeShape(ends: Ends, n: number, at: Fraction): number {
  return Math.sin(halfWaves(ends, n) * Math.PI * at);
}
