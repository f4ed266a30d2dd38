// Strings and frets for notes that have none. It follows the few best hands through the piece, and keeps the one that had the easiest time.
import type { Seconds } from '../../physics/units.ts';
import { isOnNeck, shapesFor, spanCost, stoppedPitch, type Fretboard, type Shape } from './shapes.ts';
import type { PlacedNote, ScoreNote } from './types.ts';

/** Notes that begin this close together are one chord. */
export const TOGETHER: Seconds = 0.03;
const HANDS_FOLLOWED = 16;
/** The fourth finger lies this many frets above the first. */
const REACH = 3;
const COSTS = { shift: 1.5, shiftedFret: 0.3, cutShort: 5, letGo: 1.5, stifled: 15, brokenSlur: 4 };
/** With this long to do it in, a shift is half as hard. */
const LEISURE: Seconds = 1;
/** A note that loses this much of its length has been cut short in full. */
const MISSED: Seconds = 0.3;
/** One that has sounded for less than this has hardly been heard. */
const HEARD: Seconds = 0.1;

interface Hand {
  readonly cost: number;
  /** The first finger's fret, or 0 before the first stopped note. */
  readonly position: number;
  /** The last note on each string, and its fret. */
  readonly notes: readonly (ScoreNote | undefined)[];
  readonly frets: readonly number[];
  readonly path?: Path;
}

interface Path {
  readonly shape: Shape;
  readonly before?: Path;
}

type Move = Pick<Hand, 'cost' | 'position'> & { readonly from: Hand; readonly shape: Shape };

/** For each of `notes`, which are in order of time, its place; undefined if it is off the neck or no string is free. */
export function fingerNotes(notes: readonly ScoreNote[], board: Fretboard): (PlacedNote | undefined)[] {
  const chords = chordsOf(notes.filter((note) => isOnNeck(stoppedPitch(note), board))).map((chord) =>
    thinned(chord, board.open.length),
  );
  const known = new Map<string, Shape[]>();
  let hands: Hand[] = [
    { cost: 0, position: 0, notes: board.open.map(() => undefined), frets: [...board.open] },
  ];
  chords.forEach((chord, i) => {
    const key = chord.map((note) => 10 * stoppedPitch(note) + (note.string ?? 9)).join();
    const shapes = known.get(key) ?? shapesFor(chord, board);
    known.set(key, shapes);
    hands = advance(hands, chord, shapes, i > 0 ? chord[0].time - chords[i - 1][0].time : Infinity);
  });
  const placed = new Map<ScoreNote, PlacedNote>();
  for (let { path } = hands[0], i = chords.length - 1; path; path = path.before, i--) {
    const { strings, frets } = path.shape;
    chords[i].forEach((note, j) => {
      if (strings[j] >= 0) placed.set(note, { ...note, string: strings[j], fret: frets[j] });
    });
  }
  return notes.map((note) => placed.get(note));
}

/** The notes that begin together, each lowest first. */
export function chordsOf<Note extends ScoreNote>(notes: readonly Note[]): Note[][] {
  const chords: Note[][] = [];
  for (const note of notes) {
    const last = chords.at(-1);
    if (last && note.time - last[0].time < TOGETHER) last.push(note);
    else chords.push([note]);
  }
  return chords.map((chord) => chord.sort((a, b) => a.pitch - b.pitch));
}

/** Of too many notes, the bass and the top stay, and then those that add a new note to the chord. */
function thinned(chord: ScoreNote[], most: number): ScoreNote[] {
  if (chord.length <= most) return chord;
  const [bass, ...rest] = chord;
  const fromTop = [bass, ...rest.toReversed()];
  const named = new Set<number>();
  const distinct = fromTop.filter(({ pitch }, i) => named.size < named.add(pitch % 12).size || i === 1);
  return [...new Set([...distinct, ...fromTop])].slice(0, most).sort((a, b) => a.pitch - b.pitch);
}

function advance(hands: Hand[], chord: ScoreNote[], shapes: Shape[], wait: Seconds): Hand[] {
  const haste = 1 - Math.min(1, wait / LEISURE) / 2;
  const { time } = chord[0];
  // Of the moves that end alike only the easiest is followed.
  const moves = new Map<number, Move>();
  for (const from of hands) {
    const ringing = from.notes.reduce(
      (bits, note, string) =>
        note && note.time + note.duration > time + TOGETHER ? bits | (1 << string) : bits,
      0,
    );
    shapes.forEach((shape, i) => {
      const position =
        shape.low === 0
          ? from.position
          : Math.min(shape.low, Math.max(from.position || 1, shape.high - REACH));
      const shift = from.position === 0 ? 0 : Math.abs(position - from.position);
      const cost =
        from.cost +
        shape.cost +
        (shift > 0 ? haste * (COSTS.shift + COSTS.shiftedFret * shift) : 0) +
        harm(from, ringing, chord, shape);
      const key = (i << 16) | (position << 8) | ringing;
      if (cost < (moves.get(key)?.cost ?? Infinity)) moves.set(key, { cost, position, from, shape });
    });
  }
  return [...moves.values()]
    .sort((a, b) => a.cost - b.cost)
    .slice(0, HANDS_FOLLOWED)
    .map(({ cost, position, from, shape }) => {
      const [notes, frets] = [from.notes.slice(), from.frets.slice()];
      shape.strings.forEach((string, i) => {
        if (string < 0) return;
        notes[string] = chord[i];
        frets[string] = shape.frets[i];
      });
      return { cost, position, notes, frets, path: { shape, before: from.path } };
    });
}

/** What a shape does to the notes that ring, and to slurs that need the string of the note before. */
function harm({ notes, frets }: Hand, ringing: number, chord: ScoreNote[], shape: Shape): number {
  const { time } = chord[0];
  let cost = 0;
  for (let string = 0; string < notes.length; string++) {
    const held = notes[string];
    const taker = shape.strings.indexOf(string);
    const left = held ? held.time + held.duration - time : -Infinity;
    if (taker >= 0 && chord[taker].attack && Math.abs(left) > TOGETHER) cost += COSTS.brokenSlur;
    if (!held || !(ringing & (1 << string))) continue;
    const missed = Math.min(1, left / MISSED);
    if (taker >= 0) {
      if (held.pitch !== chord[taker].pitch)
        cost += time - held.time < HEARD ? COSTS.stifled : COSTS.cutShort * missed;
    } else if (frets[string] > 0 && shape.low > 0) {
      const span = Math.max(shape.high, frets[string]) - Math.min(shape.low, frets[string]);
      cost += missed * Math.min(2 * COSTS.letGo, COSTS.letGo * spanCost(span) * 0.4);
    }
  }
  return cost;
}
