// Values and weights at a grid's points, whatever way the grid stores them.
import type { Metres } from '../units.ts';

/** Values at the points 0…N, at this step and the one before. */
export interface TimeLevels {
  readonly now: Float64Array;
  readonly before: Float64Array;
}

export function emptyLevels(intervals: number): TimeLevels {
  return { now: new Float64Array(intervals + 1), before: new Float64Array(intervals + 1) };
}

/**
 * Where something touches the string, anywhere along it: a weight for each point from `first` on.
 * Numbers go in and out as fields, since an argument or a result may be allocated.
 */
export class Footprint {
  readonly weights: Float64Array;
  readonly first: number;
  /** The weighted displacement, as last read. */
  now: Metres = 0;
  before: Metres = 0;
  /** The next push moves each point by this times its weight. */
  move: Metres = 0;

  constructor(weights: Float64Array, first: number = 0) {
    this.weights = weights;
    this.first = first;
  }

  /** Finds `now` and `before` in a state that is not yet on a grid. */
  readFrom({ now, before }: TimeLevels): void {
    const { weights, first } = this;
    this.now = this.before = 0;
    for (let j = first; j < Math.min(now.length, first + weights.length); j++) {
      this.now += weights[j - first] * now[j];
      this.before += weights[j - first] * before[j];
    }
  }
}
