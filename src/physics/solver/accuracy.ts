import { halfWaves } from '../ends.ts';
import { ringingFrequency, type Oscillator } from '../oscillator.ts';
import { decayRate, modeNumber, partialFrequency, type StiffString } from '../string.ts';
import { centsBetween, type Cents, type Hertz } from '../units.ts';
import { modePole } from './pole.ts';
import type { Stencil } from './stencil.ts';

export const BAND_LIMIT: Hertz = 10_000;
const MAX_BAND = 100;
export const MIN_BAND = 2;
/** At low sample rates the band stops at this share of the rate. */
const BAND_SHARE_OF_RATE = 0.45;

/** What the tuned scheme promises over the band. Decay rates are relative. */
const TARGETS = { cents: 0.1, firstCents: 0.01, decay: 0.05 };

/** How far a stencil's partials lie from theory, over the band. */
export interface Accuracy {
  /** How many partials the band holds. */
  readonly partials: number;
  readonly worstCents: Cents;
  /** The largest relative error in a decay rate. */
  readonly worstDecay: number;
  /** The largest error as a multiple of its target: at most 1 where every target is met. */
  readonly shortfall: number;
}

/** The number of partials that are tuned: those under 10 kHz, at most 100 and at least two. */
export function bandSize(string: StiffString, sampleRate: Hertz): number {
  const limit = Math.min(BAND_LIMIT, BAND_SHARE_OF_RATE * sampleRate);
  return Math.max(MIN_BAND, Math.min(MAX_BAND, Math.ceil(modeNumber(string, limit)) - 1));
}

/** Compares a stencil's first `partials` poles with theory. */
export function stencilAccuracy(string: StiffString, stencil: Stencil, partials: number): Accuracy {
  const poles: Oscillator[] = [];
  for (let n = 1; n <= Math.min(partials, stencil.intervals - 1); n++)
    poles.push(modePole(stencil, halfWaves(string, n)));
  return poleAccuracy(string, poles, partials);
}

/** Compares the first `partials` of any solver's poles with theory. */
export function poleAccuracy(string: StiffString, poles: readonly Oscillator[], partials: number): Accuracy {
  let worstCents = 0;
  let worstDecay = 0;
  let shortfall = 0;
  for (let n = 1; n <= Math.min(partials, poles.length); n++) {
    const pole = poles[n - 1];
    const frequency = partialFrequency(string, n);
    const rate = decayRate(string, n);
    // A mode that is gone within a swing has no pitch to be wrong.
    const rings = 2 * Math.PI * frequency > rate;
    const cents = rings ? Math.abs(centsBetween(ringingFrequency(pole), frequency)) : 0;
    const decay = rate > 0 ? Math.abs(pole.decayRate / rate - 1) : 0;
    worstCents = Math.max(worstCents, cents);
    worstDecay = Math.max(worstDecay, decay);
    shortfall = Math.max(
      shortfall,
      cents / (n === 1 ? TARGETS.firstCents : TARGETS.cents),
      decay / TARGETS.decay,
    );
  }
  return { partials, worstCents, worstDecay, shortfall };
}
