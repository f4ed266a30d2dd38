// From a figure to uPlot's options.
import uPlot from 'uplot';
import { formatNumber } from '../../model/format.ts';
import { translucent, font, type Look } from '../look.ts';
import { clamp } from '../scale.ts';
import { paintAbove, paintBelow } from './chart-paint.ts';
import { axisTitle, nearestIndex, type Axis, type Figure, type Series } from './figure.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels: a letter in a wide font, and the height that a title centred on the plot cannot use. */
const LETTER_WIDTH = 6.6;
const UNDER_AXES = 29;
const TITLE_SIZE = 11;
const SMALLEST_TITLE = 8;
const DASHES = { dashed: [6, 4], dotted: [1.8, 2.6] };
const UNDRAWN: uPlot.Series = { paths: () => null, points: { show: false } };
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50];

/** All that the options depend on. While it stays the same, a chart only needs new data. */
export function structureOf(figure: Figure, look: Look, { width, height }: Size): string {
  const { y, series } = figure;
  return JSON.stringify([
    levelTitle(figure),
    uprightTitle(y, look, height),
    y.log,
    figure.board && series.map(({ label }) => label),
    series.map((each) => [
      each.ink,
      each.mark,
      each.faint,
      each.bold,
      isCrowded(each, figure.x, look, width),
    ]),
    look.theme,
    look.scale,
  ]);
}

/** `current` gives the figure that is being shown, whose ranges change without new options. */
export function chartOptions(current: () => Figure, look: Look, { width, height }: Size): uPlot.Options {
  const figure = current();
  const series: uPlot.Series[] = [{}];
  const bands: uPlot.Band[] = [];
  for (const each of figure.series) {
    const drawn = figure.board ? UNDRAWN : seriesOptions(each, look, isCrowded(each, figure.x, look, width));
    if (each.low)
      bands.push({
        series: [series.length, series.length + 1],
        fill: translucent(look.colours[each.ink], each.faint ? 0.08 : 0.3),
      });
    series.push(...(each.low ? [{ ...drawn }, { ...drawn }] : [{ ...drawn }]));
  }
  const upright = uprightTitle(figure.y, look, height);
  const range = (axis: 'x' | 'y') => (): [number, number] => [current()[axis].min, current()[axis].max];
  return {
    width,
    height,
    series,
    bands,
    scales: {
      x: { time: false, range: range('x') },
      y: {
        range: figure.board ? (): [number, number] => [0, figure.series.length] : range('y'),
        distr: figure.y.log ? 3 : 1,
      },
    },
    axes: [
      {
        ...axisOptions(figure.x, look),
        label: levelTitle(figure),
        size: 21 * look.scale,
        space: (figure.x.integer ? 22 : 44) * look.scale,
        grid: { show: false },
      },
      {
        ...axisOptions(figure.y, look),
        size: 34 * look.scale,
        // A short plot needs its ticks closer, or it would be left with only its 0.
        space: (_, __, ___, ____, length) => clamp(length / 5, 15 * look.scale, 28 * look.scale),
        ticks: { show: false },
        label: figure.sharesY ? undefined : upright.text,
        labelFont: font(look, upright.size),
        ...(figure.board && rowsAxis(figure)),
      },
    ],
    padding: [8 * look.scale, 14 * look.scale, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    hooks: {
      drawClear: [(plot) => paintBelow(plot, current(), look)],
      draw: [(plot) => paintAbove(plot, current(), look)],
    },
  };
}

/** A board's rows are named for their series, the first at the top. */
function rowsAxis({ series }: Figure): uPlot.Axis {
  return {
    label: undefined,
    grid: { show: false },
    splits: () => series.map((_, i) => i + 0.5),
    values: () => series.map(({ label }) => label).toReversed(),
  };
}

function levelTitle({ x, caption }: Figure): string {
  return caption ? `${caption}: ${axisTitle(x).replace(/^./, (first) => first.toLowerCase())}` : axisTitle(x);
}

/** A title that would be cut off is shortened, and then set smaller. It always names its quantity. */
export function uprightTitle(
  axis: Axis,
  { scale }: Pick<Look, 'scale'>,
  height: number,
): { text: string; size: number } {
  const sizeFor = (text: string): number =>
    Math.floor((TITLE_SIZE * (height / scale - UNDER_AXES)) / (text.length * LETTER_WIDTH));
  const { label, short = label.split(/[ ,]/)[0], unit } = axis;
  const text = sizeFor(axisTitle(axis)) >= TITLE_SIZE ? axisTitle(axis) : axisTitle({ label: short, unit });
  return { text, size: clamp(sizeFor(text), SMALLEST_TITLE, TITLE_SIZE) };
}

function powersOfTen(min: number, max: number): number[] {
  return Array.from({ length: Math.round(Math.log10(max / min)) + 1 }, (_, i) => min * 10 ** i);
}

function axisOptions(axis: Axis, look: Look): uPlot.Axis {
  const { colours, scale } = look;
  return {
    labelSize: 16 * scale,
    labelFont: font(look, TITLE_SIZE),
    font: font(look, 11),
    stroke: colours.quiet,
    gap: 3,
    grid: { stroke: colours.grid, width: 1 },
    ticks: { stroke: colours.quiet, width: 1, size: 3 },
    values: (_, ticks) => ticks.map((tick) => (tick === null ? '' : formatNumber(tick, 6))),
    ...((axis.steps ?? axis.integer) && { incrs: axis.steps ?? WHOLE_STEPS }),
    ...(axis.log && { splits: (_, __, min, max) => powersOfTen(min, max), filter: (_, ticks) => ticks }),
  };
}

/** Points that stand this close are drawn small, or they would hide the curve that they lie on. */
function isCrowded({ x }: Series, { min, max }: Axis, { scale }: Look, width: number): boolean {
  return width / (nearestIndex(x, max) - nearestIndex(x, min) + 1) < 12 * scale;
}

function seriesOptions(
  { ink, mark, faint, bold, low }: Series,
  { colours, scale }: Look,
  crowded: boolean,
): uPlot.Series {
  const stroke = translucent(colours[ink], faint ? 0.35 : 1);
  const line = { stroke, width: (faint ? 1 : bold ? 2.8 : 1.4) * scale, pxAlign: 0, points: { show: false } };
  const points = (
    size: number,
    fill: string,
    edge: string = stroke,
    width: number = crowded ? 1 : 1.5,
  ): uPlot.Series => ({
    paths: () => null,
    pxAlign: 0,
    points: { show: true, size: size * scale, width: width * scale, stroke: edge, fill },
  });
  switch (mark) {
    case 'line':
      return line;
    case 'band':
      return low
        ? line
        : { ...line, fill: translucent(colours[ink], 0.3), fillTo: (plot) => plot.scales.y.min ?? 0 };
    case 'dashed':
    case 'dotted':
      return { ...line, dash: DASHES[mark].map((length) => length * scale * uPlot.pxRatio) };
    case 'dots':
      // The rim keeps a dot apart from a bar under it, in grey too.
      return crowded ? points(3.8, stroke) : points(8, stroke, colours.card, 1);
    case 'rings':
      return points(crowded ? 5 : 7.5, colours.card);
    case 'bars':
    case 'outlines':
      // A bar stands on the floor of the plot, which on a dB axis is not zero.
      return {
        ...line,
        width: mark === 'bars' ? 0 : 1.5 * scale,
        pxAlign: 1,
        fill: mark === 'bars' ? stroke : undefined,
        fillTo: (plot) => plot.scales.y.min ?? 0,
        paths: uPlot.paths.bars?.({ size: mark === 'bars' ? [0.66, 40] : [0.9, 54] }),
      };
  }
}
