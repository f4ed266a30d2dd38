// Finding one's place in a piece.
import type { Seconds } from '../../physics/units.ts';
import type { ScoreNote } from './types.ts';

/** A note that began this long ago has died away. */
export const LONGEST_RING: Seconds = 30;

/** How many of these, which are in order, begin by this time. */
export function countBy<Item>(
  items: readonly Item[],
  time: Seconds,
  timeOf: (item: Item) => Seconds,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those that sound at some time between the two. */
export function notesBetween<Note extends ScoreNote>(
  notes: readonly Note[],
  from: Seconds,
  to: Seconds,
): Note[] {
  const [first, end] = [from - LONGEST_RING, to].map((time) => countBy(notes, time, (note) => note.time));
  return notes.slice(first, end).filter(({ time, duration }) => time + duration > from);
}

/** Counted from 0. */
export function barAt(bars: readonly Seconds[], time: Seconds): number {
  return Math.max(0, countBy(bars, time + 1e-6, (start) => start) - 1);
}
