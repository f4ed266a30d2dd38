// Closed-form theory of waves that meet an end, or a knot where a second string is tied on.
import type { FarEnd } from '../ends.ts';
import type { StiffString } from '../string.ts';
import type { Fraction } from '../units.ts';

export interface Knot {
  /** Where the second string starts. */
  readonly junction: Fraction;
  /** Its density over the first one's. At 1 there is no knot. */
  readonly densityRatio: number;
}

/** A string with perhaps a second one tied on. `length` is that of both, and `density` the first one's. */
export interface Rope extends StiffString, Knot {
  readonly farEnd: FarEnd;
}

/** The echo from each kind of end, for a wave of size 1. */
export const END_ECHOES: Readonly<Record<FarEnd, number>> = { fixed: -1, free: 1, absorbing: 0 };

export function hasKnot({ densityRatio }: Knot): boolean {
  return densityRatio !== 1;
}

/** Z = √(Tμ), in N·s/m: the force that a travelling wave takes for each m/s of the string. */
export function impedance({ tension, density }: StiffString): number {
  return Math.sqrt(tension * density);
}

/**
 * r = (Z₁ − Z₂) / (Z₁ + Z₂), the echo from a knot of a wave of size 1. The wave that goes on has the size 1 + r.
 * @example
 * knotEcho(4); // -0.3333
 */
export function knotEcho(densityRatio: number): number {
  return (1 - Math.sqrt(densityRatio)) / (1 + Math.sqrt(densityRatio));
}

/** The string beyond the knot, as if it were the whole. */
export function farString(string: StiffString, { densityRatio }: Knot): StiffString {
  return { ...string, density: string.density * densityRatio };
}

/** The lighter of the two, on which waves are faster: a step that is stable there is stable on both. */
export function lighterString(string: StiffString, knot: Knot): StiffString {
  return knot.densityRatio < 1 ? farString(string, knot) : string;
}

/** The share of point j's stretch of a grid that lies beyond the knot. */
export function shareBeyond({ junction }: Knot, j: number, intervals: number): number {
  return Math.min(1, Math.max(0, j + 0.5 - junction * intervals));
}

/** The density at each point of a grid, over the first string's. The knot can lie anywhere between two points. */
export function densityRatios(knot: Knot, intervals: number): Float64Array {
  return new Float64Array(intervals + 1).map(
    (_, j) => 1 + (knot.densityRatio - 1) * (j < intervals ? shareBeyond(knot, j, intervals) : 1),
  );
}

/** One pulse of height 1, as its `phase` goes from 0 to 1. */
export function pulseShape(phase: number): number {
  return phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) ** 2 : 0;
}
