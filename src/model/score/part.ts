// Which of a score's notes the guitar plays.
import { InputError } from '../../physics/input-error.ts';
import { quote } from '../schema/field.ts';
import { TOGETHER } from './fingering.ts';
import { byTime, GUITAR_PROGRAMS, type Score, type ScoreNote, type Track } from './types.ts';

export type Part = Track & {
  /** The tracks that it is made of, counted from 1. */
  readonly tracks: readonly number[];
  readonly remarks: readonly string[];
};

function trackName({ name }: Pick<Track, 'name'>, number: number): string {
  return name ? `${number} ${quote(name)}` : String(number);
}

/** One track; or by default the one that is most like a guitar, with the others of its instrument if they have no fingering. */
export function partOf({ tracks }: Score, asked?: number): Part {
  const chosen = asked === undefined ? usualTracks(tracks) : [askedTrack(tracks, asked)];
  const [first] = chosen;
  const numbers = chosen.map((track) => tracks.indexOf(track) + 1);
  const all = chosen.flatMap(({ notes }) => notes).sort(byTime);
  const notes = first.tuning ? all : eachOnce(all);
  const others = tracks.filter((track) => !chosen.includes(track) && track.notes.length > 0).length;
  const remarks = [
    chosen.length > 1 && `Tracks ${numbers.join(', ')} are the same instrument, and play together.`,
    others > 0 &&
      asked === undefined &&
      `${others === 1 ? 'Another track is' : `${others} other tracks are`} not played.`,
    tracks.some(({ drums }) => drums) && 'Drums are not played.',
    notes.length < all.length && `Notes that are there twice are played once (${all.length - notes.length}).`,
    ...new Set(chosen.flatMap((track) => track.remarks ?? [])),
  ].filter((remark) => remark !== false);
  return { ...first, notes, tracks: numbers, remarks };
}

function askedTrack(tracks: readonly Track[], number: number): Track {
  const track = tracks.at(number - 1);
  if (!track)
    throw new InputError(
      `There is no track ${number}. There ${tracks.length > 1 ? 'are' : 'is'}: ${tracks.map((each, i) => trackName(each, i + 1)).join(', ')}.`,
    );
  if (track.notes.length === 0)
    throw new InputError(
      `Track ${trackName(track, number)} ${track.drums ? 'is drums, which are never played' : 'has no notes'}.`,
    );
  return track;
}

function usualTracks(tracks: readonly Track[]): Track[] {
  const groups = new Map<unknown, Track[]>();
  for (const track of tracks.filter(({ notes }) => notes.length > 0)) {
    const key = track.tuning ? track : track.program;
    groups.set(key, [...(groups.get(key) ?? []), track]);
  }
  const likeness = ([{ program = -1, tuning }]: Track[]): number => {
    const guitar = GUITAR_PROGRAMS[program]?.guitar;
    return guitar === 'bass' ? 1 : guitar ? 3 : tuning || program < 0 ? 2 : 0;
  };
  const size = (group: Track[]): number => group.reduce((sum, { notes }) => sum + notes.length, 0);
  const best = [...groups.values()].sort((a, b) => likeness(b) - likeness(a) || size(b) - size(a)).at(0);
  if (!best) throw new InputError('The score has no pitched notes.');
  return best;
}

/** Of two that begin together at one pitch, the longer and louder. */
function eachOnce(notes: readonly ScoreNote[]): ScoreNote[] {
  const kept: ScoreNote[] = [];
  const lastAt = new Map<number, number>();
  for (const note of notes) {
    const at = lastAt.get(note.pitch) ?? -1;
    const twin: ScoreNote | undefined = kept[at];
    if (twin && note.time - twin.time < TOGETHER) {
      const duration = Math.max(twin.duration, note.duration);
      kept[at] = { ...twin, duration, velocity: Math.max(twin.velocity, note.velocity) };
    } else lastAt.set(note.pitch, kept.push(note) - 1);
  }
  return kept;
}
