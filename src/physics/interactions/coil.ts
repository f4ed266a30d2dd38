import { displacementAfter, velocityAfter, type Phasor } from '../oscillator.ts';
import { Grid } from '../solver/grid.ts';
import { LeapfrogString } from '../solver/leapfrog-string.ts';
import { Footprint, type TimeLevels } from '../solver/points.ts';
import { velocityWeights, type Pole } from '../solver/pole.ts';
import type { Memory, ModalState } from '../solver/solver.ts';
import type { Joules, RadiansPerSecond, Seconds } from '../units.ts';
import type { Interaction } from './interaction.ts';

/** A lossless mode on resonance has no steady state to subtract. This Q gives it one that takes weeks to reach. */
const HIGHEST_Q = 1e9;

/** A sinusoidal force, whatever the string does. */
export class Coil implements Interaction {
  readonly drives = true;
  reading = 0;
  taken: Joules = 0;
  private readonly string: LeapfrogString;
  private readonly omega: RadiansPerSecond;
  /** Its weights are how far the force, at its peak, moves each point in a step. */
  private readonly footprint: Footprint;
  /**
   * The grid takes the force as a kick at each step, and half of a kick belongs to the time before it. So the string's
   * true velocity is that of a grid whose earlier level lies this times cos(phase) further out.
   */
  private readonly halfKick: Float64Array;
  private halfKickReading = 0;
  private phase = 0;
  /** Each mode's peak acceleration, in m/s², as the kernel has been seen to give it. */
  private pushes: Float64Array | undefined;

  /** `pushOf` gives the peak acceleration of mode n, in m/s². */
  constructor(string: LeapfrogString, omega: RadiansPerSecond, pushOf: (n: number) => number) {
    const { basis, modes, step } = string;
    this.string = string;
    this.omega = omega;
    const moves = modes.frequencies.map((_, i) => pushOf(i + 1) * step * this.movePerKick(i));
    this.footprint = new Footprint(basis.toPoints(moves));
    // A push moves a free end by twice its weight.
    this.footprint.weights[basis.intervals] /= 2;
    this.halfKick = basis.toPoints(
      modes.velocityBefore.map((weight, i) => (pushOf(i + 1) * step) / (2 * weight)),
    );
  }

  act(grid: Grid): void {
    const { footprint } = this;
    const earlier = footprint.before;
    footprint.before = footprint.now;
    footprint.move = Math.cos(this.phase);
    grid.push(footprint);
    this.taken -= (grid.forcePerMove * footprint.move * (footprint.now - earlier)) / 2;
    this.reading = footprint.move * this.halfKickReading;
    this.phase += this.omega * grid.stencil.step;
    if (this.phase > Math.PI) this.phase -= 2 * Math.PI;
  }

  /** Its memory is the force's phase, which thus survives a change of frequency. */
  load(_: Grid, points: TimeLevels, memory: Readonly<Memory> | undefined): void {
    const { before: heard } = this.string.readout;
    this.phase = memory?.phase ?? 0;
    this.taken = 0;
    this.addHalfKick(points.before, -1);
    this.footprint.readFrom(points);
    this.halfKickReading = heard.reduce((sum, weight, j) => sum + weight * this.halfKick[j], 0);
  }

  unload(_: Grid, { before }: TimeLevels, memory: Memory | undefined): void {
    this.addHalfKick(before, 1);
    if (memory) memory.phase = this.phase;
  }

  leap(poles: readonly Pole[], { displacement, velocity, memory }: ModalState, time: Seconds): ModalState {
    const { omega } = this;
    const phase = memory?.phase ?? 0;
    const pushes = (this.pushes ??= this.probe());
    const states = poles.map((pole, i) =>
      drivenAfter(pole, [displacement[i], velocity[i]], { push: pushes[i], omega, phase }, time),
    );
    return {
      displacement: Float64Array.from(states, ([value]) => value),
      velocity: Float64Array.from(states, ([, value]) => value),
      memory: { phase: (phase + omega * time) % (2 * Math.PI) },
    };
  }

  private addHalfKick(before: Float64Array, sign: 1 | -1): void {
    const size = sign * Math.cos(this.phase);
    this.halfKick.forEach((kick, j) => (before[j] += size * kick));
  }

  /** Pushes a still grid once, at the force's peak. */
  private probe(): Float64Array {
    const { stencil, basis, step } = this.string;
    const grid = new Grid(stencil, basis);
    grid.push(Object.assign(new Footprint(this.footprint.weights), { move: 1 }));
    return basis.toModes(grid.getState().now).map((move, i) => move / (this.movePerKick(i) * step));
  }

  /** One step after a kick of 1 m/s, a mode stands at k·r sin θ / θ. */
  private movePerKick(index: number): Seconds {
    return -(this.string.poles[index].radius ** 2) / this.string.modes.velocityBefore[index];
  }
}

/** A mode's displacement and velocity after `time` under the acceleration push · cos(phase + Ωt). */
function drivenAfter(
  mode: Pole,
  [displacement, velocity]: readonly [number, number],
  { push, omega, phase }: { push: number; omega: RadiansPerSecond; phase: number },
  time: Seconds,
): [number, number] {
  const decayRate = Math.max(mode.decayRate, omega / (2 * HIGHEST_Q));
  const oscillator = { ...mode, decayRate, radius: Math.exp(-decayRate * mode.step) };
  const response = steppedResponse(oscillator, omega);
  const steady = (angle: number): number[] =>
    response.map(({ re, im }) => push * (re * Math.cos(angle) - im * Math.sin(angle)));
  // What is not steady moves freely.
  const [before, after] = [steady(phase), steady(phase + omega * time)];
  const free = [displacement - before[0], velocity - before[1], time] as const;
  return [after[0] + displacementAfter(oscillator, ...free), after[1] + velocityAfter(oscillator, ...free)];
}

/** The steady displacement and velocity that steps give a mode under the acceleration cos Ωt. */
function steppedResponse(pole: Pole, omega: RadiansPerSecond): [Phasor, Phasor] {
  const { step, radius, swing, decayRate } = pole;
  const { now, before } = velocityWeights(pole);
  const [cos, sin] = [Math.cos(omega * step), Math.sin(omega * step)];
  const shrink = -Math.expm1(-decayRate * step);
  const elastic = shrink ** 2 * cos + 4 * radius * (swing - Math.sin((omega * step) / 2) ** 2);
  const lossy = shrink * (1 + radius) * sin;
  const size = (-step * radius ** 2) / before / (elastic ** 2 + lossy ** 2);
  const [re, im] = [size * elastic, -size * lossy];
  return [
    { re, im },
    {
      re: now * re + before * (re * cos + im * sin) + step / 2,
      im: now * im + before * (im * cos - re * sin),
    },
  ];
}
