// The wrapped string averaged over its swing. With βₙ = Rₙ sin(ωₙτ + φₙ), Aₙ = n Rₙ e^(iφₙ), A₋ₙ = −conj(Aₙ) and A₀ = 0,
//
//   dAₙ/dτ = −(εn/8) Σⱼ Aⱼ Aₙ₋ⱼ,   ε = π² / (α (1 − b)^1.5)
//
// which keeps the energy Σ|Aₙ|². The string's losses shrink each Aₙ as they do the full equations' modes.
import type { ModalState } from '../solver/solver.ts';
import { angularFrequency, decayRate } from '../string.ts';
import type { PerSecond, Seconds } from '../units.ts';
import { curvature, restingSpan } from './wrapped-bridge.ts';
import { timeScale, type WrappedModel } from './wrapped-model.ts';

/** The most by which a step may turn or shrink any amplitude. */
const MAX_CHANGE = 0.2;
/** Runge–Kutta's stages: how far along the step the next trial lies, and this one's weight. */
const STAGES = [
  { reach: 1 / 2, weight: 1 / 6 },
  { reach: 1 / 2, weight: 1 / 3 },
  { reach: 1, weight: 1 / 3 },
  { reach: 0, weight: 1 / 6 },
];

export class SlowFlow {
  /** The real and imaginary part of each Aₙ, side by side. */
  private amplitudes: Float64Array;
  /** ε/8, for time in seconds. */
  private readonly strength: PerSecond;
  private readonly losses: Float64Array;

  constructor(model: WrappedModel, { displacement, velocity }: ModalState) {
    const { string, width, modes, bridgeHeight } = model;
    this.strength = (timeScale(model) * Math.PI ** 2) / (8 * curvature(width) * restingSpan(width) ** 3);
    this.losses = new Float64Array(modes).map((_, i) => decayRate(string, i + 1));
    this.amplitudes = new Float64Array(2 * modes);
    for (let n = 1; n <= modes; n++) {
      const parts = [velocity[n - 1] / angularFrequency(string, n), displacement[n - 1]];
      this.amplitudes.set(
        parts.map((part) => (n * part) / bridgeHeight),
        2 * (n - 1),
      );
    }
  }

  /** |Aₙ|², which is in proportion to each mode's energy. */
  energies(): Float64Array {
    return this.losses.map((_, i) => this.amplitudes[2 * i] ** 2 + this.amplitudes[2 * i + 1] ** 2);
  }

  advance(time: Seconds): void {
    for (let left = time; left > 0;) {
      const size = this.energies().reduce((sum, energy) => sum + Math.sqrt(energy), 0);
      const fastest = 4 * this.strength * this.losses.length * size;
      const step = Math.min(left, MAX_CHANGE / fastest);
      // Half of the loss on either side of the exchange is exact however strong the loss is.
      this.lose(step / 2);
      this.exchange(step);
      this.lose(step / 2);
      left -= step;
    }
  }

  private lose(time: Seconds): void {
    this.amplitudes = this.amplitudes.map((part, i) => part * Math.exp(-this.losses[i >> 1] * time));
  }

  private exchange(step: Seconds): void {
    const start = this.amplitudes;
    const end = start.slice();
    const trial = start.slice();
    for (const { reach, weight } of STAGES) {
      const rates = this.ratesAt(trial);
      for (let i = 0; i < start.length; i++) {
        end[i] += weight * step * rates[i];
        trial[i] = start[i] + reach * step * rates[i];
      }
    }
    this.amplitudes = end;
  }

  private ratesAt(a: Float64Array): Float64Array {
    const rates = new Float64Array(a.length);
    for (let at = 0; at < a.length; at += 2) {
      let re = 0;
      let im = 0;
      // Pairs of lower modes whose numbers add up to n,
      for (let j = 0, k = at - 2; k >= 0; j += 2, k -= 2) {
        re += a[j] * a[k] - a[j + 1] * a[k + 1];
        im += a[j] * a[k + 1] + a[j + 1] * a[k];
      }
      // and pairs that differ by n.
      for (let j = at + 2, k = 0; j < a.length; j += 2, k += 2) {
        re -= 2 * (a[j] * a[k] + a[j + 1] * a[k + 1]);
        im -= 2 * (a[j + 1] * a[k] - a[j] * a[k + 1]);
      }
      const scale = -this.strength * (at / 2 + 1);
      rates[at] = scale * re;
      rates[at + 1] = scale * im;
    }
    return rates;
  }
}
