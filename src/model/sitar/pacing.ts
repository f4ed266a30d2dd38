import type { Solver } from '../../physics/solver/solver.ts';
import type { Hertz } from '../../physics/units.ts';
import type { Setup } from '../settings/table.ts';
import { solverFor, startFor } from '../simulation.ts';

const WORK_BETWEEN_RESULTS_MS = 30;
/** Samples between two looks at the clock. */
const BATCH = 128;

/** A fresh pluck that is rendered a little at a time, for a job that must keep showing its results. */
export class PacedPluck {
  readonly solver: Solver;
  /** How many samples have been rendered. */
  rendered = 0;
  private readonly batch = new Float64Array(BATCH);
  /** The first result is due at once. */
  private due = 0;

  constructor(setup: Setup, sampleRate: Hertz) {
    this.solver = solverFor(setup, sampleRate);
    this.solver.setModes(startFor(setup, this.solver));
  }

  /** Renders until there are `total` samples, handing them to `take`, and yields `result()` whenever one is due. */
  *renderTo<Result>(
    total: number,
    result: () => Result,
    take?: (samples: Float64Array) => void,
  ): Generator<Result, void> {
    while (this.rendered < total && !this.solver.trouble) {
      if (Date.now() >= this.due) {
        yield result();
        this.due = Date.now() + WORK_BETWEEN_RESULTS_MS;
      }
      const samples = this.batch.subarray(0, Math.min(BATCH, total - this.rendered));
      this.solver.render(samples);
      this.rendered += samples.length;
      take?.(samples);
    }
  }
}

/** From one row for each time to one series for each of the first `count` modes. */
export function toSeries(rows: readonly ArrayLike<number>[], count: number): Float64Array[] {
  return Array.from({ length: count }, (_, i) => Float64Array.from(rows, (row) => row[i] ?? 0));
}
