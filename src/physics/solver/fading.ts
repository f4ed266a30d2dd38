import { envelope, lastingDecay, naturalSquared, ringingFrequency, type Oscillator } from '../oscillator.ts';
import type { ModeWeight } from '../pickup.ts';
import { leakage, type Filter } from '../resampler.ts';
import type { Seconds } from '../units.ts';
import type { ModalState } from './solver.ts';

/** 96 dB under the note. */
const NEGLIGIBLE = 1.6e-5;
/** It takes this many periods to tell any partial from the next. Until then even the faintest is kept. */
const FIRST_PERIODS = 20;

/** How the modes of one note die, which says when a coarser grid can take over. */
export class Fading {
  private readonly poles: readonly Oscillator[];
  /** Each mode's size at the start, against the whole: in the sound or in the motion, whichever is more. */
  private readonly sizes: number[];

  constructor(
    poles: readonly Oscillator[],
    weights: readonly ModeWeight[],
    { displacement, velocity }: ModalState,
  ) {
    const omegas = poles.map((pole) => Math.sqrt(naturalSquared(pole)));
    const swings = poles.map((pole, i) => envelope(pole, displacement[i], velocity[i]));
    const moving = againstWhole(swings.map((swing, i) => swing * omegas[i]));
    const heard = againstWhole(
      swings.map(
        (swing, i) => swing * (Math.abs(weights[i].displacement) + Math.abs(weights[i].velocity) * omegas[i]),
      ),
    );
    this.poles = poles;
    this.sizes = moving.map((size, i) => Math.max(size, heard[i]));
  }

  /**
   * From when on it does not matter that the modes past `band` are dropped, or that the others go through this filter
   * at this step. The whole is taken to fade with mode 1, so that this holds however far the note's end is turned up.
   */
  timeFor(band: number, step: Seconds, filter: Filter): Seconds {
    const { poles, sizes } = this;
    let time = FIRST_PERIODS / ringingFrequency(poles[0]);
    for (let i = 0; i < poles.length; i++) {
      const lost = sizes[i] * (i < band ? leakage(filter, ringingFrequency(poles[i]) * step) : 1);
      const rate = Math.max(0, lastingDecay(poles[i]) - lastingDecay(poles[0]));
      if (lost > NEGLIGIBLE) time = Math.max(time, Math.log(lost / NEGLIGIBLE) / rate);
    }
    return time;
  }
}

function againstWhole(sizes: readonly number[]): number[] {
  const whole = Math.hypot(...sizes);
  return sizes.map((size) => (whole > 0 ? size / whole : 0));
}
