import type { SampledString } from '../../physics/solver/sampled-string.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import type { Seconds } from '../../physics/units.ts';
import { exciterOf } from '../exciters/excitation.ts';
import type { Setup } from '../settings/table.ts';
import { swingFrequency } from '../simulation.ts';
import type { Frame } from './frame.ts';
import { modeBars, shapeOfModes, type Motion } from './motion.ts';
import { sweepOf, sweepWaits } from './sweep.ts';

/** About 10 ms of stepping. A longer jump, such as a seek, is leapt by the stencil's poles to the same state. */
const MAX_POINT_STEPS = 4e6;

/** A string whose modes move by themselves, so that it reaches any time at once. */
export class LeapingMotion implements Motion {
  readonly solver: SampledString;
  /** The model time at which the solver's state was last set, and the steps it has taken since. */
  private origin: Seconds = 0;
  private steps = 0;

  constructor(solver: SampledString) {
    this.solver = solver;
  }

  startAt(time: Seconds): void {
    this.origin = time;
    this.steps = 0;
  }

  /** Steps up to `time`. In slow motion a step lasts several frames, so the rest of the way is by the poles. */
  modesAt(time: Seconds): ModalState {
    const { solver } = this;
    const { intervals, step } = solver.stencil;
    const due = Math.max(0, Math.floor((time - this.origin) / step) - this.steps);
    const tooFar = due * intervals > MAX_POINT_STEPS;
    if (!tooFar) {
      solver.advance(due);
      this.steps += due;
    }
    const modes = solver.modesAfter(solver.getModes(), time - this.origin - this.steps * step);
    if (tooFar) {
      solver.setModes(modes);
      this.startAt(time);
    }
    return solver.atRest ? solver.getModes() : modes;
  }

  frameAt(setup: Setup, time: Seconds, withSweep: boolean): Omit<Frame, 'take'> {
    const { solver } = this;
    const modes = this.modesAt(time);
    // A driven mode swings at the coil's pace, not its own.
    const forced = { decayRate: 0, ringingSquared: (2 * Math.PI * swingFrequency(setup)) ** 2 };
    const shapeAfter = (wait: Seconds): Float64Array =>
      shapeOfModes(setup.settings, solver.modesAfter(modes, wait).displacement);
    return {
      time,
      shape: Float32Array.from(shapeOfModes(setup.settings, modes.displacement)),
      ...modeBars(exciterOf(setup.settings).drive ? solver.poles.map(() => forced) : solver.poles, modes),
      sweep: withSweep ? sweepOf(sweepWaits(time, 1 / swingFrequency(setup)).map(shapeAfter)) : undefined,
      atRest: solver.atRest,
    };
  }
}
