// What is heard of an acoustic body: a hundred and more modes, driven by the strings and not acting back on them.
import type { Hertz, Seconds } from '../units.ts';

export interface HeardMode {
  readonly frequency: Hertz;
  /** Q. */
  readonly quality: number;
  /** How well a swing along the top drives it, against one across. */
  readonly along: number;
  /** The acceleration that is heard well above its frequency, in m/s² per N: by a pair of microphones together, and as half their difference. */
  readonly mid: number;
  readonly side: number;
}

/** Each mode's two feedback weights, three weights as in `HeardMode`, and two last values. */
const STRIDE = 7;
/** Keeps a mode that has died away clear of the slow denormal numbers. */
const FLOOR = 1e-30;

export class Microphones {
  private readonly cells: Float64Array;
  /** The last two values of each force. */
  private readonly earlier = new Float64Array(4);

  /** The modes must come in pairs. */
  constructor(modes: readonly HeardMode[], step: Seconds) {
    this.cells = Float64Array.from(
      modes.flatMap(({ frequency, quality, along, mid, side }) => {
        const turn = 2 * Math.PI * frequency * step;
        const radius = Math.exp(-turn / (2 * quality));
        // Makes up for what a second difference loses at this frequency.
        const scale = (turn * radius) / (2 * Math.tan(turn / 2));
        return [2 * radius * Math.cos(turn), -radius * radius, along, scale * mid, scale * side, 0, 0];
      }),
    );
  }

  stop(): void {
    this.earlier.fill(0);
    for (let at = 0; at < this.cells.length; at += STRIDE) this.cells[at + 5] = this.cells[at + 6] = 0;
  }

  /** Fills the first `count` of `mid` and `side`, and uses up the forces. */
  hear(
    { across, along }: Readonly<Record<'across' | 'along', Float64Array>>,
    mid: Float64Array,
    side: Float64Array,
    count: number,
  ): void {
    this.differentiate(across, 0, count);
    this.differentiate(along, 2, count);
    mid.fill(0, 0, count);
    side.fill(0, 0, count);
    for (let at = 0; at < this.cells.length; at += 2 * STRIDE)
      this.addPair(at, across, along, mid, side, count);
  }

  /** A mode that is driven by the force's second difference gives its own acceleration. */
  private differentiate(force: Float64Array, at: number, count: number): void {
    const { earlier } = this;
    for (let i = 0; i < count; i++) {
      const now = force[i];
      force[i] = now - 2 * earlier[at] + earlier[at + 1] + FLOOR;
      earlier[at + 1] = earlier[at];
      earlier[at] = now;
    }
  }

  /** Two at once, since one would wait for its own last value. */
  // prettier-ignore
  private addPair(at: number, across: Float64Array, along: Float64Array, mid: Float64Array, side: Float64Array, count: number): void {
    const { cells } = this;
    const a1 = cells[at], b1 = cells[at + 1], along1 = cells[at + 2], mid1 = cells[at + 3], side1 = cells[at + 4];
    const a2 = cells[at + 7], b2 = cells[at + 8], along2 = cells[at + 9], mid2 = cells[at + 10], side2 = cells[at + 11];
    let now1 = cells[at + 5], before1 = cells[at + 6], now2 = cells[at + 12], before2 = cells[at + 13];
    for (let i = 0; i < count; i++) {
      const next1 = across[i] + along1 * along[i] + b1 * before1 + a1 * now1;
      const next2 = across[i] + along2 * along[i] + b2 * before2 + a2 * now2;
      mid[i] += mid1 * next1 + mid2 * next2;
      side[i] += side1 * next1 + side2 * next2;
      before1 = now1; now1 = next1; before2 = now2; now2 = next2;
    }
    cells[at + 5] = now1; cells[at + 6] = before1; cells[at + 12] = now2; cells[at + 13] = before2;
  }
}
