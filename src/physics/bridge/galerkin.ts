// Mandal and Wahi's Galerkin equations. With kₙ = nπ, aₙ = kₙβₙ, Q = 1 − b + Σa/α, V = Σȧ and S = Σä, for each m:
//
//   ½Q β̈ₘ + ½kₘ²βₘ + Σₙ K4ₙₘ (S aₙ/2α + V ȧₙ/α − 3c aₙ) − c Σₙ kₙK1ₙₘ aₙ + K3ₘ ((c − S/2α) Σa − 2cα(1 − b)) = 0
//
// where c = V²/4α²Q. Summed with the weights kₘ they give S alone, so the mass matrix needs no solving.
import type { Fraction } from '../units.ts';
import { curvature } from './wrapped-bridge.ts';

function k4(n: number, m: number): number {
  return n === m ? 1 / (4 * n * Math.PI) : m / ((m * m - n * n) * Math.PI);
}

function k1(n: number, m: number): number {
  return n === m ? 1 / 6 - 1 / (2 * n * Math.PI) ** 2 : (4 * n * m) / ((n * n - m * m) * Math.PI) ** 2;
}

export class Galerkin {
  private readonly width: Fraction;
  private readonly alpha: number;
  /** For each m in turn, K4ₙₘ and kₙK1ₙₘ side by side for each n. */
  private readonly matrices: Float64Array;
  /** For each n, the same pair summed over m with the weights kₘ. */
  private readonly columnSums: Float64Array;
  /** For each n, what that pair multiplies. */
  private readonly terms: Float64Array;

  constructor(width: Fraction, count: number) {
    this.width = width;
    this.alpha = curvature(width);
    this.matrices = new Float64Array(2 * count * count);
    this.columnSums = new Float64Array(2 * count);
    this.terms = new Float64Array(2 * count);
    for (let m = 1; m <= count; m++) {
      for (let n = 1; n <= count; n++) {
        const pair = [k4(n, m), n * Math.PI * k1(n, m)];
        this.matrices.set(pair, 2 * ((m - 1) * count + n - 1));
        pair.forEach((value, which) => (this.columnSums[2 * (n - 1) + which] += m * Math.PI * value));
      }
    }
  }

  /** Writes to `output` what the bridge adds to each mode's acceleration: β̈ₘ + ωₘ²βₘ. */
  coupling(modes: Float64Array, rates: Float64Array, output: Float64Array): void {
    const { alpha, matrices, columnSums, terms } = this;
    const count = modes.length;
    const restingQ = 1 - this.width;
    let slope = 0, slopeRate = 0, elastic = 0, slopeK4 = 0, rateK4 = 0, slopeK1 = 0; // prettier-ignore
    for (let i = 0; i < count; i++) {
      const k = (i + 1) * Math.PI;
      const a = k * modes[i];
      slope += a;
      slopeRate += k * rates[i];
      elastic += k * k * a;
      slopeK4 += columnSums[2 * i] * a;
      rateK4 += columnSums[2 * i] * k * rates[i];
      slopeK1 += columnSums[2 * i + 1] * a;
    }
    const q = restingQ + slope / alpha;
    const drift = slopeRate / alpha;
    const c = (drift * drift) / (4 * q);
    const steady = c * (slope - 2 * alpha * restingQ);
    // S/2α.
    const sway =
      (c * (3 * slopeK4 + slopeK1) - drift * rateK4 - count * steady - elastic / 2) /
      (alpha * q + slopeK4 - count * slope);
    for (let i = 0; i < count; i++) {
      const k = (i + 1) * Math.PI;
      terms[2 * i] = k * ((sway - 3 * c) * modes[i] + drift * rates[i]);
      terms[2 * i + 1] = -c * k * modes[i];
    }
    const ofK3 = steady - sway * slope;
    const detuning = 1 / restingQ - 1 / q;
    const scale = 2 / q;
    const row = 2 * count;
    // Two rows at a time share their loads of the terms; an odd last row is done twice.
    for (let upper = 0; upper < count; upper += 2) {
      const lower = Math.min(upper + 1, count - 1);
      let upperSum = 0, lowerSum = 0; // prettier-ignore
      for (
        let i = 0, u = upper * row, l = lower * row;
        i < row;
        i = (i + 2) | 0, u = (u + 2) | 0, l = (l + 2) | 0
      ) {
        const first = terms[i];
        const second = terms[(i + 1) | 0];
        upperSum += matrices[u] * first + matrices[(u + 1) | 0] * second;
        lowerSum += matrices[l] * first + matrices[(l + 1) | 0] * second;
      }
      output[upper] = upperSum;
      output[lower] = lowerSum;
    }
    for (let i = 0; i < count; i++) {
      const k = (i + 1) * Math.PI;
      output[i] = detuning * k * k * modes[i] - scale * (output[i] + ofK3 / k);
    }
  }
}
