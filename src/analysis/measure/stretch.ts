// Where in a recording the note is.
import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import type { Envelope } from './envelope.ts';
import type { NoteSpan, Stretch } from './types.ts';

/** The envelope's steps in a block: longer than a period of the lowest note, so that the level does not flicker. */
const BLOCK_STEPS = 8;
/** A level that lasts fewer blocks than this is a click. */
const CLICK_BLOCKS = 3;
/** The note has begun when it reaches this share of its loudest. */
const ONSET_SHARE = 0.25;
/** Left out after the onset: the noise of the pick or the hammer. */
export const ATTACK: Seconds = 0.02;
const SHORTEST: Seconds = 0.1;
const LONGEST_FOUND: Seconds = 6;
const LONGEST_GIVEN: Seconds = 30;
/** A new note is this many times louder than the blocks before it, and at least this share of the first. */
const NEW_NOTE_RISE = 2;
const NEW_NOTE_SHARE = 0.1;
/** Noise before a note stays low for this many blocks, and the dip of a beat does not. */
const QUIET_BLOCKS = 8;
/** A hand has stopped the note if its level falls this many times further over a few blocks than over those before. */
const MUTING_FALL = 3;
/** And if it stays this many times lower from so many blocks on. Otherwise it was a beat, or the end of a knock. */
const MUTED = { fall: 12, blocks: 7 };
const GONE_SHARE = 1e-4;

export interface FoundStretch extends Required<Stretch> {
  /** The rms level of the note at its loudest. */
  readonly loudest: number;
}

/** The loudest note within what is given, from just after its onset until it ends. A `span` says which of many is meant. */
export function findStretch(
  { powers, step, duration }: Envelope,
  asked: Stretch,
  span?: NoteSpan,
): FoundStretch {
  const given = { from: asked.from ?? (span && span.onset + ATTACK), to: asked.to };
  const [start, end] = [given.from ?? 0, Math.min(given.to ?? span?.end ?? duration, duration)];
  if (duration < SHORTEST + BLOCK_STEPS * step)
    throw new InputError(`The recording is too short to measure: ${duration.toFixed(2)} s.`);
  if (!(start >= 0 && end - start >= SHORTEST))
    throw new InputError(
      `The stretch must be at least ${SHORTEST} s long, and lie within the recording's ${duration.toFixed(2)} s.`,
    );
  if (!powers.every(Number.isFinite))
    throw new InputError('The recording is damaged: some of its samples are not numbers.');

  const stepOf = (block: number): number => Math.round(start / step) + block * BLOCK_STEPS;
  const powersOf = (first: number, last: number): number[] => powers.slice(stepOf(first), stepOf(last + 1));
  const levels = Array.from({ length: Math.floor((end - start) / step / BLOCK_STEPS) }, (_, block) =>
    Math.sqrt(sum(powersOf(block, block)) / BLOCK_STEPS),
  );
  const lasting = levels.map((_, block) => Math.min(...levels.slice(block, block + CLICK_BLOCKS)));
  const top = lasting.reduce((best, level, block) => (level > lasting[best] ? block : best), 0);
  const loudest = levels[top];

  const first = firstBlock(levels, top);
  const before = Math.max(0, first - 1);
  const rising = powersOf(before, first + 1);
  const least = Math.max(ONSET_SHARE * loudest, first > 1 ? NEW_NOTE_RISE * levels[first - 2] : 0);
  const threshold = Math.min(least ** 2, Math.max(...rising));
  const onset = stepOf(before) + rising.findIndex((power) => power >= threshold);
  // A given start holds unless there is only room noise there.
  const from = (first <= 1 || span) && given.from !== undefined ? given.from : onset * step + ATTACK;
  const to =
    given.to === undefined
      ? Math.min(Math.max(stepOf(endBlock(levels, top)) * step, from + SHORTEST), from + LONGEST_FOUND, end)
      : Math.min(end, from + LONGEST_GIVEN);
  if (to < from + SHORTEST)
    throw new InputError(`The sound starts too near the end to measure: it needs ${SHORTEST} s.`);
  return { from, to, loudest };
}

/** The block in which the note that is loudest at `top` begins. In loud noise only a sudden rise tells. */
function firstBlock(levels: readonly number[], top: number): number {
  for (let block = top; block > 0; block--) {
    if (levels[block - 1] <= ONSET_SHARE * levels[top]) return block;
    const before = levels.slice(Math.max(0, block - QUIET_BLOCKS), block);
    if (before.length > CLICK_BLOCKS && levels[block] > NEW_NOTE_RISE * Math.max(...before)) return block;
  }
  return 0;
}

/** The first block after `top` in which the note has gone, is being stopped, or gives way to another. */
function endBlock(levels: readonly number[], top: number): number {
  const loudestBefore = (block: number): number =>
    Math.max(...levels.slice(Math.max(top, block - CLICK_BLOCKS), block));
  for (let block = top + 2 * CLICK_BLOCKS; block < levels.length; block++) {
    const before = loudestBefore(block);
    const after = loudestBefore(Math.min(levels.length - 1, block + CLICK_BLOCKS) + CLICK_BLOCKS);
    const earlier = loudestBefore(Math.max(top + 1, block - 2 * CLICK_BLOCKS));
    const isNewNote = levels[block] > Math.max(NEW_NOTE_RISE * before, NEW_NOTE_SHARE * levels[top]);
    const isMuted =
      before / after > MUTING_FALL * Math.max(1, earlier / before) ** 2 &&
      levels
        .slice(block + MUTED.blocks, block + 2 * MUTED.blocks)
        .every((level) => level < before / MUTED.fall);
    if (isNewNote) return block - 1;
    if (isMuted || levels[block] < GONE_SHARE * levels[top]) return block;
  }
  return levels.length;
}
