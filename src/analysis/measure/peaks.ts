// The tones that stand out of a spectrum.
import type { Hertz } from '../../physics/units.ts';
import { peakNear } from '../spectrum.ts';
import { ANALYSIS_RATE } from './resample.ts';

const LOWEST: Hertz = 20;
/** Noise passes this multiple of its lower quartile in about one bin in a million. */
export const LEAST_CLEARANCE = 7;
/** A tone is this many times higher than the valley on each side; a bump on a slope is not. */
const PROMINENCE = 3;
/** The valley is looked for within this share of the bins in which the noise is. */
const VALLEY_SHARE = 1 / 3;
/** The lower quartile of the spectrum of white noise of rms 1, times the root of the window's size. */
const NOISE_QUARTILE = 1.5;
/** The error in a tone's frequency, in bins, if it were no higher than that quartile. */
const NOISE_BINS = 1.5;
/** So many bins on each side are enough to tell the noise. */
const MOST_FLOOR_BINS = 48;
const lowBins = new Float64Array(2 * MOST_FLOOR_BINS + 1);

export interface AmplitudeSpectrum {
  readonly binWidth: Hertz;
  readonly amplitudes: Float64Array;
}

export interface Peak {
  readonly frequency: Hertz;
  readonly amplitude: number;
  /** How many times higher it is than the lower quartile of the spectrum around it. */
  readonly clearance: number;
  /** The error that the noise around it gives its frequency. */
  readonly uncertainty: Hertz;
  /** The rms of white noise as strong as that around it. */
  readonly noise: number;
}

export interface NumberedPeak extends Peak {
  readonly n: number;
}

/**
 * In order of frequency, and down to `faintestShare` of the highest.
 * A peak is held against the noise within `reachAt` of it on either side.
 */
export function findPeaks(
  { amplitudes, binWidth }: AmplitudeSpectrum,
  faintestShare: number,
  reachAt: (frequency: Hertz) => Hertz,
): Peak[] {
  let faintest = 0;
  for (let k = 0; k < amplitudes.length; k++) faintest = Math.max(faintest, faintestShare * amplitudes[k]);
  const peaks: Peak[] = [];
  for (let k = Math.ceil(LOWEST / binWidth); k < amplitudes.length - 1; k++) {
    const level = amplitudes[k];
    if (!(level > faintest && level > amplitudes[k - 1] && level >= amplitudes[k + 1])) continue;
    const reach = Math.round(reachAt(k * binWidth) / binWidth);
    if (!hasValley(amplitudes, k, -1, VALLEY_SHARE * reach)) continue;
    if (!hasValley(amplitudes, k, 1, VALLEY_SHARE * reach)) continue;
    const floor = floorAround(amplitudes, k, reach, level / LEAST_CLEARANCE);
    if (floor === undefined) continue;
    const { bin, amplitude } = peakNear(amplitudes, k, 0);
    peaks.push({
      frequency: bin * binWidth,
      amplitude,
      clearance: level / floor,
      uncertainty: (NOISE_BINS * binWidth * floor) / level,
      noise: (floor / NOISE_QUARTILE) * Math.sqrt(ANALYSIS_RATE / binWidth),
    });
  }
  return peaks;
}

function hasValley(amplitudes: Float64Array, peak: number, direction: 1 | -1, reach: number): boolean {
  for (let away = 1; away <= reach; away++)
    if (PROMINENCE * amplitudes[peak + direction * away] <= amplitudes[peak]) return true;
  return false;
}

/** The lower quartile of the bins within reach, if it is under `limit`. Most are not, and need no sorting. */
function floorAround(
  amplitudes: Float64Array,
  peak: number,
  reach: number,
  limit: number,
): number | undefined {
  const stride = Math.ceil(reach / MOST_FLOOR_BINS);
  const last = Math.min(amplitudes.length - 1, peak + reach);
  let all = 0, low = 0; // prettier-ignore
  for (let k = Math.max(0, peak - reach); k <= last; k += stride, all++)
    if (amplitudes[k] <= limit) lowBins[low++] = amplitudes[k];
  return low > all >> 2 ? lowBins.subarray(0, low).sort()[all >> 2] : undefined;
}
