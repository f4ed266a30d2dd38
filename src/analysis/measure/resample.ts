// Every recording is analysed at one rate, so that the answer does not depend on the rate it came in.
import { weightedSum } from '../../physics/resampler.ts';
import type { Hertz } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { greatestDivisor } from '../statistics.ts';
import { meanOf } from './level.ts';

export const ANALYSIS_RATE: Hertz = 24_000;
/** The share of the lower of the two rates that comes through with no images. */
const CLEAN_SHARE = 0.43;
const ZERO_CROSSINGS = 20;

/** The highest frequency that can be trusted after resampling from this rate. */
export function highestFrequency(sampleRate: Hertz): Hertz {
  return CLEAN_SHARE * Math.min(sampleRate, ANALYSIS_RATE);
}

/** The signal at ANALYSIS_RATE, without its DC offset. */
export function resample({ samples, sampleRate }: Signal): Float64Array {
  const stride = sampleRate / ANALYSIS_RATE;
  const widening = Math.max(1, stride);
  // Even, so that the weights come in fours.
  const reach = 2 * Math.ceil((ZERO_CROSSINGS * widening) / 2);
  const mean = meanOf(samples);
  const padded = new Float64Array(samples.length + 2 * reach + 1);
  for (let i = 0; i < samples.length; i++) padded[reach + i] = samples[i] - mean;

  const output = new Float64Array(Math.floor(samples.length / stride));
  const weights = new Float64Array(2 * reach);
  // Outputs a period apart fall at the same place between two inputs, and so share their weights.
  const period = ANALYSIS_RATE / greatestDivisor(sampleRate, ANALYSIS_RATE);
  for (let phase = 0; phase < Math.min(period, output.length); phase++) {
    const offset = (phase * stride) % 1;
    for (let i = 0; i < weights.length; i++)
      weights[i] = kernelAt((i + 1 - reach - offset) / widening) / widening;
    for (let k = phase; k < output.length; k += period)
      output[k] = weightedSum(weights, padded, (Math.round(k * stride - offset) + 1) | 0);
  }
  return output;
}

/** A sinc under a cos⁴ window, so many zero crossings from its centre. */
function kernelAt(crossings: number): number {
  if (Math.abs(crossings) >= ZERO_CROSSINGS) return 0;
  const angle = Math.PI * crossings;
  return angle === 0 ? 1 : (Math.sin(angle) / angle) * (Math.cos(angle / (2 * ZERO_CROSSINGS)) ** 2) ** 2;
}
