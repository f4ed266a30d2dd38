// From a numbered series to its exact frequencies, its decays and the string that fits them.
import type { Hertz } from '../../physics/units.ts';
import { tonePhasor } from '../partial.ts';
import { measureDecays, type Decay } from './decay.ts';
import { isOnLine, type PartialOnLine } from './lines.ts';
import { matchedFrequency } from './matched-frequency.ts';
import { ANALYSIS_RATE } from './resample.ts';
import { fitStiffString, type StiffFit } from './stiff-fit.ts';

/** A partial's frequency is refined from a second window, later by this share of the first. */
export const REFINING_HOP = 1 / 8;
/** A refinement that moves a peak by more bins than this was misled by a beat. */
const MOST_REFINEMENT = 0.25;
/** Noise is worth a second, slower look if it alone leaves B uncertain by this share. */
const GOOD_B_ERROR_SHARE = 0.002;
/** The lowest partials hardly bear on B, so it is these many at the top that are looked at again. */
const SECOND_LOOK_PARTIALS = 12;
/** It is kept unless its error is this many times larger: from few partials the errors are themselves rough. */
const SECOND_LOOK_SLACK = 2;

interface FittedPartials {
  readonly partials: readonly PartialOnLine[];
  /** One for each partial. */
  readonly decays: readonly Decay[];
  readonly fit: StiffFit;
}

export function fitPartials(
  samples: Float64Array,
  series: readonly PartialOnLine[],
  binWidth: Hertz,
): FittedPartials {
  // All in one window, so that a pitch that sinks moves them alike and is not taken for stiffness.
  const partials = series
    .slice(0, series.findLastIndex(isOnLine) + 1)
    .map((peak) => refine(peak, samples, binWidth));
  const fit = fitStiffString(partials.filter(isOnLine));
  const decays = measureDecays(samples, fit.f0, partials);
  if (fit.noiseError < GOOD_B_ERROR_SHARE * fit.inharmonicity) return { partials, decays, fit };

  const matched = partials.map((partial, i) => {
    const { amplitude, roughRate: rate } = decays[i];
    if (rate === undefined || i < partials.length - SECOND_LOOK_PARTIALS) return partial;
    const found = matchedFrequency(
      samples,
      { frequency: partial.frequency, amplitude, rate },
      fit.f0,
      partial.noise,
    );
    return Math.abs(found.frequency - partial.frequency) < binWidth ? { ...partial, ...found } : partial;
  });
  const second = fitStiffString(matched.filter(isOnLine));
  return second.inharmonicityError < SECOND_LOOK_SLACK * fit.inharmonicityError
    ? { partials: matched, decays, fit: second }
    : { partials, decays, fit };
}

/** A peak's place between the bins assumes a steady tone; its turn between two windows is exact for a fading one too. */
function refine(peak: PartialOnLine, samples: Float64Array, binWidth: Hertz): PartialOnLine {
  const window = 1 / binWidth;
  const [first, later] = [0, REFINING_HOP * window].map((start) =>
    tonePhasor({ samples, sampleRate: ANALYSIS_RATE }, peak.frequency, start, window),
  );
  const turn = Math.atan2(
    first.re * later.im - first.im * later.re,
    first.re * later.re + first.im * later.im,
  );
  const frequency = peak.frequency + turn / (2 * Math.PI * REFINING_HOP * window);
  return Math.abs(frequency - peak.frequency) < MOST_REFINEMENT * binWidth ? { ...peak, frequency } : peak;
}
