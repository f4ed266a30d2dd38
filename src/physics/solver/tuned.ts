// The tuned scheme for a string by itself: the grid on which it starts, and the coarser ones that follow as its upper partials die.

import { oversamplingFor, type Filter } from '../resampler.ts';
import { decayRate, modeFrequency, modeNumber, type StiffString } from '../string.ts';
import type { Hertz } from '../units.ts';
import { bandSize, MIN_BAND } from './accuracy.ts';
import { designStencil, type Designed } from './design.ts';

import { MAX_INTERVALS, type SampledStencil } from './stencil.ts';
import { textbookStencil } from './textbook.ts';

/** Its images are 140 dB down, so that they hide not even the faintest partial. */
export const FINE_FILTER: Filter = { passband: 0.42, cutoff: 0.5, reach: 32 };
/** 100 dB will do on a coarser grid, and it need not be flat where the modes have nearly died. */
export const COARSE_FILTER: Filter = { passband: 0.28, cutoff: 0.5, reach: 8 };
/** The top of a coarser grid's band, as a share of its step rate. */
const COARSE_TOP = 0.38;

/** The first grid carries the modes up to here to the sound, if the sample rate can. */
const HEARD: Hertz = 15_750;
const MOST_OVERSAMPLING = 8;
/** From one step rate that is tried to the next. */
const RATE_GROWTH = 1.06;
/** Errors this far inside the targets leave room for those of measuring them. */
const GOOD_ENOUGH = 0.97;

/** A mode that falls by more than e to this power within a filter's reach cannot be interpolated. */
const MOST_FALL = 3;

/** Each coarser grid has at most this share of the band and of the step rate of the one before. */
const BAND_SHRINK = 0.8;
const RATE_SHRINK = 0.9;
/** Point steps a second that cost about as much as the interpolation. There is little to gain below. */
const CHEAP = 1e5;

export interface CoarserGrid {
  readonly stencil: SampledStencil;
  /** How many modes go over to it. */
  readonly band: number;
}

/** The slowest step, on its finest stable grid, that meets the targets on the first `band` partials. */
export function tunedStencil(
  string: StiffString,
  sampleRate: Hertz,
  band: number = bandSize(string, sampleRate),
): SampledStencil {
  const slowest = Math.min(sampleRate, HEARD / FINE_FILTER.passband);
  // Where extreme loss leaves no stable fit to the whole band, its lower part is what lasts.
  for (let fitted = band; fitted >= MIN_BAND; fitted >>= 1) {
    const rates = { slowest, fastest: MOST_OVERSAMPLING * sampleRate, top: FINE_FILTER.passband };
    const stencil = cheapest(string, sampleRate, fitted, rates, FINE_FILTER);
    if (stencil) return stencil;
  }
  return textbookStencil(string, sampleRate);
}

/** The grids that may follow the first, finest first. Without friction no mode dies before another, and there are none. */
export function coarserGrids(string: StiffString, first: SampledStencil, sampleRate: Hertz): CoarserGrid[] {
  if (string.friction === 0) return [];
  const grids: CoarserGrid[] = [];
  let last = first;
  for (
    let band = Math.min(bandSize(string, sampleRate), first.intervals - 1);
    band >= MIN_BAND && last.intervals / last.step > CHEAP;
    band = Math.floor(BAND_SHRINK * band)
  ) {
    const slowest = modeFrequency(string, band) / COARSE_TOP;
    const rates = { slowest, fastest: RATE_SHRINK / last.step, top: COARSE_TOP };
    const stencil = cheapest(string, sampleRate, band, rates, COARSE_FILTER);
    if (!stencil || stencil.shortfall > 1) continue;
    grids.push({ stencil, band });
    last = stencil;
  }
  return grids;
}

interface StepRates {
  readonly slowest: Hertz;
  readonly fastest: Hertz;
  /** Where steps are interpolated, the band must lie under this share of their rate. */
  readonly top: number;
}

function cheapest(
  string: StiffString,
  sampleRate: Hertz,
  band: number,
  { slowest, fastest, top }: StepRates,
  { reach }: Filter,
): Designed | undefined {
  const canInterpolate = (rate: Hertz): boolean =>
    modeFrequency(string, band) <= top * rate &&
    decayRate(string, Math.min(MAX_INTERVALS, modeNumber(string, rate / 2))) * reach < MOST_FALL * rate;
  function* oversamplings(): Generator<number> {
    for (let rate = slowest; rate <= fastest;) {
      const fraction = oversamplingFor(rate, sampleRate);
      // A whole number of steps for each sample needs no filter.
      const oversampling = canInterpolate(fraction * sampleRate) ? fraction : Math.ceil(fraction);
      if (oversampling * sampleRate <= fastest) yield oversampling;
      rate = Math.min(RATE_GROWTH * oversampling, Math.floor(oversampling + 1)) * sampleRate;
    }
  }
  return designStencil(string, {
    band,
    sampleRate,
    oversamplings: oversamplings(),
    grids: [MAX_INTERVALS],
    shortfall: ({ shortfall }) => shortfall / GOOD_ENOUGH,
  });
}
