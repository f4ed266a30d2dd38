// The tuned scheme, for every string: stencil weights fitted so that the grid's modes ring and decay as the real string's do.
import { decayRate, modeFrequency, modeOscillator, type StiffString } from '../string.ts';
import type { Hertz, Seconds } from '../units.ts';
import { bandSize, stencilAccuracy, type Accuracy } from './accuracy.ts';
import { exactRestoring } from './pole.ts';
import {
  LOSS_REACH,
  MAX_INTERVALS,
  modeEigenvalue,
  polynomialAt,
  REACH,
  type SampledStencil,
  type Stencil,
} from './stencil.ts';
import { textbookStencil } from './textbook.ts';

const OVERSAMPLINGS = [1, 2, 3, 4, 5, 6, 7, 8];
/** G + 2D reaches 4 where a mode turns unstable. */
const STABILITY_LIMIT = 3.9;
/** Errors this far inside the targets leave room for those of measuring them. */
const GOOD_ENOUGH = 0.97;
/** More steps must leave at most this share of the error to be worth their cost. */
const WORTHWHILE = 0.8;

/** What a stencil is wanted for. */
export interface Brief {
  /** How many partials are to be in tune. */
  readonly band: number;
  readonly sampleRate: Hertz;
  /** The steps for each sample to try, cheapest first. */
  readonly oversamplings: readonly number[];
  /** At each, the most intervals to try, cheapest first. */
  readonly grids: readonly number[];
  /** G + 2D stays under this. */
  readonly stabilityLimit?: number;
  /** At most 1 for a stencil that is good enough. */
  readonly shortfall: (accuracy: Accuracy) => number;
}

/** The cheapest stencil that is good enough; failing that, the closest. Undefined if none is stable. */
export function designStencil(string: StiffString, brief: Brief): SampledStencil | undefined {
  const { band, sampleRate, stabilityLimit = STABILITY_LIMIT } = brief;
  let best = { stencil: undefined as SampledStencil | undefined, shortfall: Infinity };
  for (const oversampling of brief.oversamplings) {
    let finest = best;
    for (const most of brief.grids) {
      const stencil = finestStable(string, 1 / (sampleRate * oversampling), band, most, stabilityLimit);
      if (!stencil) break;
      finest = {
        stencil: { ...stencil, oversampling },
        shortfall: brief.shortfall(stencilAccuracy(string, stencil, band)),
      };
      if (finest.shortfall <= 1) return finest.stencil;
      if (stencil.intervals < most) break;
    }
    if (!best.stencil || finest.shortfall < WORTHWHILE * best.shortfall) best = finest;
  }
  return best.stencil;
}

/** For a string by itself: the cheapest rate, on its finest stable grid, that meets the targets on the first `band` partials. */
export function tunedStencil(
  string: StiffString,
  sampleRate: Hertz,
  band: number = bandSize(string, sampleRate),
): SampledStencil {
  // Where extreme loss leaves no stable fit to the whole band, its lower part is what lasts.
  for (let fitted = band; fitted >= 2; fitted >>= 1) {
    const stencil = designStencil(string, {
      band: fitted,
      sampleRate,
      oversamplings: OVERSAMPLINGS,
      grids: [MAX_INTERVALS],
      shortfall: ({ shortfall }) => shortfall / GOOD_ENOUGH,
    });
    if (stencil) return stencil;
  }
  return textbookStencil(string, sampleRate);
}

/** The finest grid of at most `most` intervals on which the first `band` partials can be tuned with this step. */
function finestStable(
  string: StiffString,
  step: Seconds,
  band: number,
  most: number,
  limit: number,
): Stencil | undefined {
  if (modeFrequency(string, band) * step >= 0.5) return undefined;
  for (let intervals = most; intervals > band; intervals--) {
    const stencil = fit(string, step, intervals, band);
    if (isWellBehaved(stencil, limit)) return stencil;
  }
  return undefined;
}

function fit(string: StiffString, step: Seconds, intervals: number, band: number): Stencil {
  const lowest = modeEigenvalue(intervals, 1);
  const highest = modeEigenvalue(intervals, band);
  const modeAt = (s: number): number => ((2 * intervals) / Math.PI) * Math.asin(Math.sqrt(s));
  const exactLoss = (n: number): number => -Math.expm1(-2 * decayRate(string, n) * step);

  const steadyLoss = exactLoss(0);
  const lossSlope = (s: number): number => (exactLoss(modeAt(s)) - steadyLoss) / s;
  const loss = [steadyLoss, ...interpolate(lossSlope, lowest, highest, LOSS_REACH)];

  const restoringSlope = (s: number): number => {
    const { ringingSquared } = modeOscillator(string, modeAt(s));
    // The fitted D, not the exact one, so that its error cannot detune.
    return exactRestoring(polynomialAt(loss, s), ringingSquared, step) / s;
  };
  return { intervals, step, loss, restoring: [0, ...interpolate(restoringSlope, lowest, highest, REACH)] };
}

/** The polynomial through `count` Chebyshev nodes up to `highest`, stretched so that the first is `lowest`. */
function interpolate(
  target: (s: number) => number,
  lowest: number,
  highest: number,
  count: number,
): number[] {
  const edge = Math.cos(Math.PI / (2 * count));
  const nodes: number[] = [];
  for (let i = 0; i < count; i++) {
    const share = (edge - Math.cos(((2 * i + 1) * Math.PI) / (2 * count))) / (edge + 1);
    nodes.push(lowest + share * (highest - lowest));
  }
  // Newton's divided differences, then multiplied out, both in place.
  const terms = nodes.map(target);
  for (let order = 1; order < count; order++) {
    for (let i = count - 1; i >= order; i--)
      terms[i] = (terms[i] - terms[i - 1]) / (nodes[i] - nodes[i - order]);
  }
  for (let order = count - 2; order >= 0; order--) {
    for (let i = order; i < count - 1; i++) terms[i] -= nodes[order] * terms[i + 1];
  }
  return terms;
}

/** Whether every mode, in the band or above it, is stable, loses energy and lies above the one before. */
function isWellBehaved({ intervals, restoring, loss }: Stencil, limit: number): boolean {
  let above = Infinity;
  // From the top, where a grid that is too fine fails at once.
  for (let n = intervals - 1; n >= 1; n--) {
    const s = modeEigenvalue(intervals, n);
    const g = polynomialAt(restoring, s);
    const d = polynomialAt(loss, s);
    if (!(d >= 0 && d < 1 && g > 0 && g < above && g + 2 * d < limit)) return false;
    // Past this a heavily damped mode would flip sign at each step, and have no velocity to read.
    if (g > (STABILITY_LIMIT / 4) * (1 + Math.sqrt(1 - d)) ** 2) return false;
    above = g;
  }
  return true;
}
