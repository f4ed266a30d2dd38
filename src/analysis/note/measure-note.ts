import { InputError } from '../../physics/input-error.ts';
import { t60 } from '../../physics/string.ts';
import type { Hertz } from '../../physics/units.ts';
import { measurePartial, type Signal } from '../partial.ts';
import { fitLosses, measureDecays } from './decay.ts';
import { powerShare, seriesDoubts } from './doubts.ts';
import { isClipped } from './level.ts';
import { checkRecordingSize } from './limits.ts';
import { findPeaks, isMainsHarmonic, type PeakSpectrum } from './peaks.ts';
import { ANALYSIS_RATE, highestFrequency, resample } from './resample.ts';
import { findSeries, type NumberedPeak } from './series.ts';
import { fitStiffString, MOST_PARTIALS, type StiffFit } from './stiff-fit.ts';
import { cut, findStretch } from './stretch.ts';
import type { NoteMeasurement, Stretch } from './types.ts';

const SAMPLE_RATES = { lowest: 4000, highest: 768_000 };
/** Two partials fit any f0 and B, and a third only just tests them. */
const FEWEST_PARTIALS = 4;
/** The partials' share of the power, under which there is no note, and under which it is in doubt. */
const NOISE_SHARE = 0.1;
const NOISY_SHARE = 0.4;
/** B is given if its error is under this share of it, or so small that B is as good as zero. */
const MOST_B_ERROR_SHARE = 0.25;
const NEGLIGIBLE_B = 2e-6;
/** A refinement that moves a peak by more bins than this was misled by a beat. */
const MOST_REFINEMENT = 0.25;
const MOST_SHOWN_BINS = 8000;

/**
 * Fits a stiff string to the loudest note of a recording, with no hint of its pitch.
 * @throws InputError if there is no note to measure.
 */
export function measureNote(signal: Signal, stretch: Stretch = {}): NoteMeasurement {
  const { sampleRate } = signal;
  if (!(sampleRate >= SAMPLE_RATES.lowest && sampleRate <= SAMPLE_RATES.highest))
    throw new InputError(
      `The sample rate must be from ${SAMPLE_RATES.lowest} to ${SAMPLE_RATES.highest} Hz.`,
    );
  checkRecordingSize('The recording', { seconds: signal.samples.length / sampleRate });
  const { from, to, loudest } = findStretch(signal, stretch);
  const note = cut(signal, from, to);
  const samples = resample({ samples: note, sampleRate });

  const spectrum = findPeaks(samples, highestFrequency(sampleRate), loudest);
  const series = findSeries(spectrum.peaks);
  const share = powerShare(series, spectrum);
  if (!(share > NOISE_SHARE)) throw new InputError('There is only noise: no note stands out of it.');
  const partials = series.slice(0, MOST_PARTIALS).map((peak) => refine(peak, samples, spectrum.binWidth));
  const fit = fitStiffString(partials, spectrum.binWidth);
  const decays = measureDecays(samples, fit.f0, partials);
  const losses = fitLosses(decays.filter((_, i) => fit.used.includes(partials[i])));
  const withoutDecay = decays.filter(({ rate }) => rate === null).length;

  const doubts = [
    isClipped(note) && 'The recording is clipped, which adds false partials. Record it more quietly.',
    ...seriesDoubts(series, fit, spectrum),
    share < NOISY_SHARE && 'Most of the sound is noise or other tones, not this note.',
    2 * withoutDecay > decays.length &&
      isMainsHarmonic(fit.f0) &&
      'The tone is steady and in tune with the mains, so it may be hum.',
    whyNoInharmonicity(fit),
  ].filter((doubt) => doubt !== false);
  const gaps = [
    withoutDecay > 0 &&
      `No T60 for ${withoutDecay} of the ${decays.length} partials: too faint, too brief or not fading steadily.`,
    losses.damping === null && 'No σ0: the decay rates are too few or too scattered.',
    losses.friction === null && 'No σ2: the decay rates are too few, or do not rise clearly with frequency.',
  ].filter((gap) => gap !== false);

  const hasInharmonicity = !whyNoInharmonicity(fit);
  return {
    f0: fit.f0,
    f0Error: fit.f0Error,
    inharmonicity: hasInharmonicity ? fit.inharmonicity : null,
    inharmonicityError: hasInharmonicity ? fit.inharmonicityError : null,
    reliable: doubts.length === 0,
    reasons: [...doubts, ...gaps],
    from,
    to,
    partials: partials.map((partial, i) => {
      const { frequency, amplitude, rate } = decays[i];
      const used = fit.used.includes(partial);
      return { n: partial.n, frequency, amplitude, t60: rate === null ? null : t60(rate), used };
    }),
    ...losses,
    spectrum: shownSpectrum(spectrum, partials[partials.length - 1].frequency + 2 * fit.f0),
  };
}

/** A peak's place between the bins assumes a steady tone; this is exact for a fading one too. */
function refine(peak: NumberedPeak, samples: Float64Array, binWidth: Hertz): NumberedPeak {
  const { frequency } = measurePartial({ samples, sampleRate: ANALYSIS_RATE }, peak.frequency, 1 / binWidth);
  return Math.abs(frequency - peak.frequency) < MOST_REFINEMENT * binWidth ? { ...peak, frequency } : peak;
}

function whyNoInharmonicity({ used, inharmonicity, inharmonicityError }: StiffFit): string | false {
  if (used.length < FEWEST_PARTIALS)
    return `No B: it takes ${FEWEST_PARTIALS} clear partials, and this sound has ${used.length}.`;
  return (
    inharmonicityError > Math.max(MOST_B_ERROR_SHARE * inharmonicity, NEGLIGIBLE_B) &&
    `No B: the partials scatter more than they stretch. It is under about ${(inharmonicity + 2 * inharmonicityError).toExponential(0)}.`
  );
}

/** Where bins are merged the highest stays, so that no peak is lost. */
function shownSpectrum({ binWidth, amplitudes }: PeakSpectrum, highest: Hertz): NoteMeasurement['spectrum'] {
  const bins = Math.min(amplitudes.length, Math.ceil(highest / binWidth));
  const merged = Math.ceil(bins / MOST_SHOWN_BINS);
  return {
    binWidth: merged * binWidth,
    amplitudes: new Float64Array(Math.floor(bins / merged)).map((_, k) =>
      Math.max(...amplitudes.subarray(k * merged, (k + 1) * merged)),
    ),
  };
}
