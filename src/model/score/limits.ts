import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';

const MOST_MEGABYTES = 20;
const MOST_MINUTES = 30;
const MOST_NOTES = 200_000;

export function checkScoreSize(name: string, bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(`${name}: it is larger than ${MOST_MEGABYTES} MB, the most for a score.`);
}

export function checkNoteCount(notes: number): void {
  if (notes > MOST_NOTES)
    throw new InputError(
      `it has more than ${MOST_NOTES.toLocaleString('en')} notes, with its repeats, which is the most that is played.`,
    );
}

export function checkLength(duration: Seconds): void {
  if (!(duration <= 60 * MOST_MINUTES))
    throw new InputError(
      `it lasts more than ${MOST_MINUTES} minutes, with its repeats, which is the most that is played.`,
    );
}
