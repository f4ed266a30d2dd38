// Closed-form theory of a string that is pulled or pushed at one place.
import { halfWaves, isClamped, type Ends } from './ends.ts';
import { angularFrequency, type StiffString } from './string.ts';
import type { Fraction, Joules, Metres } from './units.ts';

/** Where a string is pulled aside, how far, and by how wide a finger. */
export interface Pluck extends Ends {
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
  return (
    (2 * height * coupling(pluck, n)) / ((halfWaves(pluck, n) * Math.PI) ** 2 * position * nearShare(pluck))
  );
}

/** The share of the finger's force that the saddle bears. A free end bears none. */
function nearShare(pluck: Pluck): number {
  return isClamped(pluck) ? 1 - pluck.position : 1;
}

/** Whether mode n has a node at this place, to the four figures with which one types a third. */
export function hasNodeAt(position: Fraction, n: number, ends: Ends = {}): boolean {
  const count = halfWaves(ends, n);
  return Math.abs(position - Math.round(position * count) / count) < 5e-5;
}

/** The shape of a sharp pluck, at the place `at`. A free end follows the finger, and beyond it lies the mirror image. */
export function triangle(pluck: Pluck, at: Fraction): Metres {
  const { position, height } = pluck;
  const beyond = isClamped(pluck) ? (1 - at) / (1 - position) : Math.min(1, (2 - at) / position);
  return height * Math.min(at / position, beyond);
}

/**
 * The work done against the tension by a sharp pluck.
 * @example
 * pluckEnergy(PRESETS['steel-a'].settings, { position: 0.5, height: 0.002, softness: 0 }); // 0.001645
 */
export function pluckEnergy(string: StiffString, pluck: Pluck): Joules {
  return (string.tension * pluck.height ** 2) / (2 * string.length * pluck.position * nearShare(pluck));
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
function coupling(pluck: Pluck, n: number): number {
  const count = halfWaves(pluck, n);
  const halfTurns = count * pluck.position;
  // On a node the sine would give its own rounding, not 0.
  if (Math.abs(halfTurns - Math.round(halfTurns)) < 1e-13) return 0;
  return Math.sin(Math.PI * halfTurns) * Math.exp(-((count * Math.PI * pluck.softness) ** 2) / 2);
}

/** Acceleration of mode n for each newton at this place, in 1/kg. */
export function modePush(string: StiffString, place: Pluck, n: number): number {
  return (2 * coupling(place, n)) / (string.density * string.length);
}
