// What is read off a rope's grid at one instant.
import type { TimeLevels } from '../../physics/solver/points.ts';
import type { Fraction, Joules, Metres, Seconds } from '../../physics/units.ts';
import { densityRatios, hasKnot, impedance, shareBeyond, type Rope } from '../../physics/waves/rope.ts';
import { SHAPE_INTERVALS } from '../picture/frame.ts';

/** A rope's points at two steps in a row. */
export interface RopeState extends TimeLevels {
  readonly rope: Rope;
  readonly step: Seconds;
}

/** Each on the hand's side of the knot, and then beyond it. */
export interface Energies {
  readonly kinetic: readonly [Joules, Joules];
  readonly potential: readonly [Joules, Joules];
}

/** Between values that lie at even steps from 0 to 1. */
export function heightAt(values: ArrayLike<Metres>, at: Fraction): Metres {
  const place = at * (values.length - 1);
  const j = Math.min(Math.floor(place), values.length - 2);
  return values[j] + (place - j) * (values[j + 1] - values[j]);
}

/** At the points that are drawn, whatever the grid. */
export function drawnShape(points: Float64Array): Float32Array {
  return new Float32Array(SHAPE_INTERVALS + 1).map((_, j) => heightAt(points, j / SHAPE_INTERVALS));
}

/** Half a step ago, where the velocity is known. The potential energy is that of stretching and of bending. */
export function energiesOf({ rope, step, now, before }: RopeState): Energies {
  const intervals = now.length - 1;
  const spacing = rope.length / intervals;
  const ratios = densityRatios(rope, intervals);
  const kinetic: [Joules, Joules] = [0, 0];
  const potential: [Joules, Joules] = [0, 0];
  const add = (sums: [Joules, Joules], j: number, perMetre: number): void => {
    const beyond = hasKnot(rope) ? shareBeyond(rope, j, intervals) : 0;
    sums[0] += (1 - beyond) * perMetre * spacing;
    sums[1] += beyond * perMetre * spacing;
  };
  const middle = now.map((height, j) => (height + before[j]) / 2);
  for (let j = 0; j <= intervals; j++) {
    const isEnd = j === 0 || j === intervals;
    add(kinetic, j, (isEnd ? 0.25 : 0.5) * rope.density * ratios[j] * ((now[j] - before[j]) / step) ** 2);
    if (j > 0) add(potential, j - 0.5, 0.5 * rope.tension * ((middle[j] - middle[j - 1]) / spacing) ** 2);
    if (!isEnd)
      add(
        potential,
        j,
        0.5 * rope.stiffness * ((middle[j - 1] - 2 * middle[j] + middle[j + 1]) / spacing ** 2) ** 2,
      );
  }
  return { kinetic, potential };
}

/**
 * The waves that go right and left, whose sum is the rope. At any place their difference is the impulse that the rope beyond
 * has given so far, over the impedance: the `impulse` that the hand has had, in N·s, plus the momentum in between.
 */
export function travellingWaves(
  { rope, step, now, before }: RopeState,
  impulse: number,
): [Float32Array, Float32Array] {
  const intervals = now.length - 1;
  const ratios = densityRatios(rope, intervals);
  let passed = impulse;
  const differences = now.map((height, j) => {
    const half = (rope.density * ratios[j] * rope.length * (height - before[j])) / (2 * intervals * step);
    const here = passed + (j > 0 ? half : 0);
    passed = here + half;
    return here / (impedance(rope) * Math.sqrt(ratios[j]));
  });
  const wave = (sign: number): Float32Array =>
    drawnShape(now.map((height, j) => (height + sign * differences[j]) / 2));
  return [wave(-1), wave(1)];
}
