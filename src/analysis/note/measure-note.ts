import { InputError } from '../../physics/input-error.ts';
import { t60 } from '../../physics/string.ts';
import { centsBetween, type Hertz } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { fitLosses } from './decay.ts';
import { mayHideHum, powerShare, seriesDoubt } from './doubts.ts';
import { fitPartials } from './fit-partials.ts';
import { openingRatio } from './glide.ts';
import { isClipped } from './level.ts';
import { checkRecordingSize } from './limits.ts';
import { findPeaks, isMainsHarmonic, type PeakSpectrum } from './peaks.ts';
import { ANALYSIS_RATE, highestFrequency, resample } from './resample.ts';
import { findSeries } from './series.ts';
import type { StiffFit } from './stiff-fit.ts';
import { cut, findStretch } from './stretch.ts';
import type { NoteMeasurement, Stretch } from './types.ts';

const SAMPLE_RATES = { lowest: 4000, highest: 768_000 };
/** Two partials fit any f0 and B, and a third only just tests them. */
const FEWEST_PARTIALS = 4;
/** The partials' share of the power, under which there is no note, and under which it is in doubt. */
const NOISE_SHARE = 0.1;
const NOISY_SHARE = 0.4;
/** With no note in it, an rms level under this is called silence. It allows for the dither of 16 bits. */
const SILENT_LEVEL = 1e-4;
/** B is given if its error is under this share of it, or so small that B is as good as zero. */
const MOST_B_ERROR_SHARE = 0.25;
const NEGLIGIBLE_B = 2e-6;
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
  if (!(share > NOISE_SHARE))
    throw new InputError(
      loudest < SILENT_LEVEL
        ? 'There is only silence, so no note to measure.'
        : 'There is only noise: no note stands out of it.',
    );
  const { partials, decays, fit } = fitPartials(samples, series, spectrum.binWidth);
  const losses = fitLosses(decays.filter((_, i) => fit.used.includes(partials[i])));
  const glide = openingRatio({ samples, sampleRate: ANALYSIS_RATE }, fit, spectrum.binWidth);
  const withoutDecay = decays.filter(({ rate }) => rate === null).length;

  const doubts = [
    isClipped(note) && 'The recording is clipped, which adds false partials. Record it more quietly.',
    2 * withoutDecay > decays.length &&
      isMainsHarmonic(fit.f0) &&
      'The tone is steady and in tune with the mains, so it may be hum.',
    mayHideHum(series, fit) &&
      'B is in doubt: the note is so near the mains that any hum would shift its few partials.',
    seriesDoubt(series, fit, spectrum),
    share < NOISY_SHARE && 'Most of the sound is noise or other tones, not this note.',
    whyNoInharmonicity(fit),
  ].filter((doubt) => doubt !== false);
  const remarks = [
    glide > 1 &&
      `The pitch sinks by ${centsBetween(glide, 1).toFixed(1)} cents as the note fades. The frequencies are those of its start.`,
    withoutDecay > 0 &&
      `No T60 for ${withoutDecay} of the ${decays.length} partials: too faint, too brief or not fading steadily.`,
    losses.damping === null && 'No σ0: the decay rates are too few or too scattered.',
    losses.friction === null && 'No σ2: the decay rates are too few, or do not rise clearly with frequency.',
  ].filter((remark) => remark !== false);

  const hasInharmonicity = !whyNoInharmonicity(fit);
  return {
    f0: glide * fit.f0,
    f0Error: Math.hypot(fit.f0Error, ((glide - 1) * fit.f0) / 2),
    inharmonicity: hasInharmonicity ? fit.inharmonicity : null,
    inharmonicityError: hasInharmonicity ? fit.inharmonicityError : null,
    reliable: doubts.length === 0,
    reasons: [...doubts, ...remarks],
    from,
    to,
    partials: partials.map((partial, i) => {
      const { frequency, amplitude, rate } = decays[i];
      const used = fit.used.includes(partial);
      return {
        n: partial.n,
        frequency: glide * frequency,
        amplitude,
        t60: rate === null ? null : t60(rate),
        used,
      };
    }),
    ...losses,
    spectrum: shownSpectrum(spectrum, partials[partials.length - 1].frequency + 2 * fit.f0),
  };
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
