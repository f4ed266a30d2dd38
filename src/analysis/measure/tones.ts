// What a listener hears as a note opens: its tones, each with how loud it seems.
import type { Hertz, PerSecond, Seconds } from '../../physics/units.ts';
import { spectrumFor } from '../spectrum.ts';
import { sum } from '../statistics.ts';
import { isHum } from './hum.ts';
import { findPeaks } from './peaks.ts';
import { ANALYSIS_RATE } from './resample.ts';

/** Long enough to part the partials of A0. Later on, strings that ring in sympathy outlast the note. */
const OPENING: Seconds = 0.4;
/** The window rises over this share of its length, while a knock dies, and falls over the rest. */
const RISE_SHARE = 0.2;
/** The window's weight is centred at about this share of its length, for a tone that fades. */
const CENTRE_SHARE = 0.3;
/** The ear loses 6 dB an octave under the first of these, and 12 dB more under the second. */
const [BASS, RUMBLE]: readonly Hertz[] = [250, 45];
const FAINTEST_SHARE = 1e-3;
/** A tone stands out of the noise this near it: so many bins of the window, or this share of its frequency. */
const NOISE_REACH = { bins: 20, share: 0.1 };
/** Within this share of its frequency a tone hides any weaker one, as the strings of a unison do. */
const MASKED_SHARE = 0.012;
const HISS: Hertz = 1000;
const MOST_TONES = 60;
/** A tone is heard as loud as it is after this many periods, which a string outlasts and a knock does not. */
const HEARD_PERIODS = 12;
/** Its fading is found through a second window, later by this share of the first. */
const LATER_SHARE = 0.25;

export interface Tone {
  readonly frequency: Hertz;
  /** Its amplitude, weighted as the ear does. */
  readonly loudness: number;
}

interface FadingTone extends Tone {
  readonly rate: PerSecond;
  readonly clearance: number;
}

export interface Opening {
  /** In order of frequency, without mains hum. */
  readonly tones: readonly Tone[];
  readonly seconds: Seconds;
  /** The share of the power that was not there before. All the rest is about that part. */
  readonly newShare: number;
  /** The share of the power heard which lies at these tones. Hiss over an octave above them hides none, and is left out. */
  shareOf(tones: readonly Tone[]): number;
  /** How many times higher the clearest of these is than the noise around it. */
  clearanceOf(tones: readonly Tone[]): number;
}

function earGain(frequency: Hertz): number {
  return 1 / Math.hypot(1, BASS / frequency) / Math.hypot(1, (RUMBLE / frequency) ** 2);
}

/** `loudest` is the note's rms level. What rings in the samples `before` it is taken away. */
export function hearOpening(
  samples: Float64Array,
  highest: Hertz,
  loudest: number,
  before?: Float64Array,
): Opening {
  const length = Math.floor(Math.min(samples.length / (1 + LATER_SHARE), OPENING * ANALYSIS_RATE));
  const seconds = length / ANALYSIS_RATE;
  const analyser = spectrumFor(1.5 * length);
  const binWidth = ANALYSIS_RATE / analyser.size;
  const window = pluckWindow(length, analyser.size);
  const [amplitudes, later] = [0, Math.floor(LATER_SHARE * length)].map((start) =>
    analyser.of(samples, start, Math.floor(highest / binWidth), window),
  );
  // Backward through the same window, an old tone has the same shape as it has now.
  const old = before?.length ? analyser.of(before.toReversed(), 0, amplitudes.length, window) : undefined;
  const whole = amplitudes.map((level, k) => level * earGain(k * binWidth));
  const heard = old
    ? whole.map((level, k) => level * Math.sqrt(Math.max(0, 1 - (old[k] / amplitudes[k]) ** 2) || 0))
    : whole;

  const peaks = findPeaks({ binWidth, amplitudes }, FAINTEST_SHARE, (frequency) =>
    Math.max(NOISE_REACH.bins / seconds, NOISE_REACH.share * frequency),
  )
    .filter(
      (peak) => heard[Math.round(peak.frequency / binWidth)] > 0 && !isHum(peak, samples, length, loudest),
    )
    .map((peak): FadingTone => {
      const bin = Math.round(peak.frequency / binWidth);
      const frequency = summitOf(amplitudes, bin) * binWidth;
      const kept = Math.min(1, Math.max(...later.subarray(bin - 1, bin + 2)) / amplitudes[bin]);
      const rate = -Math.log(kept) / (LATER_SHARE * seconds);
      return {
        frequency,
        rate,
        clearance: peak.clearance,
        loudness: heard[bin] * Math.exp((-rate * HEARD_PERIODS) / frequency),
      };
    });
  const hides = (louder: Tone, tone: Tone): boolean =>
    louder.loudness > tone.loudness && Math.abs(tone.frequency / louder.frequency - 1) < MASKED_SHARE;
  const tones = asAtOnset(
    peaks.filter((tone) => !peaks.some((other) => hides(other, tone))),
    seconds,
  )
    .sort((a, b) => b.loudness - a.loudness)
    .slice(0, MOST_TONES)
    .sort((a, b) => a.frequency - b.frequency);

  const powerOf = (levels: Float64Array): number => levels.reduce((total, level) => total + level ** 2, 0);
  const powerAt = ({ frequency }: Tone): number => {
    const reach = Math.max(2 / seconds, MASKED_SHARE * frequency);
    const [first, last] = [frequency - reach, frequency + reach].map((end) => Math.round(end / binWidth));
    return powerOf(heard.subarray(Math.max(0, first), last + 1));
  };
  return {
    tones,
    seconds,
    newShare: powerOf(heard) / powerOf(whole),
    clearanceOf: (some) =>
      Math.max(
        0,
        ...peaks
          .filter((peak) => some.some(({ frequency }) => frequency === peak.frequency))
          .map(({ clearance }) => clearance),
      ),
    shareOf: (some) =>
      sum(some.map(powerAt)) /
      powerOf(heard.subarray(0, Math.max(HISS, 2 * (some.at(-1)?.frequency ?? 0)) / binWidth)),
  };
}

/** A tone that outlasts the rest, as a sympathetic string does, was fainter beside them at the onset than the window shows. */
function asAtOnset(tones: readonly FadingTone[], seconds: Seconds): Tone[] {
  const usual =
    sum(tones.map(({ rate, loudness }) => rate * loudness)) / sum(tones.map(({ loudness }) => loudness));
  return tones.map(({ frequency, loudness, rate }) => ({
    frequency,
    loudness: loudness * Math.exp(-Math.max(0, usual - rate) * CENTRE_SHARE * seconds),
  }));
}

/** The place between the bins, by a parabola. */
function summitOf(levels: Float64Array, bin: number): number {
  const [below, level, above] = levels.subarray(bin - 1, bin + 2);
  return bin + (above - below) / (2 * (2 * level - below - above));
}

/** A bell-shaped window would hear little of a note that fades fast. It is padded with zeros to `size`. */
function pluckWindow(length: number, size: number): Float64Array {
  const window = new Float64Array(size);
  for (let i = 0; i < length; i++) {
    const share = Math.min(i / length / RISE_SHARE, (1 - i / length) / (1 - RISE_SHARE));
    window[i] = (4 / length) * Math.sin((Math.PI / 2) * share) ** 2;
  }
  return window;
}
