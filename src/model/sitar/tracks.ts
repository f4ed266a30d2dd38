import { peakNear, spectrumFor } from '../../analysis/spectrum.ts';
import { modeFrequency } from '../../physics/string.ts';
import { centsBetween, type Hertz, type Seconds } from '../../physics/units.ts';
import { SETTINGS } from '../settings/table.ts';
import { viewingRate, type Setup } from '../simulation.ts';
import { solvedString } from '../sounding-string.ts';
import { PacedPluck, toSeries } from './pacing.ts';
import type { Tracks } from './types.ts';

const PARTIALS = SETTINGS.bridgeModes.max;
const COLUMNS = 200;
const HIGHEST_SHOWN: Hertz = 5000;
/** The analysis window, in periods. Fewer would merge neighbouring partials. */
const WINDOW_PERIODS = 10;
const MAX_WINDOW = 32_768;
/** A partial is looked for this far to either side of its place, in fundamentals. */
const SEARCH = 0.4;
/** A peak under this share of its column's highest, −70 dB, may be the skirt of another. */
const FAINTEST = 3e-4;

/** The spectrogram of a fresh pluck, and its first partials' amplitudes and frequencies, from one render. */
export function* tracks(setup: Setup, duration: Seconds): Generator<Tracks, void> {
  const string = solvedString(setup.settings, setup.frets);
  const rate = viewingRate(setup);
  const pitch = modeFrequency(string, 1);
  const spectrum = spectrumFor(Math.min(MAX_WINDOW, (WINDOW_PERIODS * rate) / pitch));
  const binWidth = rate / spectrum.size;
  const places = Array.from({ length: PARTIALS }, (_, i) => modeFrequency(string, i + 1));
  const pluck = new PacedPluck(setup, rate);
  const columns: Float64Array[] = [];
  const amplitudes: number[][] = [];
  const cents: number[][] = [];
  const timeOf = (column: number): Seconds => (column * duration) / (COLUMNS - 1);

  const result = (progress = columns.length / COLUMNS): Tracks => ({
    spectrogram: { duration, binWidth, columns: [...columns] },
    columnCount: COLUMNS,
    times: Float64Array.from(columns, (_, i) => timeOf(i)),
    amplitude: toSeries(amplitudes, PARTIALS),
    cents: toSeries(cents, PARTIALS),
    progress,
    trouble: pluck.solver.trouble,
  });

  // Only the last window is kept, so a long note needs no more memory than a short one.
  const window = new Float64Array(spectrum.size);
  const slide = (samples: Float64Array): void => {
    const fresh = samples.subarray(-window.length);
    window.copyWithin(0, fresh.length).set(fresh, window.length - fresh.length);
  };
  for (let column = 0; column < COLUMNS; column++) {
    yield* pluck.renderTo(Math.round(timeOf(column) * rate) + window.length, result, slide);
    if (pluck.solver.trouble) break;
    const levels = spectrum.of(window, 0, spectrum.size / 2);
    const floor = FAINTEST * levels.reduce((highest, level) => Math.max(highest, level));
    const peaks = places.map((place) => peakNear(levels, place / binWidth, (SEARCH * pitch) / binWidth));
    columns.push(levels.slice(0, Math.ceil(HIGHEST_SHOWN / binWidth)));
    amplitudes.push(peaks.map(({ amplitude }) => amplitude));
    cents.push(
      peaks.map(({ bin, amplitude }, i) =>
        amplitude > floor ? centsBetween(bin * binWidth, places[i]) : NaN,
      ),
    );
  }
  yield result(1);
}
