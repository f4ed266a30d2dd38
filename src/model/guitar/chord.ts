import { InputError } from '../../physics/input-error.ts';
import type { Fraction, Seconds } from '../../physics/units.ts';
import { quote } from '../settings/field.ts';
import { GUITAR_STRINGS } from '../settings/presets.ts';
import { SETTINGS } from '../settings/table.ts';
import type { GuitarEvent } from './types.ts';

export interface Stroke {
  readonly strength: number;
  readonly position: Fraction;
  /** From one string to the next. */
  readonly spacing: Seconds;
}

export const DEFAULT_STROKE: Stroke = { strength: 0.5, position: 0.15, spacing: 0.012 };

/**
 * The fret of each string, low string first, from "x02210" or "x,12,14,14,13,12". A muted string is null.
 * @throws InputError if the text is not a chord.
 */
export function parseChord(text: string): (number | null)[] {
  const marks = text.trim().split(text.includes(',') ? /\s*,\s*/ : '');
  if (marks.length !== GUITAR_STRINGS.length || !marks.every((mark) => /^(x|\d+)$/i.test(mark))) {
    throw new InputError(
      `A chord is six frets from the low string up, with x for a muted one, such as 022100 or x,12,14,14,13,12; not ${quote(text)}.`,
    );
  }
  return marks.map((mark) => {
    if (Number(mark) > SETTINGS.fret.max)
      throw new InputError(`The guitar has ${SETTINGS.fret.max} frets, so there is no fret ${mark}.`);
    return /x/i.test(mark) ? null : Number(mark);
  });
}

/** As `parseChord` reads it. */
export function writeChord(frets: readonly (number | null)[]): string {
  return frets.map((fret) => fret ?? 'x').join(frets.some((fret) => (fret ?? 0) > 9) ? ',' : '');
}

/** A downward strum, from the first string that sounds. A finger stays on each muted one. */
export function strumEvents(
  chord: readonly (number | null)[],
  { strength, position, spacing }: Stroke = DEFAULT_STROKE,
): GuitarEvent[] {
  const first = chord.findIndex((fret) => fret !== null);
  return chord.flatMap((fret, string): GuitarEvent[] =>
    fret === null
      ? [{ type: 'damp', string, hold: true }]
      : [
          { type: 'fret', string, fret },
          { type: 'pluck', string, fret, strength, position, delay: (string - first) * spacing },
        ],
  );
}
