import type { ModeWeight } from '../pickup.ts';
import { narrowedTo, Resampler, type Filter } from '../resampler.ts';
import type { Hertz, Joules, Seconds } from '../units.ts';
import { Fading } from './fading.ts';
import { gridString, type LeapfrogString } from './leapfrog-string.ts';
import type { TimeLevels } from './points.ts';
import type { Pole } from './pole.ts';
import { ALIAS_LIMIT, stillModes, type ModalState, type Solver } from './solver.ts';
import type { SampledStencil } from './stencil.ts';
import { COARSE_FILTER, coarserGrids, FINE_FILTER } from './tuned.ts';

/** Contact puts any frequency into any mode, so what would fold back cannot be left out by modes. This stops it by 100 dB. */
const CONTACT_FILTER: Filter = { passband: 0.25, cutoff: 0.37, reach: 16 };

/** One of the grids that a note passes through. */
interface Stage {
  readonly string: LeapfrogString;
  /** Absent where every sample falls on a step. */
  readonly resampler: Resampler | undefined;
  readonly band: number;
  /** The sample of this note at which it can take over. */
  from: number;
}

/**
 * A leapfrog string as sound. It steps at its own rate, whatever that of the samples, and if it `coarsens` it moves to
 * coarser grids and slower steps as its upper modes die.
 */
export class SampledString implements Solver {
  private readonly first: Stage;
  private readonly weights: readonly ModeWeight[];
  private stage: Stage;
  /** Those after the first. They are made when the string is first started, so that `render` need not. */
  private coarser: readonly Stage[] | undefined;
  private coarsened = 0;
  private samples = 0;
  /** Room for the motion on its way between two grids, and for what it was a little earlier. */
  private readonly present: ModalState;
  private readonly earlier: ModalState;

  /** `weightOf` gives what is heard of mode n. */
  constructor(string: LeapfrogString, weightOf: (n: number) => ModeWeight, coarsens: boolean = false) {
    const { oversampling } = string.stencil;
    const { count } = string.basis;
    const { frequencies } = string.modes;
    const mayFold = !string.leaps && oversampling > 1;
    const filter = mayFold ? narrowedTo(oversampling, CONTACT_FILTER) : FINE_FILTER;
    const resampler =
      Number.isInteger(oversampling) && !mayFold ? undefined : new Resampler(oversampling, filter);
    const highest = Math.min(
      resampler?.filter.passband ?? 1,
      oversampling > 1 ? ALIAS_LIMIT / oversampling : 1,
    );
    this.weights = string.poles.map((_, i) => weightOf(i + 1));
    const unheard = string.leaps
      ? frequencies.findIndex((frequency) => frequency * string.step > highest)
      : -1;
    string.listen(unheard < 0 ? this.weights : this.weights.slice(0, unheard));
    this.stage = this.first = { string, resampler, band: count, from: 0 };

    this.coarser = coarsens && string.free ? undefined : [];
    this.present = stillModes(count);
    this.earlier = stillModes(count);
  }

  private get sampleRate(): Hertz {
    return 1 / (this.step * this.stencil.oversampling);
  }

  /** The present grid's. */
  get stencil(): SampledStencil {
    return this.stage.string.stencil;
  }

  get step(): Seconds {
    return this.stencil.step;
  }

  /** The first grid's, which has the most modes. */
  get poles(): readonly Pole[] {
    return this.first.string.poles;
  }

  get atRest(): boolean {
    return this.stage.string.atRest;
  }

  get leaps(): boolean {
    return this.first.string.leaps;
  }

  energy(): Joules {
    return this.stage.string.energy();
  }

  /** The displacement of each point of the present grid, in m. */
  getPoints(): TimeLevels {
    const { string } = this.stage;
    if (this.lead() === 0) return string.getPoints();
    const now = this.getModes();
    const [points, pointsBefore] = [now, string.modesNear(now, -string.step)].map(({ displacement }) =>
      string.basis.toPoints(displacement, undefined, string.basis.count),
    );
    return { now: points, before: pointsBefore };
  }

  getModes(into: ModalState = stillModes(this.first.band)): ModalState {
    const { string } = this.stage;
    into.displacement.fill(0);
    into.velocity.fill(0);
    string.getModes(into);
    const lead = this.lead();
    return lead === 0 || string.atRest ? into : string.modesNear(into, -lead * string.step, into);
  }

  setModes(state: ModalState): void {
    const { present } = this;
    this.coarser ??= this.makeCoarser();
    this.coarsened = this.samples = 0;
    for (const part of ['displacement', 'velocity'] as const)
      present[part].fill(0).set(state[part].subarray(0, this.first.band));
    if (this.coarser.length > 0) {
      const fading = new Fading(this.poles, this.weights, present);
      for (const stage of this.coarser)
        stage.from = Math.ceil(
          fading.timeFor(stage.band, stage.string.step, COARSE_FILTER) * this.sampleRate,
        );
    }
    this.enter(this.first, { ...present, memory: state.memory });
  }

  /** By the first grid's steps. */
  modesAfter(state: ModalState, time: Seconds): ModalState {
    return this.first.string.modesAfter(state, time);
  }

  followOn(other: Solver): void {
    if (this.leaps || other.leaps || !(other instanceof SampledString) || !other.stage.resampler) return;
    this.stage.resampler?.followOn(other.stage.resampler);
  }

  advance(steps: number): void {
    this.stage.string.advance(steps);
    this.stage.resampler?.restart();
  }

  render(output: Float32Array | Float64Array): void {
    let done = 0;
    while (done < output.length && !this.atRest) {
      const { string, resampler } = this.stage;
      const next = this.coarser?.at(this.coarsened);
      if (next && next.from <= this.samples) {
        this.coarsened++;
        this.enter(next, this.getModes(this.present));
        continue;
      }
      const left = output.length - done;
      const count = next && next.from < this.samples + left ? (next.from - this.samples) | 0 : left;
      if (resampler) resampler.render(string, output, done, done + count);
      else string.run(output, done, done + count, string.stencil.oversampling);
      done += count;
      if (next) this.samples += count;
    }
    if (done < output.length) output.fill(0, done);
  }

  /** How many steps the grid is past the next sample, if it can be taken back. */
  private lead(): number {
    return this.leaps ? (this.stage.resampler?.lead ?? 0) : 0;
  }

  /** Puts the motion on a stage's grid. Its filter is primed with what that motion would have been just before. */
  private enter(stage: Stage, state: ModalState): void {
    const { string, resampler, band } = stage;
    this.stage = stage;
    state.displacement.fill(0, band);
    state.velocity.fill(0, band);
    if (resampler && string.leaps) {
      string.setModes(string.modesNear(state, -resampler.history * string.step, this.earlier));
      resampler.prime(string);
    } else resampler?.restart();
    string.setModes(state);
  }

  private makeCoarser(): Stage[] {
    const { sounding, stencil: first } = this.first.string;
    return coarserGrids(sounding, first, this.sampleRate).map(({ stencil, band }) => {
      const string = gridString(sounding, stencil);
      // Asking for its poles has them made now.
      string.listen(this.weights.slice(0, Math.min(band, string.poles.length)));
      return { string, resampler: new Resampler(stencil.oversampling, COARSE_FILTER), band, from: 0 };
    });
  }
}
