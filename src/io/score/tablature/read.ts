// Text tablature, as people post it.
import { checkNoteCount } from '../../../model/score/limits.ts';
import {
  byTime,
  endOf,
  harmonicInterval,
  type Curve,
  type Score,
  type ScoreNote,
  type Track,
} from '../../../model/score/types.ts';
import { InputError } from '../../../physics/input-error.ts';
import type { Seconds } from '../../../physics/units.ts';
import { linePitches, readHeading, type Heading } from './heading.ts';
import { marksAlong, type Marked } from './marks.ts';
import { columnTimes, type Onset } from './rhythm.ts';
import { findStaves, type Bar, type Stave } from './staves.ts';

const VELOCITIES = { usual: 0.75, ghost: 0.55 };
/** A note that nothing stops rings this long. */
const RING: Seconds = 2.5;
/** It is stopped by a note this many semitones from it, or one for which the hand must move this many frets. */
const CLASH = { semitones: 2, frets: 5 };
const PROGRAMS = { steel: 25, electric: 27 };
/** Far more than the longest piece that is played has. */
const MOST_COLUMNS = 2e6;

/** Staves that are for one instrument, each with its bars' lines in the order of `open`, lowest string first. */
interface Instrument {
  readonly open: readonly number[];
  readonly bars: Bar[];
  barred: boolean;
}

export function readTablature(text: string): Score {
  // In a sound file or a picture, some bytes will always look like a stave.
  const isText = !text.slice(0, text.length >> 1).includes('\0');
  if (isText && text.length > 3 * MOST_COLUMNS)
    throw new InputError(
      'it is more text than the tablature of the longest piece that is played, which is 30 minutes.',
    );
  const { staves, words } = findStaves(isText ? text : '');
  if (staves.length === 0)
    throw new InputError(
      'it is not a score. Guitar Pro, MusicXML and MIDI files are read, and text tablature with 4 to 8 lines such as e|--0--3--|.',
    );
  const heading = readHeading(words);
  const parts = instrumentsOf(staves, heading).map((instrument) => trackOf(instrument, heading));
  const tracks = parts.map(({ track }) => track);
  checkNoteCount(tracks.reduce((count, { notes }) => count + notes.length, 0));
  const [{ bars, end }] = parts.toSorted((a, b) => b.track.notes.length - a.track.notes.length);
  return { title: heading.title, tracks, bars, duration: end };
}

/** A stave that shows only some of an instrument's strings joins it. */
function instrumentsOf(staves: readonly Stave[], heading: Heading): Instrument[] {
  const known = new Map<string, number[]>();
  const pitchesOf = ({ labels }: Stave): number[] => {
    const pitches = known.get(labels.join()) ?? linePitches(labels, heading);
    known.set(labels.join(), pitches);
    return pitches;
  };
  const sizes = [...new Set(staves.map(({ labels }) => labels.length))].sort((a, b) => b - a);
  const instruments: Instrument[] = [];
  const homes = new Map<number, { instrument: Instrument; rows: number[] }>();
  for (const size of sizes) {
    // Often only the first stave has labels.
    const ofSize = staves.filter(({ labels }) => labels.length === size);
    const pitches = pitchesOf(ofSize.find(({ labels }) => labels[0]) ?? ofSize[0]);
    const larger = instruments.find(({ open }) => pitches.every((pitch) => open.includes(pitch)));
    const order = pitches.map((_, row) => row);
    if (!isUpsideDown(pitches)) order.reverse();
    const instrument = larger ?? { open: order.map((row) => pitches[row]), bars: [], barred: false };
    if (!larger) instruments.push(instrument);
    homes.set(size, {
      instrument,
      rows: larger ? larger.open.map((pitch) => pitches.indexOf(pitch)) : order,
    });
  }
  for (const stave of staves) {
    const { instrument, rows } = homes.get(stave.labels.length) ?? { instrument: instruments[0], rows: [] };
    const bars = stave.bars.map(({ lines, palm }) => ({
      palm,
      lines: rows.map((row) => lines[row] ?? '-'.repeat(palm.length)),
    }));
    instrument.barred ||= bars.length > 1;
    for (let time = 0; time < stave.times; time++) for (const bar of bars) instrument.bars.push(bar);
    checkNoteCount(instrument.bars.length);
  }
  return instruments;
}

function isUpsideDown(pitches: readonly number[]): boolean {
  return pitches.every((pitch, i) => i === 0 || pitch > pitches[i - 1]);
}

/** Plays twice what lies between repeat signs: a colon, a star or an o just inside a bar line. */
function withRepeats(bars: readonly Bar[]): Bar[] {
  const played: Bar[] = [];
  let from = 0;
  bars.forEach((bar, i) => {
    if (bar.lines.some((line) => /^(:|[*o](?!\d))/.test(line))) from = i;
    played.push(bar);
    if (!bar.lines.some((line) => /(:|(?<!\d)[*o])$/.test(line.slice(-2)))) return;
    for (; from <= i; from++) played.push(bars[from]);
  });
  return played;
}

function trackOf(
  { open, bars: written, barred }: Instrument,
  heading: Heading,
): { track: Track; bars: Seconds[]; end: Seconds } {
  const bars = withRepeats(written);
  const starts = [0];
  for (const { palm } of bars) starts.push(starts[starts.length - 1] + palm.length);
  if (starts[bars.length] > MOST_COLUMNS) checkNoteCount(Infinity);
  const palm = bars.map((bar) => bar.palm).join('');
  const unknown = new Set<string>();
  const marked = open
    .flatMap((_, string) =>
      marksAlong(bars.map(({ lines }) => lines[string]).join(''), unknown).map((mark) => ({
        ...mark,
        string,
      })),
    )
    .sort((a, b) => a.column - b.column);
  checkNoteCount(marked.length);
  const { onsets, onsetOf } = groupOnsets(marked);
  const times = columnTimes(onsets, starts, heading, barred);
  const timeAt = (column: number): Seconds => {
    const whole = Math.min(times.length - 2, Math.floor(column));
    return times[whole] + (column - whole) * (times[whole + 1] - times[whole]);
  };
  const notes = marked.map((mark, i): ScoreNote => {
    const time = times[onsetOf[i].column];
    const curveOf = (points: Marked['bend']): Curve | undefined =>
      points.length > 0
        ? points.map(([column, value]) => [column <= mark.column ? 0 : timeAt(column) - time, value])
        : undefined;
    const { string, fret, attack, harmonic, vibrato } = mark;
    return {
      time,
      duration: RING,
      pitch: open[string] + heading.capo + fret + harmonicInterval(harmonic),
      velocity: mark.ghost ? VELOCITIES.ghost : VELOCITIES.usual,
      string,
      fret,
      attack,
      mute: mark.dead ? 'dead' : palm[mark.column] === ' ' ? undefined : 'palm',
      harmonic,
      bend: curveOf(mark.bend),
      slide: curveOf(mark.slide),
      vibrato,
    };
  });
  const isElectric = open.length > 6 || notes.some(({ bend, mute }) => bend ?? mute === 'palm');
  const ended = withEnds(notes, (open[0] < 30 && open.length < 6) || notes.some(({ bend }) => bend)).sort(
    byTime,
  );
  const track = {
    name: `${open.length} strings`,
    program: heading.program ?? (isElectric ? PROGRAMS.electric : PROGRAMS.steel),
    tuning: open,
    capo: heading.capo,
    notes: ended,
    remarks: [
      'Text tablature has no rhythm of its own, so the spacing gives it.',
      ...(unknown.size > 0
        ? [
            `These marks are not followed: ${[...unknown]
              .slice(0, 12)
              .join(' ')
              .replaceAll(/\p{Cc}/gu, '?')}`,
          ]
        : []),
    ],
  };
  return {
    track,
    bars: starts.slice(0, -1).map((column) => times[column]),
    end: Math.max(endOf(ended), times[times.length - 1]),
  };
}

/** Figures that share a column are one chord, however those of one and two digits are lined up. */
function groupOnsets(marked: readonly Marked[]): { onsets: Onset[]; onsetOf: Onset[] } {
  const onsets: Onset[] = [];
  const onsetOf = marked.map(({ column, end }) => {
    if (column >= (onsets.at(-1)?.end ?? 0)) onsets.push({ column, end });
    return onsets[onsets.length - 1];
  });
  return { onsets, onsetOf };
}

/** Notes ring on, as in an arpeggio, until a player would have stopped them. A bass, or a solo with bends, has one at a time. */
function withEnds(notes: readonly ScoreNote[], single: boolean): ScoreNote[] {
  return notes.map((note, i) => {
    const { time, string, pitch, fret = 0 } = note;
    for (let j = i + 1; j < notes.length && notes[j].time < time + RING; j++) {
      const next = notes[j];
      const stops =
        single ||
        next.string === string ||
        (note.bend ?? note.vibrato ?? note.mute) !== undefined ||
        Math.abs(next.pitch - pitch) <= CLASH.semitones ||
        (fret > 0 && next.fret !== 0 && Math.abs((next.fret ?? 0) - fret) >= CLASH.frets);
      if (stops && next.time > time) return { ...note, duration: next.time - time };
    }
    return note;
  });
}
