// Numbers the peaks with no hint of the note: each guess at two of their numbers is grown into a series, and the best wins.
import type { Hertz } from '../../physics/units.ts';
import type { Peak } from './peaks.ts';
import { WeightedLine } from './weighted-line.ts';

const STRONGEST_SEEDS = 8;
const LOWEST_SEEDS = 5;
/** A low peak is a seed if it has this share of the strongest. */
const SEED_SHARE = 0.03;
const HIGHEST_SEED_NUMBER = 16;
const LOWEST_F0: Hertz = 20;
const MOST_INHARMONICITY = 0.03;
/** How much flatter than harmonic the upper of two seeds may be. */
const SEED_SLACK = 0.01;
const MOST_MISSES = 10;
/** How far partial n may lie from where it is expected, as a share of f0. The body pulls low partials by up to 25 cents. */
const REACH = { base: 0.025, perPartial: 0.005, most: 0.12 };

export interface NumberedPeak extends Peak {
  readonly n: number;
}

interface Series {
  readonly members: NumberedPeak[];
  readonly score: number;
}

/** How much a peak counts. The root keeps one loud partial from outvoting many quiet ones. */
export function salience({ amplitude }: Peak): number {
  return Math.sqrt(amplitude);
}

/** The stiff-string series that best explains the peaks, in order of n. */
export function findSeries(peaks: readonly Peak[]): NumberedPeak[] {
  let best: Series = { members: [], score: 0 };
  for (const guess of guesses(peaks)) {
    const series = grow(peaks, guess);
    if (series.score > best.score) best = series;
  }
  return best.members;
}

function* guesses(peaks: readonly Peak[]): Generator<NumberedPeak[]> {
  const strongest = peaks.toSorted((a, b) => b.amplitude - a.amplitude).slice(0, STRONGEST_SEEDS);
  const lowest = peaks
    .filter(({ amplitude }) => amplitude > SEED_SHARE * strongest[0].amplitude)
    .slice(0, LOWEST_SEEDS);
  const seeds = peaks.filter((peak) => strongest.includes(peak) || lowest.includes(peak));
  for (const [index, lower] of seeds.entries()) {
    yield [{ ...lower, n: 1 }];
    for (let n = 1; n <= Math.min(HIGHEST_SEED_NUMBER, lower.frequency / LOWEST_F0); n++) {
      for (const upper of seeds.slice(index + 1)) {
        const ratio = upper.frequency / lower.frequency;
        const highest = Math.min(n * ratio * (1 + SEED_SLACK), 2 * HIGHEST_SEED_NUMBER);
        for (let m = n + 1; m <= highest; m++) {
          const mostStretch = Math.sqrt((1 + MOST_INHARMONICITY * m * m) / (1 + MOST_INHARMONICITY * n * n));
          if (ratio < (m / n) * mostStretch)
            yield [
              { ...lower, n },
              { ...upper, n: m },
            ];
        }
      }
    }
  }
}

/** Walks up the partials, and corrects f0 and B by each that it finds: (f / n)² is a line in n². */
function grow(peaks: readonly Peak[], guess: readonly NumberedPeak[]): Series {
  const line = new WeightedLine();
  const learn = (peak: Peak, n: number): void =>
    line.add(n * n, (peak.frequency / n) ** 2, n * n * salience(peak));
  for (const seed of guess) learn(seed, seed.n);
  const members: NumberedPeak[] = [];
  let [score, previous, next] = [0, 0, 0];
  for (let n = 1; n - previous <= MOST_MISSES && next < peaks.length; n++) {
    if (line.intercept < LOWEST_F0 ** 2) break;
    const expected = n * Math.sqrt(line.at(n * n));
    const reach = Math.sqrt(line.intercept) * Math.min(REACH.most, REACH.base + REACH.perPartial * n);
    let found: Peak | undefined;
    let merit = 0;
    for (; next < peaks.length && peaks[next].frequency < expected + reach; next++) {
      const closeness = 1 - ((peaks[next].frequency - expected) / reach) ** 2;
      if (closeness > 0 && closeness * salience(peaks[next]) > merit) {
        found = peaks[next];
        merit = closeness * salience(found);
      }
    }
    if (!found) continue;
    // Gaps cost, or the octave below, which explains every peak with every other slot, would do as well.
    score += merit / Math.sqrt(n - previous);
    previous = n;
    members.push({ n, ...found });
    learn(found, n);
  }
  return { members, score };
}
