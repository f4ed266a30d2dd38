import { equalTemperedRatio } from '../../physics/temperament.ts';
import { robustLine } from '../line-fit.ts';
import { median } from '../statistics.ts';

/** One item of a series, and how many frets it lies after the first. */
export interface Link<T> {
  readonly item: T;
  readonly x: number;
  readonly step: number;
}

export interface FretRun<T> {
  readonly links: readonly Link<T>[];
  /** About one point for each well-placed link. */
  readonly score: number;
}

export const MIN_FRETS = 10;

/** The logarithm of the ratio of each gap to the one before it. */
const SHRINK = Math.log(equalTemperedRatio(1));
/** A gap this far from what the one before predicts, as a logarithm, earns nothing. */
const GAP_TOLERANCE = 0.6;
/** Above one, so that a missing fret is assumed only when several good ones follow it. */
const MISSING_FRET_PENALTY = 1.5;
/** Gaps between frets, in lengths of a fret: from a mandolin's last to a narrow bass's first, with room to spare. */
const MIN_GAP = 0.06;
const MAX_GAP = 3;
/** How fast an artist's gaps may shrink, as a multiple of the true rate, and still be meant as a scale. */
const MIN_SHRINK_RATE = 0.35;
const MAX_SHRINK_RATE = 1.75;

/** The best way found so far to arrive at an item by one particular gap. */
interface Path {
  readonly index: number;
  readonly step: number;
  readonly score: number;
  /** The logarithm of the last gap, per fret. */
  readonly logGap: number;
  readonly previous?: Path;
}

/**
 * The longest run of items whose gaps shrink like frets' toward growing x, by dynamic programming. It steps over
 * whatever lies between frets, and over single missing frets. Each gap is judged only against the one before it,
 * so spacing done by eye may drift.
 */
export function findFretRun<T>(
  items: readonly T[],
  xOf: (item: T) => number,
  fretLength: number,
): FretRun<T> {
  const sorted = items.map((item) => ({ item, x: xOf(item) })).sort((a, b) => a.x - b.x);
  const arrivals: Path[][] = sorted.map(() => []);
  let best: Path | undefined;

  for (let index = 1; index < sorted.length; index++) {
    for (let from = index - 1; from >= 0; from--) {
      const gap = sorted[index].x - sorted[from].x;
      if (gap > MAX_GAP * fretLength) break;
      if (gap < MIN_GAP * fretLength) continue;
      const start: Path = { index: from, step: 0, score: 1, logGap: NaN };
      for (const frets of [1, 2]) {
        const logGap = Math.log(gap / frets);
        let previous = start;
        let score = start.score;
        for (const arrival of arrivals[from]) {
          const extended = arrival.score - ((logGap - arrival.logGap - SHRINK) / GAP_TOLERANCE) ** 2;
          if (extended > score) [previous, score] = [arrival, extended];
        }
        score += 1 - (frets - 1) * MISSING_FRET_PENALTY;
        const path = { index, step: previous.step + frets, score, logGap, previous };
        arrivals[index].push(path);
        if (!best || score > best.score) best = path;
      }
    }
  }

  const links: Link<T>[] = [];
  for (let path = best; path; path = path.previous) links.unshift({ ...sorted[path.index], step: path.step });
  return { links, score: best?.score ?? 0 };
}

/** The gap after each link but the last, per fret. */
export function gapsOf(links: readonly Link<unknown>[]): number[] {
  return links.slice(1).map((link, i) => (link.x - links[i].x) / (link.step - links[i].step));
}

/** Whether the run as a whole closes up like a scale; a grille or a row of kerfs does not. */
export function shrinksLikeFrets(links: readonly Link<unknown>[]): boolean {
  const steps = links.slice(1).map((link) => link.step);
  const rate = robustLine(steps, gapsOf(links).map(Math.log)).slope / SHRINK;
  return rate > MIN_SHRINK_RATE && rate < MAX_SHRINK_RATE;
}

/** How many frets' gaps would fit into `distance` before the first link, going by the nearest gaps. */
export function fretsBefore(links: readonly Link<unknown>[], distance: number): number {
  const growth = equalTemperedRatio(-1);
  const nearest = gapsOf(links.slice(0, 4)).map((gap, i) => gap * growth ** (links[i].step - links[0].step));
  const toSaddle = median(nearest) / (1 - 1 / growth);
  return Math.log1p(distance / toSaddle) / -SHRINK;
}
