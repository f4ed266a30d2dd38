// The tones that stand out of a note's spectrum.
import type { Hertz, PerSecond } from '../../physics/units.ts';
import { peakNear, spectrumFor } from '../spectrum.ts';
import { ANALYSIS_RATE } from './resample.ts';

/** From 1.4 s, which parts close tones, to 85 ms, which still sees a partial that dies at once. */
const WINDOW_SIZES = [32_768, 16_384, 8192, 4096, 2048];
/** A partial's frequency is refined from a second window a little later, so the stretch must be this many windows long. */
const WINDOWS_NEEDED = 1.125;
const ENOUGH_PEAKS = 30;
/** A longer window is preferred while it shows this share of the peaks of the best. */
const KEPT_SHARE = 0.85;
const LOWEST: Hertz = 20;
const FLOOR_BINS = 64;
/** Noise passes this multiple of its lower quartile in about one bin in a million. */
const LEAST_CLEARANCE = 7;
/** A tone is this many times higher than the valley within VALLEY_BINS on each side; a bump on a slope is not. */
const PROMINENCE = 3;
const VALLEY_BINS = 10;
/** The lower quartile of the spectrum of white noise of rms 1, times the root of the window's size. */
const NOISE_QUARTILE = 1.5;
/** The error in a tone's frequency, in bins, if it were no higher than that quartile. */
const NOISE_BINS = 1.5;
const FAINTEST_SHARE = 1e-4;

export const MAINS: readonly Hertz[] = [50, 60];
const MAINS_DRIFT = 0.003;
const MAINS_HARMONICS = 20;
/** Hum is under this share of the note's level, and fades more slowly than any string. */
const HUM_SHARE = 0.2;
const HUM_RATE: PerSecond = 0.05;

export interface Peak {
  readonly frequency: Hertz;
  readonly amplitude: number;
  /** The error that the noise around it gives its frequency. */
  readonly uncertainty: Hertz;
  /** The rms of white noise as strong as that around it. */
  readonly noise: number;
}

export interface PeakSpectrum {
  readonly binWidth: Hertz;
  readonly amplitudes: Float64Array;
  /** In order of frequency, without mains hum. */
  readonly peaks: readonly Peak[];
}

export function isMainsHarmonic(frequency: Hertz): boolean {
  return MAINS.some((mains) => {
    const harmonic = Math.min(Math.round(frequency / mains), MAINS_HARMONICS);
    return Math.abs(frequency / (harmonic * mains) - 1) < MAINS_DRIFT;
  });
}

/** The start of the note, through the longest window that loses few of its partials. `loudest` is the note's rms level. */
export function findPeaks(samples: Float64Array, highest: Hertz, loudest: number): PeakSpectrum {
  const spectra = WINDOW_SIZES.filter((size) => size * WINDOWS_NEEDED <= samples.length).map((size) => {
    const binWidth = ANALYSIS_RATE / size;
    const bins = Math.floor(highest / binWidth);
    const [amplitudes, atEnd] = [0, samples.length - size].map((start) =>
      spectrumFor(size).of(samples, start, bins),
    );
    const mostChange = (HUM_RATE * (samples.length - size)) / ANALYSIS_RATE;
    // The noise that blurs a frequency by a share of a bin blurs the level by about as much.
    const isHum = ({ frequency, amplitude, uncertainty }: Peak): boolean =>
      isMainsHarmonic(frequency) &&
      amplitude < HUM_SHARE * loudest &&
      Math.abs(peakNear(atEnd, frequency / binWidth, 1).amplitude / amplitude - 1) <
        mostChange + (3 * uncertainty) / binWidth;
    return { binWidth, amplitudes, peaks: peaksOf(amplitudes, binWidth).filter((peak) => !isHum(peak)) };
  });
  const most = Math.min(ENOUGH_PEAKS, Math.max(...spectra.map(({ peaks }) => peaks.length)));
  return spectra.filter(({ peaks }) => peaks.length >= KEPT_SHARE * most)[0];
}

function peaksOf(amplitudes: Float64Array, binWidth: Hertz): Peak[] {
  const faintest = FAINTEST_SHARE * amplitudes.reduce((most, level) => Math.max(most, level));
  const around = (bin: number, below: number, above: number): Float64Array =>
    amplitudes.subarray(Math.max(0, bin - below), bin + above + 1);
  const peaks: Peak[] = [];
  for (let k = Math.ceil(LOWEST / binWidth); k < amplitudes.length - 1; k++) {
    const level = amplitudes[k];
    if (!(level > faintest && level > amplitudes[k - 1] && level >= amplitudes[k + 1])) continue;
    const valley = Math.max(Math.min(...around(k, VALLEY_BINS, 0)), Math.min(...around(k, 0, VALLEY_BINS)));
    if (level < PROMINENCE * valley) continue;
    const nearby = around(k, FLOOR_BINS / 2, FLOOR_BINS / 2).toSorted();
    const floor = nearby[nearby.length >> 2];
    if (level < LEAST_CLEARANCE * floor) continue;
    const { bin, amplitude } = peakNear(amplitudes, k, 0);
    peaks.push({
      frequency: bin * binWidth,
      amplitude,
      uncertainty: (NOISE_BINS * binWidth * floor) / level,
      noise: (floor / NOISE_QUARTILE) * Math.sqrt(ANALYSIS_RATE / binWidth),
    });
  }
  return peaks;
}
