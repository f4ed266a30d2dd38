// From a score to what one guitar plays of it.
import { midiName } from '../../physics/temperament.ts';
import type { Seconds } from '../../physics/units.ts';
import { formatMinutes } from '../format.ts';
import { openPitches, type GuitarDescription } from '../guitar/description.ts';
import { BEND_RANGE } from '../guitar/events.ts';
import { notesOf } from '../guitar/restring.ts';
import {
  PLAYING_SETTINGS,
  resolveGuitar,
  settingsFor,
  type GuitarInput,
  type GuitarSettings,
} from '../guitar/settings.ts';
import type { CuedPiece } from '../guitar/transport.ts';
import { readValues, type Naming, type Schema } from '../schema/schema.ts';
import { fingerNotes } from './fingering.ts';
import { loweredFor, lowestPitch, nearestGuitar, strungFor } from './instrument.ts';
import { pieceCues } from './note-events.ts';
import { partOf, type Part } from './part.ts';
import { fretboardOf, isOnNeck, stoppedPitch, type Fretboard } from './shapes.ts';
import { endOf, GUITAR_PROGRAMS, type PlacedNote, type Score, type ScoreNote } from './types.ts';

const DROPPED_NAMED = 6;

export const ARRANGING_SETTINGS = {
  track: {
    label: 'Track',
    unit: '',
    min: 1,
    max: 9999,
    integer: true,
    help: 'The one track to play, counted from 1. By default, the one that is most like a guitar.',
  },
  transpose: {
    label: 'Transpose',
    unit: '',
    min: -24,
    max: 24,
    integer: true,
    initial: 0,
    slider: { min: -12, max: 12 },
    help: 'Moves every note by this many semitones.',
  },
} satisfies Schema;

/** Any of the guitar's settings, which then replace what the score asks for; a `track`; and semitones to `transpose` by. */
export type ArrangingInput = GuitarInput & {
  readonly track?: number | string;
  readonly transpose?: number | string;
};

/** A score as one guitar plays it. */
export interface Arrangement extends CuedPiece {
  readonly title: string;
  readonly settings: GuitarSettings;
  /** The score's tracks that are played, counted from 1. */
  readonly tracks: readonly number[];
  /** In order of time. Each ends by the next on its string. */
  readonly notes: readonly PlacedNote[];
  readonly dropped: readonly ScoreNote[];
  readonly bars: readonly Seconds[];
  /** What was done to it and what was not followed, in sentences. */
  readonly remarks: readonly string[];
}

/**
 * Chooses a guitar for a score, tunes it, and gives each note a string and a fret.
 * @throws InputError for a setting that is unknown or out of range, or a track that cannot be played.
 * @example
 * const notes = [38, 57, 66].map((pitch) => ({ time: 0, duration: 1, pitch, velocity: 0.8 }));
 * arrangeScore({ title: '', tracks: [{ name: '', notes }], bars: [], duration: 1 }).settings.tuning; // 'drop-d'
 */
export function arrangeScore(score: Score, input: ArrangingInput = {}, nameOf?: Naming): Arrangement {
  const { track: given, transpose: semitones, ...asked } = input;
  const { track, transpose = 0 } = readValues(
    ARRANGING_SETTINGS,
    { track: given, transpose: semitones },
    '',
    nameOf,
  );
  const part = partOf(score, track);
  const remarks = [...part.remarks];
  const { program = -1 } = part;
  const usual = resolveGuitar({
    guitar: nearestGuitar(part),
    drive: GUITAR_PROGRAMS[program]?.drive,
    capo: Math.min(PLAYING_SETTINGS.capo.max, part.capo ?? 0),
  });
  const chosen = resolveGuitar(asked, usual, nameOf);
  const octave = !part.tuning && isWrittenHigh(part.notes, chosen) ? -12 : 0;
  if (octave)
    remarks.push('It goes above the top fret, so it is played an octave lower, as guitar music sounds.');
  const notes = part.notes.map((note) => ({ ...note, pitch: note.pitch + octave + transpose }));
  const guitar = asked.tuning === undefined ? tunedFor({ ...part, notes }, chosen, asked) : chosen.guitar;
  if (notesOf(guitar) !== notesOf(chosen.guitar)) remarks.push(`The guitar is tuned to ${notesOf(guitar)}.`);
  const settings = settingsFor(guitar, chosen);
  const board = fretboardOf(settings);
  const kept = keptFingering(notes, part, board);
  if (!kept)
    remarks.push(`The fingering is Monochord’s own${part.tuning ? ', since the score’s does not fit' : ''}.`);
  const places =
    kept ??
    fingerNotes(
      notes.map((note) => ({ ...note, string: undefined })),
      board,
    );
  const placed = oneAtATime(places.filter((note) => note !== undefined));
  const dropped = notes.filter((_, i) => !places[i]);
  return {
    title: score.title,
    settings,
    tracks: part.tracks,
    notes: placed,
    dropped,
    bars: score.bars.length > 0 ? score.bars : [0],
    duration: Math.max(score.duration, endOf(placed)),
    remarks: [...remarks, ...aboutBends(placed), ...aboutDropped(dropped, board)],
    cues: pieceCues(placed, board.lastFret),
  };
}

function isWrittenHigh(notes: readonly ScoreNote[], settings: GuitarSettings): boolean {
  const { open, lastFret } = fretboardOf(settings);
  const top = Math.max(...open) + lastFret;
  return notes.some(({ pitch }) => pitch > top) && lowestPitch(notes) - 12 >= open[0] - 2;
}

/** A guitar that was asked for keeps its number of strings and frets. */
function tunedFor(
  { tuning, notes }: Part,
  { guitar, capo }: GuitarSettings,
  asked: GuitarInput,
): GuitarDescription {
  const isFree = asked.guitar === undefined;
  if (tuning && (isFree || isAlike(tuning, openPitches(guitar)))) {
    const top = notes.reduce((most, { fret = 0 }) => Math.max(most, fret + capo), 0);
    const strung = strungFor(guitar, tuning, isFree ? top : 0);
    if (strung) return strung;
  }
  const open = openPitches(guitar);
  const inReach = notes.filter(({ pitch }) => loweredFor(open, pitch - capo));
  return strungFor(guitar, loweredFor(open, lowestPitch(inReach) - capo) ?? open, 0) ?? guitar;
}

function isAlike(tuning: readonly number[], open: readonly number[]): boolean {
  return tuning.length === open.length && tuning.every((pitch, i) => Math.abs(pitch - open[i]) < 8);
}

/** Each note on the string that the score gives it, if every one can stay there. */
function keptFingering(notes: ScoreNote[], { tuning }: Part, board: Fretboard): PlacedNote[] | undefined {
  if (!tuning) return undefined;
  // A guitar with more strings has them at the bass.
  const extra = board.open.length - tuning.length;
  const placed = notes.map((note) => {
    const string = (note.string ?? NaN) + extra;
    const fret = stoppedPitch(note) - board.open[string];
    return { ...note, string, fret: note.mute === 'dead' ? Math.max(0, fret) : fret };
  });
  return placed.every(({ fret }) => fret >= 0 && fret <= board.lastFret) ? placed : undefined;
}

function oneAtATime(notes: readonly PlacedNote[]): PlacedNote[] {
  const next: Seconds[] = [];
  return notes
    .toReversed()
    .map((note) => {
      const room = (next[note.string] ?? Infinity) - note.time;
      next[note.string] = note.time;
      return room < note.duration ? { ...note, duration: room } : note;
    })
    .reverse();
}

function aboutBends(notes: readonly PlacedNote[]): string[] {
  const { min, max } = BEND_RANGE;
  return notes.some(({ bend }) => bend?.some(([, semitones]) => semitones > max || semitones < min))
    ? [`Bends stop at ${max} semitones up and ${-min} down.`]
    : [];
}

function aboutDropped(dropped: readonly ScoreNote[], board: Fretboard): string[] {
  const causeOf = (note: ScoreNote): string => {
    if (isOnNeck(stoppedPitch(note), board)) return 'with no string free';
    return note.pitch < Math.min(...board.open) ? 'too low for this guitar' : 'too high for this guitar';
  };
  return [...new Set(dropped.map(causeOf))].map((cause) => {
    const notes = dropped.filter((note) => causeOf(note) === cause);
    const named = notes
      .slice(0, DROPPED_NAMED)
      .map(({ pitch, time }) => `${midiName(pitch)} at ${formatMinutes(time)}`);
    const more = notes.length > named.length ? `, and ${notes.length - named.length} more` : '';
    return `${notes.length === 1 ? '1 note is' : `${notes.length} notes are`} dropped, ${cause}: ${named.join(', ')}${more}.`;
  });
}
