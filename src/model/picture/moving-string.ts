import { envelope } from '../../physics/oscillator.ts';
import { SineTransform } from '../../physics/sine-transform.ts';
import type { LeapfrogString, ModalState } from '../../physics/solver/leapfrog-string.ts';
import { textbookPictureStencil } from '../../physics/solver/textbook.ts';
import type { Seconds } from '../../physics/units.ts';
import {
  createSolver,
  designStencil,
  leadingMode,
  startingModes,
  swingFrequency,
  viewingRate,
  type Setup,
} from '../simulation.ts';
import { soundingString } from '../sounding-string.ts';
import { SHAPE_INTERVALS, type Frame, type FrameRequest, type Sweep } from './frame.ts';
import { sweepOf } from './sweep.ts';

/** About 10 ms of stepping. A longer jump, such as a seek, is leapt by the stencil's poles to the same state. */
const MAX_POINT_STEPS = 4e6;
const SWEEP_SHAPES = 48;

interface Run {
  readonly solver: LeapfrogString;
  /** Tells whether a request is for the same string. */
  readonly identity: string;
  take: number;
  /** The model time at which the solver's state was last set, and the samples it has given since. */
  origin: Seconds;
  samples: number;
  /** The model time of the last frame. */
  shown: Seconds;
}

/** The string that is seen: it steps the solver to each model time asked for and gives its shape there. */
export class MovingString {
  private readonly drawing = new SineTransform(SHAPE_INTERVALS);
  private run: Run | undefined;

  frameAt({ setup, take, time: asked, withSweep }: FrameRequest): Frame {
    const previous = this.run;
    // Within one take time never runs back, though a stroboscope's last flash may lie before the last frame.
    const time = previous?.take === take ? Math.max(asked, previous.shown) : asked;
    const run = (this.run = runFor(setup, previous));
    if (previous?.take !== take || time === 0) {
      restart(run, startingModes(setup, run.solver.stencil), 0);
    } else if (run !== previous) {
      restart(run, modesAt(previous, previous.shown), previous.shown);
    }
    run.take = take;
    run.shown = time;

    const modes = modesAt(run, time);
    const { poles, atRest } = run.solver;
    // A driven mode swings at the coil's pace, not its own.
    const { excite, driveFrequency } = setup.settings;
    const forced =
      excite === 'drive' ? { decayRate: 0, ringingSquared: (2 * Math.PI * driveFrequency) ** 2 } : undefined;
    return {
      take,
      time,
      shape: Float32Array.from(this.drawing.toPoints(modes.displacement)),
      displacements: Float32Array.from(modes.displacement),
      amplitudes: Float32Array.from(poles, (pole, i) =>
        envelope(forced ?? pole, modes.displacement[i], modes.velocity[i]),
      ),
      sweep: withSweep ? this.sweep(run, modes, 1 / swingFrequency(setup)) : undefined,
      atRest,
    };
  }

  private sweep({ solver, shown }: Run, modes: ModalState, period: Seconds): Sweep {
    // Always the same phases of the swing: if they moved with the frames, the blur would shimmer with a false wave.
    const spacing = period / SWEEP_SHAPES;
    const wait = Math.ceil(shown / spacing) * spacing - shown;
    return sweepOf(
      Array.from({ length: SWEEP_SHAPES + 1 }, (_, i) =>
        this.drawing.toPoints(solver.modesAfter(modes, wait + i * spacing).displacement),
      ),
    );
  }
}

/** The previous run if the string is still the same, else a new one at rest. */
function runFor(setup: Setup, previous: Run | undefined): Run {
  const { scheme, excite, driveFrequency, driveForce, position, softness } = setup.settings;
  const modes = leadingMode(setup.settings);
  const string = soundingString(setup.settings, setup.frets);
  const identity = JSON.stringify([
    string,
    scheme,
    modes,
    excite === 'drive' && [driveFrequency, driveForce, position, softness],
  ]);
  if (previous?.identity === identity) return previous;
  const stencil =
    scheme === 'textbook' ? textbookPictureStencil(string, modes) : designStencil(setup, viewingRate(setup));
  return { solver: createSolver(setup, stencil), identity, take: NaN, origin: 0, samples: 0, shown: 0 };
}

function restart(run: Run, modes: ModalState, time: Seconds): void {
  run.solver.setModes(modes);
  run.origin = time;
  run.samples = 0;
}

/** Steps up to `time`. In slow motion a step lasts several frames, so the rest of the way is by the poles. */
function modesAt(run: Run, time: Seconds): ModalState {
  const { solver } = run;
  const { intervals, step, oversampling } = solver.stencil;
  const interval = step * oversampling;
  const due = Math.max(0, Math.floor((time - run.origin) / interval) - run.samples);
  const tooFar = due * oversampling * intervals > MAX_POINT_STEPS;
  if (!tooFar) {
    solver.render(new Float32Array(due));
    run.samples += due;
  }
  const modes = solver.modesAfter(solver.getModes(), time - run.origin - run.samples * interval);
  if (tooFar) restart(run, modes, time);
  return modes;
}
