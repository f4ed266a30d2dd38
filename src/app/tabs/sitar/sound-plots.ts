// The same pluck on a rigid bridge and on the other: one partial through time, and the whole sound.
import { bridgeOf } from '../../../model/settings/table.ts';
import type { Tracks } from '../../../model/sitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import { extent, type Figure, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling } from '../../../views/scale.ts';
import { levelAgainst, type Plot, type PlotKind } from '../../plots/plot.ts';
import type { SitarLab } from './lab.ts';
import { followedMenu, followedMode, overTime } from './plot-parts.ts';

/** The top of a spectrogram that has no column yet, in Hz. */
const SHOWN_UNTIL_KNOWN = 5000;
const LEVEL_FLOOR = -60;
const SPECTROGRAM_FLOOR = -70;

/** A run, and the name of its bridge. */
type NamedTracks = Tracks & { readonly bridge: string; readonly label: string };

/** A plot of the two runs, whose figures all have a time axis that seeks. */
function ofBothBridges(
  lab: SitarLab,
  figuresOf: (shaped: NamedTracks, rigid: NamedTracks, duration: Seconds) => Figure[],
): Plot {
  return {
    figures() {
      const [shaped, rigid] = [lab.shapedTracks.value, lab.rigidTracks.value];
      if (!shaped || !rigid) return [];
      const {
        setup: { settings },
        duration,
      } = shaped.question;
      // Only the wrapped string has a locked state, so the rigid one then has another start.
      const bridge = bridgeOf(settings);
      const name = bridge.words.name.replace(/^./, (first) => first.toUpperCase());
      const [own, plain] = bridge.startName?.(settings) ? ['Locked', 'Rigid, plucked'] : [name, 'Rigid'];
      return figuresOf(
        { ...shaped.result, bridge: settings.bridge, label: own },
        { ...rigid.result, bridge: 'rigid', label: plain },
        duration,
      );
    },
    playheads: () => [lab.clock.time.value, lab.clock.time.value],
    onPick: (_, time) => lab.clock.restart(time),
  };
}

/** A line that lies wholly under the axis cannot be seen, so its legend says why. */
function markIfMissing(series: Series): Series {
  const shows = series.y.length === 0 || Array.from(series.y).some((level) => level > LEVEL_FLOOR);
  return shows ? series : { ...series, legend: `${series.label}: missing, under ${LEVEL_FLOOR} dB` };
}

export const modulationPlot: PlotKind<SitarLab> = {
  title: 'One partial',
  create(lab) {
    const figuresOf = (shaped: NamedTracks, rigid: NamedTracks, duration: Seconds): Figure[] => {
      const index = followedMode(lab) - 1;
      const level = levelAgainst(...shaped.amplitude, ...rigid.amplitude);
      const both = (valuesOf: (tracks: Tracks) => Float64Array): Series[] => [
        { label: rigid.label, ink: 'kept', mark: 'dashed', x: rigid.times, y: valuesOf(rigid) },
        { label: shaped.label, ink: 'solver', mark: 'line', x: shaped.times, y: valuesOf(shaped) },
      ];
      const pitches = both(({ cents }) => cents[index]);
      const [flat, sharp] = extent(...pitches.map(({ y }) => y));
      const limit = niceCeiling(Math.max(-flat, sharp, 1));
      const time = { ...overTime(duration, shaped), measurable: 'time' } as const;
      return [
        {
          name: 'partial-level',
          file: `partial-${index + 1}-level-${shaped.bridge}`,
          ...time,
          y: { label: 'Level', unit: 'dB', min: LEVEL_FLOOR, max: 3 },
          series: both(({ amplitude }) => amplitude[index].map(level)).map(markIfMissing),
        },
        {
          name: 'partial-pitch',
          file: `partial-${index + 1}-pitch-${shaped.bridge}`,
          ...time,
          y: { label: 'Pitch', unit: 'cents', min: -limit, max: limit },
          series: pitches,
        },
      ];
    };
    return { ...ofBothBridges(lab, figuresOf), controls: [followedMenu(lab)] };
  },
};

export const spectrogramsPlot: PlotKind<SitarLab> = {
  title: 'Spectrograms',
  create: (lab) =>
    ofBothBridges(lab, (shaped, rigid, duration) => {
      // One scale for both, so that they can be compared.
      const level = levelAgainst(...shaped.spectrogram.columns, ...rigid.spectrogram.columns);
      return [rigid, shaped].map((tracks, i): Figure => {
        const { columns, binWidth } = tracks.spectrogram;
        const bins = columns.at(0)?.length ?? Math.round(SHOWN_UNTIL_KNOWN / binWidth);
        const notYet = new Float64Array(bins).fill(NaN);
        return {
          name: tracks.bridge,
          file: `spectrogram-${tracks.bridge}`,
          caption: tracks.label,
          ...overTime(duration, tracks),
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
