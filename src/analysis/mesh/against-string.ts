import { InputError } from '../../physics/input-error.ts';
import type { Metres } from '../../physics/units.ts';
import { placeFret } from './fit-scale.ts';
import type { FretPlace, FretReport } from './types.ts';

export interface StringFretReport {
  /** In metres from the measured nut, against equal temperament on the string's length. */
  readonly frets: readonly FretPlace[];
  /** The size of the largest error. */
  readonly worstError: Metres;
  /** By fret number, the share of the open string that still sounds: 1 at index 0, NaN for a missing fret. */
  readonly soundingRatios: readonly number[];
}

/**
 * The frets as a string meets them, once the guitar is scaled so that its nut and saddle lie `length` apart.
 * @example
 * againstString(await measureOwnGuitar(), 0.65).soundingRatios[12]; // 0.5
 */
export function againstString(report: FretReport, length: Metres): StringFretReport {
  const { nut, saddle } = report;
  if (!nut || !saddle) {
    throw new InputError(
      `The model's ${nut ? 'saddle' : 'nut'} was not found, so no string can be laid on it.`,
    );
  }
  const metresPerUnit = length / nutToSaddle(report);
  const frets = report.frets.map(({ fret, distance }) =>
    placeFret(fret, (distance - nut.offset) * metresPerUnit, length),
  );
  const soundingRatios = [1, ...Array.from({ length: frets[frets.length - 1].fret }, () => NaN)];
  for (const { fret, distance } of frets) soundingRatios[fret] = 1 - distance / length;
  return { frets, worstError: Math.max(...frets.map(({ error }) => Math.abs(error))), soundingRatios };
}

/** From the measured nut to the measured saddle, in the model's units; NaN if either was not found. */
export function nutToSaddle({ scaleLength, nut, saddle }: FretReport): number {
  return nut && saddle ? scaleLength + saddle.offset - nut.offset : NaN;
}
