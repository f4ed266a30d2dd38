// The spectrum and the spectrogram of a fresh pluck's rendered sound.
import { spectrumFor } from '../../analysis/spectrum.ts';
import { pickupWeight } from '../../physics/pickup.ts';
import { hasNodeAt } from '../../physics/pluck.ts';
import {
  angularFrequency,
  decayRate,
  modeFrequency,
  partialFrequency,
  type StiffString,
} from '../../physics/string.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { isLeftOut, leadingMode, startAmplitude } from '../exciters/excitation.ts';
import type { Setup } from '../settings/table.ts';
import { DEFAULT_SAMPLE_RATE, lowModeSolver } from '../simulation.ts';
import { soundingPickup, soundingString } from '../sounding-string.ts';

/** Analysis windows, in periods. Fewer would merge neighbouring partials. */
const SPECTRUM_PERIODS = 48;
const SPECTROGRAM_PERIODS = 10;
const MAX_WINDOW = 32_768;
const SPECTROGRAM_COLUMNS = 96;
/** The solver runs at this multiple of the highest frequency shown, which is all that a plot needs. */
const RATE_OVER_TOP = 4;
const HIGHEST_SHOWN: Hertz = 10_000;

export interface PredictedPeak {
  readonly n: number;
  readonly frequency: Hertz;
  /** As the analysis window should read it, in the pickup's unit. */
  readonly amplitude: number;
  /** It has a node at the pluck or the pickup. */
  readonly missing: boolean;
}

export interface SoundSpectrum {
  readonly binWidth: Hertz;
  /** In the pickup's unit, from 0 Hz up. */
  readonly amplitudes: Float64Array;
  readonly predicted: PredictedPeak[];
}

export interface Spectrogram {
  readonly duration: Seconds;
  readonly binWidth: Hertz;
  /** Spectra at even times from 0 to the duration, each of the window that starts there. */
  readonly columns: Float64Array[];
}

/** The start of the note, up to partial `partials`, with the peaks that theory predicts. */
export function soundSpectrum(setup: Setup, partials: number): SoundSpectrum {
  const { settings, frets } = setup;
  const string = soundingString(settings, frets);
  const pickup = soundingPickup(settings, frets);
  const { top, rate, render } = lowPartials(setup, string, partials);
  const spectrum = spectrumFor(Math.min(MAX_WINDOW, (SPECTRUM_PERIODS * rate) / modeFrequency(string, 1)));
  const binWidth = rate / spectrum.size;
  const predicted: PredictedPeak[] = [];
  for (let n = 1; modeFrequency(string, n) < top; n++) {
    const weight = pickupWeight(string, pickup, n);
    const heard = Math.abs(weight.displacement + weight.velocity * angularFrequency(string, n));
    predicted.push({
      n,
      frequency: partialFrequency(string, n),
      amplitude: heard * startAmplitude(string, settings, n) * spectrum.gainFor(decayRate(string, n) / rate),
      missing: isLeftOut(settings, n) || (pickup.kind !== 'bridge' && hasNodeAt(pickup.position, n, string)),
    });
  }
  return {
    binWidth,
    predicted,
    amplitudes: spectrum.of(render(spectrum.size), 0, Math.ceil(top / binWidth)),
  };
}

/** The whole note, up to partial `partials`. */
export function soundSpectrogram(setup: Setup, partials: number, duration: Seconds): Spectrogram {
  const string = soundingString(setup.settings, setup.frets);
  const { top, rate, render } = lowPartials(setup, string, partials);
  const spectrum = spectrumFor(
    Math.min(MAX_WINDOW / 4, (SPECTROGRAM_PERIODS * rate) / modeFrequency(string, 1)),
  );
  const binWidth = rate / spectrum.size;
  const samples = render(Math.ceil(duration * rate) + spectrum.size);
  const columns = Array.from({ length: SPECTROGRAM_COLUMNS }, (_, i) =>
    spectrum.of(
      samples,
      Math.round((i * duration * rate) / (SPECTROGRAM_COLUMNS - 1)),
      Math.ceil(top / binWidth),
    ),
  );
  return { duration, binWidth, columns };
}

function lowPartials(
  setup: Setup,
  string: StiffString,
  partials: number,
): { top: Hertz; rate: Hertz; render: (samples: number) => Float64Array } {
  let count = Math.max(partials, leadingMode(setup.settings));
  while (count > 2 && modeFrequency(string, count) > HIGHEST_SHOWN) count--;
  const top = Math.min(modeFrequency(string, count + 0.5), DEFAULT_SAMPLE_RATE / 2);
  const { solver, sampleRate: rate } = lowModeSolver(setup, count, RATE_OVER_TOP);
  const render = (samples: number): Float64Array => {
    const signal = new Float64Array(samples);
    solver.render(signal);
    return signal;
  };
  return { top, rate, render };
}
