// Whether more than one note sounds.
import { centsBetween, type Cents } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import {
  bestOf,
  explained,
  loudnessAt,
  loudnessOf,
  peakOf,
  pitchOf,
  possibleSeries,
  reachOf,
  type PartialSeries,
} from './series.ts';
import type { Tone } from './tones.ts';

/** Other notes make a chord from this share of the first's loudness. */
const OTHER_NOTE_SHARE = 0.19;
/** And only if their loudest partials add up to this share of the first's. Undamped strings make fainter series. */
const OTHER_PEAK_SHARE = 0.2;
/** A series of so many partials is a string's. */
const STRING_PARTIALS = 4;
/** One of fewer, if not so many cents above the note, may be the soundboard, and counts for less. */
const KNOCK = { above: 250, weight: 0.58 };
const UNISON: Cents = 60;
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];
/** A partial is as good as missing under this share of its louder neighbour. */
const THERE_SHARE = 0.08;
/** Partial 1 is a note's own from this share of its loudest. Under that it may be an open string. */
const ROOT_SHARE = 0.03;

export function isChord(note: PartialSeries, tones: readonly Tone[]): boolean {
  return isSharedRoot(note, tones) || hasOtherNotes(note, tones);
}

function hasOtherNotes(note: PartialSeries, tones: readonly Tone[]): boolean {
  const strays = tones.filter((tone) => !belongsTo(note, tone));
  if (sum(strays.map(({ loudness }) => loudness)) < OTHER_PEAK_SHARE * peakOf(note)) return false;
  const second = otherNote(note, strays);
  if (!second) return false;
  // Where a body lifts one note of a strum, the rest are faint each, and loud only together.
  const third = otherNote(
    note,
    strays.filter((tone) => !belongsTo(second, tone)),
  );
  const others = third && !mayBeKnock(third, note) ? [second, third] : [second];
  return (
    sum(others.map(peakOf)) > OTHER_PEAK_SHARE * peakOf(note) &&
    sum(others.map((other) => shareBeside(other, note))) > OTHER_NOTE_SHARE
  );
}

function otherNote(note: PartialSeries, strays: readonly Tone[]): PartialSeries | undefined {
  return bestOf(
    possibleSeries(strays)
      .map(unbroken)
      .filter((series) => series.members.length > 0 && !isInUnison(series, note)),
  );
}

/** How loud another series is, as a share of the note. */
function shareBeside(other: PartialSeries, note: PartialSeries): number {
  if (other.members.length < STRING_PARTIALS)
    return ((mayBeKnock(other, note) ? KNOCK.weight : 1) * explained(other)) / loudnessOf(note);
  // A string is lost where it shares partials with the note, so a bright note is counted only that far.
  const top = other.members[other.members.length - 1].frequency;
  const beside = { ...note, members: note.members.filter(({ frequency }) => frequency <= top) };
  return explained(other) / Math.max(loudnessOf(beside), peakOf(note));
}

function mayBeKnock({ members, f0 }: PartialSeries, note: PartialSeries): boolean {
  return members.length < STRING_PARTIALS && centsBetween(f0, note.f0) < KNOCK.above;
}

function belongsTo({ members, f0 }: PartialSeries, { frequency }: Tone): boolean {
  return members.some((member) => Math.abs(member.frequency - frequency) < reachOf(member.n, f0));
}

/** As far as it goes with no three partials missing in a row. */
function unbroken(series: PartialSeries): PartialSeries {
  const end = series.members.findIndex(({ n }, i, members) => n - (members[i - 1]?.n ?? 0) > 3);
  return end < 0 ? series : { ...series, members: series.members.slice(0, end) };
}

/** Whether it is the other string of a pair, or phantoms of the note. */
function isInUnison(series: PartialSeries, { f0, inharmonicity }: PartialSeries): boolean {
  const n = Math.max(1, Math.round(series.f0 / f0));
  return Math.abs(centsBetween(pitchOf(series), n * f0 * Math.sqrt(1 + inharmonicity * n * n))) < UNISON;
}

/** A chord can be read as one note on a root that its notes share, but that note lacks partial 1 and most primes. */
function isSharedRoot(series: PartialSeries, tones: readonly Tone[]): boolean {
  const { members, f0 } = series;
  const peak = peakOf(series);
  if (loudnessAt(series, 1) > ROOT_SHARE * peak) return false;
  // Any few tones are high partials of something.
  if (members.length < 2 * members[0].n - 1) return true;
  const heard = tones.filter(({ loudness }) => loudness > THERE_SHARE * peak);
  const highest = Math.max(members[members.length - 1].n, heard[heard.length - 1].frequency / f0);
  const expected = [1, ...PRIMES].filter((n) => n <= highest);
  const there = expected.filter(
    (n) =>
      loudnessAt(series, n) > THERE_SHARE * Math.max(loudnessAt(series, n - 1), loudnessAt(series, n + 1)),
  );
  return 2 * there.length <= expected.length;
}
