import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { element } from '../dom.ts';
import type { Look } from '../look.ts';
import { chartOptions, structureOf } from './chart-options.ts';
import { Cursors } from './cursors.ts';
import { alignedColumns } from './figure-table.ts';
import { axisTitle, inDrawingOrder, isSame, type Figure } from './figure.ts';
import { Reader, type ChartActions } from './reader.ts';
import { shareOf } from './readings.ts';

/** Draws one figure, with a hover read-out, a playhead and two measuring cursors. */
export class Chart {
  readonly element = element('div', { class: 'chart' });
  private readonly playhead = element('div', { class: 'playhead', hidden: true });
  private readonly reader: Reader;
  private readonly cursors = new Cursors();
  private readonly observer = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
  private shown: { figure: Figure; look: Look; withCursors: boolean } | undefined;
  private plot: { uplot: uPlot; structure: string } | undefined;
  private size = { width: 0, height: 0 };

  constructor(actions: ChartActions) {
    this.reader = new Reader(actions);
    this.observer.observe(this.element);
  }

  show(figure: Figure, look: Look, withCursors: boolean): void {
    const next = { figure: inDrawingOrder(figure), look, withCursors };
    if (isSame(this.shown, next)) return;
    this.shown = next;
    this.draw();
  }

  /** Marks an x without redrawing; hidden where it is off the axis. */
  setPlayhead(x: number | undefined): void {
    const share = this.shown && x !== undefined ? shareOf(this.shown.figure.x, x) : NaN;
    this.playhead.hidden = !(share >= -1e-9 && share <= 1);
    this.playhead.style.left = `${(100 * share).toFixed(2)}%`;
  }

  dispose(): void {
    this.observer.disconnect();
    this.plot?.uplot.destroy();
    this.element.remove();
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    this.size = { width: Math.floor(width), height: Math.floor(height) };
    if (width > 0) this.plot?.uplot.setSize(this.size);
    this.draw();
  }

  private draw(): void {
    if (!this.shown || this.size.width === 0) return;
    const { figure, look, withCursors } = this.shown;
    const structure = structureOf(figure, look, this.size);
    const data = plotData(figure);
    if (this.plot?.structure === structure) this.plot.uplot.setData(data);
    else {
      const focused = this.element.querySelector<HTMLElement>(':focus');
      this.plot?.uplot.destroy();
      const options = chartOptions(() => this.shown?.figure ?? figure, look, this.size);
      this.plot = { uplot: new uPlot(options, data, this.element), structure };
      this.furnish(this.plot.uplot, figure);
      focused?.focus();
    }
    this.cursors.show(withCursors ? figure : undefined);
    this.reader.show(figure);
  }

  private furnish({ over, ctx }: uPlot, { x, y }: Figure): void {
    ctx.canvas.role = 'img';
    ctx.canvas.ariaLabel = `${axisTitle(y)} against ${axisTitle(x)}`;
    over.append(this.playhead, this.reader.element, this.cursors.element);
  }
}

/** uPlot draws no axes without xs, which a heat map or an empty figure does not have. */
export function plotData(figure: Figure): uPlot.AlignedData {
  const columns = alignedColumns(figure);
  return columns[0].length > 0
    ? columns
    : [[figure.x.min, figure.x.max], ...columns.slice(1).map(() => [null, null])];
}
