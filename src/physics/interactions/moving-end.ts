import { Grid } from '../solver/grid.ts';
import type { TimeLevels } from '../solver/points.ts';
import type { Joules, Metres, Newtons } from '../units.ts';
import type { Interaction } from './interaction.ts';

/**
 * Something that the string's end rides on, at this step and the one before. As a plain object it would share its shape
 * with `TimeLevels`, and each number that is put in it would be allocated.
 */
export class Support {
  now: Metres = 0;
  before: Metres = 0;
}

/**
 * An end that follows its support, as a guitar's does its saddle. The string's modes are then those of its shape about
 * the line from that end. It must be the last to act, since it reads the force that the others leave.
 */
export class MovingEnd implements Interaction {
  drives = true;
  readonly reading = 0;
  taken: Joules = 0;
  /** What the string exerts on the support, as of the last step or `measure`. */
  force: Newtons = 0;
  protected readonly support: Support;
  /** The share of the support's motion that the end follows, and of its pull that the support feels. */
  private readonly coupling: number;
  private earlier: Metres = 0;

  constructor(support: Support, coupling: number) {
    this.support = support;
    this.coupling = coupling;
  }

  /** The support must have taken its own step first. */
  act(grid: Grid): void {
    const { support } = this;
    this.taken += (this.force * (support.now - this.earlier)) / 2;
    this.earlier = support.before;
    grid.movePoint(0, this.coupling * support.now);
    this.measure(grid);
  }

  /** Finds `force`, after the string has been put in a state or adjusted. */
  measure(grid: Grid): void {
    grid.measureEndForce();
    this.force = this.coupling * grid.endForce;
  }

  load(grid: Grid, { now, before }: TimeLevels): void {
    const { support, coupling } = this;
    this.earlier = support.before;
    this.taken = 0;
    for (let j = 0; j < now.length; j++) {
      now[j] += coupling * support.now * grid.restShare(j);
      before[j] += coupling * support.before * grid.restShare(j);
    }
  }

  unload(grid: Grid, { now, before }: TimeLevels): void {
    for (let j = now.length - 1; j >= 0; j--) {
      now[j] -= now[0] * grid.restShare(j);
      before[j] -= before[0] * grid.restShare(j);
    }
  }
}
