// What the hands do for each note.
import { USUAL_PLACE } from '../../physics/guitar/pick.ts';
import { equalTemperedRatio } from '../../physics/temperament.ts';
import type { Seconds } from '../../physics/units.ts';
import { packCues, type CuedEvent, type Cues } from '../guitar/cues.ts';
import { BEND_RANGE } from '../guitar/events.ts';
import { TOGETHER } from './fingering.ts';
import type { Curve, PlacedNote } from './types.ts';

/** The strength of velocity 1. It leaves room to even out the weak notes before they buzz. */
const HARDEST = 0.55;
const VIBRATO = { depth: 0.4, rate: 5.5, after: 0.08 as Seconds };
/** A harmonic is one partial of many, so it is plucked harder. */
const HARMONIC_EFFORT = 1.7;
/** A finger has less to give than a pick. */
const LEGATO_EFFORT = 1.4;

/** The cues of a piece whose notes are in order of time, and do not overlap on a string. */
export function pieceCues(notes: readonly PlacedNote[], lastFret: number): Cues {
  const events: CuedEvent[] = [];
  const last: ({ note: PlacedNote; id: number } | undefined)[] = [];
  notes.forEach((note, i) => {
    const before = last[note.string];
    const follows = before !== undefined && note.time - before.note.time - before.note.duration < TOGETHER;
    if (before && !follows) events.push(endEvent(before.note, before.id));
    events.push(...noteEvents(note, i + 1, lastFret, follows ? before.note : undefined));
    last[note.string] = { note, id: i + 1 };
  });
  for (const each of last) if (each) events.push(endEvent(each.note, each.id));
  return packCues(events);
}

export function endEvent({ time, duration, string }: PlacedNote, id: number): CuedEvent {
  return { type: 'lift', note: id, string, delay: time + duration };
}

/** All but its end. `before` is the note that has the string until then. */
export function noteEvents(note: PlacedNote, id: number, lastFret: number, before?: PlacedNote): CuedEvent[] {
  const { time, duration, string, harmonic, bend = [], slide = [] } = note;
  const fretAt = (offset: number): number => Math.min(lastFret, Math.max(0, note.fret + Math.round(offset)));
  const at = (after: Seconds): { note: number; string: number; delay: Seconds } => ({
    note: id,
    string,
    delay: time + after,
  });
  const events = [{ ...at(0), ...attackOf(note, fretAt(slide.at(0)?.[1] ?? 0), before) } as CuedEvent];
  if (harmonic) events.push({ type: 'touch', ...at(0), harmonic });
  for (const [from, span, value] of movesOf([[0, 0], ...bend], duration)) {
    const semitones = Math.min(BEND_RANGE.max, Math.max(BEND_RANGE.min, value));
    events.push({ type: 'bend', ...at(from), semitones, time: span });
  }
  for (const [from, span, value] of movesOf(slide, duration))
    events.push({ type: 'slide', ...at(from), fret: fretAt(value), time: span });
  if (note.vibrato)
    events.push({ type: 'vibrato', ...at(VIBRATO.after), depth: VIBRATO.depth, rate: VIBRATO.rate });
  return events;
}

function attackOf(
  { velocity, attack, mute, harmonic }: PlacedNote,
  fret: number,
  before?: PlacedNote,
): object {
  const strength = HARDEST * velocity ** 1.5;
  if (mute === 'dead') return { type: 'dead', strength, position: USUAL_PLACE };
  const from = before && before.fret + (before.slide?.at(-1)?.[1] ?? 0);
  if (attack === 'none' && from === fret) return { type: 'fret', fret };
  if (attack === 'hammer' && (fret > 0 || (from ?? 0) > 0))
    return { type: fret < (from ?? 0) ? 'pull' : 'hammer', fret, strength: LEGATO_EFFORT * strength };
  // Half way to the harmonic's first node, where it swings most.
  if (harmonic)
    return {
      type: 'pluck',
      fret,
      strength: HARMONIC_EFFORT * strength,
      position: Math.min(USUAL_PLACE, equalTemperedRatio(fret) / (2 * harmonic)),
    };
  return { type: 'pluck', fret, strength, position: USUAL_PLACE, palm: mute === 'palm' };
}

/** Each change in a curve that begins while its note lasts: when, over how long, and to what. */
function movesOf(curve: Curve, duration: Seconds): (readonly [Seconds, Seconds, number])[] {
  return curve.slice(1).flatMap(([time, value], i) => {
    const [from, was] = curve[i];
    return value === was || from >= duration ? [] : [[from, Math.max(0, time - from), value] as const];
  });
}
