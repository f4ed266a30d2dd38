// What the pointer and the two cursors read off a figure.
import { formatNumber } from '../../model/format.ts';
import { clamp } from '../scale.ts';
import { columnsOf } from './figure-table.ts';
import { nearestIndex, type Axis, type Figure } from './figure.ts';

/** A series with no point within this share of the axis is left out of a read-out. */
const NEAR = 0.02;

export function valueAt({ min, max }: Axis, share: number): number {
  return min + share * (max - min);
}

export function shareOf({ min, max }: Axis, value: number): number {
  return (value - min) / (max - min);
}

function quantity(value: number, { unit }: Axis, digits: number): string {
  return `${formatNumber(value, digits)} ${unit}`.trim();
}

/** The lines of the hover read-out, at these shares of the two axes. */
export function hoverLines({ x, y, series, heatmap }: Figure, across: number, up: number): string[] {
  const at = x.integer
    ? clamp(Math.round(valueAt(x, across)), Math.ceil(x.min), Math.floor(x.max))
    : valueAt(x, across);
  if (heatmap) {
    const column = heatmap.columns[Math.round(across * (heatmap.columns.length - 1))];
    const level = column[Math.round(up * (column.length - 1))];
    return [
      `${x.label}: ${quantity(at, x, 3)}`,
      `${y.label}: ${quantity(valueAt(y, up), y, 3)}`,
      Number.isFinite(level) ? `Level: ${level.toFixed(0)} dB` : 'Silent',
    ];
  }
  const points = columnsOf(series.filter(({ faint }) => !faint))
    .map(({ label, x: xs, y: ys }) => {
      const index = nearestIndex(xs, at);
      return { label, x: xs[index], y: ys[index] };
    })
    .filter(
      (point) =>
        Number.isFinite(point.y) && Math.abs(point.x - at) <= (x.integer ? 0 : NEAR * (x.max - x.min)),
    );
  return [
    `${x.label}: ${quantity(points.at(0)?.x ?? at, x, 5)}`,
    ...points.map((point) => `${point.label}: ${quantity(point.y, y, 5)}`),
  ];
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
