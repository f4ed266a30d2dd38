// Which note a listener would call it.
import { centsBetween, type Cents, type Hertz } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import { isChord } from './chord.ts';
import {
  bestOf,
  explained,
  loudnessAt,
  loudnessOf,
  peakOf,
  pitchOf,
  possibleSeries,
  renumbered,
  type PartialSeries,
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
/** Clutter is as loud as the stray tone that has this many above it. */
const CLUTTER_RANK = 4;
/** So many of a lower note's own partials among these, at these shares of the loudest and of the next, make it a rival. */
const UPPER = { numbers: [3, 4, 5, 7, 8, 9], fewest: 2, ofLoudest: 0.018, ofNext: 0.3 };
/** A guitar tuned a semitone down still plays the note that is expected. */
const EXPECTED_WITHIN: Cents = 130;
/** An expected note is there if it explains this share of what the loudest does, and leads if it explains that one. */
const EXPECTED_SHARE = { there: 0.15, leading: 0.5 };

export interface HeardNote extends PartialSeries {
  readonly isChord: boolean;
  /** Another pitch that a listener might name. */
  readonly rival?: Hertz;
}

/** The loudest note, or the one near the pitch that is expected. Failing that it is the loudest, with that pitch as its rival. */
export function hearNote(tones: readonly Tone[], expected?: Hertz): HeardNote | undefined {
  const all = possibleSeries(tones);
  const best = bestOf(all);
  if (!best) return undefined;
  // A single stray tone an octave down is enough to outscore a note with few partials.
  const isTooLow = sum(meritsBetween(best, 2, tones)) < BETWEEN_SHARE.possible * loudnessAt(best, 2);
  let loudest = isTooLow ? renumbered(best, 1 / 2, tones) : best;
  let below = likeliestBelow(loudest, tones);
  while (below.share > BETWEEN_SHARE.sure) {
    loudest = below.series;
    below = likeliestBelow(loudest, tones);
  }
  const heard = (series: PartialSeries, rival?: Hertz): HeardNote => ({
    ...series,
    rival,
    isChord: isChord(series, tones),
  });
  if (expected === undefined) {
    const rival = below.share > BETWEEN_SHARE.possible ? below.series : hiddenBelow(loudest, tones);
    return heard(loudest, rival && pitchOf(rival));
  }

  const isExpected = (series: PartialSeries): boolean =>
    Math.abs(centsBetween(pitchOf(series), expected)) < EXPECTED_WITHIN;
  if (isExpected(loudest)) return heard(loudest);
  if (isExpected(below.series) && below.share > BETWEEN_SHARE.expected)
    return { ...below.series, isChord: isChord(loudest, tones) && isChord(below.series, tones) };
  const note = bestOf(all.filter(isExpected));
  const share = note ? explained(note) / explained(loudest) : 0;
  if (!note || share < EXPECTED_SHARE.there) return heard(loudest, expected);
  const leads = share > EXPECTED_SHARE.leading && note.f0 > loudest.f0 && !isChord(note, tones);
  // It may be only some partials of the loudest, whose others would then pass for a second note.
  return leads ? heard(note) : { ...note, rival: pitchOf(loudest), isChord: isChord(loudest, tones) };
}

/** The lower note of which this could be every second or third partial, and the loudness of its others as a share of this. */
function likeliestBelow(
  note: PartialSeries,
  tones: readonly Tone[],
): { series: PartialSeries; share: number } {
  return LOWER_RATIOS.map((ratio) => {
    const series = renumbered(note, ratio, tones);
    const merits = meritsBetween(series, ratio, tones);
    const total = Math.min(sum(merits), LOUDEST_TRUST * (sum(merits) - Math.max(0, ...merits)));
    return { series, share: total / (ratio - 1) / loudnessOf(note) };
  }).sort((a, b) => b.share - a.share)[0];
}

/** What each partial that is no multiple of `ratio` counts for. */
function meritsBetween({ members }: PartialSeries, ratio: number, tones: readonly Tone[]): number[] {
  // Where a soundboard rings with many tones, some fall on any series, so only what rises above them counts.
  const strays = tones.filter((tone) => !members.some(({ frequency }) => frequency === tone.frequency));
  const clutter = strays.map(({ loudness }) => loudness).sort((a, b) => b - a)[CLUTTER_RANK] ?? 0;
  return members
    .filter(({ n }) => n % ratio !== 0)
    .map(({ n, loudness, closeness }, i, between) => {
      const gap = n - (between[i - 1]?.n ?? 0);
      return (Math.max(0, loudness - clutter) * closeness) / Math.sqrt(Math.max(1, gap / 2));
    });
}

/** A body can lift partial 2 or 3 far above all others. Higher up, those between are then as loud as its multiples. */
function hiddenBelow(note: PartialSeries, tones: readonly Tone[]): PartialSeries | undefined {
  for (const ratio of LOWER_RATIOS) {
    const lower = renumbered(note, ratio, tones);
    const least = (n: number): number =>
      Math.max(UPPER.ofLoudest * peakOf(lower), UPPER.ofNext * loudnessAt(lower, n + 1));
    const own = UPPER.numbers.filter((n) => n % ratio !== 0 && loudnessAt(lower, n) > least(n));
    if (own.length >= UPPER.fewest) return lower;
  }
  return undefined;
}
