// One array holds four numbers a point. Every further array would cost the loop a pointer and a length.
import type { Joules, Metres, Newtons, PerSecond } from '../units.ts';
import type { ModeBasis } from './mode-basis.ts';
import { emptyLevels, type Footprint, type TimeLevels } from './points.ts';
import { significantCount } from './solver.ts';
import { LOSS_REACH, REACH, stencilWeights, type Stencil } from './stencil.ts';

const NOW = 0;
const BEFORE = 1;
const READ_NOW = 2;
const READ_BEFORE = 3;
const STRIDE = 4;
/** Index of the saddle's point. Past each end lie ghost points, as far as the stencil reaches. */
const ORIGIN = REACH * STRIDE;
// What runs at every step has these written out as 4 and 20: a bundler makes variables of them, which cost a look-up.
/** Where the weights on u⁻ start among the kernel's. */
const BEFORE_WEIGHTS = REACH + 1;
/** A read-out's weights under this share of its largest are the rounding of a transform. */
const ROUNDING = 1e-12;
const S_WEIGHTS = Float64Array.from(stencilWeights([0, 1]));

/** What is done to a string beyond its design. */
export interface Adjustment {
  /** The factor on the tension, for a stencil that has a `tightening`. */
  tension: number;
  /** Added to σ0. */
  damping: PerSecond;
  /** The multiple of S that is added to D. */
  loss: number;
}

/** Something that corrects the points after each step that the kernel has taken freely. */
export interface Correction {
  act(grid: Grid): void;
  /** What it added to the last step's sample. */
  readonly reading: number;
}

export interface GridOptions {
  /** μh, in kg. */
  readonly pointMass?: number;
  readonly reflection?: ModeBasis['reflection'];
}

/** The leapfrog kernel: a string's displacement on a grid, stepped by any stencil, with one linear read-out. */
export class Grid {
  readonly stencil: Stencil;
  /** The force, in N, that moves one point by a metre in a step: μh/k². */
  readonly forcePerMove: number;
  /** As last measured. */
  energy: Joules = 0;
  endForce: Newtons = 0;
  /** The read-out just before the last step, or as last measured. */
  reading = 0;
  corrections: readonly Correction[] = [];
  private readonly reflection: ModeBasis['reflection'];

  private readonly cells: Float64Array;
  /** From the saddle's cell to the nut's. */
  private readonly span: number;
  /** u⁺ = A u + B u⁻: A's weights from the centre outward, then B's. */
  private readonly weights = new Float64Array(BEFORE_WEIGHTS + LOSS_REACH + 1);
  /** The same, for how the saddle's end moves the points from there on. */
  private readonly endWeights = new Float64Array(BEFORE_WEIGHTS + LOSS_REACH + 1);
  /** G's weights at the present tension. */
  private readonly restoring: number[];
  /** G's at the stencil's own tension, their slope and curve, and D's. */
  private readonly designed: Readonly<Record<'restoring' | 'slope' | 'curve' | 'loss', readonly number[]>>;
  /** Of the saddle's displacement, each point further on follows this much less: the string's rest line. */
  private readonly restSlope: number;
  private pointsRead = 0;

  constructor(stencil: Stencil, { pointMass = 1, reflection = -1 }: GridOptions = {}) {
    const { intervals, step } = stencil;
    this.stencil = stencil;
    this.forcePerMove = pointMass / step ** 2;
    this.reflection = reflection;

    this.span = intervals * STRIDE;
    this.restSlope = reflection < 0 ? 1 / intervals : 0;
    this.cells = new Float64Array(ORIGIN + (intervals + REACH + 1) * STRIDE);
    this.restoring = stencilWeights(stencil.restoring);
    this.designed = {
      restoring: [...this.restoring],
      slope: stencilWeights(stencil.tightening?.slope ?? []),
      curve: stencilWeights(stencil.tightening?.curve ?? []),
      loss: stencilWeights(stencil.loss),
    };
    this.adjust({ tension: 1, damping: 0, loss: 0 });
  }

  adjust({ tension, damping, loss: extraLoss }: Adjustment): void {
    const { weights, restoring, designed } = this;
    const more = tension - 1;
    // Shrinking u by r and u⁻ by r² damps every mode alike, and detunes none.
    const shrink = Math.exp(-damping * this.stencil.step);
    for (let offset = 0; offset <= REACH; offset++) {
      const centre = offset === 0 ? 1 : 0;
      const lost = designed.loss[offset] + extraLoss * S_WEIGHTS[offset];
      restoring[offset] =
        designed.restoring[offset] + more * (designed.slope[offset] + more * designed.curve[offset]);
      weights[offset] = shrink * (2 * centre - (restoring[offset] + lost));
      if (offset <= LOSS_REACH) weights[BEFORE_WEIGHTS + offset] = shrink * shrink * (lost - centre);
    }

    this.weighEnd(0, REACH);
    this.weighEnd(BEFORE_WEIGHTS, LOSS_REACH);
  }

  getState(into: TimeLevels = emptyLevels(this.stencil.intervals)): TimeLevels {
    for (let j = 0, i = ORIGIN; j < into.now.length; j++, i += STRIDE) {
      into.now[j] = this.cells[i + NOW];
      into.before[j] = this.cells[i + BEFORE];
    }
    return into;
  }

  setState({ now, before }: TimeLevels): void {
    this.write(NOW, now);
    this.write(BEFORE, before);
    if (this.reflection < 0)
      this.cells[ORIGIN + this.span + NOW] = this.cells[ORIGIN + this.span + BEFORE] = 0;
  }

  /** From here on a sample is the dot product of these weights with the state, plus what the corrections add. */
  setReadout({ now, before }: TimeLevels): void {
    this.write(READ_NOW, now);
    this.write(READ_BEFORE, before);
    // The kernel sees half of a free end.
    this.cells[ORIGIN + this.span + READ_NOW] *= 2;
    this.cells[ORIGIN + this.span + READ_BEFORE] *= 2;
    this.pointsRead = Math.max(significantCount(now, ROUNDING), significantCount(before, ROUNDING));
  }

  /** The share of the saddle's displacement that point j has while the string is still. */
  restShare(j: number): number {
    return 1 - j * this.restSlope;
  }

  pointAt(j: number): Metres {
    return this.cells[20 + 4 * j];
  }

  /** For a correction. Point 0 is the saddle's end, which is otherwise at 0. */
  movePoint(j: number, to: Metres): void {
    this.cells[20 + 4 * j] = to;
  }

  /** Finds the footprint's `now` and `before`. */
  read(footprint: Footprint): void {
    const { cells } = this;
    const { weights, first } = footprint;
    let now = 0;
    let before = 0;
    for (
      let k = 0, i = ORIGIN + first * STRIDE, count = this.countUnder(footprint);
      k < count;
      k++, i += STRIDE
    ) {
      now += weights[k] * cells[i + NOW];
      before += weights[k] * cells[i + BEFORE];
    }
    footprint.now = now;
    footprint.before = before;
  }

  /** For a correction: makes the footprint's `move`, and finds its `now`. */
  push(footprint: Footprint): void {
    const { cells, stencil } = this;
    const { weights, first, move } = footprint;
    const count = this.countUnder(footprint);
    // A free end has half a point's mass, so it moves twice as far.
    if (first + count > stencil.intervals)
      cells[ORIGIN + stencil.intervals * STRIDE] += move * weights[count - 1];
    let now = 0;
    for (let k = 0, i = ORIGIN + first * STRIDE; k < count; k++, i = (i + 4) | 0)
      now += weights[k] * (cells[i] += move * weights[k]);
    footprint.now = now;
  }

  /** How far a footprint's `now` goes for a `move` of 1. */
  responseOf(footprint: Footprint): number {
    const { weights, first } = footprint;
    let sum = 0;
    for (let k = 0; k < this.countUnder(footprint); k++)
      sum += (first + k === this.stencil.intervals ? 2 : 1) * weights[k] ** 2;
    return sum;
  }

  /** Finds `reading`, without what the corrections add, where the far end is held. */
  measureReading(): void {
    const { cells } = this;
    let sum = 0;
    for (let i = ORIGIN, end = ORIGIN + this.span; i < end; i += STRIDE)
      sum += cells[i + READ_NOW] * cells[i + NOW] + cells[i + READ_BEFORE] * cells[i + BEFORE];
    this.reading = sum;
  }

  /** Finds `endForce`, the string's pull on the saddle. */
  measureEndForce(): void {
    const { cells, endWeights: w } = this;
    const now =
      w[0] * cells[20] +
      w[1] * cells[24] +
      w[2] * cells[28] +
      (w[3] * cells[32] + w[4] * cells[36] + w[5] * cells[40]);
    const before = w[6] * cells[21] + w[7] * cells[25] + (w[8] * cells[29] + w[9] * cells[33]);
    this.endForce = this.forcePerMove * (now + before);
  }

  /** Finds `energy`, (μh/2k²)(|u − u⁻|² + ⟨w, G w⁻⟩) with w measured from the rest line. A lossless step keeps it to rounding. */
  measureEnergy(): void {
    const { cells, restoring, restSlope } = this;
    const { intervals } = this.stencil;
    const last = this.reflection < 0 ? intervals - 1 : intervals;
    let sum = 0;
    this.mirrorBefore();
    for (let j = 1, i = ORIGIN + STRIDE + BEFORE; j <= last; j++, i += STRIDE) {
      let restored = restoring[0] * cells[i];
      for (let offset = 1; offset <= REACH; offset++)
        restored += restoring[offset] * (cells[i - offset * STRIDE] + cells[i + offset * STRIDE]);
      const now = cells[i - BEFORE];
      const own =
        (now - cells[i]) * (now - cells[i]) + (now - cells[ORIGIN] * (1 - j * restSlope)) * restored;
      sum += j < intervals ? own : own / 2;
    }
    this.energy = (this.forcePerMove / 2) * sum;
  }

  /** Brings the string to rest if no point is further out than `threshold`, and says whether it did. */
  restIfUnder(threshold: number): boolean {
    const { cells } = this;
    for (let i = ORIGIN; i <= ORIGIN + this.span; i += STRIDE) {
      if (Math.abs(cells[i + NOW]) > threshold || Math.abs(cells[i + BEFORE]) > threshold) return false;
    }
    for (let i = 0; i < cells.length; i += STRIDE) cells[i + NOW] = cells[i + BEFORE] = 0;
    return true;
  }

  /** Fills output[from…to), taking `stepsPerSample` steps after each sample. */
  run(output: Float32Array | Float64Array, from: number, to: number, stepsPerSample: number): void {
    for (let sample = from; sample < to; sample++) {
      this.step(true);
      output[sample] = this.reading;
      for (let step = 1; step < stepsPerSample; step++) this.step(false);
    }
  }

  /** If it is `heard`, it finds `reading` too. */
  step(heard: boolean): void {
    const { corrections } = this;
    this.stepFreely(heard ? this.pointsRead : 0);
    this.foldEnds();
    for (let c = 0; c < corrections.length; c++) {
      corrections[c].act(this);
      if (heard) this.reading += corrections[c].reading;
    }
  }

  /**
   * The kernel: a filter in transposed form. Each point is loaded once and adds its share to the sums for its
   * neighbours; the symmetric stencil lets two sums use each product. It finds `reading` on the way.
   */
  private stepFreely(pointsRead: number): void {
    const { cells, weights, endWeights } = this;
    const nut = (20 + this.span) | 0;
    // The loop is written out for these reaches, and the type checker objects to any other.
    const a0 = weights[0], a1 = weights[1], a2 = weights[2], a3 = weights[3], a4 = weights[4], a5 = weights[5 satisfies typeof REACH]; // prettier-ignore
    const b0 = weights[6], b1 = weights[7], b2 = weights[8], b3 = weights[6 + (3 satisfies typeof LOSS_REACH)]; // prettier-ignore
    let s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0, s8 = 0, s9 = 0, s10 = 0; // prettier-ignore
    const saddle = cells[20], saddleBefore = cells[21]; // prettier-ignore
    let reading = cells[22] * saddle + cells[23] * saddleBefore;
    cells[21] = saddle;
    if (saddle !== 0 || saddleBefore !== 0) {
      s6 = endWeights[1] * saddle + endWeights[7] * saddleBefore;
      s7 = endWeights[2] * saddle + endWeights[8] * saddleBefore;
      s8 = endWeights[3] * saddle + endWeights[9] * saddleBefore;
      s9 = endWeights[4] * saddle;
      s10 = endWeights[5] * saddle;
    }
    // A free end is its own mirror image, so each of the two gives half.
    cells[nut] *= 0.5;
    cells[(nut + 1) | 0] *= 0.5;
    // `| 0` spares the loop its overflow checks.
    for (let i = 24, readEnd = (20 + 4 * pointsRead) | 0; i <= nut; i = (i + 4) | 0) {
      const now = cells[i];
      const before = cells[(i + 1) | 0];
      cells[(i + 1) | 0] = now;
      // The order is the fastest measured: each share just before its first use, and the read-out last.
      const share5 = a5 * now;
      cells[(i - 20) | 0] = s1 + share5;
      const share4 = a4 * now;
      s1 = s2 + share4;
      const share3 = a3 * now + b3 * before;
      s2 = s3 + share3;
      const share2 = a2 * now + b2 * before;
      s3 = s4 + share2;
      const share1 = a1 * now + b1 * before;
      s4 = s5 + share1;
      s5 = s6 + (a0 * now + b0 * before);
      s6 = s7 + share1;
      s7 = s8 + share2;
      s8 = s9 + share3;
      s9 = s10 + share4;
      s10 = share5;
      if (i < readEnd) reading += cells[(i + 2) | 0] * now + cells[(i + 3) | 0] * before;
    }
    this.reading = reading;
    cells[(nut - 16) | 0] = s1;
    cells[(nut - 12) | 0] = s2;
    cells[(nut - 8) | 0] = s3;
    cells[(nut - 4) | 0] = s4;
    cells[nut] = s5;
    cells[(nut + 4) | 0] = s6;
    cells[(nut + 8) | 0] = s7;
    cells[(nut + 12) | 0] = s8;
    cells[(nut + 16) | 0] = s9;
    cells[(nut + 20) | 0] = s10;
  }

  /** What a step sent past an end comes back: upside down from a held end, where y_xx = 0, and upright from a free one. */
  private foldEnds(): void {
    const { cells, reflection } = this;
    const nut = (20 + this.span) | 0;
    cells[(nut - 20) | 0] += reflection * cells[(nut + 20) | 0];
    for (let reach = 16; reach >= 4; reach = (reach - 4) | 0) {
      cells[(nut - reach) | 0] += reflection * cells[(nut + reach) | 0];
      cells[(20 + reach) | 0] -= cells[(20 - reach) | 0];
    }
    cells[20] = 0;
    cells[nut] *= 1 + reflection;
    cells[(nut + 1) | 0] *= 2;
  }

  /** Gives the ghost points the mirror image of u⁻. */
  private mirrorBefore(): void {
    const { cells, reflection } = this;
    const saddle = ORIGIN + BEFORE;
    const nut = saddle + this.span;
    for (let reach = STRIDE; reach <= REACH * STRIDE; reach += STRIDE) {
      cells[saddle - reach] = 2 * cells[saddle] - cells[saddle + reach];
      cells[nut + reach] = reflection * cells[nut - reach];
    }
  }

  /** The force is the transpose of what the saddle does to the points, which is why a moving saddle keeps energy. */
  private weighEnd(centre: number, reach: number): void {
    const { weights, endWeights } = this;
    let beyond = 0;
    endWeights[centre] = 0;
    for (let j = reach; j >= 1; j--) {
      endWeights[centre + j] = weights[centre + j] + 2 * beyond;
      endWeights[centre] -= endWeights[centre + j] * this.restShare(j);
      beyond += weights[centre + j];
    }
  }

  private countUnder({ weights, first }: Footprint): number {
    return Math.min(weights.length, this.stencil.intervals + 1 - first);
  }

  private write(slot: number, points: Float64Array): void {
    for (let j = 0; j < points.length; j++) this.cells[ORIGIN + j * STRIDE + slot] = points[j];
  }
}
