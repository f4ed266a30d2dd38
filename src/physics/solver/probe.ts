import { Grid } from './grid.ts';
import { pinnedBasis, type ModeBasis } from './mode-basis.ts';
import { poleOf, type Pole } from './pole.ts';
import type { Stencil } from './stencil.ts';

/**
 * Measures every mode's pole on the running kernel, with no use of theory.
 * One step from u = u⁻ changes a mode by −G; one from u = 0, u⁻ = −1 leaves 1 − D.
 */
export function probePoles(stencil: Stencil, basis: ModeBasis = pinnedBasis(stencil.intervals)): Pole[] {
  const grid = new Grid(stencil, basis);
  const everyMode = basis.toPoints(new Float64Array(basis.count).fill(1));
  const shortfallAfterStep = (now: Float64Array, before: Float64Array): Float64Array => {
    grid.setState({ now, before });
    grid.run(new Float64Array(1), 0, 1, 1);
    return basis.toModes(grid.getState().now.map((value, j) => everyMode[j] - value));
  };
  const restoring = shortfallAfterStep(everyMode, everyMode);
  const loss = shortfallAfterStep(
    everyMode.map(() => 0),
    everyMode.map((value) => -value),
  );
  return Array.from(restoring, (value, i) => poleOf(value, loss[i], stencil.step));
}
