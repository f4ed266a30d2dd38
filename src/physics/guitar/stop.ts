// The design of a string stopped at one fret: plain data, which a worker can make and a worklet use.
import { InputError } from '../input-error.ts';
import { ringingFrequency } from '../oscillator.ts';
import { bandSize } from '../solver/accuracy.ts';
import { modePole, velocityWeights } from '../solver/pole.ts';
import { MAX_INTERVALS, type Stencil } from '../solver/stencil.ts';
import { finestStable } from '../solver/tuned.ts';
import { modeFrequency, type StiffString } from '../string.ts';
import type { Hertz, Seconds } from '../units.ts';

/** Tension modulation raises G by at most this share. */
export const MAX_STRETCH = 0.05;
/** A hand adds at most this multiple of S to D. */
export const MAX_EXTRA_LOSS = 0.08;
/** G + 2D must stay under 4 with both, and with a little to spare for the moving saddle. */
const STABILITY_LIMIT = (3.98 - 2 * MAX_EXTRA_LOSS) / (1 + MAX_STRETCH);
/** The force on the saddle is read from the first four points. */
const MIN_INTERVALS = 5;

/** How much of a string's sound a grid holds in tune, and how much it may cost. */
export interface Fineness {
  readonly bandLimit: Hertz;
  readonly intervalsPerPartial: number;
}

export interface Stop {
  readonly string: StiffString;
  readonly stencil: Stencil;
  readonly frequencies: Float64Array;
  /** A mode's velocity is the first times its displacement, plus the second times that of a step before. */
  readonly velocityNow: Float64Array;
  readonly velocityBefore: Float64Array;
}

export function designStop(string: StiffString, step: Seconds, fineness: Fineness): Stop {
  const stencil = stencilFor(string, step, fineness);
  const perMode = (): Float64Array => new Float64Array(stencil.intervals - 1);
  const [frequencies, velocityNow, velocityBefore] = [perMode(), perMode(), perMode()];
  for (let i = 0; i < frequencies.length; i++) {
    const pole = modePole(stencil, i + 1);
    frequencies[i] = ringingFrequency(pole);
    ({ now: velocityNow[i], before: velocityBefore[i] } = velocityWeights(pole));
  }
  return { string, stencil, frequencies, velocityNow, velocityBefore };
}

function stencilFor(
  string: StiffString,
  step: Seconds,
  { bandLimit, intervalsPerPartial }: Fineness,
): Stencil {
  let band = bandSize(string, 1 / step);
  while (band > 2 && modeFrequency(string, band) > bandLimit) band--;
  let most = Math.min(MAX_INTERVALS, Math.ceil(band * intervalsPerPartial) + MIN_INTERVALS);
  // No grid holds a mode above half the rate, so the search need not start there.
  while (modeFrequency(string, most - 1) * step > 0.6) most--;
  for (; band >= 2; band--) {
    const stencil = finestStable(string, step, band, most, STABILITY_LIMIT);
    if (stencil && stencil.intervals >= MIN_INTERVALS) return stencil;
  }
  throw new InputError(
    `No grid can hold a string at ${modeFrequency(string, 1).toFixed(0)} Hz at this rate.`,
  );
}
