import { stencilWeights, type Stencil } from './stencil.ts';

// One array holds four numbers a point. Every further array would cost the loop a pointer and a length.
const NOW = 0;
const BEFORE = 1;
const READ_NOW = 2;
const READ_BEFORE = 3;
const STRIDE = 4;
/** The stencil reaches three ghost points past each end. */
const GHOSTS = 3;
/** An output trails its last input by four points. */
const LAG = 4 * STRIDE;
/** Index of the saddle's point. Before it lie the ghosts, and room for the outputs that they push out. */
const ORIGIN = GHOSTS * STRIDE + LAG;

/** A read-out's weights under this share of its largest are the rounding of a transform. */
const ROUNDING = 1e-12;

/** Where a subclass finds things in `cells`. The kernel keeps its own constants, which are faster than exports. */
export const LAYOUT = { NOW, BEFORE, READ_NOW, READ_BEFORE, STRIDE, GHOSTS, ORIGIN } as const;

/** Values at the points 0…N, at this step and the one before. */
export interface TimeLevels {
  readonly now: Float64Array;
  readonly before: Float64Array;
}

/** It adds `moves` · cos(phase) to the points at each step, and the phase goes on by `turn`. */
export interface Force {
  readonly moves: Float64Array;
  readonly turn: number;
}

/** The leapfrog kernel: a string's displacement on a grid, stepped by any stencil, with one linear read-out. */
export class Grid {
  readonly intervals: number;
  protected readonly cells: Float64Array;
  /** u⁺ = A u + B u⁻: A's weights at offsets 0…4, then B's at 0…2. */
  protected readonly weights: Float64Array;
  /** How many points from the saddle's on have a weight in the read-out. The force on the saddle needs only five. */
  protected pointsRead = 0;
  private force: Force | undefined;
  private forceReadout = 0;
  phase = 0;

  constructor({ intervals, restoring, loss }: Stencil) {
    this.intervals = intervals;
    this.cells = new Float64Array(ORIGIN + (intervals + GHOSTS + 1) * STRIDE);
    const g = stencilWeights(restoring);
    const d = stencilWeights(loss);
    const a = g.map((weight, offset) => (offset === 0 ? 2 : 0) - (weight + d[offset]));
    this.weights = Float64Array.of(...a, d[0] - 1, d[1], d[2]);
  }

  getState(): TimeLevels {
    return { now: this.read(NOW), before: this.read(BEFORE) };
  }

  setState({ now, before }: TimeLevels): void {
    this.write(NOW, now);
    this.write(BEFORE, before);
    this.pinEnds(NOW);
    this.pinEnds(BEFORE);
  }

  pointAt(j: number): number {
    return this.cells[ORIGIN + j * STRIDE + NOW];
  }

  /** Moves one point in the saddle's half of the string, and its reflection with it. */
  movePoint(j: number, value: number): void {
    this.cells[ORIGIN + j * STRIDE + NOW] = value;
    if (j <= GHOSTS) this.cells[ORIGIN - j * STRIDE + NOW] = -value;
  }

  setForce(force: Force): void {
    this.force = force;
  }

  /** From here on a sample is the dot product of these weights with the state, plus `ofForce` · cos(phase). */
  setReadout({ now, before }: TimeLevels, ofForce: number): void {
    this.forceReadout = ofForce;
    this.write(READ_NOW, now);
    this.write(READ_BEFORE, before);
    const sizes = now.map((weight, j) => Math.abs(weight) + Math.abs(before[j]));
    const least = ROUNDING * Math.max(...sizes);
    this.pointsRead = sizes.findLastIndex((size) => size > least) + 1;
  }

  /** Brings the string to rest if no point is further out than `threshold`, and says whether it did. */
  restIfUnder(threshold: number): boolean {
    const { cells } = this;
    for (let i = ORIGIN; i < cells.length; i += STRIDE) {
      if (Math.abs(cells[i + NOW]) > threshold || Math.abs(cells[i + BEFORE]) > threshold) return false;
    }
    for (let i = 0; i < cells.length; i += STRIDE) cells[i + NOW] = cells[i + BEFORE] = 0;
    return true;
  }

  /**
   * Fills output[from…to), taking `stepsPerSample` steps after each sample.
   *
   * The loop is a filter in transposed form. Each point is loaded once and adds its share to the sums for its
   * eight neighbours; the symmetric stencil lets two sums use each product.
   */
  run(output: Float32Array | Float64Array, from: number, to: number, stepsPerSample: number): void {
    const { cells, weights, force } = this;
    const a0 = weights[0], a1 = weights[1], a2 = weights[2], a3 = weights[3], a4 = weights[4]; // prettier-ignore
    const b0 = weights[5], b1 = weights[6], b2 = weights[7]; // prettier-ignore
    const end = cells.length;
    for (let sample = from; sample < to; sample++) {
      for (let step = 0; step < stepsPerSample; step++) {
        let s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0, s8 = 0; // prettier-ignore
        let reading = 0;
        const readEnd = step === 0 ? (ORIGIN + this.pointsRead * STRIDE) | 0 : 0;
        // Literal offsets and `| 0` spare the loop its look-ups of constants and its overflow checks.
        for (let i = 16; i < end; i = (i + 4) | 0) {
          const now = cells[i];
          const before = cells[(i + 1) | 0];
          cells[(i + 1) | 0] = now;
          // The order is the fastest measured: each share just before its first use, and the read-out last.
          const share4 = a4 * now;
          cells[(i - 16) | 0] = s1 + share4;
          const share3 = a3 * now;
          s1 = s2 + share3;
          const share2 = a2 * now + b2 * before;
          s2 = s3 + share2;
          const share1 = a1 * now + b1 * before;
          s3 = s4 + share1;
          s4 = s5 + (a0 * now + b0 * before);
          s5 = s6 + share1;
          s6 = s7 + share2;
          s7 = s8 + share3;
          s8 = share4;
          if (i < readEnd) reading += cells[(i + 2) | 0] * now + cells[(i + 3) | 0] * before;
        }
        if (force) reading += this.push(force.moves, force.turn);
        if (step === 0) output[sample] = reading;
        this.pinEnds(NOW);
      }
    }
  }

  /** Applies the force, and gives its part of the reading. */
  private push(moves: Float64Array, turn: number): number {
    const { cells, intervals } = this;
    const strength = Math.cos(this.phase);
    for (let j = 1, i = ORIGIN + STRIDE; j < intervals; j++, i = (i + 4) | 0) cells[i] += strength * moves[j];
    this.phase += turn;
    if (this.phase > Math.PI) this.phase -= 2 * Math.PI;
    return strength * this.forceReadout;
  }

  /** A pinned end, y = y_xx = 0, is an odd reflection into the ghost points. */
  protected pinEnds(level: number): void {
    const { cells } = this;
    const saddle = ORIGIN + level;
    const nut = saddle + this.intervals * STRIDE;
    cells[saddle] = cells[nut] = 0;
    for (let reach = STRIDE; reach <= GHOSTS * STRIDE; reach += STRIDE) {
      cells[saddle - reach] = -cells[saddle + reach];
      cells[nut + reach] = -cells[nut - reach];
    }
  }

  private read(slot: number): Float64Array {
    const points = new Float64Array(this.intervals + 1);
    for (let j = 0; j < points.length; j++) points[j] = this.cells[ORIGIN + j * STRIDE + slot];
    return points;
  }

  private write(slot: number, points: Float64Array): void {
    for (let j = 0; j < points.length; j++) this.cells[ORIGIN + j * STRIDE + slot] = points[j];
  }
}
