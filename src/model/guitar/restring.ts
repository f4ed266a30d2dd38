// Other strings, or another tuning, on the same guitar.
import { InputError } from '../../physics/input-error.ts';
import { bestSetbacks } from '../../physics/setup/compensation.ts';
import { noteFrequency } from '../../physics/temperament.ts';
import type { Hertz, Metres } from '../../physics/units.ts';
import { quote } from '../schema/field.ts';
import {
  readDescription,
  stringsOnNeck,
  writePitch,
  type GuitarDescription,
  type StringDescription,
} from './description.ts';
import { GUITARS } from './guitars.ts';

/**
 * The open strings' notes in each named tuning, low string first.
 * @example
 * TUNINGS['drop-d'][0]; // 'D2'
 */
export const TUNINGS: Readonly<Record<string, readonly string[]>> = {
  standard: ['E2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  'drop-d': ['D2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  dadgad: ['D2', 'A2', 'D3', 'G3', 'A3', 'D4'],
  'open-g': ['D2', 'G2', 'D3', 'G3', 'B3', 'D4'],
};

const SETS = { steel: GUITARS.steel.strings, nylon: GUITARS.classical.strings };
export type StringSet = keyof typeof SETS;

/** A note with no octave lies at most this many semitones above its string's present one. Strings are mostly tuned down. */
const MOST_RISE = 4;

function wireOf({
  kind,
  gauge,
  density,
  stiffness,
  axialStiffness,
}: StringDescription): Partial<StringDescription> {
  return { kind, gauge, density, stiffness, axialStiffness };
}

export function stringSetOf({ strings }: GuitarDescription): StringSet | undefined {
  const wires = JSON.stringify(strings.map(wireOf));
  return (Object.keys(SETS) as StringSet[]).find((set) => JSON.stringify(SETS[set].map(wireOf)) === wires);
}

/** The saddle and the nut move by what the new strings need over the old, so it is as well or as badly in tune as before. */
export function restring(guitar: GuitarDescription, set: StringSet, name: string): GuitarDescription {
  if (stringSetOf(guitar) === set) return guitar;
  if (guitar.strings.length !== SETS[set].length)
    throw new InputError(`${name} is a set of six, and this guitar has ${guitar.strings.length} strings.`);
  const restrung = guitar.strings.map((string, i) => ({ ...string, ...wireOf(SETS[set][i]) }));
  const [was, needed] = [guitar.strings, restrung].map((strings) =>
    stringsOnNeck({ ...guitar, strings }).map((string, i) =>
      bestSetbacks({ ...string, pitch: SETS[set][i].pitch }),
    ),
  );
  const strings = restrung.map((string, i) => {
    const moved = (key: 'saddleSetback' | 'nutSetback'): Metres =>
      toMicrometres(string[key] + toMicrometres(needed[i][key] - was[i][key]));
    return { ...string, saddleSetback: moved('saddleSetback'), nutSetback: moved('nutSetback') };
  });
  return readDescription({ ...guitar, strings });
}

export function toMicrometres(length: Metres): Metres {
  return Math.round(1e6 * length) / 1e6 || 0;
}

/** Its tuning's name, or else its notes. */
export function tuningOf(guitar: GuitarDescription): string {
  const notes = notesOf(guitar);
  return Object.keys(TUNINGS).find((name) => TUNINGS[name].join(' ') === notes) ?? notes;
}

export function notesOf({ strings }: GuitarDescription): string {
  return strings.map(({ pitch }) => writePitch(pitch)).join(' ');
}

export function retune(guitar: GuitarDescription, tuning: string, name: string): GuitarDescription {
  const pitches = readTuning(guitar, tuning, name);
  return readDescription({
    ...guitar,
    strings: guitar.strings.map((string, i) => ({ ...string, pitch: pitches[i] })),
  });
}

/** From a tuning's name, or from notes such as "D2 A2 D3 G3 B3 E4", "Eb-Ab-Db-Gb-Bb-Eb" or "CGDGCD". */
export function readTuning({ strings }: GuitarDescription, tuning: string, name: string): Hertz[] {
  const text = tuning.trim();
  const key = text.toLowerCase().replaceAll(' ', '-');
  const named = Object.hasOwn(TUNINGS, key) ? TUNINGS[key] : undefined;
  // Run together, a "b" may be a note or a flat.
  const runTogether = [/[a-g][#♯♭]?\d?/gi, /[a-gA-G][#♯♭b]?\d?/g]
    .map((note): string[] => text.match(note) ?? [])
    .filter((notes) => notes.join('') === text);
  const notes =
    named ??
    runTogether.find(({ length }) => length === strings.length) ??
    runTogether.at(0) ??
    text.split(/[\s,;\p{Dash}]+/u);
  const pitches = notes.map((note, i) => pitchNear(note, strings[Math.min(i, strings.length - 1)].pitch));
  if (pitches.some((pitch) => !(pitch > 0)))
    throw new InputError(
      `${name} must be one of ${Object.keys(TUNINGS).join(', ')}, or notes from the low string up such as "D2 A2 D3 G3 B3 E4"; not ${quote(tuning)}.`,
    );
  if (notes.length !== strings.length)
    throw new InputError(
      `${name} ${quote(tuning)} has ${notes.length} notes, and this guitar has ${strings.length} strings.`,
    );
  return pitches;
}

function pitchNear(note: string, present: Hertz): Hertz {
  if (/^\d/.test(note)) return Number(note);
  if (/\d$/.test(note)) return noteFrequency(note);
  const octave = Math.floor(Math.log2(present / noteFrequency(`${note}0`)) + (MOST_RISE + 0.5) / 12);
  return noteFrequency(`${note}${octave}`);
}
