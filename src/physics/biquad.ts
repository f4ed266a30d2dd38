import type { Hertz, Seconds } from './units.ts';

/** A resonance, as of a coil with its cable or of a loudspeaker, that passes what lies below it or what lies above. */
export class Biquad {
  private readonly step: Seconds;
  private readonly sign: 1 | -1;
  /** Its gain and two feedback weights, and then its last two inputs and outputs. */
  private readonly cells = new Float64Array(7);

  constructor(passes: 'low' | 'high', step: Seconds) {
    this.step = step;
    this.sign = passes === 'low' ? 1 : -1;
  }

  tune(frequency: Hertz, quality: number): this {
    const warped = Math.tan(Math.PI * frequency * this.step);
    const squared = warped * warped;
    const whole = 1 + warped / quality + squared;
    this.cells[0] = (this.sign > 0 ? squared : 1) / whole;
    this.cells[1] = (2 * (squared - 1)) / whole;
    this.cells[2] = (1 - warped / quality + squared) / whole;
    return this;
  }

  stop(): void {
    this.cells.fill(0, 3);
  }

  /** Filters values[from…to) in place. */
  filter(values: Float64Array, from: number, to: number): void {
    const { cells } = this;
    const gain = cells[0], back1 = cells[1], back2 = cells[2], middle = 2 * this.sign; // prettier-ignore
    let x1 = cells[3], x2 = cells[4], y1 = cells[5], y2 = cells[6]; // prettier-ignore
    for (let i = from; i < to; i++) {
      const x = values[i];
      const y = gain * (x + middle * x1 + x2) - back2 * y2 - back1 * y1;
      x2 = x1;
      x1 = x;
      y2 = y1;
      values[i] = y1 = y;
    }
    cells[3] = x1;
    cells[4] = x2;
    cells[5] = y1;
    cells[6] = y2;
  }
}
