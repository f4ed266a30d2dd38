// What the pointer and the two cursors read off a figure.
import { formatNumber } from '../../model/format.ts';
import { clamp } from '../scale.ts';
import { columnsOf, withoutRounding, type Column } from './figure-table.ts';
import { nearestIndex, type Axis, type Figure, type Mark } from './figure.ts';

/** A read-out goes to a point that lies within this share of the axis. */
const NEAR = 0.02;
/** The marks that have a value between their points too. */
const JOINED: readonly Mark[] = ['line', 'dashed', 'dotted', 'band'];

export function valueAt({ min, max }: Axis, share: number): number {
  return min + share * (max - min);
}

export function shareOf({ min, max }: Axis, value: number): number {
  return (value - min) / (max - min);
}

function quantity(value: number, { unit }: Axis, digits: number): string {
  return `${formatNumber(value, digits)} ${unit}`.trim();
}

/** The lines of the hover read-out, at these shares of the two axes. Every value in it is that of the one x that it names. */
export function hoverLines(figure: Figure, across: number, up: number): string[] {
  const { x, y, series, heatmap } = figure;
  if (heatmap) {
    const [column, columnShare] = nearestCell(heatmap.columns, across);
    const [level, levelShare] = nearestCell(column, up);
    const { label, unit } = heatmap.signed ?? { label: 'Level', unit: 'dB' };
    const [decimals, lacking] = heatmap.signed ? [3, 'Still to come'] : [0, 'Silent'];
    return [
      `${x.label}: ${quantity(valueAt(x, columnShare), x, 3)}`,
      `${y.label}: ${quantity(valueAt(y, levelShare), y, 3)}`,
      Number.isFinite(level) ? `${label}: ${level.toFixed(decimals)} ${unit}` : lacking,
    ];
  }
  const columns = columnsOf(series.filter(({ faint }) => !faint));
  const at = placeToRead(x, columns, valueAt(x, across));
  return [
    `${x.label}: ${quantity(at, x, 5)}`,
    ...columns.flatMap((column) => {
      const value = withoutRounding(columnAt(column, at), y);
      return Number.isFinite(value) ? [`${column.label}: ${quantity(value, y, 5)}`] : [];
    }),
  ];
}

/** Of cells that run evenly from one end of an axis to the other, with its own share of that axis. */
function nearestCell<Cell>(cells: ArrayLike<Cell>, share: number): [Cell, number] {
  const index = Math.round(share * (cells.length - 1));
  return [cells[index], index / Math.max(1, cells.length - 1)];
}

/** A dot near the pointer comes first, since it can be read nowhere else; then a point of a line. */
function placeToRead({ integer, min, max }: Axis, columns: readonly Column[], pointer: number): number {
  if (integer) return clamp(Math.round(pointer), Math.ceil(min), Math.floor(max));
  const nearestOf = (joined: boolean): number | undefined =>
    columns
      .filter(({ mark }) => JOINED.includes(mark) === joined)
      .map(({ x }) => x[nearestIndex(x, pointer)])
      .filter((x) => Math.abs(x - pointer) <= NEAR * (max - min))
      .sort((a, b) => Math.abs(a - pointer) - Math.abs(b - pointer))
      .at(0);
  return nearestOf(false) ?? nearestOf(true) ?? pointer;
}

/** NaN where it has no value. */
function columnAt({ mark, x, y }: Column, at: number): number {
  const near = nearestIndex(x, at);
  if (x[near] === at) return y[near];
  if (!JOINED.includes(mark)) return NaN;
  const other = near + Math.sign(at - x[near]);
  return y[near] + ((y[other] - y[near]) * (at - x[near])) / (x[other] - x[near]);
}

/** Moves a cursor on a spectrum to the top of a peak within `reach` of it; both as shares of the axis. */
export function snapToPeak({ x, series, measurable }: Figure, share: number, reach: number): number {
  const curve = series.findLast(({ ink, mark }) => ink !== 'theory' && mark === 'line');
  if (measurable !== 'frequency' || !curve) return share;
  const [from, to] = [share - reach, share + reach].map((edge) => nearestIndex(curve.x, valueAt(x, edge)));
  let top = from;
  for (let i = from; i <= to; i++) if (curve.y[i] > curve.y[top]) top = i;
  if (top === from || top === to) return share;
  // The vertex of a parabola through three levels in dB lies much closer than one bin.
  const [before, at, after] = [curve.y[top - 1], curve.y[top], curve.y[top + 1]];
  const offset = (before - after) / (2 * (before - 2 * at + after));
  return shareOf(x, curve.x[top] + offset * (curve.x[top + 1] - curve.x[top]));
}

/** The difference between two cursors, given as shares of the axis. */
export function cursorText({ x, measurable }: Figure, [first, second]: readonly number[]): string {
  const difference = Math.abs(valueAt(x, second) - valueAt(x, first));
  if (measurable === 'frequency') return `Δf = ${quantity(difference, x, 4)}`;
  const perSecond = { ms: 1e3, µs: 1e6 }[x.unit] ?? 1;
  return `Δt = ${quantity(difference, x, 4)}${difference > 0 ? ` · 1/Δt = ${formatNumber(perSecond / difference)} Hz` : ''}`;
}
