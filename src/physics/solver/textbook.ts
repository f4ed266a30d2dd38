// The five-point scheme of the textbooks, as coefficients for the
// same kernel: σ0 centred in time, and σ2 as a backward three-point term. Its own dispersion flattens the partials.
import { halfWaves, type Ends } from '../ends.ts';
import { waveSpeed, type StiffString } from '../string.ts';
import type { Hertz, Seconds } from '../units.ts';
import { modePole } from './pole.ts';
import { MAX_INTERVALS, polynomialAt, type SampledStencil, type Stencil } from './stencil.ts';

/** The grid of the classroom example. */
const PICTURE_INTERVALS = 100;
const MIN_MODES = 2;

/** The textbook scheme on any grid, stable or not. */
export function textbookCoefficients(string: StiffString, step: Seconds, intervals: number): Stencil {
  const spacing = string.length / intervals;
  const courantSquared = ((waveSpeed(string) * step) / spacing) ** 2;
  const bendingSquared = ((string.stiffness / string.density) * step ** 2) / spacing ** 4;
  const centred = 1 + string.damping * step;
  return {
    intervals,
    step,
    restoring: [0, (4 * courantSquared) / centred, (16 * bendingSquared) / centred],
    loss: [(2 * string.damping * step) / centred, (8 * string.friction * courantSquared) / (step * centred)],
  };
}

/** The finest stable grid at the sample rate, or at the least multiple of it that carries this many `modes`. */
export function textbookStencil(string: StiffString, sampleRate: Hertz, modes: number = 0): SampledStencil {
  for (let oversampling = 1; ; oversampling++) {
    for (let intervals = MAX_INTERVALS; intervals > Math.max(MIN_MODES, modes); intervals--) {
      const stencil = textbookCoefficients(string, 1 / (sampleRate * oversampling), intervals);
      if (isStable(stencil, string)) return { ...stencil, oversampling };
    }
  }
}

/** 100 intervals, or enough for this many `modes`, at the longest stable step. */
export function textbookPictureStencil(string: StiffString, modes: number = 0): SampledStencil {
  const intervals = Math.max(PICTURE_INTERVALS, modes + 1);
  let stable = 0;
  let unstable = (2 * string.length) / (intervals * waveSpeed(string));
  while (unstable - stable > 1e-9 * unstable) {
    const step = (stable + unstable) / 2;
    if (isStable(textbookCoefficients(string, step, intervals), string)) stable = step;
    else unstable = step;
  }
  return { ...textbookCoefficients(string, stable, intervals), oversampling: 1 };
}

/** The usual bound, at s = 1, and a top mode that still has a velocity to read under heavy loss. */
function isStable(stencil: Stencil, ends: Ends): boolean {
  const loss = polynomialAt(stencil.loss, 1);
  return (
    loss < 0.9 &&
    polynomialAt(stencil.restoring, 1) + 2 * loss <= 4 &&
    modePole(stencil, stencil.intervals - halfWaves(ends, 1)).swing < 1 - 1e-6
  );
}
