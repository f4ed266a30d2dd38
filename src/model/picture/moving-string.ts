import { carryMotion } from '../../physics/slow-change.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Seconds } from '../../physics/units.ts';
import { startFor } from '../bridges.ts';
import { leadingMode, type Setup } from '../simulation.ts';
import { wrappedModel } from '../sitar/wrapped-setup.ts';
import { soundingString } from '../sounding-string.ts';
import { BridgedMotion } from './bridged-motion.ts';
import type { Frame, FrameRequest } from './frame.ts';
import type { Motion } from './motion.ts';
import { RigidMotion } from './rigid-motion.ts';

interface Run {
  readonly motion: Motion;
  readonly string: StiffString;
  /** Tells whether a request is for the same string. */
  readonly identity: string;
  readonly take: number;
  /** The model time of the last frame. */
  readonly shown: Seconds;
}

/** The string that is seen: it steps the solver to each model time asked for and gives its shape there. */
export class MovingString {
  private run: Run | undefined;

  frameAt({ setup, take, time: asked, withSweep }: FrameRequest): Frame {
    const previous = this.run;
    // Within one take time never runs back, though a stroboscope's last flash may lie before the last frame.
    const time = previous?.take === take ? Math.max(asked, previous.shown) : asked;
    const identity = identityOf(setup);
    const string = soundingString(setup.settings, setup.frets);
    const motion =
      previous?.identity === identity
        ? previous.motion
        : new (setup.settings.bridge === 'rigid' ? RigidMotion : BridgedMotion)(setup);
    if (previous?.take !== take || time === 0) {
      motion.solver.setModes(startFor(setup, motion.solver));
      motion.startAt(0);
    } else if (motion !== previous.motion) {
      const from = { string: previous.string, solver: previous.motion.solver };
      carryMotion(previous.motion.modesAt(previous.shown), from, { string, solver: motion.solver });
      motion.startAt(previous.shown);
    }
    const frame = motion.frameAt(setup, time, withSweep);
    this.run = { motion, string, identity, take, shown: frame.time };
    return { take, ...frame };
  }
}

/** All that a solver is built from. */
function identityOf(setup: Setup): string {
  const { settings, frets } = setup;
  const { bridge, scheme, excite, driveFrequency, driveForce, position, softness } = settings;
  return JSON.stringify([
    soundingString(settings, frets),
    bridge === 'rigid' && [scheme, leadingMode(settings)],
    bridge === 'wrapped' && wrappedModel(setup),
    bridge === 'curved' && [settings.bridgeRadius, settings.bridgeCrest, settings.bridgeSteps],
    excite === 'drive' && [driveFrequency, driveForce, position, softness],
  ]);
}
