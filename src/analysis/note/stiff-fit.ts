// f0 and B from numbered partials, of which some may be pulled off the line or belong to something else.
import type { Hertz } from '../../physics/units.ts';
import { median } from '../frets/statistics.ts';
import type { NumberedPeak } from './series.ts';
import { WeightedLine } from './weighted-line.ts';

/** Higher partials add little but time, and a wound string strays from the line there. */
export const MOST_PARTIALS = 48;
const ROUNDS = 6;
/** The standard deviation of normal errors over the median of their sizes. */
const MEDIAN_TO_DEVIATION = 1.48;
const OUTLIER_DEVIATIONS = 3.5;
/** The error that noise gives a frequency, in bins, times the peak's clearance. */
const NOISE_BINS = 1.5;
/** No partial is trusted to less than this share of f0. */
const CLOSE_ENOUGH = 1e-5;
const FEWEST_TO_REJECT = 5;

export interface StiffFit {
  readonly f0: Hertz;
  readonly f0Error: Hertz;
  readonly inharmonicity: number;
  readonly inharmonicityError: number;
  /** How far a typical partial lies from the line. */
  readonly scatter: Hertz;
  readonly used: readonly NumberedPeak[];
}

const squaredPitch = ({ frequency, n }: NumberedPeak): number => (frequency / n) ** 2;

/** Fits (f / n)² = f0² + f0² B n². Each partial weighs by its noise and by the scatter that all share. */
export function fitStiffString(partials: readonly NumberedPeak[], binWidth: Hertz): StiffFit {
  let line = medianLine(partials);
  const miss = ({ frequency, n }: NumberedPeak): Hertz => Math.abs(frequency - n * Math.sqrt(line.at(n * n)));
  let used = partials;
  let scatter = 0;
  const deviation = ({ clearance }: NumberedPeak): Hertz =>
    Math.hypot(scatter, (NOISE_BINS * binWidth) / clearance, CLOSE_ENOUGH * Math.sqrt(line.intercept));
  for (let round = 0; round < ROUNDS; round++) {
    scatter = MEDIAN_TO_DEVIATION * median(partials.map(miss));
    if (partials.length >= FEWEST_TO_REJECT)
      used = partials.filter((partial) => miss(partial) < OUTLIER_DEVIATIONS * deviation(partial));
    const next = new WeightedLine();
    for (const partial of used) {
      const { n, frequency } = partial;
      next.add(n * n, squaredPitch(partial), ((n * n) / (2 * frequency * deviation(partial))) ** 2);
    }
    line = next;
  }
  const f0 = Math.sqrt(line.intercept);
  return {
    f0,
    f0Error: used.length > 1 ? line.interceptError / (2 * f0) : deviation(used[0]),
    inharmonicity: line.slope / line.intercept,
    inharmonicityError: line.slopeError / line.intercept,
    scatter,
    used,
  };
}

/** Siegel's repeated median, which holds while over half the partials are right. */
function medianLine(partials: readonly NumberedPeak[]): WeightedLine {
  const slopeFrom = (a: NumberedPeak): number =>
    median(
      partials.filter((b) => b !== a).map((b) => (squaredPitch(b) - squaredPitch(a)) / (b.n ** 2 - a.n ** 2)),
    );
  const slope = partials.length > 1 ? Math.max(0, median(partials.map(slopeFrom))) : 0;
  const intercept = median(partials.map((partial) => squaredPitch(partial) - slope * partial.n ** 2));
  const line = new WeightedLine();
  for (const x of [0, 1]) line.add(x, intercept + slope * x, 1);
  return line;
}
