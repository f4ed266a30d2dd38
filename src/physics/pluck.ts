// Closed-form theory of a string that is pulled or pushed at one place.
import { angularFrequency, type StiffString } from './string.ts';
import type { Fraction, Joules, Metres } from './units.ts';

/** Where a string is pulled aside, how far, and by how wide a finger. */
export interface Pluck {
  readonly position: Fraction;
  readonly height: Metres;
  /** Width of the finger, hammer or coil, a Gaussian's standard deviation; 0 is a point. */
  readonly softness: Fraction;
}

/**
 * Amplitude of mode n at release: the pluck series.
 * @example
 * pluckAmplitude({ position: 0.5, height: 0.002, softness: 0 }, 1); // 0.001621
 */
export function pluckAmplitude(pluck: Pluck, n: number): Metres {
  const { position, height } = pluck;
  return (2 * height * coupling(pluck, n)) / ((n * Math.PI) ** 2 * position * (1 - position));
}

/** Whether mode n has a node at this place, to the four figures with which one types a third. */
export function hasNodeAt(position: Fraction, n: number): boolean {
  return Math.abs(position - Math.round(position * n) / n) < 5e-5;
}

/** The shape of a sharp pluck, at the place `at`. */
export function triangle({ position, height }: Pluck, at: Fraction): Metres {
  return height * Math.min(at / position, (1 - at) / (1 - position));
}

/**
 * The work done against the tension by a sharp pluck.
 * @example
 * pluckEnergy(PRESETS['steel-a'].settings, { position: 0.5, height: 0.002, softness: 0 }); // 0.001645
 */
export function pluckEnergy(string: StiffString, { position, height }: Pluck): Joules {
  return (string.tension * height ** 2) / (2 * string.length * position * (1 - position));
}

/**
 * Energy of mode n when it swings with this amplitude.
 * @example
 * modeEnergy(PRESETS['steel-a'].settings, 1, 0.001); // 0.0005073
 */
export function modeEnergy(string: StiffString, n: number, amplitude: Metres): Joules {
  return ((string.density * string.length) / 4) * (angularFrequency(string, n) * amplitude) ** 2;
}

/** Mode n's shape, averaged over the finger, hammer or coil. */
function coupling({ position, softness }: Pluck, n: number): number {
  const halfTurns = n * position;
  // On a node the sine would give its own rounding, not 0.
  if (Math.abs(halfTurns - Math.round(halfTurns)) < 1e-13) return 0;
  return Math.sin(Math.PI * halfTurns) * Math.exp(-((n * Math.PI * softness) ** 2) / 2);
}

/** Acceleration of mode n for each newton at this place, in 1/kg. */
export function modePush(string: StiffString, place: Pluck, n: number): number {
  return (2 * coupling(place, n)) / (string.density * string.length);
}
