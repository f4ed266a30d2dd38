import type { Seconds } from '../units.ts';

/** More intervals than this cost time and add nothing that can be heard. */
export const MAX_INTERVALS = 256;

/** How many points to either side G reaches, which is its degree in S; and D. */
export const REACH = 5;
export const LOSS_REACH = 3;

/**
 * The coefficients of the leapfrog step  u⁺ = 2u − u⁻ − G u − D (u − u⁻).
 * G and D are polynomials, lowest power first, in the three-point stencil S = [−¼, ½, −¼].
 */
export interface Stencil {
  readonly intervals: number;
  readonly step: Seconds;
  /** G, which pulls the string back. */
  readonly restoring: readonly number[];
  /** D, which takes its energy. */
  readonly loss: readonly number[];
  /** For a string whose tension can change: with δ more of it, G gains δ · `slope` + δ² · `curve`. */
  readonly tightening?: { readonly slope: readonly number[]; readonly curve: readonly number[] };
}

export interface SampledStencil extends Stencil {
  /** The steps in each sample of sound: a whole number, or a simple fraction. */
  readonly oversampling: number;
}

/** s, the eigenvalue of S on a mode of n half waves. */
export function modeEigenvalue(intervals: number, n: number): number {
  return Math.sin((n * Math.PI) / (2 * intervals)) ** 2;
}

export function polynomialAt(coefficients: readonly number[], s: number): number {
  let value = 0;
  for (let power = coefficients.length - 1; power >= 0; power--) value = value * s + coefficients[power];
  return value;
}

const NO_WEIGHTS = new Float64Array(REACH + 1);

/** The weights of a polynomial in S from the centre outward. */
export function stencilWeights(coefficients: readonly number[]): number[] {
  const weights = Array.from(NO_WEIGHTS);
  for (let power = coefficients.length - 1; power >= 0; power--) {
    // Horner's rule, with S applied in place.
    for (let i = 0, inner = weights[1]; i <= REACH; i++) {
      const own = weights[i];
      weights[i] = own / 2 - (inner + (i < REACH ? weights[i + 1] : 0)) / 4;
      inner = own;
    }
    weights[0] += coefficients[power];
  }
  return weights;
}
