// The design of a string stopped at one fret: plain data, which a worker can make and a worklet use.
import { InputError } from '../input-error.ts';
import { ringingFrequency } from '../oscillator.ts';
import { bandSize, stencilAccuracy } from '../solver/accuracy.ts';
import { modePole, velocityWeights } from '../solver/pole.ts';
import { MAX_INTERVALS, type Stencil } from '../solver/stencil.ts';
import { finestStable } from '../solver/tuned.ts';
import { modeFrequency, type StiffString } from '../string.ts';
import type { Cents, Hertz, Seconds } from '../units.ts';

/** Tension modulation raises G by at most this share. */
export const MAX_STRETCH = 0.05;
/** A hand adds at most this multiple of S to D. */
export const MAX_EXTRA_LOSS = 0.08;
/** G + 2D must stay under 4 with both, and with a little to spare for the moving saddle. */
const STABILITY_LIMIT = (3.98 - 2 * MAX_EXTRA_LOSS) / (1 + MAX_STRETCH);
/** The force on the saddle is read from the first four points. */
const MIN_INTERVALS = 5;

/** The search for a grid starts with this many intervals for each partial, and grows by this factor. */
const FEWEST_PER_PARTIAL = 1.5;
const GROWTH = 1.05;
const GOOD_ENOUGH: Cents = 0.9;

export interface Stop {
  readonly string: StiffString;
  readonly stencil: Stencil;
  /** How many modes are in tune. */
  readonly band: number;
  readonly frequencies: Float64Array;
  /** A mode's velocity is the first times its displacement, plus the second times that of a step before. */
  readonly velocityNow: Float64Array;
  readonly velocityBefore: Float64Array;
}

/** The partials under `bandLimit` are tuned. */
export function designStop(string: StiffString, step: Seconds, bandLimit: Hertz): Stop {
  let band = bandSize(string, 1 / step);
  while (band > 2 && modeFrequency(string, band) > bandLimit) band--;
  const stencil = stencilFor(string, step, band);
  const perMode = (): Float64Array => new Float64Array(stencil.intervals - 1);
  const [frequencies, velocityNow, velocityBefore] = [perMode(), perMode(), perMode()];
  for (let i = 0; i < frequencies.length; i++) {
    const pole = modePole(stencil, i + 1);
    frequencies[i] = ringingFrequency(pole);
    ({ now: velocityNow[i], before: velocityBefore[i] } = velocityWeights(pole));
  }
  return { string, stencil, band, frequencies, velocityNow, velocityBefore };
}

/** Twelve grids share the time of one core, so this is the coarsest that is in tune; failing that, the finest. */
function stencilFor(string: StiffString, step: Seconds, band: number): Stencil {
  for (let most = Math.max(MIN_INTERVALS, band * FEWEST_PER_PARTIAL); ; most *= GROWTH) {
    const wanted = Math.ceil(most);
    const stencil = finestStable(string, step, band, Math.min(MAX_INTERVALS, wanted), STABILITY_LIMIT);
    if (!stencil || stencil.intervals < MIN_INTERVALS)
      throw new InputError(`No grid can hold a string at ${modeFrequency(string, 1).toFixed(0)} Hz.`);
    if (stencil.intervals < wanted || stencilAccuracy(string, stencil, band).worstCents < GOOD_ENOUGH)
      return stencil;
  }
}
