// The same pluck on a rigid bridge and on the other: one partial through time, and the whole sound.
import type { Tracks } from '../../../model/sitar/types.ts';
import { extent, type Figure, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling } from '../../../views/scale.ts';
import type { Plot, PlotKind } from '../../plots/plot.ts';
import { levelAgainst } from '../../plots/spectrum.ts';
import type { Lab } from '../../state/lab.ts';
import { overTime, runsOf } from './runs.ts';

/** The top of a spectrogram that has no column yet, in Hz. */
const SHOWN_UNTIL_KNOWN = 5000;
const LEVEL_FLOOR = -60;
const SPECTROGRAM_FLOOR = -70;

/** A plot of the two runs, whose figures all have a time axis that seeks. */
function ofBothBridges(
  lab: Lab,
  figuresOf: (shaped: Tracks, rigid: Tracks, name: string, duration: number) => Figure[],
): Plot {
  return {
    figures() {
      const [shaped, rigid] = [runsOf(lab).shaped.value, runsOf(lab).rigid.value];
      if (!shaped || !rigid) return [];
      const {
        setup: { settings },
        duration,
      } = shaped.question;
      return figuresOf(
        shaped.result,
        rigid.result,
        settings.bridge === 'wrapped' ? 'Wrapped' : 'Curved',
        duration,
      );
    },
    playheads: () => [lab.clock.time.value, lab.clock.time.value],
    onPick: (_, time) => lab.clock.restart(time),
  };
}

export const modulationPlot: PlotKind = {
  title: 'One partial',
  create(lab) {
    const figuresOf = (shaped: Tracks, rigid: Tracks, name: string, duration: number): Figure[] => {
      const index = lab.options.partial.value - 1;
      const level = levelAgainst(...shaped.amplitude, ...rigid.amplitude);
      const both = (valuesOf: (tracks: Tracks) => Float64Array): Series[] => [
        { label: 'Rigid', ink: 'kept', mark: 'dashed', x: rigid.times, y: valuesOf(rigid) },
        { label: name, ink: 'solver', mark: 'line', x: shaped.times, y: valuesOf(shaped) },
      ];
      const pitches = both(({ cents }) => cents[index]);
      const [flat, sharp] = extent(...pitches.map(({ y }) => y));
      const limit = niceCeiling(Math.max(-flat, sharp, 1));
      const time = { ...overTime(duration, shaped), measurable: 'time' } as const;
      return [
        {
          name: 'partial-level',
          ...time,
          y: { label: 'Level', unit: 'dB', min: LEVEL_FLOOR, max: 3 },
          series: both(({ amplitude }) => amplitude[index].map(level)),
        },
        {
          name: 'partial-pitch',
          ...time,
          y: { label: 'Pitch', unit: 'cents', min: -limit, max: limit },
          series: pitches,
        },
      ];
    };
    return { ...ofBothBridges(lab, figuresOf), controls: [lab.options.partial] };
  },
};

export const spectrogramsPlot: PlotKind = {
  title: 'Spectrograms',
  create: (lab) =>
    ofBothBridges(lab, (shaped, rigid, name, duration) => {
      // One scale for both, so that they can be compared.
      const level = levelAgainst(...shaped.spectrogram.columns, ...rigid.spectrogram.columns);
      return (
        [
          [rigid, 'Rigid'],
          [shaped, name],
        ] as const
      ).map(([tracks, label], i): Figure => {
        const { columns, binWidth } = tracks.spectrogram;
        const bins = columns.at(0)?.length ?? Math.round(SHOWN_UNTIL_KNOWN / binWidth);
        const notYet = new Float64Array(bins).fill(NaN);
        return {
          name: label.toLowerCase(),
          ...overTime(duration, tracks, label),
          series: [],
          sharesY: i > 0,
          y: { label: 'Frequency', unit: 'kHz', min: 0, max: ((bins - 1) * binWidth) / 1000 },
          heatmap: {
            floor: SPECTROGRAM_FLOOR,
            columns: Array.from(
              { length: tracks.columnCount },
              (_, column) => columns[column]?.map(level) ?? notYet,
            ),
          },
        };
      });
    }),
};
