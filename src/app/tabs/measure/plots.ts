// A recording in black, and what was fitted to it in theory's blue. Notes that are compared have a colour and a line each.
import type { Measured } from '../../../model/measure/summary.ts';
import { t60 } from '../../../physics/string.ts';
import { centsBetween } from '../../../physics/units.ts';
import { extent, nearestIndex, type Figure, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../../views/scale.ts';
import { levelAgainst, modeAxis, modeNumbers, type PlotKind } from '../../plots/plot.ts';
import { stringStyle } from '../../workshop/string-series.ts';
import type { MeasureLab } from './lab.ts';
import type { MeasuredRow } from './rows.ts';

type Partial = Measured['partials'][number];

/** Not orange, which is the solver's. */
const INKS = ['chosen', 'first', 'second', 'third', 'kept', 'ideal'] as const;
const NOTHING = { series: [], whyEmpty: 'Nothing measured yet' };

function named(lab: MeasureLab, name: string): Pick<Figure, 'name' | 'file'> {
  return {
    name,
    file: `${name}-of-${lab.plotted.value.length > 1 && name !== 'recording' ? 'several-notes' : lab.fileTag.value}`,
  };
}

/** The partials that were fitted as dots, and those left out as rings. */
function points(
  partials: readonly Partial[],
  xOf: (partial: Partial) => number,
  yOf: (partial: Partial) => number,
): Series[] {
  const of = (used: boolean): Pick<Series, 'x' | 'y'> => {
    const chosen = partials.filter((partial) => partial.used === used);
    return { x: chosen.map(xOf), y: chosen.map(yOf) };
  };
  return [
    { label: 'Measured', ink: 'chosen', mark: 'dots', ...of(true) },
    { label: 'Left out', ink: 'kept', mark: 'rings', ...of(false) },
  ];
}

/** A line for each note, through its partials. */
function overlaid(
  rows: readonly MeasuredRow[],
  xOf: (partial: Partial) => number,
  yOf: (partial: Partial, found: Measured) => number,
): Series[] {
  return rows.map(({ name, found }, i) => {
    const used = found.partials.filter((partial) => partial.used && Number.isFinite(yOf(partial, found)));

    const label = rows.findIndex((row) => row.name === name) < i ? `${name} (${i + 1})` : name;
    return {
      label,
      ...stringStyle(i),
      ink: INKS[i],
      x: used.map(xOf),
      y: used.map((partial) => yOf(partial, found)),
    };
  });
}

export const recordingPlot: PlotKind<MeasureLab> = {
  title: 'The recording',
  create: (lab) => ({
    figures(): Figure[] {
      const { times, low, high } = lab.recording.value?.outline ?? {
        times: Float64Array.of(0, 5),
        low: [],
        high: [],
      };
      const limit = 1.05 * Math.max(...extent(low, high).map(Math.abs)) || 1;
      const axes = {
        ...named(lab, 'recording'),
        x: { label: 'Time', unit: 's', min: 0, max: times[times.length - 1] },
        y: { label: 'Signal (of full scale)', unit: '', min: -limit, max: limit },
      };
      if (!lab.recording.value) return [{ ...axes, series: [], whyEmpty: 'The sound is not kept' }];
      const { from = 0, to = axes.x.max } = lab.measurement.value ?? lab.row.value?.stretch ?? {};
      const [first, last] = [from, to].map((time) => nearestIndex(times, time));
      const part = (values: ArrayLike<number>): number[] => Array.from(values).slice(first, last + 1);
      const series: Series[] = [
        { label: 'All', ink: 'chosen', mark: 'band', faint: true, x: times, y: high, low },
        {
          label: 'Analysed',
          legend: 'Analysed; click to change',
          ink: 'chosen',
          mark: 'band',
          x: part(times),
          y: part(high),
          low: part(low),
        },
      ];
      return [{ ...axes, series }];
    },
    onPick(_, time) {
      const duration = lab.recording.peek()?.outline.times.at(-1);
      const { from = 0, to = duration } = lab.measurement.peek() ?? lab.row.peek()?.stretch ?? {};
      if (to !== undefined)
        lab.setStretch({
          [time - from < to - time ? 'from' : 'to']: Number(time.toFixed(3)),
        });
    },
  }),
};

export const measuredSpectrumPlot: PlotKind<MeasureLab> = {
  title: 'Spectrum',
  create: (lab) => ({
    controls: [lab.options.modeCount],
    figures(): Figure[] {
      const rows = lab.plotted.value;
      const found = rows.at(0)?.found;
      const axes = (max: number): Pick<Figure, 'name' | 'file' | 'x' | 'y'> => ({
        ...named(lab, 'spectrum'),
        x: { label: 'Frequency', unit: 'Hz', min: 0, max },
        y: { label: 'Level', unit: 'dB', min: -100, max: 15 },
      });
      if (!found) return [{ ...axes(2000), ...NOTHING }];
      const spectrum = lab.sounds.value.get(rows[0].id)?.spectrum;
      if (rows.length > 1 || !spectrum) {
        const loudest = ({ partials }: Measured): number =>
          Math.max(...partials.map(({ amplitude }) => amplitude));
        const series = overlaid(
          rows,
          ({ frequency }) => frequency,
          ({ n, amplitude }, note) =>
            n > lab.options.modeCount.value ? NaN : 20 * Math.log10(amplitude / loudest(note)),
        );
        const y = { label: 'Level of the partials', short: 'Level', unit: 'dB', min: -70, max: 5 };
        return [{ ...axes(1.04 * extent([100], ...series.map(({ x }) => x))[1]), y, series }];
      }
      const { amplitudes, binWidth } = spectrum;
      const shown = found.partials.filter(({ n }) => n <= lab.options.modeCount.value);
      const top = Math.min(
        (shown.at(-1)?.frequency ?? found.f0) + found.f0 / 2,
        (amplitudes.length - 1) * binWidth,
      );
      const levels = amplitudes.subarray(0, Math.ceil(top / binWidth) + 1).map(levelAgainst(amplitudes));
      const peakOf = ({ frequency }: Partial): number =>
        Math.max(...[-1, 0, 1].map((step) => levels[Math.round(frequency / binWidth) + step] ?? -Infinity));
      return [
        {
          ...axes(top),
          measurable: 'frequency',
          series: [
            {
              label: 'Recording',
              ink: 'chosen',
              mark: 'line',
              faint: true,
              x: levels.map((_, bin) => bin * binWidth),
              y: levels,
            },
            ...points(shown, ({ frequency }) => frequency, peakOf),
          ],
          notes: shown.map((partial) => ({
            x: partial.frequency,
            y: peakOf(partial),
            text: String(partial.n),
            ink: 'chosen',
          })),
        },
      ];
    },
  }),
};

/** Measured points against n, on the curve of the fit where there is one. */
function againstN(
  lab: MeasureLab,
  name: string,
  y: Pick<Figure['y'], 'label' | 'short' | 'unit'>,
  valueOf: (partial: Partial, found: Measured) => number,
  fitted: (n: number, found: Measured) => number,
): Figure[] {
  const rows = lab.plotted.value;
  const found = rows.at(0)?.found;
  const highest = Math.max(...rows.map((row) => row.found.partials.at(-1)?.n ?? 1), found ? 1 : 20);
  const x = modeAxis('Partial n', highest);
  if (!found) return [{ ...named(lab, name), x, y: { ...y, min: 0, max: 10 }, ...NOTHING }];
  const numbers = modeNumbers(highest);
  const series: Series[] =
    rows.length > 1
      ? overlaid(rows, ({ n }) => n, valueOf)
      : [
          { label: 'Fit', ink: 'theory', mark: 'line', x: numbers, y: numbers.map((n) => fitted(n, found)) },
          ...points(
            found.partials,
            ({ n }) => n,
            (partial) => valueOf(partial, found),
          ),
        ];
  const [low, high] = extent(...series.map((each) => each.y));
  const max = niceCeiling(Math.max(1.03 * high, 1), ROUND_STEPS);
  return [{ ...named(lab, name), x, y: { ...y, min: low < 0 ? 1.1 * low - 0.03 * max : 0, max }, series }];
}

export function stretchOf({ n, frequency }: Partial, { f0 }: Measured): number {
  return centsBetween(frequency, n * f0);
}

export const stretchPlot: PlotKind<MeasureLab> = {
  title: 'Stretch',
  create: (lab) => ({
    figures: () =>
      againstN(
        lab,
        'stretch',
        { label: 'Stretch', unit: 'cents' },
        stretchOf,
        (n, { inharmonicity }) => 600 * Math.log2(1 + (inharmonicity ?? NaN) * n * n),
      ),
  }),
};

export const measuredDecayPlot: PlotKind<MeasureLab> = {
  title: 'Decay times',
  create: (lab) => ({
    figures: () =>
      againstN(
        lab,
        'decay-times',
        { label: 'Decay time T60', short: 'T60', unit: 's' },
        (partial) => partial.t60 ?? NaN,
        (n, { f0, inharmonicity, damping, friction }) =>
          t60(
            (damping ?? NaN) +
              (friction ?? 0) * (2 * Math.PI * n * f0) ** 2 * (1 + (inharmonicity ?? 0) * n * n),
          ),
      ),
  }),
};
