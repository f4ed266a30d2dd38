// The notebook's rows as a straight line, with its fitted slope.
import type { LineFit } from '../../../analysis/line-fit.ts';
import { formatNumber, formatUncertain } from '../../../model/format.ts';
import { schoolFit, type Resonance, type SchoolFit } from '../../../model/resonance/school-fit.ts';
import { extent, type Figure } from '../../../views/plots/figure.ts';
import type { PlotKind } from '../../plots/plot.ts';
import type { TabValues } from '../../state/options.ts';
import { clearButton } from './notebook-edits.ts';
import { notebook, type NotebookRow } from './notebook.ts';

const AXES: Readonly<
  Record<
    TabValues['notebookAxis'],
    { label: string; unit: string; slopeUnit: string; of: (row: Resonance) => number }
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
  const rows = all
    .filter((row): row is NotebookRow & Resonance => row.loops !== null)
    .sort((a, b) => of(a) - of(b));
  // Rows with different numbers of loops lie on one line only as frequency per loop.
  const perLoop = against !== 'loops' && new Set(rows.map(({ loops }) => loops)).size > 1;
  const x = rows.map(of);
  const yOf = ({ frequency, loops }: Resonance): number => (perLoop ? frequency / loops : frequency);
  const y = rows.map(yOf);
  const fit = schoolFit(rows, of, yOf);
  const right = 1.12 * extent(x)[1] || 5;
  const highest = extent(y)[1] || 400;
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
    ? (notHeld(rows, against) ?? bent(fit))
    : rows.length === 0
      ? 'Press Record'
      : `Vary ${label}, then Record`;
  return {
    name: 'notebook-plot',
    x: { label, unit, min: 0, max: right, integer: against === 'loops' },
    y: {
      label: perLoop ? 'Frequency per loop, f / n' : 'Frequency f',
      short: perLoop ? 'f / n' : 'f',
      unit: 'Hz',
      min: 0,
      max: (advice ? 1.4 : 1.15) * highest,
    },
    series: [...line, { label: 'Recorded', ink: 'solver', mark: 'dots', x, y }],
    notes: advice ? [{ x: right / 2, y: 1.15 * highest, text: advice, ink: 'chosen' }] : [],
  };
}

function bent({ stiffnessShift }: SchoolFit): string | undefined {
  if (stiffnessShift === undefined) return undefined;
  return `Stiffness bends the line: slope ${formatNumber(100 * Math.abs(stiffnessShift), 2)} % ${stiffnessShift > 0 ? 'high' : 'low'}`;
}

function notHeld(rows: readonly NotebookRow[], against: TabValues['notebookAxis']): string | undefined {
  const varied = HELD.find(
    (key) => key !== against && new Set(rows.map((row) => row[key].toPrecision(4))).size > 1,
  );
  return varied && `The rows differ in ${varied} too`;
}

/** To the figures that its uncertainty allows. */
function slopeText({ slope, slopeError }: LineFit): string {
  return Number.isNaN(slopeError) ? formatNumber(slope) : formatUncertain(slope, slopeError, 2);
}
