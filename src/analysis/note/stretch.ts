// Where in a recording the note is.
import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { levelOf, meanOf } from './level.ts';
import type { Stretch } from './types.ts';

/** Longer than a period of the lowest note, so that the level does not flicker. */
const BLOCK: Seconds = 0.04;
/** A level that lasts fewer blocks than this is a click. */
const CLICK_BLOCKS = 3;
/** The note has begun when it reaches this share of its loudest. */
const ONSET_SHARE = 0.25;
/** Left out after the onset: the noise of the pick or the hammer. */
const ATTACK: Seconds = 0.02;
const SHORTEST: Seconds = 0.1;
const LONGEST_FOUND: Seconds = 6;
const LONGEST_GIVEN: Seconds = 30;
/** A new note is this many times louder than the blocks before it, and at least this share of the first. */
const NEW_NOTE_RISE = 2;
const NEW_NOTE_SHARE = 0.1;
/** A hand has stopped the note if its level falls this many times further over a few blocks than over those before. */
const MUTING_FALL = 3;
const GONE_SHARE = 1e-4;

export interface FoundStretch extends Required<Stretch> {
  /** The rms level of the note at its loudest. */
  readonly loudest: number;
}

export function cut({ samples, sampleRate }: Signal, from: Seconds, to: Seconds): Signal['samples'] {
  return samples.subarray(Math.round(from * sampleRate), Math.round(to * sampleRate));
}

/** The loudest note within what is given, from just after its onset until it ends. */
export function findStretch(signal: Signal, given: Stretch): FoundStretch {
  const duration = signal.samples.length / signal.sampleRate;
  const [start, end] = [given.from ?? 0, Math.min(given.to ?? duration, duration)];
  if (duration < SHORTEST + BLOCK)
    throw new InputError(`The recording is too short to measure: ${duration.toFixed(2)} s.`);
  if (!(start >= 0 && end - start >= SHORTEST))
    throw new InputError(
      `The stretch must be at least ${SHORTEST} s long, and lie within the recording's ${duration.toFixed(2)} s.`,
    );

  const timeOf = (block: number): Seconds => start + block * BLOCK;
  const levels = Array.from({ length: Math.floor((end - start) / BLOCK) }, (_, block) =>
    levelOf(cut(signal, timeOf(block), timeOf(block + 1))),
  );
  if (!levels.every(Number.isFinite))
    throw new InputError('The recording is damaged: some of its samples are not numbers.');
  const lasting = levels.map((_, block) => Math.min(...levels.slice(block, block + CLICK_BLOCKS)));
  const top = lasting.reduce((best, level, block) => (level > lasting[best] ? block : best), 0);
  const loudest = levels[top];

  let first = top;
  while (first > 0 && levels[first - 1] > ONSET_SHARE * loudest) first--;
  // A given start holds unless there is only room noise there.
  const from =
    first <= 1 && given.from !== undefined
      ? given.from
      : onsetBetween(signal, timeOf(Math.max(0, first - 1)), timeOf(first + 1)) + ATTACK;
  const to =
    given.to === undefined
      ? Math.min(Math.max(timeOf(endBlock(levels, top)), from + SHORTEST), from + LONGEST_FOUND, end)
      : Math.min(end, from + LONGEST_GIVEN);
  if (to < from + SHORTEST)
    throw new InputError(`The sound starts too near the end to measure: it needs ${SHORTEST} s.`);
  return { from, to, loudest };
}

function onsetBetween(signal: Signal, from: Seconds, to: Seconds): Seconds {
  const samples = cut(signal, from, to);
  const mean = meanOf(samples);
  const sizes = Float64Array.from(samples, (sample) => Math.abs(sample - mean));
  const threshold = 2 * ONSET_SHARE * sizes.reduce((most, size) => Math.max(most, size));
  return (
    from +
    Math.max(
      0,
      sizes.findIndex((size) => size > threshold),
    ) /
      signal.sampleRate
  );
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
    const isMuted = before / after > MUTING_FALL * Math.max(1, earlier / before) ** 2;
    if (isNewNote) return block - 1;
    if (isMuted || levels[block] < GONE_SHARE * levels[top]) return block;
  }
  return levels.length;
}
