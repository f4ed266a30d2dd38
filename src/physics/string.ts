// Closed-form theory of μ y_tt = T y_xx − EI y_xxxx − losses, pinned at the saddle and pinned or free at the far end.
import { halfWaves, harmonicOf, modeOfHarmonic, type Ends } from './ends.ts';
import { ringingFrequency, type Oscillator } from './oscillator.ts';
import type { Hertz, Metres, Newtons, PerSecond, RadiansPerSecond, Seconds } from './units.ts';

/** The sounding part of a stiff, lossy string. */
export interface StiffString extends Ends {
  readonly length: Metres;
  readonly tension: Newtons;
  /** Mass per length μ, in kg/m. */
  readonly density: number;
  /** Bending stiffness EI, in N·m². */
  readonly stiffness: number;
  /** σ0, the decay rate that all modes share. */
  readonly damping: PerSecond;
  /** σ2, which adds σ2 ω² to a mode's decay rate. */
  readonly friction: Seconds;
}

/**
 * Speed of a wave on the string without its stiffness, in m/s.
 * @example
 * waveSpeed(PRESETS['steel-a'].settings); // 142.5
 */
export function waveSpeed(string: StiffString): number {
  return Math.sqrt(string.tension / string.density);
}

/**
 * f0, the fundamental without stiffness: c/2L, or c/4L with a free end. Partial 1 lies at f0 √(1 + B).
 * @example
 * idealFundamental(PRESETS['steel-a'].settings); // 110
 */
export function idealFundamental(string: StiffString): Hertz {
  return (halfWaves(string, 1) * waveSpeed(string)) / (2 * string.length);
}

/**
 * B, which stretches harmonic n by √(1 + B n²).
 * @example
 * inharmonicity(PRESETS['steel-a'].settings); // 0.000069
 */
export function inharmonicity(string: StiffString): number {
  return ((halfWaves(string, 1) * Math.PI) ** 2 * string.stiffness) / (string.tension * string.length ** 2);
}

/**
 * Natural frequency of mode n, as if there were no loss.
 * @example
 * modeFrequency(PRESETS['steel-a'].settings, 10); // 1104
 */
export function modeFrequency(string: StiffString, n: number): Hertz {
  const harmonic = harmonicOf(string, n);
  return harmonic * idealFundamental(string) * Math.sqrt(1 + inharmonicity(string) * harmonic * harmonic);
}

/** The n, not a whole number, at which `modeFrequency` would be this. */
export function modeNumber(string: StiffString, frequency: Hertz): number {
  const squared = (frequency / idealFundamental(string)) ** 2;
  const harmonic = Math.sqrt((2 * squared) / (1 + Math.sqrt(1 + 4 * inharmonicity(string) * squared)));
  return modeOfHarmonic(string, harmonic);
}

/** ω of mode n, as if there were no loss. */
export function angularFrequency(string: StiffString, n: number): RadiansPerSecond {
  return 2 * Math.PI * modeFrequency(string, n);
}

/**
 * σ: the amplitude of mode n falls as e^(−σt).
 * @example
 * decayRate(PRESETS['steel-a'].settings, 10); // 1.521
 */
export function decayRate(string: StiffString, n: number): PerSecond {
  return string.damping + string.friction * angularFrequency(string, n) ** 2;
}

/** Mode n as a damped oscillator. */
export function modeOscillator(string: StiffString, n: number): Oscillator {
  const rate = decayRate(string, n);
  return { decayRate: rate, ringingSquared: angularFrequency(string, n) ** 2 - rate ** 2 };
}

/**
 * The frequency at which mode n rings, a little lowered by its loss; 0 if it is overdamped.
 * @example
 * partialFrequency(resolveSettings({ preset: 'steel-a', damping: 200 }), 1); // 105.3
 */
export function partialFrequency(string: StiffString, n: number): Hertz {
  return ringingFrequency(modeOscillator(string, n));
}

/**
 * The time in which an amplitude that decays at this rate falls by 60 dB.
 * @example
 * t60(0.8); // 8.635
 */
export function t60(rate: PerSecond): Seconds {
  return Math.log(1000) / rate;
}

/**
 * The tension that puts mode 1 at `pitch`. It is negative where stiffness alone is already too high.
 * @example
 * tensionForPitch({ length: 0.65, density: 0.001, stiffness: 0 }, 200); // 67.6
 */
export function tensionForPitch(
  string: Pick<StiffString, 'length' | 'density' | 'stiffness' | 'farEnd'>,
  pitch: Hertz,
): Newtons {
  const { density, stiffness } = string;
  // That of one half wave of mode 1.
  const length = string.length / halfWaves(string, 1);
  return density * (2 * length * pitch) ** 2 - (Math.PI / length) ** 2 * stiffness;
}

/** The EI that gives a string the inharmonicity B while mode 1 stays at `pitch`. */
export function stiffnessForInharmonicity(
  { length, density }: Pick<StiffString, 'length' | 'density'>,
  pitch: Hertz,
  b: number,
): number {
  const tension = (density * (2 * length * pitch) ** 2) / (1 + b);
  return b * tension * (length / Math.PI) ** 2;
}
