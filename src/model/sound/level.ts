// Keeping sound under full scale.
import type { Hertz, Seconds } from '../../physics/units.ts';

/** Samples are untouched up to here, and a soft knee keeps any higher peak under 1. */
export const KNEE = 0.85;
const CEILING = 0.98;

export function softLimit(value: number): number {
  const over = Math.abs(value) - KNEE;
  return over <= 0
    ? value
    : Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

const ATTACK: Seconds = 0.001;
const RELEASE: Seconds = 0.15;

/** Turns a loud passage down as a whole, so that the knee has to bend only its first peak and not every swing. */
export class Limiter {
  private readonly attack: number;
  private readonly release: number;
  private peak: number = KNEE;
  private level: number = KNEE;

  constructor(sampleRate: Hertz) {
    this.attack = -Math.expm1(-1 / (ATTACK * sampleRate));
    this.release = Math.exp(-1 / (RELEASE * sampleRate));
  }

  /** Limits the first `count` of both channels in place, and alike. */
  limit(left: Float64Array, right: Float64Array, count: number): void {
    for (let i = 0; i < count; i++) {
      this.peak = Math.max(KNEE, Math.abs(left[i]), Math.abs(right[i]), this.peak * this.release);
      this.level += this.attack * (this.peak - this.level);
      left[i] = softLimit((left[i] * KNEE) / this.level);
      right[i] = softLimit((right[i] * KNEE) / this.level);
    }
  }
}
