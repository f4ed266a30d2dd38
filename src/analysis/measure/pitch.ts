// Which note a listener would call it.
import { centsBetween, type Cents, type Hertz } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import { isChord } from './chord.ts';
import {
  bestOf,
  explained,
  loudnessOf,
  pitchOf,
  possibleSeries,
  seriesBelow,
  type Series,
} from './series.ts';
import type { Tone } from './tones.ts';

const LOWER_RATIOS = [2, 3];
/**
 * The note is an octave or a twelfth lower if the partials between those found have the `sure` share of their loudness.
 * Under `possible` they are a string that rings in sympathy, unless that lower note is expected.
 */
const BETWEEN_SHARE = { sure: 0.09, possible: 0.055, expected: 0.025 };
/** One tone alone may be a knock, so those between count for at most this many times what they have without the loudest. */
const LOUDEST_TRUST = 3;
/** A guitar tuned a semitone down still plays the note that is expected. */
const EXPECTED_WITHIN: Cents = 130;
/** An expected note is there if it explains this share of what the loudest does, and leads if it explains that one. */
const EXPECTED_SHARE = { there: 0.15, leading: 0.5 };

export interface HeardNote extends Series {
  readonly isChord: boolean;
  /** Another pitch that a listener might name. */
  readonly rival?: Hertz;
}

/** The loudest note, or the one near the pitch that is expected. Failing that it is the loudest, with that pitch as its rival. */
export function hearNote(tones: readonly Tone[], expected?: Hertz): HeardNote | undefined {
  const all = possibleSeries(tones);
  let loudest = bestOf(all);
  if (!loudest) return undefined;
  let below = likeliestBelow(loudest, tones);
  while (below.share > BETWEEN_SHARE.sure) {
    loudest = below.series;
    below = likeliestBelow(loudest, tones);
  }
  const heard = (series: Series, rival?: Hertz): HeardNote => ({
    ...series,
    rival,
    isChord: isChord(series, tones),
  });
  if (expected === undefined)
    return heard(loudest, below.share > BETWEEN_SHARE.possible ? pitchOf(below.series) : undefined);

  const isExpected = (series: Series): boolean =>
    Math.abs(centsBetween(pitchOf(series), expected)) < EXPECTED_WITHIN;
  if (isExpected(loudest)) return heard(loudest);
  if (isExpected(below.series) && below.share > BETWEEN_SHARE.expected)
    return { ...below.series, isChord: isChord(loudest, tones) && isChord(below.series, tones) };
  const note = bestOf(all.filter(isExpected));
  const share = note ? explained(note) / explained(loudest) : 0;
  if (!note || share < EXPECTED_SHARE.there) return heard(loudest, expected);
  const leads = share > EXPECTED_SHARE.leading && note.f0 > loudest.f0 && !isChord(note, tones);
  return heard(note, leads ? undefined : pitchOf(loudest));
}

/** The lower note of which this could be every second or third partial, and the loudness of its others as a share of this. */
function likeliestBelow(note: Series, tones: readonly Tone[]): { series: Series; share: number } {
  return LOWER_RATIOS.map((ratio) => {
    const series = seriesBelow(note, ratio, tones);
    return { series, share: loudnessBetween(series, ratio) / (ratio - 1) / loudnessOf(note) };
  }).sort((a, b) => b.share - a.share)[0];
}

/** Of the partials that are no multiple of `ratio`. */
function loudnessBetween({ members }: Series, ratio: number): number {
  const merits = members
    .filter(({ n }) => n % ratio !== 0)
    .map(({ n, loudness, closeness }, i, between) => {
      const gap = n - (between[i - 1]?.n ?? 0);
      return (loudness * closeness) / Math.sqrt(Math.max(1, gap / 2));
    });
  const total = sum(merits);
  return Math.min(total, LOUDEST_TRUST * (total - Math.max(0, ...merits)));
}
