import type { Hertz, Seconds } from '../units.ts';

/** The paths between the walls. No two have a common measure, or the room would ring at one pitch. */
const PATHS: readonly Seconds[] = [0.0113, 0.0149, 0.0191, 0.0233, 0.0277, 0.0323, 0.0379, 0.0431];
const REVERBERATION_TIME: Seconds = 0.5;
/** Above this the walls take more. */
const TREBLE: Hertz = 5500;
/** The room's sound in each path against the direct one. Together they are about 14 dB under it. */
const LEVEL = 0.055;
/** The time constant with which it is turned on and off. */
const GLIDE: Seconds = 0.02;

/** A small room, as a network of delays that each feed all the others. */
export class Room {
  on = true;
  /** All the delays, end to end. */
  private readonly delays: Float64Array;
  private readonly starts: Int32Array;
  private readonly places: Int32Array;
  private readonly gains: Float64Array;
  /** What comes out of each, with its treble softened. */
  private readonly echoes = new Float64Array(PATHS.length);
  private readonly softening: number;
  private readonly glide: number;
  private level = NaN;

  constructor(step: Seconds) {
    const lengths = PATHS.map((time) => Math.round(time / step));
    this.starts = new Int32Array(PATHS.length + 1);
    lengths.forEach((length, i) => (this.starts[i + 1] = this.starts[i] + length));
    this.places = this.starts.slice();
    this.delays = new Float64Array(this.starts[PATHS.length]);
    this.gains = Float64Array.from(PATHS, (time) => 1e-3 ** (time / REVERBERATION_TIME));
    this.softening = -Math.expm1(-2 * Math.PI * TREBLE * step);
    this.glide = step / GLIDE;
  }

  stop(): void {
    this.delays.fill(0);
    this.echoes.fill(0);
    this.level = NaN;
  }

  /** Adds its answer to the first `count` of `mid` and `side`. */
  answer(mid: Float64Array, side: Float64Array, count: number): void {
    const { delays, starts, places, gains, echoes, softening } = this;
    const wanted = this.on ? LEVEL : 0;
    if (Number.isNaN(this.level)) this.level = wanted;
    if (this.level < 1e-9 && !this.on) return;
    for (let i = 0; i < count; i++) {
      let sum = 0;
      for (let k = 0; k < 8; k++) sum += echoes[k] += softening * (gains[k] * delays[places[k]] - echoes[k]);
      // Householder's reflection, which mixes the paths and neither adds energy nor takes any.
      const shared = sum / 4;
      for (let k = 0; k < 8; k++) {
        delays[places[k]] = echoes[(k + 1) & 7] - shared + (k & 2 ? mid[i] : -mid[i]);
        if (++places[k] === starts[k + 1]) places[k] = starts[k];
      }
      const level = (this.level += this.glide * (wanted - this.level));
      mid[i] += level * (echoes[0] - echoes[2] + echoes[5] - echoes[7]);
      side[i] += level * (echoes[1] - echoes[3] - echoes[4] + echoes[6]);
    }
    if (this.level >= 1e-9) return;
    this.stop();
    this.level = 0;
  }
}
