import { Grid, LAYOUT } from '../solver/grid.ts';
import { stencilWeights } from '../solver/stencil.ts';
import type { Joules, Metres, Newtons, PerSecond, Seconds } from '../units.ts';
import { MAX_EXTRA_LOSS, type Stop } from './stop.ts';

const { NOW, BEFORE, READ_NOW, READ_BEFORE, STRIDE, GHOSTS, ORIGIN } = LAYOUT;
const S_WEIGHTS = Float64Array.from(stencilWeights([0, 1]));
const RESTORING_REACH = 4;
const LOSS_REACH = 2;
/** Where the weights on u⁻ start among the kernel's. */
const BEFORE_WEIGHTS = RESTORING_REACH + 1;

/** What is done to a string beyond its design. */
export interface Adjustment {
  /** The factor on G, and so on each ω². */
  tension: number;
  /** Added to σ0. */
  damping: PerSecond;
  /** Added to σ2. */
  friction: Seconds;
}

/** A finger that lies lightly on a string. */
export interface Finger {
  /** The weights on the points 1…N − 1 that give the displacement under it. */
  readonly contact: Float64Array;
  /** In N·s/m; 0 once it has lifted. */
  resistance: number;
}

/**
 * The kernel with a saddle that moves. Its read-out is the force on that saddle, and nothing here allocates.
 * With the saddle at z, the string's own shape is w = u − (1 − j/N) z.
 */
export class SaddleGrid extends Grid {
  readonly stop: Stop;
  /** As last measured. It is a field because a number that is returned may be allocated. */
  energy: Joules = 0;
  private readonly restoring: Float64Array;
  private readonly loss: Float64Array;
  /** μh/k², in N/m. */
  private readonly scale: number;
  private tension = 1;

  constructor(stop: Stop) {
    const { string, stencil } = stop;
    super(stencil);
    this.stop = stop;
    this.pointsRead = RESTORING_REACH + 1;
    this.restoring = Float64Array.from(stencilWeights(stencil.restoring));
    this.loss = Float64Array.from(stencilWeights(stencil.loss));
    this.scale = (string.density * string.length) / (stencil.intervals * stencil.step ** 2);
  }

  adjust({ tension, damping, friction }: Adjustment): void {
    const { weights, restoring, loss } = this;
    const { stencil } = this.stop;
    // Shrinking u by r and u⁻ by r² damps every mode alike, and detunes none.
    const shrink = Math.exp(-damping * stencil.step);
    const extraLoss = Math.min(MAX_EXTRA_LOSS, (2 * friction * stencil.restoring[1]) / stencil.step);
    for (let offset = 0; offset <= RESTORING_REACH; offset++) {
      const centre = offset === 0 ? 1 : 0;
      const lost = loss[offset] + extraLoss * S_WEIGHTS[offset];
      weights[offset] = shrink * (2 * centre - tension * restoring[offset] - lost);
      if (offset <= LOSS_REACH) weights[BEFORE_WEIGHTS + offset] = shrink * shrink * (lost - centre);
    }
    this.tension = tension;
    this.readForce(READ_NOW, 0, RESTORING_REACH);
    this.readForce(READ_BEFORE, BEFORE_WEIGHTS, LOSS_REACH);
  }

  /** After a step, which pins the end at 0, puts it where the saddle has gone. */
  moveSaddle(to: Metres, level: number = NOW): void {
    const { cells } = this;
    const saddle = ORIGIN + level;
    cells[saddle] = to;
    for (let reach = STRIDE; reach <= GHOSTS * STRIDE; reach += STRIDE) cells[saddle - reach] += 2 * to;
  }

  /** What the next step will read. */
  saddleForce(): Newtons {
    const { cells } = this;
    let sum = 0;
    for (let i = ORIGIN; i <= ORIGIN + RESTORING_REACH * STRIDE; i += STRIDE)
      sum += cells[i + READ_NOW] * cells[i + NOW] + cells[i + READ_BEFORE] * cells[i + BEFORE];
    return sum;
  }

  /** Finds `energy`, (μh/2k²)(|u − u⁻|² + ⟨w, G w⁻⟩): the string's share of what a lossless guitar keeps to rounding. */
  measure(): void {
    const { cells, restoring, intervals } = this;
    const slope = cells[ORIGIN] / intervals;
    let kinetic = 0;
    let potential = 0;
    for (let j = 1, i = ORIGIN + STRIDE + BEFORE; j < intervals; j++, i += STRIDE) {
      let restored = restoring[0] * cells[i];
      for (let offset = 1; offset <= RESTORING_REACH; offset++)
        restored += restoring[offset] * (cells[i - offset * STRIDE] + cells[i + offset * STRIDE]);
      const now = cells[i - BEFORE];
      kinetic += (now - cells[i]) * (now - cells[i]);
      potential += (now - slope * (intervals - j)) * restored;
    }
    this.energy = (this.scale / 2) * (kinetic + this.tension * potential);
  }

  /** Copies w at the points 1…N − 1 of one time level. */
  getShape(level: number, shape: Float64Array): void {
    const { cells, intervals } = this;
    const slope = cells[ORIGIN + level] / intervals;
    for (let j = 1; j < intervals; j++)
      shape[j - 1] = cells[ORIGIN + j * STRIDE + level] - slope * (intervals - j);
  }

  setShape(level: number, shape: Float64Array, saddle: Metres): void {
    const { cells, intervals } = this;
    for (let j = 1; j < intervals; j++)
      cells[ORIGIN + j * STRIDE + level] = shape[j - 1] + saddle * (1 - j / intervals);
    this.pinEnds(level);
    this.moveSaddle(saddle, level);
  }

  /** One step under a dashpot at the finger. Taken as a centred difference, it can only take energy away. */
  runTouched(output: Float64Array, { contact, resistance }: Finger): void {
    const { cells, intervals } = this;
    const grip = resistance / (2 * this.scale * this.stop.stencil.step);
    let travel = 0;
    let norm = 0;
    for (let j = 1; j < intervals; j++) {
      travel -= contact[j - 1] * cells[ORIGIN + j * STRIDE + BEFORE];
      norm += contact[j - 1] * contact[j - 1];
    }
    this.run(output, 0, 1, 1);
    for (let j = 1; j < intervals; j++) travel += contact[j - 1] * cells[ORIGIN + j * STRIDE + NOW];
    const push = (grip * travel) / (1 + grip * norm);
    for (let j = 1; j < intervals; j++) cells[ORIGIN + j * STRIDE + NOW] -= push * contact[j - 1];
    this.pinEnds(NOW);
  }

  /** The force is the transpose of what the saddle does to the points, which is why the coupling keeps energy. */
  private readForce(slot: number, firstWeight: number, reach: number): void {
    const { cells, weights, intervals, scale } = this;
    let beyond = 0;
    let ofSaddle = 0;
    for (let j = reach; j >= 1; j--) {
      const weight = scale * (weights[firstWeight + j] + 2 * beyond);
      cells[ORIGIN + j * STRIDE + slot] = weight;
      ofSaddle -= weight * (1 - j / intervals);
      beyond += weights[firstWeight + j];
    }
    cells[ORIGIN + slot] = ofSaddle;
  }
}
