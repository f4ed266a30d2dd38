import { USUAL_PLACE } from '../../physics/guitar/pick.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Fraction, Seconds } from '../../physics/units.ts';
import { checkKeys, quote } from '../schema/field.ts';

import { SETTINGS } from '../settings/table.ts';
import type { GuitarEvent } from './types.ts';

/** How the hand goes across the strings. */
export interface Stroke {
  readonly strength: number;
  readonly position: Fraction;
  /** From one string to the next. */
  readonly spacing: Seconds;
}

const COUNTS: Readonly<Record<number, string>> = { 4: 'four', 5: 'five', 6: 'six', 7: 'seven', 8: 'eight' };
const BETWEEN_FRETS = /\s*[,\p{Dash}]\s*|\s+/u;

export const DEFAULT_STROKE: Stroke = { strength: 0.5, position: USUAL_PLACE, spacing: 0.012 };

/**
 * The fret of each string, low string first, from "x02210", "x 0 2 2 1 0" or "x-12-14-14-13-12". A muted string is null.
 * @throws InputError if the text is not a chord on a guitar with this many frets and strings.
 * @example
 * parseChord('x02210'); // [null, 0, 2, 2, 1, 0]
 */
export function parseChord(
  text: string,
  fretCount: number = SETTINGS.fret.max,
  strings: number = 6,
): (number | null)[] {
  const plain = String(text).trim().replaceAll('×', 'x');
  const marks = plain.split(BETWEEN_FRETS.test(plain) ? BETWEEN_FRETS : '');
  if (marks.length !== strings || !marks.every((mark) => /^(x|\d+)$/i.test(mark))) {
    const example = (frets: string, between: string): string =>
      frets.split(' ').slice(-strings).join(between);
    throw new InputError(
      `A chord is ${COUNTS[strings] ?? strings} frets from the low string up, with x for a muted one, such as ${example('x x 0 2 2 1 0 0', '')}, ${example('x x x 3 2 0 1 0', '-')} or ${example('x x x 12 14 14 13 12', ',')}; not ${quote(text)}.`,
    );
  }
  return marks.map((mark) => {
    if (Number(mark) > fretCount)
      throw new InputError(`The guitar has ${fretCount} frets, so there is no fret ${mark}.`);
    return /x/i.test(mark) ? null : Number(mark);
  });
}

/** As `parseChord` reads it. */
export function writeChord(frets: readonly (number | null)[]): string {
  return frets.map((fret) => fret ?? 'x').join(frets.some((fret) => (fret ?? 0) > 9) ? ',' : '');
}

/**
 * A downward strum, from the first string that sounds. A finger stays on each muted one.
 * @example
 * strumEvents(parseChord('x02210'), { spacing: 0.02 }).filter(({ type }) => type === 'pluck').length; // 5
 */
export function strumEvents(chord: readonly (number | null)[], stroke: Partial<Stroke> = {}): GuitarEvent[] {
  checkKeys(stroke, Object.keys(DEFAULT_STROKE), 'A stroke has no field');
  const { strength, position, spacing } = { ...DEFAULT_STROKE, ...stroke };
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
