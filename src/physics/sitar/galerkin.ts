// Mandal and Wahi's Galerkin equations. With kₙ = nπ, aₙ = kₙβₙ, Q = 1 − b + Σa/α, V = Σȧ and S = Σä, for each m:
//
//   ½Q β̈ₘ + ½kₘ²βₘ + Σₙ K4ₙₘ (S aₙ/2α + V ȧₙ/α − 3c aₙ) − c Σₙ kₙK1ₙₘ aₙ + K3ₘ ((c − S/2α) Σa − 2cα(1 − b)) = 0
//
// where c = V²/4α²Q. Summed with the weights kₘ they give S alone, so the mass matrix needs no solving.
import type { Fraction } from '../units.ts';
import { curvature } from './wrapped-bridge.ts';

/** Rows of the matrices that are summed together, sharing their loads of the terms. */
const ROWS = 4;

/** Off the diagonal K4ₙₘ is m times this, and K1ₙₘ is 4nm times its square, so one table serves both. */
function reciprocal(n: number, m: number): number {
  return n === m ? 0 : 1 / ((m * m - n * n) * Math.PI);
}

function k4(n: number, m: number): number {
  return n === m ? 1 / (4 * n * Math.PI) : m * reciprocal(n, m);
}

function k1(n: number, m: number): number {
  return n === m ? 1 / 6 - 1 / (2 * n * Math.PI) ** 2 : 4 * n * m * reciprocal(n, m) ** 2;
}

export class Galerkin {
  private readonly width: Fraction;
  private readonly alpha: number;
  /** For each group of rows m in turn, and each n, the group's reciprocals side by side. */
  private readonly reciprocals: Float64Array;
  /** For each n, K4ₙₙ and K1ₙₙ / 4n. */
  private readonly diagonals: Float64Array;
  /** For each n, K4ₙₘ and kₙK1ₙₘ summed over m with the weights kₘ. */
  private readonly columnSums: Float64Array;
  /** For each n, what K4ₙₘ multiplies, and 4n times what K1ₙₘ does. */
  private readonly terms: Float64Array;
  /** For each m, the sum off the diagonal, over m. */
  private readonly rowSums: Float64Array;

  constructor(width: Fraction, count: number) {
    this.width = width;
    this.alpha = curvature(width);
    this.rowSums = new Float64Array(ROWS * Math.ceil(count / ROWS));
    this.reciprocals = new Float64Array(this.rowSums.length * count);
    this.diagonals = new Float64Array(2 * count);
    this.columnSums = new Float64Array(2 * count);
    this.terms = new Float64Array(2 * count);
    for (let n = 1; n <= count; n++) {
      this.diagonals.set([k4(n, n), k1(n, n) / (4 * n)], 2 * (n - 1));
      for (let m = 1; m <= count; m++) {
        const place = (m - 1) % ROWS;
        this.reciprocals[(m - 1 - place) * count + ROWS * (n - 1) + place] = reciprocal(n, m);
        this.columnSums[2 * n - 2] += m * Math.PI * k4(n, m);
        this.columnSums[2 * n - 1] += m * n * Math.PI ** 2 * k1(n, m);
      }
    }
  }

  /** Writes to `output` what the bridge adds to each mode's acceleration: β̈ₘ + ωₘ²βₘ. */
  coupling(modes: Float64Array, rates: Float64Array, output: Float64Array): void {
    const { alpha, diagonals, columnSums, terms, rowSums } = this;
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
      terms[2 * i + 1] = -4 * (i + 1) * c * k * k * modes[i];
    }
    const ofK3 = steady - sway * slope;
    const detuning = 1 / restingQ - 1 / q;
    const scale = 2 / q;
    this.sumRows();
    for (let i = 0; i < count; i++) {
      const k = (i + 1) * Math.PI;
      const sum =
        (i + 1) * rowSums[i] + diagonals[2 * i] * terms[2 * i] + diagonals[2 * i + 1] * terms[2 * i + 1];
      output[i] = detuning * k * k * modes[i] - scale * (sum + ofK3 / k);
    }
  }

  private sumRows(): void {
    const { reciprocals, terms, rowSums } = this;
    for (let row = 0, at = 0; row < rowSums.length; row += ROWS) {
      let sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0; // prettier-ignore
      for (let i = 0; i < terms.length; i = (i + 2) | 0, at = (at + 4) | 0) {
        const ofK4 = terms[i];
        const ofK1 = terms[(i + 1) | 0];
        const c0 = reciprocals[at], c1 = reciprocals[(at + 1) | 0], c2 = reciprocals[(at + 2) | 0], c3 = reciprocals[(at + 3) | 0]; // prettier-ignore
        sum0 += c0 * (ofK4 + c0 * ofK1);
        sum1 += c1 * (ofK4 + c1 * ofK1);
        sum2 += c2 * (ofK4 + c2 * ofK1);
        sum3 += c3 * (ofK4 + c3 * ofK1);
      }
      rowSums[row] = sum0;
      rowSums[row + 1] = sum1;
      rowSums[row + 2] = sum2;
      rowSums[row + 3] = sum3;
    }
  }
}
