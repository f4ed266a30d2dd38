// Intonation and buzz along the neck.
import { noteOf } from '../../../model/setup/advice.ts';
import { centsOf } from '../../../model/setup/report.ts';
import { DEFAULT_STROKE } from '../../../model/guitar/chord.ts';
import { causesAt, type Causes } from '../../../physics/setup/intonation.ts';
import { extent, type Axis, type Figure, type Series } from '../../../views/plots/figure.ts';
import { clamp, niceCeiling, ROUND_STEPS } from '../../../views/scale.ts';
import { modeAxis, modeNumbers, type Plot, type PlotKind } from '../../plots/plot.ts';
import { guitar, lastFret } from '../../workshop/state.ts';
import { stringStyle } from '../../workshop/string-series.ts';
import type { Bench } from './bench.ts';

/** Few ears notice less than this, and the map's colours are full at the second. */
const CENTS = { fine: 3, bad: 12 };

const CAUSES: readonly (readonly [keyof Causes, Pick<Series, 'label' | 'ink' | 'mark'>])[] = [
  ['length', { label: 'Length', ink: 'first', mark: 'dashed' }],
  ['stretch', { label: 'Stretch', ink: 'second', mark: 'dotted' }],
  ['stiffness', { label: 'Stiffness', ink: 'third', mark: 'line' }],
];

function centsAxis(series: readonly Series[]): Axis {
  const [low, high] = extent(...series.map(({ y }) => y)).map((end) =>
    niceCeiling(Math.max(CENTS.fine, 1.05 * Math.abs(end)), ROUND_STEPS),
  );
  return { label: 'Sharp by', short: 'Sharp', unit: 'cents', min: -low, max: high };
}

/** A click chooses the fret. */
function alongNeck(bench: Bench, figures: Plot['figures']): Plot {
  return {
    figures,
    onPick: (_, x) => (bench.options.heldFret.value = clamp(Math.round(x), 0, lastFret.peek())),
  };
}

function centsFigure({ fret }: Bench, name: string, series: readonly Series[]): Figure {
  return { name, x: modeAxis('Fret', lastFret.value), y: centsAxis(series), series, selected: fret.value };
}

function everyString({ report }: Bench): Series[] {
  const x = modeNumbers(lastFret.value);
  return report.value.strings.map((string, i) => ({
    label: noteOf(string),
    ...stringStyle(i),
    x,
    y: string.cents,
  }));
}

export const centsPlot: PlotKind<Bench> = {
  title: 'Cents at every fret',
  create: (bench) => alongNeck(bench, () => [centsFigure(bench, 'cents', everyString(bench))]),
};

export const boardPlot: PlotKind<Bench> = {
  title: 'Cents on the board',
  create: (bench) =>
    alongNeck(bench, () => [
      {
        ...centsFigure(bench, 'cents-map', everyString(bench)),
        board: {
          row: bench.index.value,
          plain: 0,
          shades: [
            { full: CENTS.bad, ink: 'solver', legend: 'Sharp (cents)' },
            { full: -CENTS.bad, ink: 'theory', legend: 'Flat (−)', round: true },
          ],
        },
      },
    ]),
};

export const causesPlot: PlotKind<Bench> = {
  title: 'Why this string is out',
  create: (bench) =>
    alongNeck(bench, () => {
      const [string, earlier] = [bench.onNeck.value, bench.earlierOnNeck.value];
      const x = modeNumbers(lastFret.value);
      const causes = x.map((fret) => causesAt(string, fret));
      const series: Series[] = [
        ...CAUSES.map(([key, style]) => ({ ...style, x, y: causes.map((each) => each[key]) })),
        { label: 'In all', ink: 'chosen', mark: 'dots', x, y: centsOf(string) },
        ...(earlier
          ? [{ label: 'Before', ink: 'kept', mark: 'rings', x, y: centsOf(earlier) } as const]
          : []),
      ];
      return [centsFigure(bench, 'causes', series)];
    }),
};

export const buzzPlot: PlotKind<Bench> = {
  title: 'Hardest clean pluck',
  create: (bench) => ({
    controls: [bench.options.buzzShows],
    ...alongNeck(bench, () => {
      const byStrength = bench.options.buzzShows.value === 'strength';
      const series = bench.buzz.value.map((row, i): Series => ({
        label: noteOf(guitar.value.strings[i]),
        ink: 'solver',
        mark: 'line',
        x: row.map((_, fret) => fret),
        y: row.map(({ strength, strikes }) => (byStrength ? 100 * strength : strikes)),
      }));
      return [
        {
          name: 'buzz',
          x: { ...modeAxis('Fret', lastFret.value - 1), min: -0.6 },
          y: byStrength
            ? { label: 'Hardest clean pluck', unit: '%', min: 0, max: 100 }
            : { label: 'Fret struck first', unit: '', min: 0, max: lastFret.value },
          series,
          selected: bench.fret.value,
          board: {
            row: bench.index.value,
            plain: 100,
            most: 99,
            shades: byStrength
              ? [
                  {
                    full: 100 * DEFAULT_STROKE.strength - 15,
                    ink: 'solver',
                    legend: 'Solver (%); 50 is usual',
                  },
                ]
              : [],
          },
        },
      ];
    }),
  }),
};
