// The guitar for a part, and how it is strung and tuned.
import { InputError } from '../../physics/input-error.ts';
import { bestSetbacks } from '../../physics/setup/compensation.ts';
import { midiFrequency } from '../../physics/temperament.ts';
import {
  GUITAR_FIELDS,
  openPitches,
  readDescription,
  stringsOnNeck,
  type GuitarDescription,
  type StringDescription,
} from '../guitar/description.ts';
import { GUITARS, type GuitarName } from '../guitar/guitars.ts';
import { toMicrometres } from '../guitar/restring.ts';
import { GUITAR_PROGRAMS, type Track } from './types.ts';

/** A string is tuned up or down by up to this many semitones. Beyond that another is put on. */
const RETUNED = { up: 2, down: 4 };
/** Open strings that lie lower than this on average, as MIDI numbers, are a bass's. */
const BASS_STRINGS = 42;

export function nearestGuitar({ program = -1, tuning, notes }: Track): GuitarName {
  const named = GUITAR_PROGRAMS[program]?.guitar;
  if (tuning && tuning.reduce((sum, pitch) => sum + pitch) / tuning.length < BASS_STRINGS) return 'bass';
  if (named !== 'electric') return named ?? 'classical';
  const lowest = lowestPitch(notes);
  const [seventh, sixth] = openPitches(GUITARS['seven-string']);
  return (tuning ? tuning.length > 6 : lowest >= seventh - 2 && lowest < sixth - 2) ? 'seven-string' : named;
}

export function lowestPitch(notes: Track['notes']): number {
  return notes.reduce((low, { pitch }) => Math.min(low, pitch), Infinity);
}

/** The tuning in which the low string reaches this note, if it can be let down so far: by a tone, as is usual, or more. */
export function loweredFor(open: readonly number[], lowest: number): number[] | undefined {
  const drop = open[0] - lowest;
  return drop > RETUNED.down ? undefined : open.with(0, open[0] - (drop > 0 ? Math.max(2, drop) : 0));
}

/** The same guitar with these open strings, and at least this many frets; undefined if there can be no such guitar. */
export function strungFor(
  guitar: GuitarDescription,
  tuning: readonly number[],
  frets: number,
): GuitarDescription | undefined {
  const own = openPitches(guitar);
  const isWithin = (i: number, pitch: number): boolean =>
    pitch - own[i] <= RETUNED.up && own[i] - pitch <= RETUNED.down;
  const nearest = (pitch: number): number =>
    own.reduce((best, each, i) => (Math.abs(each - pitch) < Math.abs(own[best] - pitch) ? i : best), 0);
  const strings = tuning.map((pitch, place): StringDescription => {
    const i = tuning.length === own.length && isWithin(place, pitch) ? place : nearest(pitch);
    const string = guitar.strings[i];
    if (pitch === own[i]) return string;
    return isWithin(i, pitch) ? { ...string, pitch: midiFrequency(pitch) } : regauged(guitar, string, pitch);
  });
  try {
    return readDescription({
      ...guitar,
      strings,
      frets: Math.min(GUITAR_FIELDS.frets.max, Math.max(guitar.frets, frets)),
    });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A string of the same kind that has nearly the same tension at another pitch, with the saddle and nut set for it. */
function regauged(guitar: GuitarDescription, like: StringDescription, note: number): StringDescription {
  const { kind, scale, action, nutAction, saddleSetback, nutSetback } = like;
  const pitch = midiFrequency(note);
  const gauge = toMicrometres(like.gauge * (like.pitch / pitch) ** 0.8);
  const string = { pitch, kind, gauge, scale, action, nutAction, saddleSetback, nutSetback };
  const best = bestSetbacks(stringsOnNeck({ ...guitar, strings: [string] })[0]);
  return {
    ...string,
    saddleSetback: toMicrometres(best.saddleSetback),
    nutSetback: toMicrometres(best.nutSetback),
  };
}
