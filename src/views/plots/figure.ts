// A plot as plain data. Drawing, hover read-outs, CSV and PNG all work from it.
import type { Ink } from '../look.ts';

export interface Axis {
  readonly label: string;
  /** Stands for the label where that does not fit; by default its first word. */
  readonly short?: string;
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly integer?: boolean;
  readonly log?: boolean;
  /** The distances allowed between ticks, where round numbers will not do. */
  readonly steps?: number[];
}

/** The mark tells series apart as well as the ink does, so a plot still reads in grey. */
export type Mark = 'line' | 'dashed' | 'dotted' | 'bars' | 'outlines' | 'dots' | 'rings' | 'band';

export interface Series {
  readonly label: string;
  /** Its name in the legend, if that must say more or less than a column's heading. */
  readonly legend?: string;
  readonly ink: Ink;
  readonly mark: Mark;
  /** Ascending. */
  readonly x: ArrayLike<number>;
  /** NaN leaves a gap. */
  readonly y: ArrayLike<number>;
  /** One of many, drawn as background and left out of the legend and the read-out. */
  readonly faint?: boolean;
  readonly bold?: boolean;
  /** The lower edge of a band, which without one reaches the foot of the plot. */
  readonly low?: ArrayLike<number>;
}

/** Levels in dB, or values of either sign, over the whole of both axes: columns from left to right, each from the bottom up. */
export interface Heatmap {
  readonly columns: readonly Float64Array[];
  /** The lowest value shown. The highest is 0, or as far above it if they are signed. */
  readonly floor: number;
  /** What the values are, if they are signed. */
  readonly signed?: Pick<Axis, 'label' | 'unit'>;
}

/** Draws each series as a row of cells with their values in them, as strings lie on a fingerboard. */
export interface Board {
  /** The row that is marked. */
  readonly row: number;
  /** A cell with this value has no colour. */
  readonly plain: number;
  /** Each ink is at its fullest from this value on. A round one is told from the other without its colour. */
  readonly shades: readonly {
    readonly full: number;
    readonly ink: Ink;
    readonly legend: string;
    readonly round?: boolean;
  }[];
  /** A cell over this is left blank. */
  readonly most?: number;
}

export interface Figure {
  /** Tells apart the figures of one plot. */
  readonly name: string;
  /** What it is saved as, if its name does not say enough. */
  readonly file?: string;
  /** Says under its x axis which of them it is. */
  readonly caption?: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  /** Short words, such as the 0 of a missing harmonic: above `y`, or else at the foot of the plot. */
  readonly notes?: readonly {
    readonly x: number;
    readonly y?: number;
    readonly text: string;
    readonly ink: Ink;
    /** What a note that is only a cross stands for. */
    readonly legend?: string;
  }[];
  /** What to say if the solver gives no value at all. */
  readonly whyEmpty?: string;
  /** A whole x whose column is shaded. */
  readonly selected?: number;
  /** The figure to its left has the same y axis, whose title need not be shown again. */
  readonly sharesY?: boolean;
  readonly heatmap?: Heatmap;
  readonly board?: Board;
  /** Its values can be dragged up and down: by a mouse or pen, or by a finger too, which then cannot scroll the page. */
  readonly draggable?: 'mouse' | 'any';
  /** Two cursors can measure a difference along x. */
  readonly measurable?: 'time' | 'frequency';
}

export type LegendEntry = readonly [ink: Ink, mark: Mark | 'cross', label: string, bold?: boolean];

export function legendOf({ series, notes = [], heatmap, board }: Figure): LegendEntry[] {
  if (board) return board.shades.map(({ ink, legend, round }) => [ink, round ? 'dots' : 'band', legend]);
  const entries = series
    .filter(({ faint }) => !faint)
    .map(({ ink, mark, label, legend = label, bold }): LegendEntry => [ink, mark, legend, bold])
    .filter((entry, i, all) => all.findIndex((other) => isSame(other, entry)) === i);
  const cross = notes.find(({ legend }) => legend);
  if (cross?.legend) entries.push([cross.ink, 'cross', cross.legend]);
  if (heatmap?.signed) entries.push(['solver', 'band', 'Solver: up'], ['chosen', 'dots', 'down']);
  else if (heatmap) entries.push(['solver', 'band', `Solver, from 0 down to ${heatmap.floor} dB`]);
  return entries;
}

/** The plot's title, and the figure's name too if it is one of several. */
export function figureTitle(title: string, { name }: Figure, all: readonly Figure[]): string {
  return all.length > 1 ? `${title}: ${name.replace('-', ' ')}` : title;
}

export function figureFile({ name, file = name }: Figure): string {
  return file;
}

/** The figure with its faint series first, so that they are drawn under the others. */
export function inDrawingOrder(figure: Figure): Figure {
  return { ...figure, series: figure.series.toSorted((a, b) => Number(!a.faint) - Number(!b.faint)) };
}

export function axisTitle({ label, unit }: Pick<Axis, 'label' | 'unit'>): string {
  return unit ? `${label} (${unit})` : label;
}

/** The index of the value nearest to `target` in an ascending list. */
export function nearestIndex(values: ArrayLike<number>, target: number): number {
  let low = 0;
  let high = values.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (values[middle] < target) low = middle;
    else high = middle;
  }
  return target - values[low] <= values[high] - target ? low : high;
}

/** A multiple of `unit` in which `size` reads between 1 and 1,000 or so, and the factor that converts to it. */
export function prefixed(size: number, unit: string): { unit: string; factor: number } {
  if (size >= 2000) return { unit: `k${unit}`, factor: 1e-3 };
  if (size >= 0.25 || size === 0) return { unit, factor: 1 };
  if (size < 1e-7) return { unit: `n${unit}`, factor: 1e9 };
  return size >= 1e-4 ? { unit: `m${unit}`, factor: 1e3 } : { unit: `µ${unit}`, factor: 1e6 };
}

/** The least and the greatest of the finite values, taking in 0. */
export function extent(...lists: ArrayLike<number>[]): [number, number] {
  let min = 0;
  let max = 0;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      if (!Number.isFinite(list[i])) continue;
      min = Math.min(min, list[i]);
      max = Math.max(max, list[i]);
    }
  }
  return [min, max];
}

/** Whether two figures, or any parts of them, hold the same values. Comparing costs far less than drawing. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (isList(a) && isList(b))
    return a.length === b.length && Array.prototype.every.call(a, (value, i) => isSame(value, b[i]));
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Not just anything with a `length`: a string has one too. */
function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
