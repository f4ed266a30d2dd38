import { InputError } from '../../physics/input-error.ts';
import { t60 } from '../../physics/string.ts';
import { noteFrequency } from '../../physics/temperament.ts';
import { centsBetween, type Hertz } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { fitLosses } from './decay.ts';
import { isRoomNoise, pitchDoubts, whyNoInharmonicity } from './doubts.ts';
import { Envelope } from './envelope.ts';
import { findPartials } from './find-partials.ts';
import { fitPartials } from './fit-partials.ts';
import { openingRatio, settledPitch } from './glide.ts';
import { isSteady } from './hum.ts';
import { isClipped } from './level.ts';
import { checkRecordingSize, checkSampleRate, EXPECTED_PITCHES } from './limits.ts';
import type { AmplitudeSpectrum } from './peaks.ts';
import { hearNote } from './pitch.ts';
import { ANALYSIS_RATE, highestFrequency, resample } from './resample.ts';
import { findStretch, type FoundStretch } from './stretch.ts';
import { hearOpening } from './tones.ts';
import type { MeasureOptions, NoteMeasurement } from './types.ts';

/** The share of the power that tones must have for there to be a note. */
const NOISE_SHARE = 0.2;
/** With no note in it, an rms level under this is called silence. It allows for the dither of 16 bits. */
const SILENT_LEVEL = 1e-4;
/** One partial can beat its way back to its first level, but not this many. */
const STEADY_PARTIALS = 3;
const MOST_SHOWN_BINS = 8000;

/**
 * Fits a stiff string to the loudest note of a recording, or to the one that `options.note` names.
 * @example
 * const string = createString({ preset: 'steel-a' }, 48000);
 * const samples = new Float32Array(96000);
 * string.pluck();
 * string.render(samples);
 * const { f0, reliable } = measureNote({ samples, sampleRate: 48000 }, { note: 'A2' });
 * f0; // 110.0
 * reliable; // true
 * @throws InputError if there is no note to measure.
 */
export function measureNote({ samples, sampleRate }: Signal, options: MeasureOptions = {}): NoteMeasurement {
  checkSampleRate('The recording', sampleRate);
  checkRecordingSize('The recording', { seconds: samples.length / sampleRate });
  const envelope = new Envelope(sampleRate);
  envelope.add(samples);
  const stretch = findStretch(envelope, options);
  const [first, end] = [stretch.from, stretch.to].map((time) => Math.round(time * sampleRate));
  return measureExcerpt({ samples: samples.subarray(first, end), sampleRate }, stretch, options.note);
}

/** The same, given only the samples of a stretch that has been found. What already sounds `before` the note is not taken for it. */
export function measureExcerpt(
  excerpt: Signal,
  stretch: FoundStretch,
  note: MeasureOptions['note'],
  before?: Signal,
): NoteMeasurement {
  const { from, to, loudest } = stretch;
  const expected = note === undefined ? undefined : readPitch(note);
  const samples = resample(excerpt);
  const highest = highestFrequency(excerpt.sampleRate);
  const opening = hearOpening(samples, highest, loudest, before && resample(before));
  const heard = opening.shareOf(opening.tones) > NOISE_SHARE ? hearNote(opening.tones, expected) : undefined;
  const found = heard && findPartials(samples, heard, highest, loudest);
  if (!found) throw noNote(loudest);

  const { spectrum } = found;
  const { partials, decays, fit } = fitPartials(samples, found.line.partials, spectrum.binWidth);
  const evidence = {
    heard,
    expected,
    f0: fit.f0,
    share: opening.shareOf(heard.members),
    isSteady: partials
      .toSorted((a, b) => b.amplitude - a.amplitude)
      .slice(0, STEADY_PARTIALS)
      .every((partial) =>
        isSteady(partial, samples, Math.min(samples.length >> 1, ANALYSIS_RATE / spectrum.binWidth)),
      ),
    isClipped: isClipped(excerpt.samples),
  };
  if (isRoomNoise(evidence, partials)) throw noNote(loudest);
  const doubts = pitchDoubts(evidence);
  const noB = whyNoInharmonicity(fit, found, partials);
  const losses = fitLosses(decays.filter((_, i) => fit.used.includes(partials[i])));
  const glide = openingRatio({ samples, sampleRate: ANALYSIS_RATE }, fit, spectrum.binWidth);
  const withoutDecay = decays.filter(({ rate }) => rate === null).length;
  const remarks = [
    noB,
    glide > 1 &&
      `The pitch sinks by ${centsBetween(glide, 1).toFixed(1)} cents as the note fades. The frequencies are those of its start.`,
    withoutDecay > 0 &&
      `No T60 for ${withoutDecay} of the ${decays.length} partials: too faint, too brief, beside a louder peak or not fading steadily.`,
    losses.damping === null && 'No σ0: the decay rates are too few or too scattered.',
    losses.friction === null && 'No σ2: the decay rates are too few, or do not rise clearly with frequency.',
  ].filter((remark) => remark !== false);

  return {
    f0: glide * fit.f0,
    // A B that is in doubt leaves f0 in doubt by as much as it stretches partial 1.
    f0Error: Math.hypot(fit.f0Error, ((glide - 1) * fit.f0) / 2, noB ? (fit.inharmonicity * fit.f0) / 2 : 0),
    settledPitch: settledPitch(
      { samples, sampleRate: ANALYSIS_RATE },
      fit,
      new Map(partials.map(({ n }, i) => [n, decays[i].rate])),
    ),
    inharmonicity: noB ? null : fit.inharmonicity,
    inharmonicityError: noB ? null : fit.inharmonicityError,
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

function readPitch(note: string | Hertz): Hertz {
  const pitch = typeof note === 'string' ? noteFrequency(note.trim()) : note;
  const { lowest, highest } = EXPECTED_PITCHES;
  if (pitch >= lowest && pitch <= highest) return pitch;
  throw new InputError(
    `note must be a name such as A4, or from ${lowest} to ${highest} Hz; not ${JSON.stringify(note)}.`,
  );
}

function noNote(loudest: number): InputError {
  return new InputError(
    loudest < SILENT_LEVEL
      ? 'There is only silence, so no note to measure.'
      : 'There is only noise: no note stands out of it.',
  );
}

/** Where bins are merged the highest stays, so that no peak is lost. */
function shownSpectrum(
  { binWidth, amplitudes }: AmplitudeSpectrum,
  highest: Hertz,
): NoteMeasurement['spectrum'] {
  const bins = Math.min(amplitudes.length, Math.ceil(highest / binWidth));
  const merged = Math.ceil(bins / MOST_SHOWN_BINS);
  return {
    binWidth: merged * binWidth,
    amplitudes: new Float64Array(Math.floor(bins / merged)).map((_, k) =>
      Math.max(...amplitudes.subarray(k * merged, (k + 1) * merged)),
    ),
  };
}
