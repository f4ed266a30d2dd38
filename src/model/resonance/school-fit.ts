// The school lab's straight line, f = n √(T/μ) / 2L, through measured resonances.
import { fitLine, leastSquaresLine, type LineFit } from '../../analysis/line-fit.ts';
import { sum } from '../../analysis/statistics.ts';
import { inharmonicity, modeFrequency, type StiffString } from '../../physics/string.ts';
import type { Hertz } from '../../physics/units.ts';

/** One resonance, as a student writes it down. */
export interface Resonance extends Pick<StiffString, 'tension' | 'length' | 'density'> {
  readonly frequency: Hertz;
  readonly loops: number;
}

/** The top of a peak is found by eye, so a frequency is no better than this share of itself, however well the rows line up. */
const READING_ERROR = 1e-3;
/** A stiffness under this many of its own standard errors could be scatter. */
const CLEAR = 3;

export interface SchoolFit extends LineFit {
  /** The share by which stiffness has changed the slope, if that is more than its error. */
  readonly stiffnessShift?: number;
}

/** The line through `yOf` against `xOf`; undefined unless the xs differ. `yOf` must be proportional to the frequency. */
export function schoolFit(
  rows: readonly Resonance[],
  xOf: (row: Resonance) => number,
  yOf: (row: Resonance) => number,
): SchoolFit | undefined {
  const xs = rows.map(xOf);
  const slopeOf = (frequencyOf: (row: Resonance, i: number) => Hertz): number =>
    leastSquaresLine(
      xs,
      rows.map((row, i) => yOf({ ...row, frequency: frequencyOf(row, i) })),
    ).slope;
  const fit = fitLine(xs, rows.map(yOf));
  if (!fit) return undefined;

  // The slope is linear in each frequency, so each one's error passes into it by itself.
  const readingErrors = rows.map((_, only) =>
    slopeOf(({ frequency }, i) => (i === only ? READING_ERROR * frequency : 0)),
  );
  const slopeError = Math.max(fit.slopeError, Math.hypot(...readingErrors));
  const stiffness = evidentStiffness(rows);
  const shift = slopeOf((row) => stiffness * risePerStiffness(row));
  const stiffnessShift = Math.abs(shift) > slopeError ? shift / (fit.slope - shift) : undefined;
  return { ...fit, slopeError, stiffnessShift };
}

function ideal(row: Resonance): StiffString {
  return { ...row, stiffness: 0, damping: 0, friction: 0 };
}

/** The hertz by which each N·m² of a small stiffness raises this resonance. */
function risePerStiffness(row: Resonance): number {
  return (
    (modeFrequency(ideal(row), row.loops) * inharmonicity({ ...ideal(row), stiffness: 1 }) * row.loops ** 2) /
    2
  );
}

/** The EI that best explains how far the rows lie above the school formula; 0 where scatter would do as well. */
function evidentStiffness(rows: readonly Resonance[]): number {
  const rises = rows.map(risePerStiffness);
  const excesses = rows.map((row) => row.frequency - modeFrequency(ideal(row), row.loops));
  const spread = sum(rises.map((rise) => rise ** 2));
  const stiffness = sum(rises.map((rise, i) => rise * excesses[i])) / spread;
  const residual = sum(rises.map((rise, i) => (excesses[i] - stiffness * rise) ** 2));
  return stiffness > CLEAR * Math.sqrt(residual / (rows.length - 1) / spread) ? stiffness : 0;
}
