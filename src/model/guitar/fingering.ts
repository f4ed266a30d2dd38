// Where the fingers go for a chord, on any guitar.
import { noteFrequency, noteNumber } from '../../physics/temperament.ts';
import { parseChord } from './chord.ts';
import type { GuitarDescription } from './description.ts';
import { TUNINGS } from './restring.ts';

/** A fret for each string, low first; null where it is left out. */
export type Fingering = readonly (number | null)[];

/** As they are fingered in standard tuning, each with its root lowest. */
export const CHORDS: Readonly<Record<string, string>> = {
  C: 'x32010',
  G: '320003',
  D: 'xx0232',
  A: 'x02220',
  E: '022100',
  Am: 'x02210',
  Em: '022000',
  Dm: 'xx0231',
  F: '133211',
};

const STANDARD = TUNINGS.standard.map((note) => noteNumber(noteFrequency(note)));
/** A string that is tuned down by up to this many semitones is stopped that much higher. */
const MOST_DROP = 2;
const FIRST_POSITION = [0, 1, 2, 3, 4, 5];

export function openStrings({ strings }: GuitarDescription): Fingering {
  return strings.map(() => 0);
}

/** The usual notes, if the top six strings can give them; else the chord's nearest note on each string, from its root up. */
export function fingeringOf(chord: string, { strings }: GuitarDescription): Fingering {
  const open = strings.map(({ pitch }) => noteNumber(pitch));
  const usual = parseChord(CHORDS[chord]);
  const extra = open.length - STANDARD.length;
  const drops = STANDARD.map((note, i) => note - open[i + extra]);
  if (drops.every((drop) => drop >= 0 && drop <= MOST_DROP))
    return [
      ...open.slice(0, extra).map(() => null),
      ...usual.map((fret, i) => (fret === null ? null : fret + drops[i])),
    ];
  const tones = usual.flatMap((fret, i) => (fret === null ? [] : [(STANDARD[i] + fret) % 12]));
  const fretFor = (note: number, wanted: number[]): number | null =>
    FIRST_POSITION.find((fret) => wanted.includes((note + fret) % 12)) ?? null;
  const lowest = open.findIndex((note) => fretFor(note, [tones[0]]) !== null);
  return open.map((note, i) => (i < lowest ? null : fretFor(note, i === lowest ? [tones[0]] : tones)));
}
