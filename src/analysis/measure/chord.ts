// Whether more than one note sounds.
import { centsBetween, type Cents } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import { bestOf, explained, loudnessOf, pitchOf, possibleSeries, reachOf, type Series } from './series.ts';
import type { Tone } from './tones.ts';

/** A second note counts from this share of the first's loudness. */
const OTHER_NOTE_SHARE = 0.19;
/** With fewer partials than this, and not so many cents above the note, it may be the soundboard, and needs more. */
const KNOCK = { partials: 4, above: 250, share: 0.33 };
const UNISON: Cents = 60;
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];
/** A partial is as good as missing under this share of its louder neighbour. */
const THERE_SHARE = 0.05;

export function isChord(note: Series, tones: readonly Tone[]): boolean {
  return lacksPrimes(note) || hasOtherNote(note, tones);
}

function hasOtherNote(note: Series, tones: readonly Tone[]): boolean {
  const others = tones.filter((tone) => !belongsTo(note, tone));
  if (sum(others.map(({ loudness }) => loudness)) < OTHER_NOTE_SHARE * loudnessOf(note)) return false;
  const rival = bestOf(
    possibleSeries(others)
      .map(unbroken)
      .filter((series) => series.members.length > 0 && !isInUnison(series, note)),
  );
  if (!rival) return false;
  const mayBeKnock = rival.members.length < KNOCK.partials && centsBetween(rival.f0, note.f0) < KNOCK.above;
  return explained(rival) / loudnessOf(note) > (mayBeKnock ? KNOCK.share : OTHER_NOTE_SHARE);
}

function belongsTo({ members, f0 }: Series, { frequency }: Tone): boolean {
  return members.some((member) => Math.abs(member.frequency - frequency) < reachOf(member.n, f0));
}

/** As far as it goes with no three partials missing in a row. */
function unbroken(series: Series): Series {
  const end = series.members.findIndex(({ n }, i, members) => n - (members[i - 1]?.n ?? 0) > 3);
  return end < 0 ? series : { ...series, members: series.members.slice(0, end) };
}

/** Whether it is the other string of a pair, or phantoms of the note. */
function isInUnison(series: Series, { f0, inharmonicity }: Series): boolean {
  const n = Math.max(1, Math.round(series.f0 / f0));
  return Math.abs(centsBetween(pitchOf(series), n * f0 * Math.sqrt(1 + inharmonicity * n * n))) < UNISON;
}

/** A chord can be read as one note on a root that its notes share, but that note lacks partial 1 and most primes. */
function lacksPrimes({ members }: Series): boolean {
  const levelOf = (n: number): number => members.find((member) => member.n === n)?.loudness ?? 0;
  const isThere = (n: number): boolean => levelOf(n) > THERE_SHARE * Math.max(levelOf(n - 1), levelOf(n + 1));
  const expected = [1, ...PRIMES].filter((n) => n <= members[members.length - 1].n);
  return !isThere(1) && (members.length < 3 || 2 * expected.filter(isThere).length <= expected.length);
}
