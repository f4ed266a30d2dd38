// Closed-form theory of the ways in which a string is set moving.
import { displacementAfter, envelope } from './oscillator.ts';
import { angularFrequency, modeOscillator, waveSpeed, type StiffString } from './string.ts';
import type { Fraction, Hertz, Joules, Metres, Newtons, Seconds } from './units.ts';

export interface Pluck {
  readonly position: Fraction;
  readonly height: Metres;
  /** Width of the finger, hammer or coil, a Gaussian's standard deviation; 0 is a point. */
  readonly softness: Fraction;
}

export interface Excitation extends Pluck {
  /** Pulled aside and let go; hit while at rest; let go in the shape of one mode, `height` high; or driven by a coil. */
  readonly excite: 'pluck' | 'strike' | 'mode' | 'drive';
  /** Of a strike, in N·s. */
  readonly impulse: number;
  readonly mode: number;
  readonly driveFrequency: Hertz;
  /** The peak of the coil's force. */
  readonly driveForce: Newtons;
}

/** Amplitude of mode n at release: the pluck series. */
export function pluckAmplitude(pluck: Pluck, n: number): Metres {
  const { position, height } = pluck;
  return (2 * height * coupling(pluck, n)) / ((n * Math.PI) ** 2 * position * (1 - position));
}

/** Displacement (m) and velocity (m/s) of mode n at time 0. */
export function modeStart(string: StiffString, excitation: Excitation, n: number): [Metres, number] {
  switch (excitation.excite) {
    case 'pluck':
      return [pluckAmplitude(excitation, n), 0];
    case 'strike':
      return [0, (2 * excitation.impulse * coupling(excitation, n)) / (string.density * string.length)];
    case 'mode':
      return [n === excitation.mode ? excitation.height : 0, 0];
    case 'drive':
      return [0, 0];
  }
}

/** The size of mode n's swing at time 0. */
export function startAmplitude(string: StiffString, excitation: Excitation, n: number): Metres {
  return envelope(modeOscillator(string, n), ...modeStart(string, excitation, n));
}

/** Whether the start leaves mode n out altogether, because it has a node there or is not the one chosen. */
export function isLeftOut({ excite, position, mode }: Excitation, n: number): boolean {
  return excite === 'mode' ? n !== mode : hasNodeAt(position, n);
}

/** Whether mode n has a node at this place, to the four figures with which one types a third. */
export function hasNodeAt(position: Fraction, n: number): boolean {
  return Math.abs(position - Math.round(position * n) / n) < 5e-5;
}

/** About how far a string that is left to itself will swing out. */
export function reach(string: StiffString, { excite, height, impulse }: Excitation): Metres {
  if (excite === 'drive') return 0;
  return excite === 'strike' ? impulse / (2 * string.density * waveSpeed(string)) : Math.abs(height);
}

/** The shape of a sharp pluck, at the place `at`. */
export function triangle({ position, height }: Pluck, at: Fraction): Metres {
  return height * Math.min(at / position, (1 - at) / (1 - position));
}

/** The work done against the tension by a sharp pluck. */
export function pluckEnergy(string: StiffString, { position, height }: Pluck): Joules {
  return (string.tension * height ** 2) / (2 * string.length * position * (1 - position));
}

/** Energy of mode n when it swings with this amplitude. */
export function modeEnergy(string: StiffString, n: number, amplitude: Metres): Joules {
  return ((string.density * string.length) / 4) * (angularFrequency(string, n) * amplitude) ** 2;
}

/** Displacement of mode n at `time`. */
export function modeDisplacement(
  string: StiffString,
  excitation: Excitation,
  n: number,
  time: Seconds,
): Metres {
  return displacementAfter(modeOscillator(string, n), ...modeStart(string, excitation, n), time);
}

/** The string's displacement at the place `at`, as the sum of its first `modes` modes. */
export function modalSum(
  string: StiffString,
  excitation: Excitation,
  at: Fraction,
  time: Seconds,
  modes: number,
): Metres {
  let sum = 0;
  for (let n = 1; n <= modes; n++)
    sum += modeDisplacement(string, excitation, n, time) * Math.sin(n * Math.PI * at);
  return sum;
}

/** Mode n's shape, averaged over the finger, hammer or coil. */
export function coupling({ position, softness }: Pluck, n: number): number {
  const halfTurns = n * position;
  // On a node the sine would give its own rounding, not 0.
  if (Math.abs(halfTurns - Math.round(halfTurns)) < 1e-13) return 0;
  return Math.sin(Math.PI * halfTurns) * Math.exp(-((n * Math.PI * softness) ** 2) / 2);
}
