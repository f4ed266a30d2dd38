// What the guitar is doing now, and has done in the last few seconds.
import { nearestNote } from '../../../physics/temperament.ts';
import type { Axis, Series } from '../../../views/plots/figure.ts';
import type { PlotKind } from '../../plots/plot.ts';
import { stringStyle } from '../../workshop/string-series.ts';
import { HISTORY_LENGTH, MOMENTS, TOP_FREQUENCY } from './history.ts';
import type { Player } from './player.ts';

const FLOOR = -90;
/** No single partial comes closer to full scale than this, in dB. */
const HEADROOM = 12;
const NOTHING_YET = 'Play something';
const PAST: Axis = { label: 'Time', unit: 's', min: -HISTORY_LENGTH, max: 0 };

function decibels(amplitude: number): number {
  return 20 * Math.log10(amplitude);
}

export const liveSpectrumPlot: PlotKind<Player> = {
  title: 'Live spectrum',
  create: (player) => ({
    figures() {
      const { spectrum, binWidth } = player.history.moments.value.at(-1) ?? {
        spectrum: new Float64Array(),
        binWidth: 1,
      };
      return [
        {
          name: 'live-spectrum',
          measurable: 'frequency',
          whyEmpty: NOTHING_YET,
          x: { label: 'Frequency', unit: 'Hz', min: 0, max: TOP_FREQUENCY },
          y: { label: 'Level', unit: 'dBFS', min: FLOOR, max: -HEADROOM / 2 },
          series: [
            {
              label: 'Solver',
              ink: 'solver',
              mark: 'line',
              x: spectrum.map((_, bin) => bin * binWidth),
              y: spectrum.map(decibels),
            },
          ],
        },
      ];
    },
  }),
};

export const liveSpectrogramPlot: PlotKind<Player> = {
  title: 'Spectrogram',
  create(player) {
    const levels = new WeakMap<Float64Array, Float64Array>();
    const levelsOf = (spectrum: Float64Array): Float64Array => {
      const known = levels.get(spectrum) ?? spectrum.map((amplitude) => decibels(amplitude) + HEADROOM);
      levels.set(spectrum, known);
      return known;
    };
    return {
      figures() {
        const moments = player.history.moments.value;
        const blank = new Float64Array(moments.at(0)?.spectrum.length ?? 2).fill(NaN);
        const columns = [
          ...Array.from({ length: MOMENTS - moments.length }, () => blank),
          ...moments.map(({ spectrum }) => levelsOf(spectrum)),
        ];
        const y = { label: 'Frequency', unit: 'kHz', min: 0, max: TOP_FREQUENCY / 1000 };
        return [
          {
            name: 'live-spectrogram',
            x: PAST,
            y,
            series: [],
            heatmap: { columns, floor: FLOOR + HEADROOM },
            whyEmpty: NOTHING_YET,
          },
        ];
      },
    };
  },
};

export const energiesPlot: PlotKind<Player> = {
  title: 'String energies',
  create: (player) => ({
    figures() {
      const { history, settings } = player;
      const moments = history.moments.value;
      const x = moments.map((_, i) => ((i + 1 - moments.length) * HISTORY_LENGTH) / MOMENTS);
      const series = settings.value.guitar.strings.map(({ pitch }, string): Series => ({
        label: nearestNote(pitch).name,
        ...stringStyle(string),
        x,
        y: moments.map(({ energies }) => 10 * Math.log10(1000 * energies[string])),
      }));
      return [
        {
          name: 'string-energies',
          x: PAST,
          y: { label: 'Energy re 1 mJ', unit: 'dB', min: -50, max: 15 },
          series,
        },
      ];
    },
  }),
};
