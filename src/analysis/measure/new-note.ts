// The note that has just begun, among those that still ring.
import type { Seconds } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { levelOf } from './level.ts';
import { hearNote, type HeardNote } from './pitch.ts';
import { highestFrequency, resample } from './resample.ts';
import { hearOpening } from './tones.ts';

/** So much of what comes before a note, and of the note, is enough to tell it. */
export const EARSHOT: Seconds = 0.52;
/** The sound just before an onset already has some of the note. */
export const ONSET_DOUBT: Seconds = 0.025;

/** A note has so many partials, or one that is this many times higher than the noise around it. */
const SURE = { partials: 5, clearance: 60 };

export interface NewNote extends HeardNote {
  /** The share of the new sound that its partials have, and the share of all the sound that is new. */
  readonly share: number;
  readonly newShare: number;
  readonly level: number;
  /** False for the hoot of a room, which is one wavering peak in its noise. */
  readonly isTone: boolean;
}

export function hearNewNote(after: Signal, before: Signal): NewNote | undefined {
  const level = levelOf(after.samples);
  const opening = hearOpening(resample(after), highestFrequency(after.sampleRate), level, resample(before));
  const heard = hearNote(opening.tones);
  if (!heard) return undefined;
  const share = opening.shareOf(heard.members);
  const isTone = heard.members.length >= SURE.partials || opening.clearanceOf(heard.members) > SURE.clearance;
  return { ...heard, share, newShare: opening.newShare, level, isTone };
}
