import type { Phasor } from '../physics/oscillator.ts';
import type { Hertz, PerSecond, Seconds } from '../physics/units.ts';

/** One channel of sound. */
export interface Signal {
  readonly samples: Float32Array | Float64Array;
  readonly sampleRate: Hertz;
}

/** One damped sinusoid. */
export interface MeasuredPartial {
  readonly frequency: Hertz;
  readonly decayRate: PerSecond;
  /** At the signal's first sample. */
  readonly amplitude: number;
}

/** The second window starts this share of a window after the first. */
const HOP = 1 / 8;
const TAPER_MEAN = 35 / 128;

/** The tone at `frequency`, averaged over a window, with its phase at the first sample. Tones over 8 / `window` Hz away hardly count. */
export function tonePhasor(signal: Signal, frequency: Hertz, start: Seconds, window: Seconds): Phasor {
  const taper = taperOf(Math.round(window * signal.sampleRate));
  const [re, im] = demodulate(signal, frequency, Math.round(start * signal.sampleRate), taper);
  const scale = 2 / (TAPER_MEAN * taper.length);
  return { re: scale * re, im: scale * im };
}

export function toneAmplitude(signal: Signal, frequency: Hertz, start: Seconds, window: Seconds): number {
  const { re, im } = tonePhasor(signal, frequency, start, window);
  return Math.hypot(re, im);
}

/**
 * Measures the partial within 3 / `window` Hz of `near`, from the first 1⅛ windows of the signal.
 * Two windows of one damped sinusoid differ only by the turn and the decay between them, so both come out exactly.
 * Every figure is NaN if the signal is shorter than that.
 * @example
 * const samples = Float32Array.from({ length: 4800 }, (_, i) => Math.sin((2 * Math.PI * 441 * i) / 48000));
 * measurePartial({ samples, sampleRate: 48000 }, 440, 0.08).frequency; // 441
 */
export function measurePartial(signal: Signal, near: Hertz, window: Seconds): MeasuredPartial {
  const { sampleRate } = signal;
  const length = Math.round(window * sampleRate);
  const hop = Math.round(length * HOP);
  if (!(hop > 0 && length + hop <= signal.samples.length))
    return { frequency: NaN, decayRate: NaN, amplitude: NaN };
  const taper = taperOf(length);
  let frequency = near;
  let decayRate = 0;
  let size = 0;
  // The second pass is centred on what the first found.
  for (let pass = 0; pass < 2; pass++) {
    const [re1, im1] = demodulate(signal, frequency, 0, taper);
    const [re2, im2] = demodulate(signal, frequency, hop, taper);
    size = Math.hypot(re1, im1);
    frequency +=
      (Math.atan2(re1 * im2 - im1 * re2, re1 * re2 + im1 * im2) * sampleRate) / (2 * Math.PI * hop);
    decayRate = (Math.log(size / Math.hypot(re2, im2)) * sampleRate) / hop;
  }
  const fade = Math.exp(-decayRate / sampleRate);
  let gain = 0;
  for (let i = length - 1; i >= 0; i--) gain = gain * fade + taper[i];
  return { frequency, decayRate, amplitude: (2 * size) / gain };
}

/** The mean time between upward zero crossings, each placed by linear interpolation. */
export function zeroCrossingPeriod({ samples, sampleRate }: Signal): Seconds {
  const crossings: number[] = [];
  for (let i = 1; i < samples.length; i++) {
    if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push(i - samples[i] / (samples[i] - samples[i - 1]));
  }
  return (crossings[crossings.length - 1] - crossings[0]) / (crossings.length - 1) / sampleRate;
}

/** Kept, since the partials of a note are measured one after another through the same window. */
let lastTaper = new Float64Array(0);

/** sin⁸, whose side lobes fall by 54 dB an octave: a faint high partial is not drowned by the loud low ones. */
function taperOf(length: number): Float64Array {
  if (lastTaper.length === length) return lastTaper;
  lastTaper = new Float64Array(length);
  for (let i = 1; 2 * i <= length; i++) {
    const sine = Math.sin((Math.PI * i) / length);
    const fourth = sine * sine * sine * sine;
    lastTaper[i] = lastTaper[length - i] = fourth * fourth;
  }
  return lastTaper;
}

function demodulate(signal: Signal, frequency: Hertz, start: number, taper: Float64Array): [number, number] {
  const turn = (-2 * Math.PI * frequency) / signal.sampleRate;
  const turnCos = Math.cos(turn);
  const turnSin = Math.sin(turn);
  let cos = Math.cos(turn * start);
  let sin = Math.sin(turn * start);
  let re = 0;
  let im = 0;
  for (let i = 0; i < taper.length; i++) {
    const value = taper[i] * signal.samples[start + i];
    re += value * cos;
    im += value * sin;
    const nextCos = cos * turnCos - sin * turnSin;
    sin = sin * turnCos + cos * turnSin;
    cos = nextCos;
  }
  return [re, im];
}
