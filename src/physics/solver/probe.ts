import { SineTransform } from '../sine-transform.ts';
import { Grid, type Force } from './grid.ts';
import { poleOf, type Pole } from './pole.ts';
import type { Stencil } from './stencil.ts';

/**
 * Measures every mode's pole on the running kernel, with no use of theory.
 * One step from u = u⁻ changes a mode by −G; one from u = 0, u⁻ = −1 leaves 1 − D.
 */
export function probePoles(stencil: Stencil): Pole[] {
  const grid = new Grid(stencil);
  const transform = new SineTransform(stencil.intervals);
  const everyMode = transform.toPoints(new Float64Array(stencil.intervals - 1).fill(1));
  const shortfallAfterStep = (now: Float64Array, before: Float64Array): Float64Array => {
    grid.setState({ now, before });
    grid.run(new Float64Array(1), 0, 1, 1);
    return transform.toModes(grid.getState().now.map((value, j) => everyMode[j] - value));
  };
  const restoring = shortfallAfterStep(everyMode, everyMode);
  const loss = shortfallAfterStep(
    everyMode.map(() => 0),
    everyMode.map((value) => -value),
  );
  return Array.from(restoring, (value, i) => poleOf(value, loss[i], stencil.step));
}

/** Measures on the running kernel how far a force, at its peak, moves each mode in one step from rest. */
export function probeForce(stencil: Stencil, force: Force): Float64Array {
  const grid = new Grid(stencil);
  grid.setForce(force);
  grid.run(new Float64Array(1), 0, 1, 1);
  return new SineTransform(stencil.intervals).toModes(grid.getState().now);
}
