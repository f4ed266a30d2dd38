// Signs that the partials found are not those of one stiff string.
import type { Peak, PeakSpectrum } from './peaks.ts';
import { findSeries, salience, type NumberedPeak } from './series.ts';
import { fitStiffString, MOST_PARTIALS, type StiffFit } from './stiff-fit.ts';

/** The sum of a tone's squared bins over its squared amplitude, under the spectrum's window. */
const TONE_BINS = 35 / 18;
/** A peak this near a partial, as a share of f0, is its other polarisation or a side band. */
const SAME_PARTIAL = 0.03;
/** A second series counts if it has this many partials and this share of the first's salience. */
const RIVAL_PARTIALS = 3;
const RIVAL_SHARE = 0.25;
/** Two series whose f0 differ by less than this share come from one string. */
const SAME_F0 = 0.02;
/** The partials that a chord lacks when it is read as one note on the root that its notes share. */
const PRIMES = [5, 7, 11, 13, 17, 19];
const LEAST_PRIME_SHARE = 0.5;
/** Real strings keep to the line within this share of f0. */
const MOST_SCATTER = 0.02;
const LEAST_USED_SHARE = 0.6;

const CHORD = 'More than one note seems to sound, as in a chord. Pluck one string and damp the others.';

/** The share of the spectrum's power that is in these peaks. */
export function powerShare(peaks: readonly Peak[], { amplitudes }: PeakSpectrum): number {
  const total = amplitudes.reduce((sum, level) => sum + level ** 2, 0) / TONE_BINS;
  return peaks.reduce((sum, { amplitude }) => sum + amplitude ** 2, 0) / total;
}

/** Why the series may not be one string's, in plain sentences. */
export function seriesDoubts(
  series: readonly NumberedPeak[],
  fit: StiffFit,
  spectrum: PeakSpectrum,
): string[] {
  const others = spectrum.peaks.filter((peak) =>
    series.every(({ frequency }) => Math.abs(frequency - peak.frequency) > SAME_PARTIAL * fit.f0),
  );
  const rival = findSeries(others);
  if (lacksPrimes(series)) return [CHORD];
  if (rival.length >= RIVAL_PARTIALS && salienceOf(rival) > RIVAL_SHARE * salienceOf(series)) {
    const isSameString = Math.abs(fitStiffString(rival, spectrum.binWidth).f0 / fit.f0 - 1) < SAME_F0;
    return [
      isSameString
        ? 'The note has two sets of peaks, as a hard pluck gives, so B is in doubt. Pluck more softly.'
        : CHORD,
    ];
  }
  const numbered = Math.min(series.length, MOST_PARTIALS);
  return fit.scatter > MOST_SCATTER * fit.f0 || fit.used.length < LEAST_USED_SHARE * numbered
    ? ['The partials do not keep to the series of one stiff string.']
    : [];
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
