import { equalTemperedRatio } from '../../physics/temperament.ts';
import { centsBetween } from '../../physics/units.ts';
import { leastSquaresLine, type Line, robustLine, lineAt } from '../line-fit.ts';
import { rootMeanSquare } from '../statistics.ts';
import type { FretPlace } from './types.ts';

export interface FretPosition {
  readonly fret: number;
  readonly x: number;
}

export interface Scale {
  readonly zero: number;
  readonly length: number;
}

/** A fret is left out of the fit when it is this many times further off than the rest; chance never does that. */
const OUTLIER_RATIO = 8;
const MAX_OUTLIER_SHARE = 0.2;

/**
 * The equal-tempered scale that fits the frets best, by least squares. A few frets that are plainly misplaced are
 * left out, so that they show their whole error and pass none of it to the others.
 */
export function fitScale(frets: readonly FretPosition[]): Scale {
  const shareOf = ({ fret }: FretPosition): number => 1 - equalTemperedRatio(fret);
  const fit = (method: typeof robustLine, used: readonly FretPosition[]): Line =>
    method(
      used.map(shareOf),
      used.map(({ x }) => x),
    );
  const miss = (line: Line, fret: FretPosition): number => Math.abs(fret.x - lineAt(line, shareOf(fret)));

  const guide = fit(robustLine, frets);
  const worstFirst = frets.toSorted((a, b) => miss(guide, b) - miss(guide, a));
  for (let left = Math.floor(MAX_OUTLIER_SHARE * frets.length); ; left--) {
    const kept = worstFirst.slice(left);
    const line = fit(leastSquaresLine, kept);
    const scatter = rootMeanSquare(kept.map((fret) => miss(line, fret)));
    if (worstFirst.slice(0, left).every((fret) => miss(line, fret) > OUTLIER_RATIO * scatter)) {
      return { zero: line.intercept, length: line.slope };
    }
  }
}

/** Compares a fret at `distance` from the nut with its equal-tempered place on a string of `length`. */
export function placeFret(fret: number, distance: number, length: number): FretPlace {
  const ideal = length * (1 - equalTemperedRatio(fret));
  const cents = centsBetween(1 / (length - distance), 1 / (length - ideal));
  return { fret, distance, ideal, error: distance - ideal, cents };
}
