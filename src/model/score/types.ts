import type { Seconds } from '../../physics/units.ts';
import type { GuitarName } from '../guitar/guitars.ts';

/** Values at times from a note's start, in order, with even movement between them. */
export type Curve = readonly (readonly [time: Seconds, value: number])[];

/** One note, at its time from the start of the piece. Repeats are written out and ties are joined. */
export interface ScoreNote {
  readonly time: Seconds;
  readonly duration: Seconds;
  /** The MIDI number that sounds, before any bend or slide. */
  readonly pitch: number;
  /** 0 to 1. */
  readonly velocity: number;
  /** From 0, the lowest. */
  readonly string?: number;
  /** From the capo. */
  readonly fret?: number;
  /** In place of a pluck: a hammer-on or a pull-off, or none where a slide arrives. */
  readonly attack?: 'hammer' | 'none';
  readonly mute?: 'dead' | 'palm';
  /** The harmonic of the stopped string that gives its pitch, 2 to 8. */
  readonly harmonic?: number;
  /** In semitones. */
  readonly bend?: Curve;
  /** In frets from its own. */
  readonly slide?: Curve;
  readonly vibrato?: boolean;
}

/** A note with its place on the neck. */
export type PlacedNote = ScoreNote & { readonly string: number; readonly fret: number };

/** One player's part. */
export interface Track {
  readonly name: string;
  /** Its General MIDI instrument, from 0, if it names one. */
  readonly program?: number;
  /** Drums have no notes here. */
  readonly drums?: boolean;
  /** The open strings that its notes' places refer to, as MIDI numbers from the lowest. */
  readonly tuning?: readonly number[];
  readonly capo?: number;
  /** In order of time. */
  readonly notes: readonly ScoreNote[];
  /** What the reader has guessed or could not follow, in sentences. */
  readonly remarks?: readonly string[];
}

/** A piece of music, from any kind of file. */
export interface Score {
  readonly title: string;
  readonly tracks: readonly Track[];
  /** When each bar begins. */
  readonly bars: readonly Seconds[];
  /** It lasts at least as long as its notes. */
  readonly duration: Seconds;
}

/** The General MIDI instruments that are guitars, and how hard an amplifier is driven for each. */
export const GUITAR_PROGRAMS: Readonly<Record<number, { guitar: GuitarName; drive?: number }>> = {
  24: { guitar: 'classical' },
  25: { guitar: 'steel' },
  26: { guitar: 'electric' },
  27: { guitar: 'electric' },
  28: { guitar: 'electric' },
  29: { guitar: 'electric', drive: 0.5 },
  30: { guitar: 'electric', drive: 0.8 },
  31: { guitar: 'electric', drive: 0.5 },
  ...Object.fromEntries([32, 33, 34, 35, 36, 37, 38, 39, 43].map((program) => [program, { guitar: 'bass' }])),
};

/** How far a harmonic lies above its string's note, to the nearest semitone. */
export function harmonicInterval(harmonic: number = 1): number {
  return Math.round(12 * Math.log2(harmonic));
}

export function byTime(a: ScoreNote, b: ScoreNote): number {
  return a.time - b.time || a.pitch - b.pitch;
}

export function endOf(notes: readonly ScoreNote[]): Seconds {
  return notes.reduce((end, { time, duration }) => Math.max(end, time + duration), 0);
}
