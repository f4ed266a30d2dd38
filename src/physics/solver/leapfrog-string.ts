import { displacementAfter, ringingFrequency, velocityAfter } from '../oscillator.ts';
import type { ModeWeight } from '../pickup.ts';
import { SineTransform } from '../sine-transform.ts';
import type { Metres, Seconds } from '../units.ts';
import { Grid, type TimeLevels } from './grid.ts';
import { modePole, velocityWeights, type Pole } from './pole.ts';
import type { SampledStencil } from './stencil.ts';

/** Modes above this share of the sample rate would fold back into the sound when oversampling. */
const ALIAS_LIMIT = 0.48;
/** Under this the string is put to sleep, long before it could reach the slow denormal numbers. */
const REST_THRESHOLD: Metres = 1e-15;
const SAMPLES_BETWEEN_REST_TESTS = 1024;

/** A string's motion, mode by mode: displacements in m and velocities in m/s. */
export interface ModalState {
  readonly displacement: Float64Array;
  readonly velocity: Float64Array;
}

/** A string on a grid. It is stepped point by point, and started and read by its modes, which is exact. */
export class LeapfrogString {
  readonly stencil: SampledStencil;
  /** One for each of the grid's modes. */
  readonly poles: readonly Pole[];
  private readonly grid: Grid;
  private readonly transform: SineTransform;
  private readonly velocities: readonly ReturnType<typeof velocityWeights>[];
  private samplesToRestTest = 0;
  private asleep = true;

  constructor(stencil: SampledStencil) {
    this.stencil = stencil;
    this.grid = new Grid(stencil);
    this.transform = new SineTransform(stencil.intervals);
    this.poles = Array.from({ length: stencil.intervals - 1 }, (_, i) => modePole(stencil, i + 1));
    this.velocities = this.poles.map(velocityWeights);
  }

  /** Whether the motion has died away, so that stepping costs nothing. */
  get atRest(): boolean {
    return this.asleep;
  }

  /** The displacement of each grid point, in m. */
  getPoints(): TimeLevels {
    return this.grid.getState();
  }

  /** Projects the grid on its modes. */
  getModes(): ModalState {
    const { now, before } = this.grid.getState();
    const displacement = this.transform.toModes(now);
    const velocity = this.transform
      .toModes(before)
      .map((earlier, i) => this.velocities[i].now * displacement[i] + this.velocities[i].before * earlier);
    return { displacement, velocity };
  }

  /** Sets the motion. Modes that the grid cannot hold are dropped; those not given start at rest. */
  setModes({ displacement, velocity }: ModalState): void {
    const now = this.perMode((i) => displacement[i] ?? 0);
    const before = this.perMode(
      (i) => ((velocity[i] ?? 0) - this.velocities[i].now * now[i]) / this.velocities[i].before,
    );
    this.grid.setState({ now: this.transform.toPoints(now), before: this.transform.toPoints(before) });
    this.asleep = this.grid.restIfUnder(REST_THRESHOLD);
    this.samplesToRestTest = SAMPLES_BETWEEN_REST_TESTS;
  }

  /**
   * What stepping would make of `state` in `time`, from the stencil's own poles.
   * It reaches between two steps, and ahead by millions, at the cost of one.
   */
  modesAfter({ displacement, velocity }: ModalState, time: Seconds): ModalState {
    return {
      displacement: this.perMode((i) => displacementAfter(this.poles[i], displacement[i], velocity[i], time)),
      velocity: this.perMode((i) => velocityAfter(this.poles[i], displacement[i], velocity[i], time)),
    };
  }

  /** Chooses what `render` gives, as a weight on each mode n. */
  listen(weightOf: (n: number) => ModeWeight): void {
    const { intervals, step, oversampling } = this.stencil;
    const limit = oversampling > 1 ? ALIAS_LIMIT / (step * oversampling) : Infinity;
    const now = this.perMode(() => 0);
    const before = this.perMode(() => 0);
    this.poles.forEach((pole, i) => {
      if (ringingFrequency(pole) > limit) return;
      const { displacement, velocity } = weightOf(i + 1);
      now[i] = (2 / intervals) * (displacement + velocity * this.velocities[i].now);
      before[i] = (2 / intervals) * velocity * this.velocities[i].before;
    });
    this.grid.setReadout({ now: this.transform.toPoints(now), before: this.transform.toPoints(before) });
  }

  /** Fills `output` with the next samples, the first being the present instant. Allocates nothing. */
  render(output: Float32Array | Float64Array): void {
    let done = 0;
    while (done < output.length && !this.asleep) {
      const count = Math.min(output.length - done, this.samplesToRestTest);
      this.grid.run(output, done, done + count, this.stencil.oversampling);
      done += count;
      this.samplesToRestTest -= count;
      if (this.samplesToRestTest === 0) {
        this.asleep = this.grid.restIfUnder(REST_THRESHOLD);
        this.samplesToRestTest = SAMPLES_BETWEEN_REST_TESTS;
      }
    }
    output.fill(0, done);
  }

  private perMode(valueAt: (index: number) => number): Float64Array {
    const values = new Float64Array(this.poles.length);
    for (let i = 0; i < values.length; i++) values[i] = valueAt(i);
    return values;
  }
}
