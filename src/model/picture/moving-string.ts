import { carryMotion } from '../../physics/slow-change.ts';
import { SampledString } from '../../physics/solver/sampled-string.ts';
import { significantCount, type ModalState } from '../../physics/solver/solver.ts';
import { textbookPictureStencil } from '../../physics/solver/textbook.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Seconds } from '../../physics/units.ts';
import { stringOnGrid } from '../bridges/rigid.ts';
import { exciterOf, leadingMode } from '../exciters/excitation.ts';
import { applies, ownValues, type Setup } from '../settings/table.ts';
import { holdingOf, solverFor, startFor, viewingRate } from '../simulation.ts';
import { soundingString } from '../sounding-string.ts';
import type { CarriedMotion, Frame, FrameRequest } from './frame.ts';
import { LeapingMotion } from './leaping-motion.ts';
import type { Motion } from './motion.ts';
import { SteppingMotion } from './stepping-motion.ts';

/** Modes this far under the strongest are dropped at a change, which keeps a link short. */
const NEGLIGIBLE = 1e-7;

interface Run {
  readonly motion: Motion;
  readonly string: StiffString;
  /** Tells whether a request is for the same string. */
  readonly identity: string;
  readonly take: number;
  readonly carried: CarriedMotion | undefined;
  /** The model time of the last frame. */
  readonly shown: Seconds;
}

/** The string that is seen: it steps the solver to each model time asked for and gives its shape there. */
export class MovingString {
  private run: Run | undefined;

  frameAt(request: FrameRequest): Frame {
    const { setup, take, withSweep } = request;
    const identity = identityOf(setup);
    const string = soundingString(setup.settings, setup.frets);
    const motion = this.run?.identity === identity ? this.run.motion : motionFor(setup);
    const previous = this.run?.take === take && this.run.shown > 0 ? this.run : undefined;
    let carried = previous ? previous.carried : request.carried;
    if (previous && motion !== previous.motion) {
      const from = { string: previous.string, solver: previous.motion.solver };
      carryMotion(previous.motion.modesAt(previous.shown), from, { string, solver: motion.solver });
      carried = {
        time: previous.shown,
        state: rounded(motion.solver.getModes()),
        plucked: carried?.plucked ?? previous.string,
      };
    }
    if (motion !== previous?.motion) {
      motion.solver.setModes(carried?.state ?? startFor(setup, motion.solver));
      motion.startAt(carried?.time ?? 0);
    }
    // Within one take time never runs back, though a stroboscope's last flash may lie before the last frame.
    const frame = motion.frameAt(
      setup,
      Math.max(request.time, previous?.shown ?? carried?.time ?? 0),
      withSweep,
    );
    this.run = { motion, string, identity, take, carried, shown: frame.time };
    return { take, carried, ...frame };
  }
}

function rounded({ displacement, velocity, memory }: ModalState): ModalState {
  const count = Math.max(significantCount(displacement, NEGLIGIBLE), significantCount(velocity, NEGLIGIBLE));
  return {
    displacement: displacement.slice(0, count).map(Math.fround),
    velocity: velocity.slice(0, count).map(Math.fround),
    memory,
  };
}

function motionFor(setup: Setup): Motion {
  const { settings, frets } = setup;
  // The textbook scheme is seen on the grid of the classroom example.
  const solver =
    settings.scheme === 'textbook' && applies('scheme', settings)
      ? stringOnGrid(setup, textbookPictureStencil(soundingString(settings, frets), leadingMode(settings)))
      : solverFor(setup, viewingRate(setup));
  return solver instanceof SampledString && solver.leaps
    ? new LeapingMotion(solver)
    : new SteppingMotion(solver);
}

/** All that a solver is built from. */
function identityOf({ settings, frets }: Setup): string {
  const exciter = exciterOf(settings);
  return JSON.stringify([
    soundingString(settings, frets),
    holdingOf(settings),
    settings.scheme,
    leadingMode(settings),
    exciter.interaction && [
      settings.excite,
      ownValues(exciter, settings),
      settings.position,
      settings.softness,
    ],
  ]);
}
