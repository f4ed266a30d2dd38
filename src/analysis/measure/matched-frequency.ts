// The frequency of a fading tone in noise. A window that fades with the tone uses its loud start, which a bell-shaped one wastes.
import type { Hertz, PerSecond } from '../../physics/units.ts';
import { ANALYSIS_RATE } from './resample.ts';

/** The window opens and closes over this many periods of f0, which keeps the neighbouring partials out. */
const EDGE_PERIODS = 6;
/** It lasts until the tone has fallen by this many nepers. */
const FOLLOWED_NEPERS = 4;
const STEPS = 3;

export interface FadingTone {
  readonly frequency: Hertz;
  readonly amplitude: number;
  readonly rate: PerSecond;
}

/** Climbs to the nearest peak of the windowed spectrum. `noise` is the rms of white noise as strong as that around the tone. */
export function matchedFrequency(
  samples: Float64Array,
  tone: FadingTone,
  f0: Hertz,
  noise: number,
): { frequency: Hertz; uncertainty: Hertz } {
  const fade = tone.rate / ANALYSIS_RATE;
  const edge = (EDGE_PERIODS * ANALYSIS_RATE) / f0;
  const length = Math.min(samples.length, Math.round(FOLLOWED_NEPERS / fade + 2 * edge));
  const envelope = new Float64Array(length).map((_, i) => Math.exp(-fade * i));
  const window = envelope.map((level, i) => {
    const opened = Math.min(i, length - 1 - i) / edge;
    return opened < 1 ? level * Math.sin((Math.PI * opened) / 2) ** 4 : level;
  });
  const sumOf = (term: (i: number) => number): number =>
    window.reduce((sum, weight, i) => sum + weight * term(i), 0);
  const mass = sumOf((i) => envelope[i]);
  const centre = sumOf((i) => envelope[i] * i) / mass;
  const inertia = sumOf((i) => envelope[i] * (i - centre) ** 2);

  // In radians a sample. The phase's drift about the centre of the window is what is left to correct.
  let turn = (2 * Math.PI * tone.frequency) / ANALYSIS_RATE;
  for (let step = 0; step < STEPS; step++) {
    let [re, im, driftRe, driftIm] = [0, 0, 0, 0];
    for (let i = 0; i < length; i++) {
      const real = window[i] * samples[i] * Math.cos(turn * i);
      const imaginary = -window[i] * samples[i] * Math.sin(turn * i);
      re += real;
      im += imaginary;
      driftRe += real * (i - centre);
      driftIm += imaginary * (i - centre);
    }
    turn += ((driftIm * re - driftRe * im) / (re * re + im * im)) * (mass / inertia);
  }
  const turnError =
    (noise * Math.sqrt(2 * sumOf((i) => window[i] * (i - centre) ** 2))) / (tone.amplitude * inertia);
  const hertzPerTurn = ANALYSIS_RATE / (2 * Math.PI);
  return { frequency: turn * hertzPerTurn, uncertainty: turnError * hertzPerTurn };
}
