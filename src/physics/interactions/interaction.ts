import { Grid, type Correction } from '../solver/grid.ts';
import type { TimeLevels } from '../solver/points.ts';
import type { Pole } from '../solver/pole.ts';
import type { Memory, ModalState } from '../solver/solver.ts';
import type { Joules, Seconds } from '../units.ts';

/**
 * Something that acts on a string: a coil, an obstacle, a finger, a saddle that moves. After each free step `act`
 * corrects the points that it touches, and allocates nothing. Several act in turn.
 */
export interface Interaction extends Correction {
  /** Whether it may yet move a string that is still, which must then stay awake. */
  readonly drives: boolean;
  /** The energy that it has taken for good since `load`; negative where it has given more. */
  readonly taken?: Joules;
  /** The energy that it holds, and can give back. */
  energy?(): Joules;
  /** The string is about to be put in this state. It may alter the points, and takes its own state from `memory`. */
  load(grid: Grid, points: TimeLevels, memory: Readonly<Memory> | undefined): void;
  /** The state is being read. It undoes what `load` would do to the points, and writes its own state in `memory`. */
  unload?(grid: Grid, points: TimeLevels, memory: Memory | undefined): void;
  /** What `time` makes of a state, if that can be known without stepping there. */
  leap?(poles: readonly Pole[], state: ModalState, time: Seconds): ModalState;
}
