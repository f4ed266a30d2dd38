import { Grid } from '../solver/grid.ts';
import { Footprint, type TimeLevels } from '../solver/points.ts';
import type { Joules } from '../units.ts';
import type { Interaction } from './interaction.ts';

/** A force against the string's velocity, as of a finger that lies lightly on it. Taken as a centred difference, it can only take energy away. */
export class Dashpot implements Interaction {
  readonly drives = false;
  readonly reading = 0;
  taken: Joules = 0;
  /** Its weights may be changed before `lay`. */
  readonly footprint: Footprint;
  /** In N·s/m. */
  private resistance: number;
  private response = 0;

  constructor(footprint: Footprint, resistance: number = 0) {
    this.resistance = resistance;
    this.footprint = footprint;
  }

  /** Puts it on a string that is already moving. */
  lay(grid: Grid, resistance: number): void {
    this.resistance = resistance;
    this.response = grid.responseOf(this.footprint);
    grid.read(this.footprint);
  }

  act(grid: Grid): void {
    const { footprint } = this;
    const earlier = footprint.before;
    const drag = this.resistance / (2 * grid.forcePerMove * grid.stencil.step);
    grid.read(footprint);
    footprint.move = (-drag * (footprint.now - earlier)) / (1 + drag * this.response);
    grid.push(footprint);
    this.taken -= (grid.forcePerMove * footprint.move * (footprint.now - earlier)) / 2;
  }

  load(grid: Grid, points: TimeLevels): void {
    this.taken = 0;
    this.response = grid.responseOf(this.footprint);
    this.footprint.readFrom(points);
  }
}
