import { ringingFrequency } from '../oscillator.ts';
import type { ModeWeight } from '../pickup.ts';
import { SineTransform } from '../sine-transform.ts';
import type { Hertz, Seconds } from '../units.ts';
import { drivenAfter, type Coil } from './coil.ts';
import { Grid, type Force, type TimeLevels } from './grid.ts';
import { modePole, velocityWeights, type Pole } from './pole.ts';
import { probeForce, probePoles } from './probe.ts';
import { ALIAS_LIMIT, freeMotion, REST_THRESHOLD, type ModalState, type Solver } from './solver.ts';
import type { SampledStencil } from './stencil.ts';

const SAMPLES_BETWEEN_REST_TESTS = 1024;

/** A string on a grid. It is stepped point by point, and started, pushed and read by its modes, which is exact. */
export class LeapfrogString implements Solver {
  readonly stencil: SampledStencil;
  /** One for each of the grid's modes. */
  readonly poles: readonly Pole[];
  protected readonly grid: Grid;
  private readonly transform: SineTransform;
  private readonly velocities: readonly ReturnType<typeof velocityWeights>[];
  private readonly force: Force | undefined;
  /** Each mode's pole and its peak acceleration by the force, in m/s², as the kernel has been seen to give them. */
  private probed: { readonly poles: readonly Pole[]; readonly pushes: Float64Array } | undefined;
  /**
   * The grid takes a force as a kick at each step. Half of a kick belongs to the time before it, so a mode's true
   * velocity is the grid's plus this times cos(phase).
   */
  private readonly halfKicks: Float64Array;
  private samplesToRestTest = 0;
  private asleep: boolean;

  constructor(stencil: SampledStencil, coil?: Coil) {
    this.stencil = stencil;

    this.grid = new Grid(stencil);
    this.transform = new SineTransform(stencil.intervals);
    this.poles = Array.from({ length: stencil.intervals - 1 }, (_, i) => modePole(stencil, i + 1));
    this.velocities = this.poles.map(velocityWeights);
    this.halfKicks = this.perMode((i) => ((coil?.pushOf(i + 1) ?? 0) * stencil.step) / 2);
    this.asleep = true;
    if (coil) {
      const moves = this.perMode((i) => 2 * this.halfKicks[i] * this.movePerKick(i));
      this.force = { moves: this.transform.toPoints(moves), turn: coil.angularFrequency * stencil.step };
      this.grid.setForce(this.force);
    }
  }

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
    const { phase } = this.grid;
    const kick = this.asleep ? 0 : Math.cos(phase);
    const displacement = this.transform.toModes(now);
    const velocity = this.transform
      .toModes(before)
      .map(
        (earlier, i) =>
          this.velocities[i].now * displacement[i] +
          this.velocities[i].before * earlier +
          kick * this.halfKicks[i],
      );
    return { displacement, velocity, phase };
  }

  setModes({ displacement, velocity, phase = 0 }: ModalState): void {
    const kick = Math.cos(phase);
    const now = this.perMode((i) => displacement[i] ?? 0);
    const before = this.perMode(
      (i) =>
        ((velocity[i] ?? 0) - kick * this.halfKicks[i] - this.velocities[i].now * now[i]) /
        this.velocities[i].before,
    );
    this.setPoints({ now: this.transform.toPoints(now), before: this.transform.toPoints(before) });
    this.grid.phase = phase;
    this.testForRest();
  }

  /**
   * What stepping would make of `state` in `time`: between two steps, or millions ahead, at the cost of one.
   * It repeats a step that was measured on the kernel, so whatever is wrong with the kernel is wrong here too.
   */
  modesAfter({ displacement, velocity, phase = 0 }: ModalState, time: Seconds): ModalState {
    const { force, stencil } = this;
    const { poles, pushes } = (this.probed ??= this.probe());
    if (!force) return freeMotion(poles, { displacement, velocity, phase }, time);
    const omega = force.turn / stencil.step;
    const states = poles.map((pole, i) =>
      drivenAfter(pole, [displacement[i], velocity[i]], { push: pushes[i], omega, phase }, time),
    );
    return {
      displacement: this.perMode((i) => states[i][0]),
      velocity: this.perMode((i) => states[i][1]),
      phase: (phase + omega * time) % (2 * Math.PI),
    };
  }

  /** Chooses what `render` gives, as a weight on each mode n that rings at no more than `limit`. */
  listen(weightOf: (n: number) => ModeWeight, limit: Hertz = aliasLimit(this.stencil)): void {
    const { intervals } = this.stencil;
    const now = this.perMode(() => 0);
    const before = this.perMode(() => 0);
    let ofForce = 0;
    this.poles.forEach((pole, i) => {
      if (ringingFrequency(pole) > limit) return;
      const { displacement, velocity } = weightOf(i + 1);
      now[i] = (2 / intervals) * (displacement + velocity * this.velocities[i].now);
      before[i] = (2 / intervals) * velocity * this.velocities[i].before;
      ofForce += velocity * this.halfKicks[i];
    });
    this.grid.setReadout(
      { now: this.transform.toPoints(now), before: this.transform.toPoints(before) },
      ofForce,
    );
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

  protected setPoints(points: TimeLevels): void {
    this.grid.setState(points);
  }

  protected run(output: Float32Array | Float64Array, from: number, to: number): void {
    this.grid.run(output, from, to, this.stencil.oversampling);
  }

  protected testForRest(): void {
    this.asleep = !this.force && this.grid.restIfUnder(REST_THRESHOLD);
    this.samplesToRestTest = SAMPLES_BETWEEN_REST_TESTS;
  }

  private probe(): { poles: Pole[]; pushes: Float64Array } {
    const { force, stencil } = this;
    const moves = force ? probeForce(stencil, force) : new Float64Array();
    return {
      poles: probePoles(stencil),
      pushes: moves.map((move, i) => move / (this.movePerKick(i) * stencil.step)),
    };
  }

  /** One step after a kick of 1 m/s, a mode stands at k·r sin θ / θ. */
  private movePerKick(index: number): Seconds {
    return -(this.poles[index].radius ** 2) / this.velocities[index].before;
  }

  private perMode(valueAt: (index: number) => number): Float64Array {
    const values = new Float64Array(this.poles.length);
    for (let i = 0; i < values.length; i++) values[i] = valueAt(i);
    return values;
  }
}

function aliasLimit({ step, oversampling }: SampledStencil): Hertz {
  return oversampling > 1 ? ALIAS_LIMIT / (step * oversampling) : Infinity;
}
