import type { Ends } from '../../physics/ends.ts';
import { envelope, type Oscillator } from '../../physics/oscillator.ts';
import { basisFor } from '../../physics/solver/mode-basis.ts';
import type { ModalState, Solver } from '../../physics/solver/solver.ts';
import type { Seconds } from '../../physics/units.ts';
import type { Setup } from '../settings/table.ts';
import { SHAPE_INTERVALS, type Frame } from './frame.ts';

/** The string that these modes add up to, at the points that are drawn. */
export function shapeOfModes(ends: Ends, displacement: Float64Array): Float64Array {
  return basisFor(ends, SHAPE_INTERVALS).toPoints(displacement);
}

/** One solver on its way through model time, for the picture. */
export interface Motion {
  readonly solver: Solver;
  /** Takes the solver's present state for that of this time. */
  startAt(time: Seconds): void;
  /** The state at the time of the last frame. */
  modesAt(time: Seconds): ModalState;
  frameAt(setup: Setup, time: Seconds, withSweep: boolean): Omit<Frame, 'take'>;
}

/** What a frame says of the modes, each swinging as its oscillator does. */
export function modeBars(
  oscillators: readonly Oscillator[],
  { displacement, velocity }: ModalState,
): Pick<Frame, 'displacements' | 'amplitudes'> {
  return {
    displacements: Float32Array.from(displacement),
    amplitudes: Float32Array.from(oscillators, (mode, i) => envelope(mode, displacement[i], velocity[i])),
  };
}
