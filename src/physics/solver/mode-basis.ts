// The shapes in which a string swings by itself, which depend on how its ends are held.

/**
 * Goes between a string's values at the points j = 0…N and its mode amplitudes, allocating only what it is not given.
 * Every array of modes in the project holds mode n at index n − 1. The saddle's end is always held.
 */
export interface ModeBasis {
  readonly intervals: number;
  /** How a wave comes back from the far end: −1, upside down, where that is pinned; 1 where it is free. */
  readonly reflection: 1 | -1;
  /** How many modes the grid holds. */
  readonly count: number;
  /** How many half waves of mode n fit on the string. */
  halfWaves(n: number): number;
  /** The sum of the first `count` modes. */
  toPoints(modes: Float64Array, points?: Float64Array, count?: number): Float64Array;
  toModes(points: Float64Array, modes?: Float64Array): Float64Array;
}

const made = new Map<number, ModeBasis>();

/** Both ends pinned: mode n is sin(nπj/N). */
export function pinnedBasis(intervals: number): ModeBasis {
  const basis = made.get(intervals) ?? new SineBasis(intervals);
  made.set(intervals, basis);
  return basis;
}

class SineBasis implements ModeBasis {
  readonly intervals: number;
  readonly reflection = -1;
  readonly count: number;
  /** One whole turn of sin(πi/N). */
  private readonly sines: Float64Array;

  constructor(intervals: number) {
    this.intervals = intervals;
    this.count = intervals - 1;
    this.sines = new Float64Array(2 * intervals);
    for (let i = 1; i < intervals; i++) {
      this.sines[i] = Math.sin((Math.PI * Math.min(i, intervals - i)) / intervals);
      this.sines[intervals + i] = -this.sines[i];
    }
  }

  halfWaves(n: number): number {
    return n;
  }

  toPoints(
    modes: Float64Array,
    points: Float64Array = new Float64Array(this.intervals + 1),
    count: number = modes.length,
  ): Float64Array {
    this.sum(modes, 0, count, points, 1);
    points[0] = points[this.intervals] = 0;
    return points;
  }

  toModes(points: Float64Array, modes: Float64Array = new Float64Array(this.count)): Float64Array {
    this.sum(points, 1, this.count, modes, 0);
    for (let i = 0; i < this.count; i++) modes[i] *= 2 / this.intervals;
    return modes;
  }

  /**
   * Either direction, unscaled: output j is Σ term n · sin(nπj/N), where term 1 lies at `from` and output 1 at `to`.
   * Outputs j and N − j share their terms but for the sign of the even ones, which halves the work.
   */
  private sum(terms: Float64Array, from: number, count: number, output: Float64Array, to: number): void {
    const { sines, intervals } = this;
    const turn = 2 * intervals;
    for (let j = 1; 2 * j <= intervals; j++) {
      let odd = 0;
      let even = 0;
      for (let i = 0, angle = j; i < count; i++) {
        if (i & 1) even += terms[from + i] * sines[angle];
        else odd += terms[from + i] * sines[angle];
        angle += j;
        if (angle >= turn) angle -= turn;
      }
      output[to + intervals - j - 1] = odd - even;
      output[to + j - 1] = odd + even;
    }
  }
}
