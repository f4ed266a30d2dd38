import { SineTransform } from '../../physics/sine-transform.ts';
import type { LeapfrogString } from '../../physics/solver/leapfrog-string.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import { textbookPictureStencil } from '../../physics/solver/textbook.ts';
import type { Seconds } from '../../physics/units.ts';
import {
  createSolver,
  designStencil,
  leadingMode,
  swingFrequency,
  viewingRate,
  type Setup,
} from '../simulation.ts';
import { soundingString } from '../sounding-string.ts';
import { SHAPE_INTERVALS, type Frame } from './frame.ts';
import { modeBars, type Motion } from './motion.ts';
import { sweepOf, sweepWaits } from './sweep.ts';

/** About 10 ms of stepping. A longer jump, such as a seek, is leapt by the stencil's poles to the same state. */
const MAX_POINT_STEPS = 4e6;

const drawing = new SineTransform(SHAPE_INTERVALS);

/** A string on a rigid bridge, which reaches any time at once. */
export class RigidMotion implements Motion {
  readonly solver: LeapfrogString;
  /** The model time at which the solver's state was last set, and the samples it has given since. */
  private origin: Seconds = 0;
  private samples = 0;

  constructor(setup: Setup) {
    const { settings, frets } = setup;
    const stencil =
      settings.scheme === 'textbook'
        ? textbookPictureStencil(soundingString(settings, frets), leadingMode(settings))
        : designStencil(setup, viewingRate(setup));
    this.solver = createSolver(setup, stencil);
  }

  startAt(time: Seconds): void {
    this.origin = time;
    this.samples = 0;
  }

  /** Steps up to `time`. In slow motion a step lasts several frames, so the rest of the way is by the poles. */
  modesAt(time: Seconds): ModalState {
    const { solver } = this;
    const { intervals, step, oversampling } = solver.stencil;
    const interval = step * oversampling;
    const due = Math.max(0, Math.floor((time - this.origin) / interval) - this.samples);
    const tooFar = due * oversampling * intervals > MAX_POINT_STEPS;
    if (!tooFar) {
      solver.render(new Float32Array(due));
      this.samples += due;
    }
    const modes = solver.modesAfter(solver.getModes(), time - this.origin - this.samples * interval);
    if (tooFar) {
      solver.setModes(modes);
      this.startAt(time);
    }
    return modes;
  }

  frameAt(setup: Setup, time: Seconds, withSweep: boolean): Omit<Frame, 'take'> {
    const { solver } = this;
    const modes = this.modesAt(time);
    // A driven mode swings at the coil's pace, not its own.
    const { excite, driveFrequency } = setup.settings;
    const forced = { decayRate: 0, ringingSquared: (2 * Math.PI * driveFrequency) ** 2 };
    const shapeAfter = (wait: Seconds): Float64Array =>
      drawing.toPoints(solver.modesAfter(modes, wait).displacement);
    return {
      time,
      shape: Float32Array.from(drawing.toPoints(modes.displacement)),
      ...modeBars(excite === 'drive' ? solver.poles.map(() => forced) : solver.poles, modes),
      sweep: withSweep ? sweepOf(sweepWaits(time, 1 / swingFrequency(setup)).map(shapeAfter)) : undefined,
      atRest: solver.atRest,
    };
  }
}
