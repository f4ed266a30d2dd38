// Signs that the partials found are not those of one stiff string.
import { MAINS, type Peak, type PeakSpectrum } from './peaks.ts';
import { findSeries, salience, type NumberedPeak } from './series.ts';
import { fitStiffString, type StiffFit } from './stiff-fit.ts';

/** The sum of a tone's squared bins over its squared amplitude, under the spectrum's window. */
const TONE_BINS = 35 / 18;
/** A peak this near a partial, as a share of f0, is its other polarisation or a side band. */
const SAME_PARTIAL = 0.03;
/** A second series counts if it has this many partials and this share of the first's salience. */
const RIVAL_PARTIALS = 3;
const OTHER_NOTE_SHARE = 0.25;
const TWIN_SHARE = 0.05;
/** Two sets of peaks from one string share their lowest partials. One is stiffer if its B is this many times the other's. */
const SHARED_PARTIALS = 4;
const TWIN_STIFFNESS = 3;
/** Two series whose f0 differ by less than this share come from one string. */
const SAME_F0 = 0.02;
/** The partials that a chord lacks when it is read as one note on the root that its notes share. */
const PRIMES = [5, 7, 11, 13, 17, 19];
const LEAST_PRIME_SHARE = 0.5;
/** Real strings keep to the line within this share of f0. */
const MOST_MISS = 0.04;
/** Hum this near a partial, in Hz, cannot be told from it, and pulls it. */
const HUM_REACH = 0.6;
/** With the last partial stretched by less than this many Hz, that pull is a fair share of B. */
const LEAST_STRETCH = 0.3;

/** Whether hum that hides under the lowest partials could account for much of B. */
export function mayHideHum(series: readonly NumberedPeak[], { f0, inharmonicity }: StiffFit): boolean {
  const stretch = (f0 * inharmonicity * series[series.length - 1].n ** 3) / 2;
  return stretch < LEAST_STRETCH && MAINS.some((mains) => Math.abs(f0 - mains) < HUM_REACH);
}

/** The share of the spectrum's power that is in these peaks. Rumble well below the first does no harm, and is not counted. */
export function powerShare(peaks: readonly Peak[], { amplitudes, binWidth }: PeakSpectrum): number {
  if (peaks.length === 0) return 0;
  const counted = amplitudes.subarray(Math.floor(peaks[0].frequency / 2 / binWidth));
  const total = counted.reduce((sum, level) => sum + level ** 2, 0) / TONE_BINS;
  return peaks.reduce((sum, { amplitude }) => sum + amplitude ** 2, 0) / total;
}

/** Why the series may not be one string's, in a plain sentence. */
export function seriesDoubt(
  series: readonly NumberedPeak[],
  fit: StiffFit,
  { peaks }: PeakSpectrum,
): string | false {
  const others = peaks.filter((peak) =>
    series.every(({ frequency }) => Math.abs(frequency - peak.frequency) > SAME_PARTIAL * fit.f0),
  );
  const rivalIn = (candidates: readonly Peak[], leastShare: number): StiffFit | undefined => {
    const rival = findSeries(candidates);
    const own = rival.filter(({ frequency }) => others.some((other) => other.frequency === frequency));
    return own.length >= RIVAL_PARTIALS && salienceOf(own) > leastShare * salienceOf(series)
      ? fitStiffString(rival)
      : undefined;
  };
  const hasSameF0 = ({ f0 }: StiffFit): boolean => Math.abs(f0 / fit.f0 - 1) < SAME_F0;

  const otherNote = rivalIn(others, OTHER_NOTE_SHARE);
  if (lacksPrimes(series) || (otherNote && !hasSameF0(otherNote)))
    return 'More than one note seems to sound, as in a chord. Pluck one string and damp the others.';

  // Sums of partials make a second set that is less stretched than the string's own, so only a stiffer twin is a threat.
  const shared = series.filter(({ n }) => n <= SHARED_PARTIALS);
  const twin = rivalIn(
    [...shared, ...others].toSorted((a, b) => a.frequency - b.frequency),
    TWIN_SHARE,
  );
  if (
    twin &&
    hasSameF0(twin) &&
    twin.inharmonicity > TWIN_STIFFNESS * (fit.inharmonicity + twin.inharmonicityError)
  )
    return `B is in doubt: a hard pluck or a buzzing bridge has given two sets of peaks, and the fainter fits B = ${twin.inharmonicity.toExponential(1)}.`;

  return (
    fit.typicalMiss > MOST_MISS * fit.f0 && 'The partials do not keep to the series of one stiff string.'
  );
}

function salienceOf(peaks: readonly Peak[]): number {
  return peaks.reduce((sum, peak) => sum + salience(peak), 0);
}

function lacksPrimes(series: readonly NumberedPeak[]): boolean {
  const numbers = series.map(({ n }) => n);
  const expected = PRIMES.filter((prime) => prime < numbers[numbers.length - 1]);
  const found = expected.filter((prime) => numbers.includes(prime));
  return numbers[0] > 1 && expected.length > 1 && found.length < LEAST_PRIME_SHARE * expected.length;
}
