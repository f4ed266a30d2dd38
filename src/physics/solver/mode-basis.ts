// The shapes in which a string swings by itself, which depend on how its ends are held.
import { halfWaves, isClamped, type Ends } from '../ends.ts';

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

const made = { clamped: new Map<number, ModeBasis>(), free: new Map<number, ModeBasis>() };

/** Mode n is sin(nπj/N) between pinned ends, and sin((n − ½)πj/N) where the far one can move. */
export function basisFor(ends: Ends, intervals: number): ModeBasis {
  const [known, Basis] = isClamped(ends) ? [made.clamped, SineBasis] : [made.free, QuarterWaveBasis];
  const basis = known.get(intervals) ?? new Basis(intervals);
  known.set(intervals, basis);
  return basis;
}

export function pinnedBasis(intervals: number): ModeBasis {
  return basisFor({}, intervals);
}

class QuarterWaveBasis implements ModeBasis {
  readonly intervals: number;
  readonly reflection = 1;
  readonly count: number;
  /** One whole turn of sin(πi/2N). */
  private readonly sines: Float64Array;

  constructor(intervals: number) {
    this.intervals = this.count = intervals;
    this.sines = sineTurn(2 * intervals);
  }

  halfWaves(n: number): number {
    return halfWaves({ farEnd: 'free' }, n);
  }

  toPoints(
    modes: Float64Array,
    points: Float64Array = new Float64Array(this.intervals + 1),
    count: number = modes.length,
  ): Float64Array {
    for (let j = 0; j <= this.intervals; j++) this.sum(modes, count, j, 2 * j, points, j);
    return points;
  }

  toModes(points: Float64Array, modes: Float64Array = new Float64Array(this.count)): Float64Array {
    const { intervals } = this;
    for (let i = 0; i < intervals; i++) {
      this.sum(points, intervals, 0, 2 * i + 1, modes, i);
      // The end has half a point's mass.
      modes[i] = (2 * modes[i] + (i & 1 ? -points[intervals] : points[intervals])) / intervals;
    }
    return modes;
  }

  /** Sets output[at] to the sum of the terms, each times the sine of an angle that starts at `first` and grows by `step`. */
  private sum(
    terms: Float64Array,
    count: number,
    first: number,
    step: number,
    output: Float64Array,
    at: number,
  ): void {
    const { sines } = this;
    let sum = 0;
    for (let i = 0, angle = first; i < count; i++) {
      sum += terms[i] * sines[angle];
      angle += step;
      if (angle >= sines.length) angle -= sines.length;
    }
    output[at] = sum;
  }
}

/** sin(πi/half) for one whole turn, with its symmetries exact. */
function sineTurn(half: number): Float64Array {
  const sines = new Float64Array(2 * half);
  for (let i = 1; i < half; i++) {
    sines[i] = Math.sin((Math.PI * Math.min(i, half - i)) / half);
    sines[half + i] = -sines[i];
  }
  return sines;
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
    this.sines = sineTurn(intervals);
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
