import type { Grid } from '../solver/grid.ts';
import { emptyLevels, type TimeLevels } from '../solver/points.ts';
import type { Joules } from '../units.ts';
import type { Interaction } from './interaction.ts';

/**
 * Points that are heavier than the stencil was designed for, as on one side of a knot. The same force moves each of them
 * less, by the ratio of the masses. It must be the first to act, since it takes all that has moved a point for that force.
 */
export class ExtraMass implements Interaction {
  readonly drives = false;
  readonly reading = 0;
  private readonly grid: Grid;
  private readonly ratios: Float64Array;
  private readonly points: TimeLevels;
  /** Two steps before the newest, which the grid no longer holds. */
  private readonly earlier: Float64Array;

  /** `ratios` gives each point's mass over the grid's own, and none is under 1. */
  constructor(grid: Grid, ratios: Float64Array) {
    this.grid = grid;
    this.ratios = ratios;
    this.points = emptyLevels(grid.stencil.intervals);
    this.earlier = new Float64Array(ratios.length);
  }

  act(grid: Grid): void {
    const { ratios, earlier } = this;
    const { now, before } = grid.getState(this.points);
    // The damping is a rate, the same on every part, and no force to be shared out.
    const kept = 1 - grid.stencil.loss[0];
    for (let j = 1; j < ratios.length; j++) {
      const coasting = before[j] + kept * (before[j] - earlier[j]);
      now[j] = coasting + (now[j] - coasting) / ratios[j];
      earlier[j] = before[j];
    }
    grid.setState(this.points);
  }

  /** The kinetic energy of the mass that the grid does not know of. */
  energy(): Joules {
    const { grid, ratios } = this;
    const { now, before } = grid.getState(this.points);
    let sum = 0;
    for (let j = 1; j < ratios.length; j++)
      sum += (j < grid.stencil.intervals ? 1 : 0.5) * (ratios[j] - 1) * (now[j] - before[j]) ** 2;
    return (grid.forcePerMove / 2) * sum;
  }

  load(_: Grid, { before }: TimeLevels): void {
    this.earlier.set(before);
  }
}
