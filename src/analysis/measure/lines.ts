// The stiff string's line, f = n f0 √(1 + B n²), that passes closely through the most peaks.
// A spectrum can hold several: phantom partials make one, and so does the other string of a pair.
import type { Hertz } from '../../physics/units.ts';
import { sum } from '../statistics.ts';
import type { NumberedPeak, Peak } from './peaks.ts';
import { MOST_INHARMONICITY, reachOf, usualInharmonicity, type PartialSeries } from './series.ts';
import { WeightedLine } from './weighted-line.ts';

/** Higher partials add little but time, and a wound string strays from the line there. */
export const HIGHEST_PARTIAL = 32;
/** A real string's partials keep to their line within these shares of their frequency and of f0. */
const TOLERANCE = { ofFrequency: 7e-4, ofF0: 3e-3 };
/** A partial further off than this many tolerances is not on the line. */
export const MOST_MISS = 3;
const MOST_LONE_MISS = 10;
const ANCHORS = 3;
/** The tones that were heard can be phantoms, whose B is a quarter of the string's. */
const MOST_STIFFER = 8;
/** A peak this many times fainter than the highest counts for nothing. */
const WEIGHTLESS = 1e5;
/** Of the peaks within this share of f0, only so many can be a partial, down to this share of the highest. */
const RIVALS = { within: 0.25, count: 3, share: 0.03 };
/** Curves whose ends differ by less than this share are tried once. */
const SAME_CURVE = 1e-3;
/** An even partial counts for less, since it may be that of the octave string of a pair. */
const EVEN_WEIGHT = 0.5;
const REFITS = 2;

interface Candidate extends Peak {
  /** Its amplitude as a share of the highest near it. */
  readonly dominance: number;
  /** From 0 to 1 as its level rises, in decibels, to that of the highest peak. */
  readonly weight: number;
}

export interface PartialOnLine extends Candidate {
  readonly n: number;
  /** Its distance from the line, in tolerances. */
  readonly miss: number;
  /** What it adds to the line's score: up to 1, for a loud partial right on it. */
  readonly merit: number;
}

export interface StiffLine {
  readonly f0: Hertz;
  readonly inharmonicity: number;
  /** The likeliest peak within reach of each place on the line. */
  readonly partials: readonly PartialOnLine[];
  readonly score: number;
}

type Curve = Pick<StiffLine, 'f0' | 'inharmonicity'>;

/** A wound string strays further from its line, so a peak with no louder one near it has the benefit of the doubt. */
export function isOnLine({ miss, dominance }: PartialOnLine): boolean {
  return miss < (dominance < 1 ? MOST_MISS : MOST_LONE_MISS);
}

/** How far a peak lies from partial n of a line, in tolerances. */
export function missOf({ f0, inharmonicity }: Curve, { frequency, uncertainty }: Peak, n: number): number {
  return (
    Math.abs(frequency - n * f0 * Math.sqrt(1 + inharmonicity * n * n)) /
    toleranceOf(frequency, uncertainty, f0)
  );
}

function toleranceOf(frequency: Hertz, uncertainty: Hertz, f0: Hertz): Hertz {
  return Math.sqrt((TOLERANCE.ofFrequency * frequency) ** 2 + (TOLERANCE.ofF0 * f0) ** 2 + uncertainty ** 2);
}

/** The lines through one loud partial of the note that was heard and one other peak, the best first. */
export function linesThrough(all: readonly Peak[], heard: PartialSeries): StiffLine[] {
  const peaks = candidates(all, heard.f0);
  const anchors = heard.members
    .filter(({ n }) => n <= HIGHEST_PARTIAL)
    .sort((a, b) => b.loudness - a.loudness)
    .slice(0, ANCHORS)
    .flatMap(({ n, frequency }) =>
      peaks
        .filter((peak) => Math.abs(peak.frequency - frequency) < reachOf(n, heard.f0))
        .sort((a, b) => b.amplitude - a.amplitude)
        .slice(0, 1)
        .map((peak) => ({ ...peak, n })),
    );
  const stiffest = Math.min(
    MOST_INHARMONICITY,
    Math.max(MOST_STIFFER * heard.inharmonicity, usualInharmonicity(heard.f0) / 2),
  );
  const curves = anchors
    .flatMap((anchor) => [
      { f0: anchor.frequency / anchor.n, inharmonicity: 0 },
      ...peaks.flatMap((peak) => curvesThrough(anchor, peak, stiffest)),
    ])
    .filter(({ f0 }) => Math.abs(f0 - heard.f0) < reachOf(1, heard.f0));
  return bestOfEachStiffness(curves, peaks)
    .map((line) => {
      for (let round = 0; round < REFITS; round++) line = follow(refit(line), peaks);
      return line;
    })
    .sort((a, b) => b.score - a.score);
}

function candidates(peaks: readonly Peak[], f0: Hertz): Candidate[] {
  const top = Math.max(...peaks.map(({ amplitude }) => amplitude));
  let [first, end] = [0, 0];
  return peaks.flatMap((peak) => {
    while (peaks[first].frequency < peak.frequency - RIVALS.within * f0) first++;
    while (peaks[end]?.frequency <= peak.frequency + RIVALS.within * f0) end++;
    const louder = peaks.slice(first, end).filter(({ amplitude }) => amplitude > peak.amplitude);
    const dominance = peak.amplitude / Math.max(peak.amplitude, ...louder.map(({ amplitude }) => amplitude));
    const weight = 1 + Math.log(peak.amplitude / top) / Math.log(WEIGHTLESS);
    return louder.length < RIVALS.count && dominance > RIVALS.share ? [{ ...peak, dominance, weight }] : [];
  });
}

/** One for each number that the second peak could have. */
function curvesThrough(anchor: NumberedPeak, { frequency }: Peak, stiffest: number): Curve[] {
  const curves: Curve[] = [];
  const pitch = anchor.frequency / anchor.n;
  for (let n = Math.min(HIGHEST_PARTIAL, Math.floor(frequency / pitch)); n > anchor.n; n--) {
    const slope = ((frequency / n) ** 2 - pitch ** 2) / (n * n - anchor.n ** 2);
    const squared = pitch ** 2 - slope * anchor.n ** 2;
    if (slope > stiffest * squared) break;
    curves.push({ f0: Math.sqrt(squared), inharmonicity: slope / squared });
  }
  return curves;
}

/** The best line for each half octave of B. */
function bestOfEachStiffness(curves: readonly Curve[], peaks: readonly Candidate[]): StiffLine[] {
  const best = new Map<number, StiffLine>();
  const tried = new Set<number>();
  for (const curve of curves) {
    // The partials of one string all give much the same curve.
    const top = Math.sqrt(1 + curve.inharmonicity * HIGHEST_PARTIAL ** 2);
    const key = Math.round(Math.log(curve.f0) / SAME_CURVE) + 1e6 * Math.round(Math.log(top) / SAME_CURVE);
    if (tried.has(key)) continue;
    tried.add(key);
    const line = follow(curve, peaks);
    const band = Math.round(2 * Math.log2(line.inharmonicity));
    if (line.score > (best.get(band)?.score ?? 0)) best.set(band, line);
  }
  return [...best.values()];
}

function follow(curve: Curve, peaks: readonly Candidate[]): StiffLine {
  const { f0, inharmonicity } = curve;
  const partials: PartialOnLine[] = [];
  let [next, previous] = [0, 0];
  for (let n = 1; n <= HIGHEST_PARTIAL && next < peaks.length; n++) {
    const expected = n * f0 * Math.sqrt(1 + inharmonicity * n * n);
    const reach = reachOf(n, f0);
    let found = -1, miss = 0, claim = 0; // prettier-ignore
    for (; next < peaks.length && peaks[next].frequency < expected + reach; next++) {
      if (peaks[next].frequency < expected - reach) continue;
      const its = missOf(curve, peaks[next], n);
      const itsClaim = Math.sqrt(peaks[next].amplitude) / (1 + its * its);
      if (itsClaim <= claim) continue;
      found = next;
      miss = its;
      claim = itsClaim;
    }
    if (found < 0) continue;
    // One missing partial is usual. After a longer gap a peak may be there by chance.
    const merit =
      (peaks[found].weight * (n % 2 === 1 ? 1 : EVEN_WEIGHT)) /
      (1 + miss * miss) /
      Math.max(1, (n - previous) / 2);
    const { frequency, amplitude, clearance, uncertainty, noise, dominance, weight } = peaks[found];
    partials.push({ n, frequency, amplitude, clearance, uncertainty, noise, dominance, weight, miss, merit });
    if (miss < MOST_MISS) previous = n;
  }
  return { f0, inharmonicity, partials, score: sum(partials.map(({ merit }) => merit)) };
}

function refit({ f0, partials }: StiffLine): Curve {
  const line = new WeightedLine();
  for (const { n, frequency, uncertainty, merit } of partials)
    line.add(n * n, (frequency / n) ** 2, merit ** 2 * (n / toleranceOf(frequency, uncertainty, f0)) ** 2);
  return { f0: Math.sqrt(line.intercept), inharmonicity: line.slope / line.intercept };
}
