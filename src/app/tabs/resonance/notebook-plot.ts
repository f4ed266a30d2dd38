// The notebook's rows as a straight line, with its fitted slope.
import { fitLine, type LineFit } from '../../../analysis/line-fit.ts';
import { formatNumber, formatUncertain } from '../../../model/format.ts';
import { extent, type Figure } from '../../../views/plots/figure.ts';
import type { PlotKind } from '../../plots/plot.ts';
import type { TabValues } from '../../state/options.ts';
import { clearButton } from './notebook-clear.ts';
import { notebook, type NotebookRow } from './notebook.ts';

type Counted = NotebookRow & { readonly loops: number };

const AXES: Readonly<
  Record<
    TabValues['notebookAxis'],
    { label: string; unit: string; slopeUnit: string; of: (row: Counted) => number }
  >
> = {
  loops: { label: 'Loops n', unit: '', slopeUnit: 'Hz', of: ({ loops }) => loops },
  tension: { label: '√T', unit: '√N', slopeUnit: 'Hz/√N', of: ({ tension }) => Math.sqrt(tension) },
  length: { label: '1/L', unit: '1/m', slopeUnit: 'm/s', of: ({ length }) => 1 / length },
  density: {
    label: '1/√μ',
    unit: '√(m/kg)',
    slopeUnit: 'Hz·√(kg/m)',
    of: ({ density }) => 1 / Math.sqrt(density),
  },
};

/** A fit against one quantity means something only if these others were held. */
const HELD = ['tension', 'length', 'density'] as const;

export const notebookPlot: PlotKind = {
  title: 'Notebook',
  create: ({ options }) => ({
    controls: [clearButton('small'), options.notebookAxis],
    figures: () => [notebookFigure(notebook.value, options.notebookAxis.value)],
  }),
};

export function notebookFigure(all: readonly NotebookRow[], against: TabValues['notebookAxis']): Figure {
  const { label, unit, slopeUnit, of } = AXES[against];
  const rows = all.filter((row): row is Counted => row.loops !== null).sort((a, b) => of(a) - of(b));
  // Rows with different numbers of loops lie on one line only as frequency per loop.
  const perLoop = against !== 'loops' && new Set(rows.map(({ loops }) => loops)).size > 1;
  const x = rows.map(of);
  const y = rows.map(({ frequency, loops }) => (perLoop ? frequency / loops : frequency));
  const fit = fitLine(x, y);
  const right = 1.12 * extent(x)[1] || 5;
  const line = fit
    ? [
        {
          label: `Slope ${slopeText(fit)} ${slopeUnit}`,
          ink: 'chosen',
          mark: 'dashed',
          x: [0, right],
          y: [fit.intercept, fit.intercept + fit.slope * right],
        } as const,
      ]
    : [];
  const advice = fit
    ? warningFor(rows, against)
    : rows.length === 0
      ? 'Press Record'
      : `Vary ${label}, then Record`;
  return {
    name: 'notebook-plot',
    x: { label, unit, min: 0, max: right, integer: against === 'loops' },
    y: {
      label: perLoop ? 'Frequency per loop, f / n' : 'Frequency f',
      unit: 'Hz',
      min: 0,
      max: 1.15 * extent(y)[1] || 500,
    },
    series: [...line, { label: 'Recorded', ink: 'solver', mark: 'dots', x, y }],
    notes: advice ? [{ x: right / 2, text: advice, ink: 'chosen' }] : [],
  };
}

function warningFor(rows: readonly NotebookRow[], against: TabValues['notebookAxis']): string | undefined {
  const varied = HELD.find(
    (key) => key !== against && new Set(rows.map((row) => row[key].toPrecision(4))).size > 1,
  );
  return varied && `The rows differ in ${varied} too`;
}

/** To the figures that its uncertainty allows. */
function slopeText({ slope, slopeError }: LineFit): string {
  return Number.isNaN(slopeError) ? formatNumber(slope) : formatUncertain(slope, slopeError, 2);
}
