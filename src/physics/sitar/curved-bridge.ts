// The shape of the curved bridge, and the grid that a string needs to feel it.
import { Contact } from '../interactions/contact.ts';
import { oversamplingFor } from '../resampler.ts';
import { bandSize } from '../solver/accuracy.ts';
import { designStencil } from '../solver/design.ts';
import { Grid } from '../solver/grid.ts';
import { modeEigenvalue, polynomialAt, type SampledStencil } from '../solver/stencil.ts';
import { textbookCoefficients } from '../solver/textbook.ts';
import { waveSpeed, type StiffString } from '../string.ts';
import type { Hertz, Metres, Seconds } from '../units.ts';

export const BRIDGE_LENGTH: Metres = 0.025;
/** The work of a step grows with the grid, and that of reading its modes with the square. */
export const MAX_CONTACT_INTERVALS = 1200;
/** A grid's fineness counts steps in one sample at this rate, so that the sound hardly depends on the real one. */
const REFERENCE_RATE: Hertz = 48_000;
/** Keeps the textbook's bound clear of the edge, where a mode has no velocity to read. */
const SPACING_MARGIN = 1.02;

export interface CurvedBridge {
  readonly radius: Metres;
  /** From the string's end to where the bridge touches the resting string. */
  readonly crest: Metres;
}

/** Height of the bridge against the resting string; NaN past its end. */
export function curvedSurface({ radius, crest }: CurvedBridge, x: Metres): Metres {
  return x <= BRIDGE_LENGTH ? -((x - crest) ** 2) / (2 * radius) : NaN;
}

/** The most intervals that are stable at this fineness, by the textbook's bound. */
export function stableIntervals(string: StiffString, fineness: number): number {
  const step: Seconds = 1 / (fineness * REFERENCE_RATE);
  const spread = waveSpeed(string) ** 2 * step * (step + 4 * string.friction);
  const bending = (16 * string.stiffness * step ** 2) / string.density;
  const spacing = Math.sqrt((spread + Math.sqrt(spread ** 2 + bending)) / 2);
  return Math.floor(string.length / (SPACING_MARGIN * spacing));
}

/** The tuned stencil with about `fineness` steps in a 48,000th of a second. */
export function contactStencil(string: StiffString, sampleRate: Hertz, fineness: number): SampledStencil {
  const oversampling = oversamplingFor(fineness * REFERENCE_RATE, sampleRate);

  // The grid comes from the fineness alone, so it is the same at every sample rate.
  const intervals = Math.min(MAX_CONTACT_INTERVALS, stableIntervals(string, fineness));
  const band = Math.min(bandSize(string, REFERENCE_RATE), intervals >> 1);
  const tuned = designStencil(string, {
    band,
    sampleRate,
    oversamplings: [oversampling],
    grids: [intervals],
    shortfall: () => 0,
  });
  return (
    tuned ?? { ...textbookCoefficients(string, 1 / (sampleRate * oversampling), intervals), oversampling }
  );
}

/** The bridge as the grid meets it. */
export function bridgeContact(bridge: CurvedBridge, spacing: Metres, heard: boolean): Contact {
  const surface = new Float64Array(Math.floor(BRIDGE_LENGTH / spacing)).map((_, k) =>
    curvedSurface(bridge, Math.min(BRIDGE_LENGTH, (k + 1) * spacing)),
  );
  return new Contact({ surface, first: 1, heard }, spacing);
}

/**
 * The grid's own pull on its end for a metre of mode n, shear included. Most of the contact's force is met by the
 * end, and only this weight cancels that part exactly; the tension's pull alone would leave the chatter in the sound.
 */
export function endForce({ stencil, forcePerMove }: Grid, n: number): number {
  const pull = polynomialAt(stencil.restoring, modeEigenvalue(stencil.intervals, n));
  return (forcePerMove * pull) / (2 * Math.tan((n * Math.PI) / (2 * stencil.intervals)));
}
