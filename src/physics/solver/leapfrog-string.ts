import type { Interaction } from '../interactions/interaction.ts';
import { LowPass } from '../low-pass.ts';
import type { ModeWeight } from '../pickup.ts';
import type { StiffString } from '../string.ts';
import type { Joules, Seconds } from '../units.ts';
import { Grid } from './grid.ts';
import { pinnedBasis, type ModeBasis } from './mode-basis.ts';
import { emptyLevels, type TimeLevels } from './points.ts';
import { basisPoles, type GridModes, type Pole } from './pole.ts';
import { probePoles } from './probe.ts';
import {
  ALIAS_LIMIT,
  freeMotion,
  REST_THRESHOLD,
  stillModes,
  type ModalState,
  type Solver,
} from './solver.ts';
import type { SampledStencil } from './stencil.ts';

const SAMPLES_BETWEEN_REST_TESTS = 1024;
/** The corner of the filter between steps and samples, as a share of the sample rate. */
const CUTOFF = 0.36;
/** Steps are taken, then filtered, this many samples at a time. */
const BLOCK = 64;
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
 * The one string. It is stepped point by point, and started and read by its modes, which is exact. Whatever acts on it
 * is an `Interaction`. Once it listens, only a `getModes` that is given nothing to fill allocates.
 */
export class LeapfrogString implements Solver {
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
  private filter: { readonly lowPass: LowPass; readonly steps: Float64Array } | undefined;
  private samplesToRestTest = 0;
  private asleep = true;

  constructor({ string, stencil, modes }: GridDesign, basis: ModeBasis = pinnedBasis(stencil.intervals)) {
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

  get leaps(): boolean {
    return this.interactions.length <= 1 && this.interactions.every((each) => each.leap !== undefined);
  }

  /** They act in this order. One that changes what is heard must be given before `listen`. */
  setInteractions(interactions: readonly Interaction[]): void {
    this.interactions = this.grid.corrections = interactions;
  }

  /** Chooses what `render` gives, as a weight on each mode n. */
  listen(weightOf: (n: number) => ModeWeight): void {
    const { intervals, step, oversampling } = this.stencil;
    const { frequencies, velocityNow, velocityBefore } = this.modes;
    // Modes that move by themselves are left out if they would fold back. Contact puts any frequency into any mode, so then a filter must do that.
    if (oversampling > 1 && !this.leaps)
      this.filter = {
        lowPass: new LowPass(CUTOFF / oversampling),
        steps: new Float64Array(BLOCK * oversampling),
      };
    const limit = oversampling > 1 && !this.filter ? ALIAS_LIMIT / (step * oversampling) : Infinity;
    const weights = Array.from(frequencies, (frequency, i) =>
      frequency > limit ? undefined : weightOf(i + 1),
    );
    const onPoints = (ofMode: (weight: ModeWeight, i: number) => number): Float64Array => {
      const points = this.basis.toPoints(
        Float64Array.from(weights, (weight, i) => (weight ? (2 / intervals) * ofMode(weight, i) : 0)),
      );
      points[intervals] /= 2;
      return points;
    };
    this.readout = {
      now: onPoints(({ displacement, velocity }, i) => displacement + velocity * velocityNow[i]),
      before: onPoints(({ velocity }, i) => velocity * velocityBefore[i]),
    };
    this.grid.setReadout(this.readout);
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
    this.filter?.lowPass.restart();
    this.testForRest();
  }

  /**
   * What stepping would make of `state` in `time`, for a string that `leaps`: between two steps, or millions ahead, at
   * the cost of one. It repeats a step that was measured on the kernel, so whatever is wrong there is wrong here too.
   */
  modesAfter(state: ModalState, time: Seconds): ModalState {
    const poles = (this.probedPoles ??= probePoles(this.stencil, this.basis));
    return this.interactions.at(0)?.leap?.(poles, state, time) ?? freeMotion(poles, state, time);
  }

  advance(steps: number): void {
    for (let left = steps; left > 0 && !this.asleep; left -= SAMPLES_BETWEEN_REST_TESTS) {
      this.grid.run(UNHEARD, 0, 1, Math.min(left, SAMPLES_BETWEEN_REST_TESTS));
      this.testForRest();
    }
    this.filter?.lowPass.restart();
  }

  render(output: Float32Array | Float64Array): void {
    let done = 0;
    while (done < output.length && !this.asleep) {
      const count = Math.min(output.length - done, this.samplesToRestTest);
      this.run(output, done, done + count);
      done += count;
      this.samplesToRestTest -= count;
      if (this.samplesToRestTest === 0) this.testForRest();
    }
    output.fill(0, done);
  }

  private run(output: Float32Array | Float64Array, from: number, to: number): void {
    const { grid, filter } = this;
    const { oversampling } = this.stencil;
    if (!filter) return grid.run(output, from, to, oversampling);
    for (let start = from; start < to; start += BLOCK) {
      const samples = Math.min(BLOCK, to - start);
      grid.run(filter.steps, 0, samples * oversampling, 1);
      filter.lowPass.filter(filter.steps, samples * oversampling);
      for (let i = 0; i < samples; i++) output[start + i] = filter.steps[i * oversampling];
    }
  }

  private testForRest(): void {
    this.asleep = !this.interactions.some(isDriving) && this.grid.restIfUnder(REST_THRESHOLD);
    this.samplesToRestTest = SAMPLES_BETWEEN_REST_TESTS;
  }
}

function isDriving({ drives }: Interaction): boolean {
  return drives;
}
