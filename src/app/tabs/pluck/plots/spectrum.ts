// The rendered sound by frequency: at its start, and through the whole note.
import { exciterOf } from '../../../../model/exciters/excitation.ts';
import type { SoundSpectrum } from '../../../../model/readings/sound-spectrum.ts';
import type { Series } from '../../../../views/plots/figure.ts';
import { levelAgainst, type PlotKind } from '../../../plots/plot.ts';
import { fromWorker } from '../../../state/from-worker.ts';
import { KEPT_LABEL, noteSpan, presentAndKept } from '../../../string/plots.ts';
import type { PluckLab } from '../lab.ts';

const SPECTRUM_FLOOR = -80;
const SPECTROGRAM_FLOOR = -70;

const SILENT = 'The pickup hears nothing';

function curveOf({ amplitudes, binWidth }: SoundSpectrum): Pick<Series, 'x' | 'y'> {
  return {
    x: amplitudes.map((_, bin) => bin * binWidth),
    y: amplitudes.map(levelAgainst(amplitudes)),
  };
}

export const spectrumPlot: PlotKind<PluckLab> = {
  title: 'Spectrum',
  create(lab) {
    const { modeCount } = lab.options;
    const [present, kept] = presentAndKept(
      lab,
      () => ({ partials: modeCount.value }),
      (api, { setup, partials }) => api.spectrum(setup, partials),
    );
    return {
      controls: [modeCount],
      figures() {
        const spectrum = present.value?.result;
        if (!spectrum) return [];
        const { amplitudes, binWidth, predicted } = spectrum;
        const level = levelAgainst(amplitudes);
        const peaks = predicted.filter(
          ({ frequency, amplitude }) => frequency > 0 && level(amplitude) > SPECTRUM_FLOOR,
        );
        const missing = exciterOf(lab.settings.peek()).soleMode
          ? []
          : predicted.filter((peak) => peak.missing);
        const series: Series[] = [
          ...(kept.value
            ? [{ label: KEPT_LABEL, ink: 'kept', mark: 'dashed', ...curveOf(kept.value.result) } as const]
            : []),
          { label: 'Solver', ink: 'solver', mark: 'line', ...curveOf(spectrum) },
          {
            label: 'Predicted',
            ink: 'theory',
            mark: 'dots',
            x: peaks.map(({ frequency }) => frequency),
            y: peaks.map(({ amplitude }) => level(amplitude)),
          },
        ];
        return [
          {
            name: 'spectrum',
            whyEmpty: SILENT,
            series,
            measurable: 'frequency',
            x: { label: 'Frequency', unit: 'Hz', min: 0, max: (amplitudes.length - 1) * binWidth },
            y: { label: 'Level', unit: 'dB', min: SPECTRUM_FLOOR, max: 5 },
            notes: missing.map(({ frequency }) => ({
              x: frequency,
              text: '×',
              ink: 'theory',
              legend: 'Missing',
            })),
          },
        ];
      },
    };
  },
};

export const spectrogramPlot: PlotKind<PluckLab> = {
  title: 'Spectrogram',
  create(lab) {
    const { modeCount } = lab.options;
    const answer = fromWorker(
      () => ({ setup: lab.setup.value, partials: modeCount.value, duration: noteSpan(lab) }),
      (api, { setup, partials, duration }) => api.spectrogram(setup, partials, duration),
    );
    return {
      controls: [modeCount],
      figures() {
        if (!answer.value) return [];
        const { columns, binWidth, duration } = answer.value.result;
        const level = levelAgainst(...columns);
        return [
          {
            name: 'spectrogram',
            whyEmpty: SILENT,
            series: [],
            measurable: 'time',
            x: { label: 'Time', unit: 's', min: 0, max: duration },
            y: { label: 'Frequency', unit: 'Hz', min: 0, max: (columns[0].length - 1) * binWidth },
            heatmap: { columns: columns.map((column) => column.map(level)), floor: SPECTROGRAM_FLOOR },
          },
        ];
      },
      playheads: () => [lab.clock.time.value],
      onPick: (_, time) => lab.clock.restart(time),
    };
  },
};
