// Where the fingers go for a chord, on any guitar.
import { get as chordNamed } from '@tonaljs/chord';
import { InputError } from '../../physics/input-error.ts';
import { midiNumber, noteFrequency } from '../../physics/temperament.ts';
import { quote } from '../schema/field.ts';
import { shapeOf } from '../score/shapes.ts';
import { parseChord } from './chord.ts';
import { openPitches, type GuitarDescription } from './description.ts';
import { GUITARS } from './guitars.ts';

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

/** With those whose usual shape is not the one that would be found. */
const USUAL: Readonly<Record<string, string>> = {
  ...CHORDS,
  A7: 'x02020',
  A7sus4: 'x02030',
  C7: 'x32310',
  Cm: 'x35543',
  E5: '022xxx',
  Fmaj7: 'xx3210',
  Gm: '355333',
  Gm7: '353333',
  Bdim: 'x2343x',
};

const STANDARD = openPitches(GUITARS.steel);
/** A string that is tuned down by up to this many semitones is stopped that much higher. */
const MOST_DROP = 2;
/** The first finger is tried up to this fret, and the others lie up to so many above it. */
const HAND = { highest: 10, reach: 3 };
/** On top of what the shape costs the hand. */
const COSTS = {
  lowStringOut: 0.6,
  otherStringOut: 2.2,
  noteOut: 20,
  fifthOut: 1.5,
  innerNoteOut: 2.5,
  openFarAway: 0.9,
  zigzag: 0.25,
};

export function openStrings({ strings }: GuitarDescription): Fingering {
  return strings.map(() => 0);
}

/** Frets are written with figures and crosses, and a name begins with a note. */
export function isChordName(text: string): boolean {
  return /^\s*[a-g]/i.test(text);
}

/**
 * The usual shape, if the top six strings can give its notes; else the easiest full one with the right bass.
 * @throws InputError if there is no such chord.
 */
export function fingeringOf(chord: string, guitar: GuitarDescription): Fingering {
  const name = chord
    .replaceAll(/[\s()]/g, '')
    .replaceAll('♯', '#')
    .replaceAll('♭', 'b')
    .replace(/^.|\/[a-g]/g, (note) => note.toUpperCase());
  const open = openPitches(guitar);
  const extra = open.length - STANDARD.length;
  const drops = STANDARD.map((note, i) => note - open[i + extra]);
  if (!Object.hasOwn(USUAL, name) || !drops.every((drop) => drop >= 0 && drop <= MOST_DROP))
    return easiestShape(tonesOf(name, chord), open);
  return [
    ...open.slice(0, extra).map(() => null),
    ...parseChord(USUAL[name]).map((fret, i) => (fret === null ? null : fret + drops[i])),
  ];
}

interface Tones {
  /** Semitones above C. */
  readonly bass: number;
  /** Each of the chord's notes, with the cost of doing without it. */
  readonly needs: ReadonlyMap<number, number>;
}

function tonesOf(name: string, typed: string): Tones {
  const { notes, intervals, tonic, bass } = chordNamed(
    name.replace('6/9', '69').replace(/(?<=^.[#b]?)M(in|aj)/, 'm$1'),
  );
  const toneOf = (note: string): number =>
    (midiNumber(noteFrequency(`${note[0]}4`)) + note.split('#').length - note.split('b').length) % 12;
  if (!tonic || notes.length === 0)
    throw new InputError(
      `There is no chord ${quote(typed)}. Names are such as Am7, F#m, Bbmaj7, Dsus4 or D/F#.`,
    );
  const isExtended = notes.length > 5;
  const costOf = (interval: string): number =>
    /^(5|12)P/.test(interval) && notes.length > 3
      ? COSTS.fifthOut
      : isExtended && /^(9M|11P)/.test(interval) && interval !== intervals.at(-1)
        ? COSTS.innerNoteOut
        : COSTS.noteOut;
  return {
    bass: toneOf(bass || tonic),
    needs: new Map(notes.map((note, i) => [toneOf(note), costOf(intervals[i])])),
  };
}

function easiestShape({ bass, needs }: Tones, open: readonly number[]): Fingering {
  let best = { cost: Infinity, frets: open.map((): number | null => null) };
  const judge = (frets: (number | null)[]): void => {
    const strings = frets.flatMap((fret, string) => (fret === null ? [] : [string]));
    const held = frets.filter((fret) => fret !== null);
    const pitches = strings.map((string, i) => open[string] + held[i]);
    if (Math.min(...pitches) % 12 !== bass) return;
    const shape = shapeOf(strings, held);
    const missing = [...needs].filter(([tone]) => !pitches.some((pitch) => pitch % 12 === tone));
    const cost =
      shape.cost +
      missing.reduce((sum, [, each]) => sum + each, 0) +
      COSTS.zigzag *
        held.slice(1).reduce((sum, fret, i) => sum + Math.max(0, Math.abs(fret - held[i]) - 1), 0) +
      COSTS.lowStringOut * strings[0] +
      COSTS.otherStringOut * (open.length - strings[0] - strings.length) +
      COSTS.openFarAway * Math.max(0, shape.high - HAND.reach) * Number(held.includes(0));
    if (cost < best.cost) best = { cost, frets };
  };
  for (let low = 1; low <= HAND.highest; low++) {
    const choices = open.map((pitch) => [
      null,
      ...[0, ...Array.from({ length: HAND.reach + 1 }, (_, i) => low + i)].filter((fret) =>
        needs.has((pitch + fret) % 12),
      ),
    ]);
    const extend = (frets: (number | null)[]): void =>
      frets.length === open.length
        ? judge(frets)
        : choices[frets.length].forEach((fret) => extend([...frets, fret]));
    extend([]);
  }
  return best.frets;
}
