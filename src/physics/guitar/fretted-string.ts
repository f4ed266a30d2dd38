// The design of a string stopped at one fret.
import { InputError } from '../input-error.ts';
import { bandSize } from '../solver/accuracy.ts';
import { designStencil } from '../solver/design.ts';
import type { GridDesign } from '../solver/leapfrog-string.ts';
import { gridModes } from '../solver/pole.ts';
import { MAX_INTERVALS, REACH } from '../solver/stencil.ts';
import { modeFrequency, type StiffString } from '../string.ts';
import type { Cents, Hertz, Seconds } from '../units.ts';

/** Tension modulation raises G by at most this share. */
export const MAX_STRETCH = 0.05;
/** A hand adds at most this multiple of S to D. */
export const MAX_EXTRA_LOSS = 0.08;
/** G + 2D must stay under 4 with both, and with a little to spare for the moving saddle. */
const STABILITY_LIMIT = (3.98 - 2 * MAX_EXTRA_LOSS) / (1 + MAX_STRETCH);
/** The force on the saddle is read as far as the stencil reaches. */
const MIN_INTERVALS = REACH + 1;
/** The search for a grid starts with this many intervals for each partial, and grows by this factor. */
const FEWEST_PER_PARTIAL = 1.5;
const GROWTH = 1.05;
const GOOD_ENOUGH: Cents = 0.9;

export interface FrettedString extends GridDesign {
  /** How many modes are in tune. */
  readonly band: number;
}

/** Twelve grids share the time of one core, so this is the coarsest that tunes the partials under `bandLimit`. */
export function designFretted(string: StiffString, step: Seconds, bandLimit: Hertz): FrettedString {
  let band = bandSize(string, 1 / step);
  while (band > 2 && modeFrequency(string, band) > bandLimit) band--;
  const grids: number[] = [];
  for (let most = Math.max(MIN_INTERVALS, band * FEWEST_PER_PARTIAL); most < MAX_INTERVALS; most *= GROWTH)
    grids.push(Math.ceil(most));
  const stencil = designStencil(string, {
    band,
    sampleRate: 1 / step,
    oversamplings: [1],
    grids: [...grids, MAX_INTERVALS],
    stabilityLimit: STABILITY_LIMIT,
    shortfall: ({ worstCents }) => worstCents / GOOD_ENOUGH,
  });
  if (!stencil || stencil.intervals < MIN_INTERVALS)
    throw new InputError(`No grid can hold a string at ${modeFrequency(string, 1).toFixed(0)} Hz.`);
  return { string, stencil, band, modes: gridModes(stencil) };
}
