// One recording of many notes.
import type { Seconds } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { EARSHOT, hearNewNote, ONSET_DOUBT } from './new-note.ts';
import { OnsetFinder, type Onset } from './onsets.ts';
import { ATTACK } from './stretch.ts';
import type { NoteSpan } from './types.ts';

/** Of onsets that are closer than this, only the strongest counts: the others are the fingers' noise. */
const APART: Seconds = 0.3;
const PIECE: Seconds = 5;
/** A note's partials have this share of what is new, and that has this share of the whole. */
const LEAST = { share: 0.3, newShare: 0.08 };
/** What rises by less than this share of the power of the usual note is a touch on a string, or the room. */
const FAINTEST = 3e-3;

/** Where each note begins, and where the next does; none if there are not `fewest`. `excerpt` is asked for the sound in order, twice over. */
export async function findNotes(
  duration: Seconds,
  excerpt: (from: Seconds, to: Seconds) => Promise<Signal>,
  fewest: number,
): Promise<NoteSpan[]> {
  let finder: OnsetFinder | undefined;
  for (let from = 0; from < duration; from += PIECE) {
    const { samples, sampleRate } = await excerpt(from, from + PIECE);
    (finder ??= new OnsetFinder(sampleRate)).add(samples);
  }
  const candidates = strongest(finder?.onsets ?? []).filter(({ time }) => time < duration - APART / 2);
  if (candidates.length < fewest) return [];
  const notes: Onset[] = [];
  for (const [i, onset] of candidates.entries()) {
    const { time } = onset;
    const before = await excerpt(Math.max(0, time - EARSHOT), Math.max(0, time - ONSET_DOUBT));
    const end = Math.min(time + ATTACK + EARSHOT, (candidates.at(i + 1)?.time ?? Infinity) - ONSET_DOUBT);
    const note = hearNewNote(await excerpt(time + ATTACK, end), before);
    if (note?.isTone && note.share > LEAST.share && note.newShare > LEAST.newShare) notes.push(onset);
  }
  const powers = notes.map(({ power }) => power).sort((a, b) => b - a);
  const heard = notes.filter(({ power }) => power >= FAINTEST * powers[powers.length >> 2]);
  return (heard.length < fewest ? [] : heard).map(({ time }, i) => ({
    onset: time,
    end: i + 1 < heard.length ? heard[i + 1].time - ONSET_DOUBT : duration,
  }));
}

function strongest(onsets: readonly Onset[]): Onset[] {
  // Onsets are a tenth of a second apart at least, so only a few can be near.
  return onsets.filter((onset, i) =>
    onsets
      .slice(Math.max(0, i - 4), i + 5)
      .every((other) => Math.abs(other.time - onset.time) >= APART || other.power <= onset.power),
  );
}
