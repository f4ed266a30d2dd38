// What every model of the string offers, whatever its bridge.
import { displacementAfter, velocityAfter, type Oscillator } from '../oscillator.ts';
import type { Joules, Metres, Seconds } from '../units.ts';

/** Modes above this share of the sample rate would fold back into the sound when oversampling. */
export const ALIAS_LIMIT = 0.48;
/** Under this the string is put to sleep, long before it could reach the slow denormal numbers. */
export const REST_THRESHOLD: Metres = 1e-15;

/** The state of what acts on a string, such as a coil's phase, by name. */
export type Memory = Record<string, number>;

/** A string's motion, mode by mode: displacements in m and velocities in m/s. */
export interface ModalState {
  readonly displacement: Float64Array;
  readonly velocity: Float64Array;
  /** Absent in a fresh start. */
  readonly memory?: Memory;
}

export function stillModes(count: number): ModalState {
  return { displacement: new Float64Array(count), velocity: new Float64Array(count), memory: {} };
}

/** How many values there are up to the last that is over `share` of the largest in size. */
export function significantCount(values: Float32Array | Float64Array, share: number): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  let count = values.length;
  while (count > 0 && Math.abs(values[count - 1]) <= share * largest) count--;
  return count;
}

export interface Solver {
  /** How each mode moves when nothing pushes it. */
  readonly poles: readonly Oscillator[];
  /** Whether the motion has died away, has stopped or has not been started, so that stepping costs nothing. */
  readonly atRest: boolean;
  /** Why the motion has stopped, if the model could not follow it. */
  readonly trouble?: string;
  readonly step: Seconds;
  /** Whether each mode moves by itself, so that any time can be reached at once. Else the only way there is to step. */
  readonly leaps: boolean;
  /** What the motion holds, if the model has a sum that its steps keep. */
  energy?(): Joules;
  getModes(): ModalState;
  /** Sets the motion. Modes that the solver cannot hold are dropped; those not given start at rest. */
  setModes(state: ModalState): void;
  /** Having been given another solver's motion, takes over the sound that that one had made but not yet given. */
  followOn?(other: Solver): void;
  /** Takes this many steps, with no sound. */
  advance(steps: number): void;
  /** Fills `output` with the next samples, the first being the present instant. Allocates nothing. */
  render(output: Float32Array | Float64Array): void;
}

/** What becomes of `state` in `time` if nothing pushes its modes. `into` may be `state` itself. */
export function freeMotion(
  poles: readonly Oscillator[],
  { displacement, velocity, memory }: ModalState,
  time: Seconds,
  into: ModalState = { ...stillModes(displacement.length), memory },
): ModalState {
  for (let i = 0; i < Math.min(poles.length, displacement.length); i++) {
    const from = displacement[i];
    into.displacement[i] = displacementAfter(poles[i], from, velocity[i], time);
    into.velocity[i] = velocityAfter(poles[i], from, velocity[i], time);
  }
  return into;
}
