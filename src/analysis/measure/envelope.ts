// A recording's level against time. It is taken piece by piece, so that a long file need never be whole in memory.
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';

const STEP: Seconds = 0.005;
/** Traffic, wind and footsteps lie under this. The lowest notes are known by their upper partials. */
const RUMBLE: Hertz = 75;
/** One over the Q of each half of a fourth-order Butterworth filter. */
const [FIRST_LOSS, SECOND_LOSS] = [0.7654, 1.8478];
/** A filter that fades into denormal numbers runs many times slower. */
const NEGLIGIBLE = 1e-30;

export class Envelope {
  /** For each whole step, the mean square above the rumble, and the lowest and the highest sample. */
  readonly powers: number[] = [];
  readonly lows: number[] = [];
  readonly highs: number[] = [];
  readonly step: Seconds;
  readonly sampleRate: Hertz;
  private readonly stepSamples: number;
  private readonly filter = new Float64Array(4);
  private open = { squares: 0, low: Infinity, high: -Infinity };
  private count = 0;

  constructor(sampleRate: Hertz) {
    this.sampleRate = sampleRate;
    this.stepSamples = Math.round(STEP * sampleRate);
    this.step = this.stepSamples / sampleRate;
  }

  get duration(): Seconds {
    return this.count / this.sampleRate;
  }

  add(samples: Signal['samples']): void {
    // An offset is taken to have always been there, or it would begin with a thump.
    if (this.count === 0) this.filter[0] = samples[0] ?? 0;
    for (let start = 0; start < samples.length;) {
      const end = Math.min(samples.length, start + this.stepSamples - (this.count % this.stepSamples));
      this.take(samples, start, end);
      this.count += end - start;
      if (this.count % this.stepSamples === 0) this.closeStep();
      start = end;
    }
  }

  /** Through two state-variable filters, each of which keeps a low-passed and a band-passed value. */
  private take(samples: Signal['samples'], start: number, end: number): void {
    const { filter } = this;
    const turn = (2 * Math.PI * RUMBLE) / this.sampleRate;
    let low1 = filter[0], band1 = filter[1], low2 = filter[2], band2 = filter[3]; // prettier-ignore
    let { squares, low, high } = this.open;
    for (let i = start; i < end; i++) {
      const sample = samples[i];
      low1 += turn * band1;
      const once = sample - low1 - FIRST_LOSS * band1;
      band1 += turn * once;
      low2 += turn * band2;
      const twice = once - low2 - SECOND_LOSS * band2;
      band2 += turn * twice;
      squares += twice * twice;
      if (sample < low) low = sample;
      if (sample > high) high = sample;
    }
    [low1, band1, low2, band2].forEach((value, i) => (filter[i] = Math.abs(value) < NEGLIGIBLE ? 0 : value));
    this.open = { squares, low, high };
  }

  private closeStep(): void {
    this.powers.push(this.open.squares / this.stepSamples);
    this.lows.push(this.open.low);
    this.highs.push(this.open.high);
    this.open = { squares: 0, low: Infinity, high: -Infinity };
  }
}
