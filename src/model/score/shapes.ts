// The ways in which one hand could hold some notes at once.
import { openPitches, type GuitarDescription } from '../guitar/description.ts';
import { harmonicInterval, type ScoreNote } from './types.ts';

/** What there is to play on. */
export interface Fretboard {
  /** The MIDI number of each string at the capo, lowest first. */
  readonly open: readonly number[];
  readonly lastFret: number;
}

export interface Shape {
  /** For each note; -1 where it is left out. */
  readonly strings: readonly number[];
  readonly frets: readonly number[];
  /** The lowest and the highest stopped fret, or 0 if all the strings are open. */
  readonly low: number;
  readonly high: number;
  /** How awkward it is. A short shift of the hand costs about 2. */
  readonly cost: number;
}

const MOST_SHAPES = 24;
/** By the distance from the lowest stopped fret to the highest, and for each fret beyond. */
const SPAN_COSTS = [0, 0, 0, 0.4, 2.5, 14];
const COSTS = { beyondSpan: 6, fret: 0.07, overBody: 0.25, fifthFinger: 5, outerVoiceLeftOut: 30 };
/** Above this fret the body is in the hand's way. */
const JOINT = 12;

export function fretboardOf({
  guitar,
  capo,
}: {
  readonly guitar: GuitarDescription;
  readonly capo: number;
}): Fretboard {
  return { open: openPitches(guitar).map((pitch) => pitch + capo), lastFret: guitar.frets - capo };
}

export function stoppedPitch({ pitch, harmonic }: Pick<ScoreNote, 'pitch' | 'harmonic'>): number {
  return pitch - harmonicInterval(harmonic);
}

export function isOnNeck(pitch: number, { open, lastFret }: Fretboard): boolean {
  return open.some((string) => pitch >= string && pitch <= string + lastFret);
}

/** The easiest first, of those that leave out the fewest. The notes come lowest first, and one that has a string keeps it. */
export function shapesFor(notes: readonly ScoreNote[], { open, lastFret }: Fretboard): Shape[] {
  const found: Shape[] = [];
  const strings: number[] = [];
  const frets: number[] = [];
  const place = (i: number, used: number, spare: number): void => {
    if (i === notes.length) return void found.push(shapeOf([...strings], [...frets]));
    open.forEach((pitch, string) => {
      const fret = stoppedPitch(notes[i]) - pitch;
      if (used & (1 << string) || fret < 0 || fret > lastFret || (notes[i].string ?? string) !== string)
        return;
      [strings[i], frets[i]] = [string, fret];
      place(i + 1, used | (1 << string), spare);
    });
    [strings[i], frets[i]] = [-1, 0];
    if (spare > 0) place(i + 1, used, spare - 1);
  };
  for (let spare = 0; found.length === 0; spare++) place(0, 0, spare);
  return found.sort((a, b) => a.cost - b.cost).slice(0, MOST_SHAPES);
}

export function spanCost(span: number): number {
  const last = SPAN_COSTS.length - 1;
  return SPAN_COSTS[Math.min(span, last)] + COSTS.beyondSpan * Math.max(0, span - last);
}

export function shapeOf(strings: number[], frets: number[]): Shape {
  const stopped = frets.filter((fret) => fret > 0);
  const [low, high] = stopped.length > 0 ? [Math.min(...stopped), Math.max(...stopped)] : [0, 0];
  // The first finger can lie across the lowest fret, unless an open string would be under it.
  const barredFrom = Math.min(...strings.filter((_, i) => frets[i] === low));
  const canBar = !strings.some((string, i) => string > barredFrom && frets[i] === 0);
  const fingers = canBar ? 1 + stopped.filter((fret) => fret > low).length : stopped.length;
  const cost =
    spanCost(high - low) +
    stopped.reduce((sum, fret) => sum + COSTS.fret * fret + COSTS.overBody * Math.max(0, fret - JOINT), 0) +
    COSTS.fifthFinger * Math.max(0, fingers - 4) +
    COSTS.outerVoiceLeftOut * (Number(strings[0] < 0) + Number(strings[strings.length - 1] < 0));
  return { strings, frets, low, high, cost };
}
