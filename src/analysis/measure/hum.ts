// Mains hum and other tones of a room, which are told from a string by never fading.
import type { Hertz, PerSecond } from '../../physics/units.ts';
import { toneAmplitude } from '../partial.ts';
import type { Peak } from './peaks.ts';
import { ANALYSIS_RATE } from './resample.ts';

export const MAINS: readonly Hertz[] = [50, 60];
const MAINS_DRIFT = 0.003;
const MAINS_HARMONICS = 20;
/** Hum is under this share of the note's level. */
const HUM_SHARE = 0.2;
/** No string fades as slowly as this. */
const STEADY_RATE: PerSecond = 0.05;
/** White noise of rms 1 moves a tone's level by up to this, over the root of the window's size. */
const NOISE_SWAY = 12;

export function isMainsHarmonic(frequency: Hertz): boolean {
  return MAINS.some((mains) => {
    const harmonic = Math.min(Math.round(frequency / mains), MAINS_HARMONICS);
    return Math.abs(frequency / (harmonic * mains) - 1) < MAINS_DRIFT;
  });
}

/** Whether a peak, seen through a window of `size` samples, is hum beside a note whose rms level is `loudest`. */
export function isHum(peak: Peak, samples: Float64Array, size: number, loudest: number): boolean {
  return (
    isMainsHarmonic(peak.frequency) && peak.amplitude < HUM_SHARE * loudest && isSteady(peak, samples, size)
  );
}

/** Whether it is as loud in the last `size` samples as in the first. */
export function isSteady({ frequency, noise }: Peak, samples: Float64Array, size: number): boolean {
  const [window, later] = [size / ANALYSIS_RATE, (samples.length - size) / ANALYSIS_RATE];
  const [first, last] = [0, later].map((start) =>
    toneAmplitude({ samples, sampleRate: ANALYSIS_RATE }, frequency, start, window),
  );
  return Math.abs(last - first) < first * STEADY_RATE * later + (NOISE_SWAY * noise) / Math.sqrt(size);
}
