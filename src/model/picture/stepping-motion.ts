import type { Profile } from '../../physics/sitar/profile.ts';
import { freeMotion, type ModalState, type Solver } from '../../physics/solver/solver.ts';
import type { Seconds } from '../../physics/units.ts';
import { bridgeOf, type Setup } from '../settings/table.ts';
import { solverFor, swingFrequency, viewingRate } from '../simulation.ts';
import { soundingString } from '../sounding-string.ts';
import { SHAPE_INTERVALS, type CloseUp, type Frame, type Sweep } from './frame.ts';
import { modeBars, shapeOfModes, type Motion } from './motion.ts';
import { sweepOf, sweepWaits } from './sweep.ts';

/** A frame steps for at most this long, which leaves a few more for drawing the shape and the sweep. */
const STEPPING_MS = 11;
/** Steps between two looks at the clock. */
const BATCH = 128;
const CLOSE_UP_INTERVALS = 120;
/** The close-up's width, in lengths of the bridge. */
const CLOSE_UP_REACH = 1.2;

/** A string that cannot leap, and steps toward the time asked for as far as a frame allows. */
export class SteppingMotion implements Motion {
  readonly solver: Solver;
  /** Runs a period ahead for the sweep. */
  private scout: Solver | undefined;
  /** The model time at which the solver's state was last set, and the steps it has taken since. */
  private origin: Seconds = 0;
  private steps = 0;

  constructor(solver: Solver) {
    this.solver = solver;
  }

  startAt(time: Seconds): void {
    this.origin = time;
    this.steps = 0;
  }

  modesAt(time: Seconds): ModalState {
    return freeMotion(this.solver.poles, this.solver.getModes(), -this.lead(time));
  }

  frameAt(setup: Setup, asked: Seconds, withSweep: boolean): Omit<Frame, 'take'> {
    const { solver } = this;
    const time = this.stepToward(asked);
    const modes = this.modesAt(time);
    const { shape, profile } = look(solver, setup, this.lead(time));
    return {
      time,
      shape: Float32Array.from(shape),
      ...modeBars(solver.poles, modes),
      sweep: withSweep ? this.sweep(setup, modes, time) : undefined,
      atRest: solver.atRest,
      bridge: profile && closeUp(profile),
      trouble: solver.trouble,
    };
  }

  /** Steps to just past `time`, so that slow motion can look between two steps, and gives the time reached. */
  private stepToward(time: Seconds): Seconds {
    const { solver } = this;
    const deadline = Date.now() + STEPPING_MS;
    const wanted = Math.ceil((time - this.origin) / solver.step);
    while (this.steps < wanted && !solver.atRest) {
      const count = Math.min(BATCH, wanted - this.steps);
      solver.advance(count);
      this.steps += count;
      if (Date.now() >= deadline) return Math.min(time, this.origin + this.steps * solver.step);
    }
    return time;
  }

  /** How far the solver is past `time`. */
  private lead(time: Seconds): Seconds {
    return this.solver.atRest ? 0 : Math.max(0, this.origin + this.steps * this.solver.step - time);
  }

  private sweep(setup: Setup, modes: ModalState, time: Seconds): Sweep {
    const settings = { ...setup.settings, ...bridgeOf(setup.settings).rough };
    const scout = (this.scout ??= solverFor({ ...setup, settings }, viewingRate(setup)));
    scout.setModes(modes);
    let taken = 0;
    const shapeAfter = (wait: Seconds): Float64Array => {
      const wanted = this.solver.atRest ? 0 : Math.ceil(wait / scout.step);
      scout.advance(wanted - taken);
      taken = wanted;
      return look(scout, setup, Math.max(0, taken * scout.step - wait)).shape;
    };
    return sweepOf(sweepWaits(time, 1 / swingFrequency(setup)).map(shapeAfter));
  }
}

/** The string as it was `ago`, which is at most one step. */
function look(solver: Solver, setup: Setup, ago: Seconds): { shape: Float64Array; profile?: Profile } {
  const profile = bridgeOf(setup.settings).profile?.(solver, setup, ago);
  if (!profile)
    return {
      shape: shapeOfModes(setup.settings, freeMotion(solver.poles, solver.getModes(), -ago).displacement),
    };
  const { length } = soundingString(setup.settings, setup.frets);
  const shape = new Float64Array(SHAPE_INTERVALS + 1);
  for (let j = 1; j < SHAPE_INTERVALS; j++) {
    const x = (j * length) / SHAPE_INTERVALS;
    shape[j] = profile.stringAt(x) - profile.restAt(x);
  }
  return { shape, profile };
}

function closeUp({ bridgeEnd, contact, surfaceAt, stringAt, restAt }: Profile): CloseUp {
  const onBridge = Math.round(CLOSE_UP_INTERVALS / CLOSE_UP_REACH);
  const places = Array.from({ length: CLOSE_UP_INTERVALS + 1 }, (_, i) => bridgeEnd * (i / onBridge));
  return {
    x: Float32Array.from(places),
    surface: Float32Array.from(places, surfaceAt),
    string: Float32Array.from(places, stringAt),
    rest: Float32Array.from(places, restAt),
    contact,
  };
}
