import type { Grid } from '../solver/grid.ts';
import type { TimeLevels } from '../solver/points.ts';
import type { Memory } from '../solver/solver.ts';
import type { Metres, PerSecond } from '../units.ts';
import { MovingEnd, Support } from './moving-end.ts';

/** How a hand moves, by a phase that runs on evenly from 0. A change of `rate` keeps the phase. */
export interface HandPath {
  /** What the phase is remembered as. */
  readonly name: string;
  readonly rate: PerSecond;
  /** The phase from which on it keeps still. */
  readonly until: number;
  heightAt(phase: number): Metres;
}

/** A hand that moves the near end along a path, whatever the string does. */
export class Hand extends MovingEnd {
  private readonly path: HandPath;
  private phase = 0;

  constructor(path: HandPath) {
    super(new Support(), 1);
    this.path = path;
  }

  override act(grid: Grid): void {
    const { support, path } = this;
    this.phase += path.rate * grid.stencil.step;
    this.drives = this.phase < path.until;
    support.before = support.now;
    support.now = path.heightAt(this.phase);
    super.act(grid);
  }

  override load(grid: Grid, points: TimeLevels, memory?: Readonly<Memory>): void {
    const { support, path } = this;
    this.phase = memory?.[path.name] ?? 0;
    this.drives = this.phase < path.until;
    support.now = path.heightAt(this.phase);
    support.before = this.phase > 0 ? path.heightAt(this.phase - path.rate * grid.stencil.step) : support.now;
    super.load(grid, points);
  }

  override unload(grid: Grid, points: TimeLevels, memory?: Memory): void {
    super.unload(grid, points);
    if (memory) memory[this.path.name] = this.phase;
  }
}
