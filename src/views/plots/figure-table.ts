import { axisTitle, type Figure, type Series } from './figure.ts';

export interface FigureTable {
  readonly header: string[];
  /** A cell is null where a series has no value at that x. */
  readonly rows: (number | null)[][];
}

/** A band counts as two columns, its upper edge first. */
export function columnsOf(
  series: readonly Series[],
): { label: string; x: ArrayLike<number>; y: ArrayLike<number> }[] {
  return series.flatMap(({ label, x, y, low }) =>
    low
      ? [
          { label: `${label}, highest`, x, y },
          { label: `${label}, lowest`, x, y: low },
        ]
      : [{ label, x, y }],
  );
}

/** Every x of the figure, then each column's values at those. */
export function alignedColumns({ series }: Figure): [number[], ...(number | null)[][]] {
  const columns = columnsOf(series);
  const lists = [...new Set(columns.map(({ x }) => x))];
  const xs =
    lists.length === 1
      ? Array.from(lists[0])
      : [...new Set(lists.flatMap((x) => Array.from(x)))].sort((a, b) => a - b);
  const aligned = columns.map(({ x, y }) => {
    let next = 0;
    return xs.map((at) => {
      const value = x[next] === at ? y[next++] : NaN;
      return Number.isFinite(value) ? value : null;
    });
  });
  return [xs, ...aligned];
}

/** The figure's numbers, with the units in the header. */
export function figureTable(figure: Figure): FigureTable {
  const { x, y, heatmap } = figure;
  if (heatmap) {
    const along = (axis: Figure['x'], i: number, count: number): number =>
      axis.min + ((axis.max - axis.min) * i) / (count - 1);
    const rows = heatmap.columns.flatMap((column, i, all) =>
      Array.from(column, (level, bin) => [along(x, i, all.length), along(y, bin, column.length), level]),
    );
    return { header: [axisTitle(x), axisTitle(y), 'Level (dB)'], rows };
  }
  const columns = alignedColumns(figure);
  return {
    header: [axisTitle(x), ...columnsOf(figure.series).map(({ label }) => `${label}: ${axisTitle(y)}`)],
    rows: columns[0].map((_, row) => columns.map((column) => column[row])),
  };
}
