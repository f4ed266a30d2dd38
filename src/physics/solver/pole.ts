// On one mode the leapfrog step is a two-term recurrence, which can be solved exactly.
import { ringingFrequency, type Oscillator } from '../oscillator.ts';
import type { PerSecond, Seconds } from '../units.ts';
import { pinnedBasis, type ModeBasis } from './mode-basis.ts';
import { modeEigenvalue, polynomialAt, type Stencil } from './stencil.ts';

/**
 * How one mode moves on the grid: each step turns it by θ and shrinks it by r.
 * As an oscillator, it is the one that passes through the same values.
 */
export interface Pole extends Oscillator {
  readonly step: Seconds;
  /** r. */
  readonly radius: number;
  /** sin²(θ/2); where the mode is overdamped, −sinh²(θ/2). */
  readonly swing: number;
  /** θ. */
  readonly angle: number;
}

/** The pole of a mode on which G and D take these values. */
export function poleOf(restoring: number, loss: number, step: Seconds): Pole {
  const radius = Math.sqrt(1 - loss);
  const swing = (restoring - (loss / (1 + radius)) ** 2) / (4 * radius);
  const angle = 2 * (swing >= 0 ? Math.asin(Math.sqrt(swing)) : Math.asinh(Math.sqrt(-swing)));
  const decayRate = -Math.log1p(-loss) / (2 * step);
  return { step, radius, swing, angle, decayRate, ringingSquared: Math.sign(swing) * (angle / step) ** 2 };
}

/** The pole that a stencil gives mode n. */
export function modePole({ intervals, step, restoring, loss }: Stencil, n: number): Pole {
  const s = modeEigenvalue(intervals, n);
  return poleOf(polynomialAt(restoring, s), polynomialAt(loss, s), step);
}

export function basisPoles(stencil: Stencil, basis: ModeBasis): Pole[] {
  const poles: Pole[] = [];
  for (let n = 1; n <= basis.count; n++) poles.push(modePole(stencil, basis.halfWaves(n)));
  return poles;
}

/** The value that G must take for a mode with this D to ring at ω′, given ω′² (negative if overdamped). */
export function exactRestoring(loss: number, ringingSquared: number, step: Seconds): number {
  const radius = Math.sqrt(1 - loss);
  const halfAngle = (Math.sqrt(Math.abs(ringingSquared)) * step) / 2;
  const swing = ringingSquared >= 0 ? Math.sin(halfAngle) ** 2 : -(Math.sinh(halfAngle) ** 2);
  return (loss / (1 + radius)) ** 2 + 4 * radius * swing;
}

/** What is needed to start and read each of a grid's modes. */
export interface GridModes {
  readonly frequencies: Float64Array;
  /** A mode's velocity is the first times its displacement, plus the second times that of a step before. */
  readonly velocityNow: Float64Array;
  readonly velocityBefore: Float64Array;
}

export function gridModes(stencil: Stencil, basis: ModeBasis = pinnedBasis(stencil.intervals)): GridModes {
  const perMode = (): Float64Array => new Float64Array(basis.count);
  const [frequencies, velocityNow, velocityBefore] = [perMode(), perMode(), perMode()];
  basisPoles(stencil, basis).forEach((pole, i) => {
    frequencies[i] = ringingFrequency(pole);
    ({ now: velocityNow[i], before: velocityBefore[i] } = velocityWeights(pole));
  });
  return { frequencies, velocityNow, velocityBefore };
}

/** These are exact. A plain difference would lose up to 3 dB at 10 kHz. */
export function velocityWeights(pole: Pole): { now: PerSecond; before: PerSecond } {
  const { step, radius, decayRate, swing, angle } = pole;
  const sine = swing >= 0 ? Math.sin(angle) : Math.sinh(angle);
  const rate = (angle === 0 ? 1 : angle / sine) / step;
  return { now: rate * (1 - 2 * swing) - decayRate, before: -rate * radius };
}
