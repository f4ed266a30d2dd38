// The weights with which one grid's modes ring and decay as the real string's do.
import { halfWaves, modeWith } from '../ends.ts';
import { decayRate, modeFrequency, modeOscillator, type StiffString } from '../string.ts';
import type { Seconds } from '../units.ts';
import { exactRestoring } from './pole.ts';
import { LOSS_REACH, modeEigenvalue, polynomialAt, REACH, type Stencil } from './stencil.ts';

/** G and D for the first `band` modes. Both are exact on the first, and their errors are spread evenly over the rest. */
export function fitStencil(string: StiffString, step: Seconds, intervals: number, band: number): Stencil {
  const lowest = modeEigenvalue(intervals, halfWaves(string, 1));
  const highest = modeEigenvalue(intervals, halfWaves(string, band));
  const modeAt = (s: number): number =>
    modeWith(string, ((2 * intervals) / Math.PI) * Math.asin(Math.sqrt(s)));
  const exactLoss = (n: number): number => -Math.expm1(-2 * decayRate(string, n) * step);

  const steadyLoss = exactLoss(0);
  const loss = evenFit(steadyLoss, lowest, highest, LOSS_REACH, (s) => {
    const value = exactLoss(modeAt(s));
    return { value, scale: value || 1 };
  });
  const restoring = evenFit(0, lowest, highest, REACH, (s) => {
    const n = modeAt(s);
    const turn = 2 * Math.PI * modeFrequency(string, n) * step;
    // The fitted D, not the exact one, so that its error cannot detune.
    const value = exactRestoring(polynomialAt(loss, s), modeOscillator(string, n).ringingSquared, step);
    return { value, scale: turn * Math.sin(turn) };
  });
  return { intervals, step, loss, restoring };
}

/**
 * A polynomial that is `constant` at 0 and meets its target at `lowest`. At the peaks of a Chebyshev polynomial up to
 * `highest` it misses by the same multiple of `scale`, to either side in turn. That is one step of Remez's method.
 */
function evenFit(
  constant: number,
  lowest: number,
  highest: number,
  degree: number,
  target: (s: number) => { value: number; scale: number },
): number[] {
  const edge = Math.cos(Math.PI / (2 * degree));
  const nodes: number[] = [];
  const slopes: number[] = [];
  const misses: number[] = [];
  for (let i = 0; i <= degree; i++) {
    const share = i === 0 ? 0 : (edge - Math.cos((i * Math.PI) / degree)) / (edge + 1);
    const s = lowest + share * (highest - lowest);
    const { value, scale } = target(s);
    nodes.push(s);
    slopes.push((value - constant) / s);
    misses.push(i === 0 ? 0 : (i & 1 ? -scale : scale) / s);
  }
  // Newton's divided differences of both, in place. The miss is the one that leaves no term of the highest order.
  for (let order = 1; order <= degree; order++) {
    for (let i = degree; i >= order; i--) {
      slopes[i] = (slopes[i] - slopes[i - 1]) / (nodes[i] - nodes[i - order]);
      misses[i] = (misses[i] - misses[i - 1]) / (nodes[i] - nodes[i - order]);
    }
  }
  const miss = slopes[degree] / misses[degree];
  const terms = [constant];
  for (let i = 0; i < degree; i++) terms.push(slopes[i] - miss * misses[i]);
  // Newton's form, multiplied out.
  for (let order = degree - 2; order >= 0; order--) {
    for (let i = order + 1; i < degree; i++) terms[i] -= nodes[order] * terms[i + 1];
  }
  return terms;
}
