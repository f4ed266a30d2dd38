// Numbers the tones: each guess at two of their numbers is grown into a stiff string's series, and scored by how much it explains.
import type { Hertz } from '../../physics/units.ts';
import { greatestDivisor, sum } from '../statistics.ts';
import type { Tone } from './tones.ts';
import { WeightedLine } from './weighted-line.ts';

const LOUDEST_SEEDS = 7;
const LOWEST_SEEDS = 4;
/** A low tone is a seed if it has this share of the loudest. */
const SEED_SHARE = 0.03;
const HIGHEST_SEED_NUMBER = 16;
const LOWEST_F0: Hertz = 24;
const HIGHEST_F0: Hertz = 5000;
export const MOST_INHARMONICITY = 0.03;
/** How much flatter than harmonic the upper of two seeds may be. */
const SEED_SLACK = 0.01;
const MOST_MISSES = 10;
/** How far partial n may lie from where it is expected, as a share of f0. The body pulls low partials by up to 25 cents. */
const REACH = { base: 0.025, perPartial: 0.005, most: 0.12 };
/** A partial is vouched for by those within this many numbers of it. */
const NEIGHBOURS = 2;
/** It counts for at most `low` / n times as much as they do, or `high` times. High partials are much alike in level. */
const TRUST = { low: 20, high: 2.5 };
/** A partial that follows a gap of so many numbers counts less, by this power of it. */
const GAP_COST = 0.4;
/** A series an octave lower has twice the places for stray tones to fall in, and must explain this many times more. */
const OCTAVE_COST = 1.05;
const CLOSE_FIT = 0.995;
/** Most strings have a B under this, and above this pitch it grows as the square of the pitch. */
const USUAL = { inharmonicity: 2e-3, upTo: 700 };

export interface NumberedTone extends Tone {
  readonly n: number;
  /** 1 where the series expects it, and 0 at the edge of its reach. */
  readonly closeness: number;
}

export interface PartialSeries {
  /** In order of n. */
  readonly members: readonly NumberedTone[];
  readonly f0: Hertz;
  readonly inharmonicity: number;
}

export function pitchOf({ f0, inharmonicity }: PartialSeries): Hertz {
  return f0 * Math.sqrt(1 + inharmonicity);
}

export function loudnessOf({ members }: PartialSeries): number {
  return sum(members.map(({ loudness }) => loudness));
}

export function peakOf({ members }: PartialSeries): number {
  return Math.max(...members.map(({ loudness }) => loudness));
}

/** 0 for a partial that is missing. */
export function loudnessAt({ members }: PartialSeries, n: number): number {
  return members.find((member) => member.n === n)?.loudness ?? 0;
}

export function usualInharmonicity(f0: Hertz): number {
  return USUAL.inharmonicity * Math.max(1, (f0 / USUAL.upTo) ** 2);
}

export function reachOf(n: number, f0: Hertz): Hertz {
  return f0 * Math.min(REACH.most, REACH.base + REACH.perPartial * n);
}

/**
 * The loudness that a series accounts for. Any tone is partial 2 of the octave below, and partial 19 of something.
 * So each must be vouched for by a neighbour whose number shares no factor with its own.
 */
export function explained({ members, f0, inharmonicity }: PartialSeries): number {
  // With B free to be large any two tones make a series, so a large B needs more that fit it closely.
  const fitting = members.filter(({ closeness }) => closeness > CLOSE_FIT).length;
  const oddness = 1 - 1 / (1 + (inharmonicity / usualInharmonicity(f0)) ** 2);
  const likelihood = 1 - oddness / 2 / Math.max(1, fitting - 1) ** 2;
  return sum(
    members.map(({ n, loudness, closeness }, i) => {
      const trust = Math.max(TRUST.low / n, TRUST.high);
      let vouched = n === 1 ? Infinity : 0;
      for (let j = Math.max(0, i - NEIGHBOURS); j <= i + NEIGHBOURS && j < members.length; j++) {
        const other = members[j];
        if (Math.abs(other.n - n) <= NEIGHBOURS && greatestDivisor(n, other.n) === 1)
          vouched = Math.max(vouched, trust * other.loudness * other.closeness);
      }
      const gap = n - (members[i - 1]?.n ?? 0);
      return ((n > 1 ? likelihood : 1) * closeness * Math.min(loudness, vouched)) / gap ** GAP_COST;
    }),
  );
}

export function bestOf(all: readonly PartialSeries[]): PartialSeries | undefined {
  const scores = all.map((series) => explained(series) * OCTAVE_COST ** Math.log2(series.f0));
  return all[scores.indexOf(Math.max(...scores))];
}

export function possibleSeries(tones: readonly Tone[]): PartialSeries[] {
  return guesses(tones)
    .map((guess) => grow(tones, guess))
    .filter(({ members, f0 }) => members.length > 0 && f0 < HIGHEST_F0);
}

/** The same tones with their numbers multiplied: by 2 for the octave below, with whatever lies between; by ½ for that above. */
export function renumbered(
  { members }: PartialSeries,
  factor: number,
  tones: readonly Tone[],
): PartialSeries {
  const guess = members.map((tone) => ({ tone, n: factor * tone.n }));
  return grow(
    tones,
    guess.filter(({ n }) => Number.isInteger(n)),
  );
}

type Guess = readonly { readonly tone: Tone; readonly n: number }[];

function guesses(tones: readonly Tone[]): Guess[] {
  const loudest = tones.toSorted((a, b) => b.loudness - a.loudness).slice(0, LOUDEST_SEEDS);
  const lowest = tones
    .filter(({ loudness }) => loudness > SEED_SHARE * loudest[0].loudness)
    .slice(0, LOWEST_SEEDS);
  const seeds = tones.filter((tone) => loudest.includes(tone) || lowest.includes(tone));
  const others = tones.filter((tone) => !seeds.includes(tone));
  return seeds.flatMap((lower, index) => {
    const found: Guess[] = [[{ tone: lower, n: 1 }]];
    for (let n = 1; n <= Math.min(HIGHEST_SEED_NUMBER, lower.frequency / LOWEST_F0); n++)
      for (const upper of seeds.slice(index + 1))
        found.push(...pairs(lower, n, upper, 2 * HIGHEST_SEED_NUMBER));
    // A high note's second and third partials can be far fainter than its knock.
    for (const upper of others) found.push(...pairs(lower, 1, upper, 3));
    return found;
  });
}

/** One for each number up to `highest` that the upper tone could have, if the lower is partial n. */
function pairs(lower: Tone, n: number, upper: Tone, highest: number): Guess[] {
  const found: Guess[] = [];
  const ratio = upper.frequency / lower.frequency;
  for (let m = Math.min(highest, Math.floor(n * ratio * (1 + SEED_SLACK))); m > n; m--) {
    const mostStretch = Math.sqrt((1 + MOST_INHARMONICITY * m * m) / (1 + MOST_INHARMONICITY * n * n));
    if (ratio >= (m / n) * mostStretch) break;
    found.push([
      { tone: lower, n },
      { tone: upper, n: m },
    ]);
  }
  return found;
}

/** Walks up the partials, and corrects f0 and B by each that it finds: (f / n)² is a line in n². */
function grow(tones: readonly Tone[], guess: Guess): PartialSeries {
  const line = new WeightedLine();
  const learn = ({ frequency, loudness }: Tone, n: number): void =>
    line.add(n * n, (frequency / n) ** 2, n * n * Math.sqrt(loudness));
  for (const { tone, n } of guess) learn(tone, n);
  const members: NumberedTone[] = [];
  let [previous, next] = [0, 0];
  for (let n = 1; n - previous <= MOST_MISSES && next < tones.length; n++) {
    if (line.intercept < LOWEST_F0 ** 2) break;
    const expected = n * Math.sqrt(line.at(n * n));
    const reach = reachOf(n, Math.sqrt(line.intercept));
    let found: NumberedTone | undefined;
    for (; next < tones.length && tones[next].frequency < expected + reach; next++) {
      const { frequency, loudness } = tones[next];
      const closeness = 1 - ((frequency - expected) / reach) ** 2;
      if (closeness * loudness > (found ? found.closeness * found.loudness : 0))
        found = { n, frequency, loudness, closeness };
    }
    if (!found) continue;
    previous = n;
    members.push(found);
    learn(found, n);
  }
  return { members, f0: Math.sqrt(line.intercept), inharmonicity: line.slope / line.intercept };
}
