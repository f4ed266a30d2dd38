// Every recording is analysed at one rate, so that the answer does not depend on the rate it came in.
import type { Hertz } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { meanOf } from './level.ts';

export const ANALYSIS_RATE: Hertz = 24_000;
/** The share of the lower of the two rates that comes through with no images. */
const CLEAN_SHARE = 0.43;
const ZERO_CROSSINGS = 20;
const STEPS_PER_CROSSING = 512;

/** One side of a sinc under a cos⁴ window, and a margin of zeros. */
const KERNEL = new Float64Array(ZERO_CROSSINGS * STEPS_PER_CROSSING + 2).map((_, i) => {
  const angle = (Math.PI * i) / STEPS_PER_CROSSING;
  return i === 0 ? 1 : (Math.sin(angle) / angle) * Math.cos(angle / (2 * ZERO_CROSSINGS)) ** 4;
});

/** The highest frequency that can be trusted after resampling from this rate. */
export function highestFrequency(sampleRate: Hertz): Hertz {
  return CLEAN_SHARE * Math.min(sampleRate, ANALYSIS_RATE);
}

/** The signal at ANALYSIS_RATE, without its DC offset. */
export function resample({ samples, sampleRate }: Signal): Float64Array {
  const mean = meanOf(samples);
  const input = new Float64Array(samples);
  const stride = sampleRate / ANALYSIS_RATE;
  const widening = Math.max(1, stride);
  const reach = ZERO_CROSSINGS * widening;
  const stepsPerSample = STEPS_PER_CROSSING / widening;
  const output = new Float64Array(Math.floor(input.length / stride));
  for (let k = 0; k < output.length; k++) {
    const centre = k * stride;
    const last = Math.min(input.length - 1, Math.floor(centre + reach));
    let sum = 0;
    for (let i = Math.max(0, Math.ceil(centre - reach)); i <= last; i++) {
      const place = Math.abs(i - centre) * stepsPerSample;
      const step = place | 0;
      sum += (input[i] - mean) * (KERNEL[step] + (place - step) * (KERNEL[step + 1] - KERNEL[step]));
    }
    output[k] = sum / widening;
  }
  return output;
}
