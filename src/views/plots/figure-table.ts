import { axisTitle, type Axis, type Figure, type Series } from './figure.ts';

export interface FigureTable {
  readonly header: string[];
  /** A cell is null where a series has no value at that x. */
  readonly rows: (number | null)[][];
}

export type Column = Pick<Series, 'label' | 'mark' | 'x' | 'y'>;

/** Under this share of a linear axis a value is only the solver's rounding. */
const ROUNDING = 1e-9;

/** A band counts as two columns, its upper edge first. */
export function columnsOf(series: readonly Series[]): Column[] {
  return series.flatMap(({ label, mark, x, y, low }) =>
    low
      ? [
          { label: `${label}, highest`, mark, x, y },
          { label: `${label}, lowest`, mark, x, y: low },
        ]
      : [{ label, mark, x, y }],
  );
}

/** So that a missing harmonic reads 0. */
export function withoutRounding(value: number, { min, max, log }: Axis): number {
  return !log && Math.abs(value) < ROUNDING * (max - min) ? 0 : value;
}

/** Every x of the figure, then each column's values at those: undefined where it has no point, null where it has a gap. */
export function alignedColumns({ series }: Figure): [number[], ...(number | null | undefined)[][]] {
  const columns = columnsOf(series);
  const next = columns.map(() => 0);
  const xs: number[] = [];
  const aligned = columns.map((): (number | null | undefined)[] => []);
  // A merge of sorted lists, in which one x may come twice.
  while (columns.some(({ x }, c) => next[c] < x.length)) {
    const at = columns.reduce((least, { x }, c) => (x[next[c]] < least ? x[next[c]] : least), Infinity);
    xs.push(at);
    columns.forEach(({ x, y }, c) => {
      const value = x[next[c]] > at ? undefined : y[next[c]++];
      aligned[c].push(value === undefined || Number.isFinite(value) ? value : null);
    });
  }
  return [xs, ...aligned];
}

/** The figure's numbers, with the units in the header. */
export function figureTable(figure: Figure): FigureTable {
  const { x, y, heatmap, caption } = figure;
  if (heatmap) {
    const along = (axis: Figure['x'], i: number, count: number): number =>
      axis.min + ((axis.max - axis.min) * i) / (count - 1);
    const rows = heatmap.columns.flatMap((column, i, all) =>
      Array.from(column, (level, bin) => [
        along(x, i, all.length),
        along(y, bin, column.length),
        Number.isFinite(level) ? level : null,
      ]),
    );
    const title = axisTitle(heatmap.signed ?? { label: 'Level', unit: 'dB' });
    return { header: [axisTitle(x), axisTitle(y), caption ? `${caption}: ${title}` : title], rows };
  }
  const [xs, ...columns] = alignedColumns(figure);
  const cell = (value: number | null = null): number | null => value && withoutRounding(value, y);
  return {
    header: [axisTitle(x), ...columnsOf(figure.series).map(({ label }) => `${label}: ${axisTitle(y)}`)],
    rows: xs.map((at, row) => [at, ...columns.map((column) => cell(column[row]))]),
  };
}
