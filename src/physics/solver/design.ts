// The search for the cheapest step and grid on which a fitted stencil is good enough.
import { halfWaves, type Ends } from '../ends.ts';
import { modeFrequency, modeNumber, type StiffString } from '../string.ts';
import type { Hertz, Seconds } from '../units.ts';
import { stencilAccuracy, type Accuracy } from './accuracy.ts';
import { fitStencil } from './fit.ts';
import { modeEigenvalue, polynomialAt, type SampledStencil, type Stencil } from './stencil.ts';

/** G + 2D reaches 4 where a mode turns unstable. The nearer the top mode comes to that, the better the fit. */
const STABILITY_LIMIT = 3.99;
/** More steps must leave at most this share of the error to be worth their cost. */
const WORTHWHILE = 0.8;
/** A grid is stable with at most this many times the modes that lie under half of its step rate. */
const MOST_MODES = 1.04;

/** What a stencil is wanted for. */
export interface Brief {
  /** How many partials are to be in tune. */
  readonly band: number;
  readonly sampleRate: Hertz;
  /** The steps for each sample to try, cheapest first. */
  readonly oversamplings: Iterable<number>;
  /** At each, the most intervals to try, cheapest first. */
  readonly grids: readonly number[];
  /** G + 2D stays under this. */
  readonly stabilityLimit?: number;
  /** At most 1 for a stencil that is good enough. */
  readonly shortfall: (accuracy: Accuracy) => number;
}

export interface Designed extends SampledStencil {
  readonly shortfall: number;
}

/** The cheapest stencil that is good enough; failing that, the closest. Undefined if none is stable. */
export function designStencil(string: StiffString, brief: Brief): Designed | undefined {
  const { band, sampleRate, stabilityLimit = STABILITY_LIMIT } = brief;
  let best: Designed | undefined;
  for (const oversampling of brief.oversamplings) {
    let finest: Designed | undefined;
    for (const most of brief.grids) {
      const stencil = finestStable(string, 1 / (sampleRate * oversampling), band, most, stabilityLimit);
      if (!stencil) break;
      const { intervals, step, restoring, loss } = stencil;
      const shortfall = brief.shortfall(stencilAccuracy(string, stencil, band));
      finest = { intervals, step, restoring, loss, oversampling, shortfall };
      if (shortfall <= 1) return finest;
      if (intervals < most) break;
    }
    if (finest && (!best || finest.shortfall < WORTHWHILE * best.shortfall)) best = finest;
  }
  return best;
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
  const finest = Math.min(most, Math.ceil(MOST_MODES * modeNumber(string, 0.5 / step)) + 1);
  for (let intervals = finest; intervals > band; intervals--) {
    const stencil = fitStencil(string, step, intervals, band);
    if (isWellBehaved(stencil, string, limit)) return stencil;
  }
  return undefined;
}

/** Whether every mode, in the band or above it, is stable, loses energy and lies above the one before. */
function isWellBehaved({ intervals, restoring, loss }: Stencil, ends: Ends, limit: number): boolean {
  let above = Infinity;
  // From the top, where a grid that is too fine fails at once.
  for (let count = intervals - halfWaves(ends, 1); count > 0; count--) {
    const s = modeEigenvalue(intervals, count);
    const g = polynomialAt(restoring, s);
    const d = polynomialAt(loss, s);
    if (!(d >= 0 && d < 1 && g > 0 && g < above && g + 2 * d < limit)) return false;
    // Past this a heavily damped mode would flip sign at each step, and have no velocity to read.
    if (g > (limit / 4) * (1 + Math.sqrt(1 - d)) ** 2) return false;
    above = g;
  }
  return true;
}
