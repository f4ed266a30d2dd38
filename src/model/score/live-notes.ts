// Notes that come one by one, from a program or a keyboard, and must each find a string among those already given.
import { InputError } from '../../physics/input-error.ts';
import { midiName, midiNumber, noteFrequency } from '../../physics/temperament.ts';
import type { Seconds } from '../../physics/units.ts';
import { packCues, type CuedEvent, type Cues } from '../guitar/cues.ts';
import { BEND_RANGE } from '../guitar/events.ts';
import { checkKeys, quote, readNumberField, type NumberField } from '../schema/field.ts';
import { fingerNotes } from './fingering.ts';
import { endEvent, noteEvents } from './note-events.ts';
import { isOnNeck, type Fretboard } from './shapes.ts';
import { LONGEST_RING } from './sounding.ts';
import { byTime, type PlacedNote, type ScoreNote } from './types.ts';

/** A name such as "E3" or "Bb2", or a MIDI number. */
export type NoteName = string | number;

/** A note to play. Times are on the audio context's clock, and are now if they are left out or past. */
export interface NoteStart {
  readonly note: NoteName;
  /** 0 to 1; by default 0.8. */
  readonly velocity?: number;
  readonly time?: Seconds;
  /** Without one it rings until it is stopped, or its string is needed. */
  readonly duration?: Seconds;
  /** From 0, the lowest. By default, where a hand would play it. */
  readonly string?: number;
  /** The semitones by which it is already bent. */
  readonly bend?: number;
}

/** Which notes are meant, and when: by default all of them, now. */
export interface NoteStop {
  readonly note?: NoteName;
  readonly time?: Seconds;
}

/** A bend of the notes that sound at its time. */
export interface NoteBend extends NoteStop {
  /** From the note's own pitch: 4 up at most, and 12 down. */
  readonly semitones: number;
  /** How long the bend takes; by default 0.1 s. */
  readonly duration?: Seconds;
}

/** What the audio thread has yet to be told. */
export interface NoteChanges {
  /** Their times count from 0 on the context's clock. */
  readonly cues: Cues;
  readonly cancelled: readonly number[];
}

interface LiveNote {
  readonly id: number;
  note: ScoreNote;
  /** Once it has been sent. */
  placed?: PlacedNote;
}

const USUAL = { velocity: 0.8, bendTime: 0.1 as Seconds };
/** A new note's place depends on those up to this long before and after it. */
const NEIGHBOURHOOD: Seconds = 2;

function read(
  given: unknown,
  name: string,
  min: number,
  max: number,
  more: Partial<NumberField> = {},
): number {
  return readNumberField({ label: '', help: '', unit: '', min, max, ...more }, given, name);
}

export class LiveNotes {
  private board: Fretboard;
  private readonly now: () => Seconds;
  private notes: LiveNote[] = [];
  private fresh: LiveNote[] = [];
  /** They wait until the fresh notes have their strings. */
  private later: (() => CuedEvent | undefined)[] = [];
  /** They come before a note that begins at the same time. */
  private readonly hushes: CuedEvent[] = [];
  private cancelled: number[] = [];
  private count = 0;

  constructor(board: Fretboard, now: () => Seconds) {
    this.board = board;
    this.now = now;
  }

  /** For another guitar, which has none of the notes so far. */
  restart(board: Fretboard): void {
    this.board = board;
    [this.notes, this.fresh, this.later] = [[], [], []];
  }

  /** Gives what stops this one note. @throws InputError for one that this guitar cannot play. */
  start(given: NoteStart): (time?: Seconds) => void {
    checkKeys(given, ['note', 'velocity', 'time', 'duration', 'string', 'bend'], 'A note has no field');
    const { open, lastFret } = this.board;
    const pitch = readNote(given.note);
    const string =
      given.string === undefined
        ? undefined
        : read(given.string, 'string', 0, open.length - 1, { integer: true });
    const strings = string === undefined ? open : [open[string]];
    if (!isOnNeck(pitch, { open: strings, lastFret }))
      throw new InputError(
        `${string === undefined ? 'This guitar' : `String ${string}`} has the notes from ${midiName(Math.min(...strings))} to ${midiName(Math.max(...strings) + lastFret)}, and not ${midiName(pitch)}.`,
      );
    const note: ScoreNote = {
      time: this.timeOf(given.time),
      duration: read(given.duration ?? Infinity, 'duration', 0, Infinity, { unit: 's' }),
      pitch,
      velocity: read(given.velocity ?? USUAL.velocity, 'velocity', 0, 1),
      string,
      bend: [[0, read(given.bend ?? 0, 'bend', BEND_RANGE.min, BEND_RANGE.max)]],
    };
    // A piece's notes have the positive numbers.
    const live = { id: --this.count, note };
    this.notes.push(live);
    this.fresh.push(live);
    return (time) => this.end(live, this.timeOf(time));
  }

  /** Notes that would begin later are cancelled, unless both a note and a time are named. */
  stop(given: NoteStop): void {
    checkKeys(given, ['note', 'time'], 'stop has no field');
    const time = this.timeOf(given.time);
    if (given.note === undefined) this.hushes.push({ type: 'hush', delay: time });
    const sparesLater = given.note !== undefined && given.time !== undefined;
    for (const live of this.named(given.note))
      if (!sparesLater || live.note.time < time) this.end(live, time);
  }

  bend(given: NoteBend): void {
    checkKeys(given, ['semitones', 'note', 'time', 'duration'], 'A bend has no field');
    const delay = this.timeOf(given.time);
    const semitones = read(given.semitones, 'semitones', BEND_RANGE.min, BEND_RANGE.max);
    const time = read(given.duration ?? USUAL.bendTime, 'duration', 0, LONGEST_RING, { unit: 's' });
    for (const live of this.named(given.note)) {
      if (live.note.time > delay || live.note.time + live.note.duration <= delay) continue;
      this.later.push(
        () =>
          live.placed && { type: 'bend', note: live.id, string: live.placed.string, semitones, time, delay },
      );
    }
  }

  /** All that has been asked for since the last time. Notes that were given together are fingered together. */
  take(): NoteChanges {
    const events = [
      ...this.hushes.splice(0),
      ...this.placeFresh(),
      ...this.later.flatMap((event) => event() ?? []),
    ];
    const changes = { cues: packCues(events), cancelled: this.cancelled };
    const past = this.now() - NEIGHBOURHOOD;
    this.notes = this.notes.filter(
      ({ note, placed }) =>
        placed && note.duration > 0 && note.time + Math.min(note.duration, LONGEST_RING) > past,
    );
    [this.fresh, this.later, this.cancelled] = [[], [], []];
    return changes;
  }

  private placeFresh(): CuedEvent[] {
    const fresh = this.fresh.filter(({ note }) => note.duration > 0 && note.velocity > 0);
    if (fresh.length === 0) return [];
    const from = fresh.reduce((first, { note }) => Math.min(first, note.time), Infinity) - NEIGHBOURHOOD;
    const to = fresh.reduce((last, { note }) => Math.max(last, note.time), 0) + NEIGHBOURHOOD;
    const around = this.notes.filter(
      ({ note, placed }) => placed && note.duration > 0 && note.time < to && note.time + note.duration > from,
    );
    const all = [...around, ...fresh].sort((a, b) => byTime(a.note, b.note));
    const places = fingerNotes(
      all.map(({ note, placed }) => ({ ...note, string: (placed ?? note).string })),
      this.board,
    );
    return all.flatMap((live, i) => {
      const placed = places[i];
      if (live.placed || !placed) return [];
      live.placed = placed;
      const events = noteEvents(placed, live.id, this.board.lastFret);
      return placed.duration < Infinity ? [...events, endEvent(placed, live.id)] : events;
    });
  }

  private end(live: LiveNote, time: Seconds): void {
    const { id, note, placed } = live;
    if (time >= note.time + note.duration) return;
    live.note = { ...note, duration: Math.max(0, time - note.time) };
    if (!placed) return;
    // The audio thread is a little ahead, and may have begun a note that is cancelled.
    if (time <= note.time) this.cancelled.push(id);
    this.later.push(() => endEvent({ ...placed, duration: time - note.time }, id));
  }

  private named(note: NoteName | undefined): LiveNote[] {
    const pitch = note === undefined ? undefined : readNote(note);
    return this.notes.filter((live) => (pitch ?? live.note.pitch) === live.note.pitch);
  }

  private timeOf(given: unknown): Seconds {
    return Math.max(this.now(), read(given ?? 0, 'time', 0, 1e7, { unit: 's' }));
  }
}

function readNote(given: unknown): number {
  const pitch = typeof given === 'string' ? midiNumber(noteFrequency(given.trim())) : given;
  if (Number.isInteger(pitch)) return Number(pitch);
  throw new InputError(`note must be a name such as E3 or Bb2, or a whole MIDI number; not ${quote(given)}.`);
}
