// f0 and B from numbered partials, of which some may be pulled off the line or belong to something else.
import type { Hertz } from '../../physics/units.ts';
import { robustLine } from '../line-fit.ts';
import { median, sum } from '../statistics.ts';
import type { NumberedPeak } from './peaks.ts';
import { WeightedLine } from './weighted-line.ts';

const ROUNDS = 6;
/** The standard deviation of normal errors over the median of their sizes. */
const MEDIAN_TO_DEVIATION = 1.48;
const OUTLIER_DEVIATIONS = 3.5;
/** No partial is trusted to less than this share of f0. */
const CLOSE_ENOUGH = 1e-6;
/** Student's t is about 1 + this over the degrees of freedom times the normal deviate. */
const FEW_PARTIALS_COST = 2;
/** A miss within this many of its uncertainties is noise, and says nothing of the string. */
const NOISE_DEVIATIONS = 3;
const FEWEST_TO_REJECT = 5;

export interface StiffFit {
  readonly f0: Hertz;
  readonly f0Error: Hertz;
  readonly inharmonicity: number;
  readonly inharmonicityError: number;
  /** The error that B would have from noise alone. */
  readonly noiseError: number;
  readonly used: readonly NumberedPeak[];
}

const squaredPitch = ({ frequency, n }: NumberedPeak): number => (frequency / n) ** 2;

/**
 * Fits (f / n)² = f0² + f0² B n². Each partial weighs by its noise and by a scatter that all share.
 * That grows as √n: the body pulls low partials by more cents, and high ones stray by more hertz.
 */
export function fitStiffString(partials: readonly NumberedPeak[]): StiffFit {
  let line = medianLine(partials);
  const miss = ({ frequency, n }: NumberedPeak): Hertz => Math.abs(frequency - n * Math.sqrt(line.at(n * n)));
  let used = partials;
  let scatter = 0;
  const deviation = ({ uncertainty, n }: NumberedPeak): Hertz =>
    Math.hypot(scatter * Math.sqrt(n), uncertainty, CLOSE_ENOUGH * Math.sqrt(line.intercept));
  for (let round = 0; round < ROUNDS; round++) {
    scatter = MEDIAN_TO_DEVIATION * median(partials.map((partial) => miss(partial) / Math.sqrt(partial.n)));
    if (partials.length >= FEWEST_TO_REJECT)
      used = partials.filter((partial) => miss(partial) < OUTLIER_DEVIATIONS * deviation(partial));
    line = weightedLine(used, deviation);
  }
  // A median can settle on the few partials that happen to agree, and two of them fit any line.
  const freedom = Math.max(1, used.length - 2);
  const squares = sum(
    used.map(
      (partial) =>
        Math.max(0, miss(partial) ** 2 - (NOISE_DEVIATIONS * partial.uncertainty) ** 2) / partial.n,
    ),
  );
  scatter = Math.max(scatter, Math.sqrt(squares / freedom)) * (1 + FEW_PARTIALS_COST / freedom);
  const errors = weightedLine(used, ({ uncertainty, n }) =>
    Math.max(scatter * Math.sqrt(n), uncertainty, CLOSE_ENOUGH * Math.sqrt(line.intercept)),
  );
  const f0 = Math.sqrt(line.intercept);
  return {
    f0,
    f0Error: used.length > 1 ? errors.interceptError / (2 * f0) : deviation(used[0]),
    inharmonicity: line.slope / line.intercept,
    inharmonicityError: errors.slopeError / line.intercept,
    noiseError: weightedLine(used, ({ uncertainty }) => uncertainty).slopeError / line.intercept,
    used,
  };
}

function weightedLine(
  partials: readonly NumberedPeak[],
  deviation: (partial: NumberedPeak) => Hertz,
): WeightedLine {
  const line = new WeightedLine();
  for (const partial of partials) {
    const { n, frequency } = partial;
    line.add(n * n, squaredPitch(partial), ((n * n) / (2 * frequency * deviation(partial))) ** 2);
  }
  return line;
}

/** A first line that stray partials do not move. */
function medianLine(partials: readonly NumberedPeak[]): WeightedLine {
  const pitches = partials.map(squaredPitch);
  const robust = robustLine(
    partials.map(({ n }) => n * n),
    pitches,
  );
  const { intercept, slope } =
    robust.slope > 0 && robust.intercept > 0 ? robust : { intercept: median(pitches), slope: 0 };
  const line = new WeightedLine();
  for (const x of [0, 1]) line.add(x, intercept + slope * x, 1);
  return line;
}
