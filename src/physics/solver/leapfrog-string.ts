import type { Interaction } from '../interactions/interaction.ts';

import type { ModeWeight } from '../pickup.ts';
import type { StiffString } from '../string.ts';
import type { Joules, Seconds } from '../units.ts';
import { Grid } from './grid.ts';
import { basisFor, type ModeBasis } from './mode-basis.ts';
import { emptyLevels, type TimeLevels } from './points.ts';
import { basisPoles, gridModes, type GridModes, type Pole } from './pole.ts';
import { probePoles } from './probe.ts';
import { freeMotion, REST_THRESHOLD, stillModes, type ModalState } from './solver.ts';
import type { SampledStencil } from './stencil.ts';

const SAMPLES_BETWEEN_REST_TESTS = 1024;
const UNHEARD = new Float64Array(1);

const NO_READOUT = emptyLevels(0);
/** Room to work in, by the number of intervals. A guitar's 250 strings share it. */
const scratch = new Map<number, { readonly points: TimeLevels; readonly modes: Float64Array }>();

/** A string on its grid, as plain data that a worker can make and a worklet use. */
export interface GridDesign {
  readonly string: StiffString;
  readonly stencil: SampledStencil;
  readonly modes: GridModes;
}

/**
 * The one string, on one grid. It is stepped point by point, and started and read by its modes, which is exact. Whatever
 * acts on it is an `Interaction`. Once it listens, it allocates only the results that it is given no room for.
 */
export class LeapfrogString {
  readonly sounding: StiffString;
  readonly stencil: SampledStencil;
  readonly modes: GridModes;
  readonly basis: ModeBasis;
  readonly grid: Grid;
  /** The weights on the points that give a sample. */
  readout: TimeLevels = NO_READOUT;
  private interactions: readonly Interaction[] = [];
  private readonly points: TimeLevels;
  private readonly earlierModes: Float64Array;

  private designedPoles: readonly Pole[] | undefined;
  private probedPoles: readonly Pole[] | undefined;

  private samplesToRestTest = 0;
  private asleep = true;

  constructor(
    { string, stencil, modes }: GridDesign,
    basis: ModeBasis = basisFor(string, stencil.intervals),
  ) {
    this.sounding = string;
    this.stencil = stencil;
    this.modes = modes;
    this.basis = basis;
    this.grid = new Grid(stencil, {
      pointMass: (string.density * string.length) / stencil.intervals,
      reflection: basis.reflection,
    });
    const { intervals } = stencil;
    const room = scratch.get(intervals) ?? {
      points: emptyLevels(intervals),
      modes: new Float64Array(intervals),
    };
    scratch.set(intervals, room);
    this.points = room.points;
    this.earlierModes = room.modes;
  }

  get poles(): readonly Pole[] {
    return (this.designedPoles ??= basisPoles(this.stencil, this.basis));
  }

  get step(): Seconds {
    return this.stencil.step;
  }

  get atRest(): boolean {
    return this.asleep;
  }

  /** Whether nothing acts on it. */
  get free(): boolean {
    return this.interactions.length === 0;
  }

  get leaps(): boolean {
    return this.free || (this.interactions.length === 1 && this.interactions[0].leap !== undefined);
  }

  /** They act in this order. One that changes what is heard must be given before `listen`. */
  setInteractions(interactions: readonly Interaction[]): void {
    this.interactions = this.grid.corrections = interactions;
  }

  /** Chooses what `run` gives, as a weight on each mode. Those past the last weight are not heard. */
  listen(weights: readonly ModeWeight[]): void {
    const { basis, earlierModes } = this;
    const { intervals } = this.stencil;
    const { velocityNow, velocityBefore } = this.modes;
    const heard = weights.length;
    const modes = new Float64Array(heard);
    for (let i = 0; i < heard; i++) {
      const { displacement, velocity } = weights[i];
      modes[i] = (2 / intervals) * (displacement + velocity * velocityNow[i]);
      earlierModes[i] = (2 / intervals) * velocity * velocityBefore[i];
    }
    const { now, before } = (this.readout = emptyLevels(intervals));
    basis.toPoints(modes, now, heard)[intervals] /= 2;
    basis.toPoints(earlierModes, before, heard)[intervals] /= 2;
    this.grid.setReadout(this.readout);
  }

  /** After `listen`, for a near end that moves: the modes are then those about the rest line, which has this weight. */
  listenToRestLine({ displacement, velocity }: ModeWeight): void {
    const { grid, readout, step } = this;
    const ofLine = (weights: Float64Array): number =>
      weights.reduce((sum, weight, j) => sum + weight * grid.restShare(j), 0);
    readout.now[0] += displacement + velocity / step - ofLine(readout.now);
    readout.before[0] -= velocity / step + ofLine(readout.before);
    grid.setReadout(readout);
  }

  /** As `listen`, for a weight on each mode's displacement alone, where the far end is held. This allocates nothing. */
  listenToShape(weights: Float64Array): void {
    const { basis, points } = this;
    basis.toPoints(weights, points.now, basis.count);
    for (let j = 0; j < points.now.length; j++) points.now[j] *= 2 / basis.intervals;
    points.before.fill(0);
    this.grid.setReadout(points);
  }

  /** The displacement of each grid point, in m. */
  getPoints(): TimeLevels {
    return this.grid.getState();
  }

  /** Its own, and what its interactions hold. Without loss, stepping keeps this plus what they have `taken`, to rounding. */
  energy(): Joules {
    this.grid.measureEnergy();
    return this.interactions.reduce((sum, each) => sum + (each.energy?.() ?? 0), this.grid.energy);
  }

  getModes(into: ModalState = stillModes(this.basis.count)): ModalState {
    const { grid, basis, interactions, points, earlierModes } = this;
    const { displacement, velocity, memory } = into;
    const { velocityNow, velocityBefore } = this.modes;
    grid.getState(points);
    for (let i = 0; i < interactions.length; i++) interactions[i].unload?.(grid, points, memory);
    // A string at rest is still, whatever an interaction would undo; their memory counts all the same.
    if (this.asleep) grid.getState(points);
    basis.toModes(points.now, displacement);
    basis.toModes(points.before, earlierModes);
    for (let i = 0; i < basis.count; i++)
      velocity[i] = velocityNow[i] * displacement[i] + velocityBefore[i] * earlierModes[i];
    return into;
  }

  setModes({ displacement, velocity, memory }: ModalState): void {
    const { grid, basis, interactions, points, earlierModes } = this;
    const { velocityNow, velocityBefore } = this.modes;
    const count = Math.min(basis.count, displacement.length, velocity.length);
    for (let i = 0; i < count; i++)
      earlierModes[i] = (velocity[i] - velocityNow[i] * displacement[i]) / velocityBefore[i];
    basis.toPoints(displacement, points.now, count);
    basis.toPoints(earlierModes, points.before, count);
    for (let i = interactions.length - 1; i >= 0; i--) interactions[i].load(grid, points, memory);
    grid.setState(points);
    this.testForRest();
  }

  /**
   * What stepping would make of `state` in `time`, for a string that `leaps`: between two steps, or millions ahead, at
   * the cost of one. It repeats a step that was measured on the kernel, so whatever is wrong there is wrong here too.
   */
  modesAfter(state: ModalState, time: Seconds): ModalState {
    return this.leap((this.probedPoles ??= probePoles(this.stencil, this.basis)), state, time);
  }

  /** The same by the stencil's own poles, for the few steps by which a filter looks ahead or back. `into` may be used. */
  modesNear(state: ModalState, time: Seconds, into?: ModalState): ModalState {
    return this.leap(this.poles, state, time, into);
  }

  advance(steps: number): void {
    for (let left = steps; left > 0 && !this.asleep; left -= SAMPLES_BETWEEN_REST_TESTS) {
      this.grid.run(UNHEARD, 0, 1, Math.min(left, SAMPLES_BETWEEN_REST_TESTS));
      this.testForRest();
    }
  }

  /** Fills output[from…to) with what it listens to, taking `stepsPerSample` steps after each. */
  run(output: Float32Array | Float64Array, from: number, to: number, stepsPerSample: number = 1): void {
    let done = from;
    while (done < to && !this.asleep) {
      const count = Math.min(to - done, this.samplesToRestTest);
      this.grid.run(output, done, done + count, stepsPerSample);
      done += count;
      this.samplesToRestTest -= count;
      if (this.samplesToRestTest === 0) this.testForRest();
    }
    if (done < to) output.fill(0, done, to);
  }

  private leap(poles: readonly Pole[], state: ModalState, time: Seconds, into?: ModalState): ModalState {
    return this.interactions.at(0)?.leap?.(poles, state, time) ?? freeMotion(poles, state, time, into);
  }

  private testForRest(): void {
    this.asleep = !this.interactions.some(isDriving) && this.grid.restIfUnder(REST_THRESHOLD);
    this.samplesToRestTest = SAMPLES_BETWEEN_REST_TESTS;
  }
}

/** A string at rest on this stencil, with the modes that its ends give it. */
export function gridString(string: StiffString, stencil: SampledStencil): LeapfrogString {
  return new LeapfrogString({
    string,
    stencil,
    modes: gridModes(stencil, basisFor(string, stencil.intervals)),
  });
}

function isDriving({ drives }: Interaction): boolean {
  return drives;
}
