import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { element } from '../dom.ts';
import type { Look } from '../look.ts';
import { clamp } from '../scale.ts';
import { chartOptions, structureOf } from './chart-options.ts';
import { Cursors } from './cursors.ts';
import { alignedColumns } from './figure-table.ts';
import { axisTitle, isSame, type Figure } from './figure.ts';
import { hoverLines, shareOf, valueAt } from './readings.ts';

/** Draws one figure, with a hover read-out, a playhead and two measuring cursors. */
export class Chart {
  readonly element = element('div', { class: 'chart' });
  private readonly playhead = element('div', { class: 'playhead', hidden: true });
  private readonly hairline = element('div', { class: 'hairline', hidden: true });
  private readonly tooltip = element('div', { class: 'tooltip', hidden: true });
  private readonly cursors = new Cursors();
  private readonly observer = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
  private readonly onPick: (x: number) => void;
  private shown: { figure: Figure; look: Look; withCursors: boolean } | undefined;
  private plot: { uplot: uPlot; structure: string } | undefined;
  private size = { width: 0, height: 0 };
  /** Where the pointer is, as shares of the two axes. */
  private hover: [number, number] | undefined;

  /** `onPick` is given the x that was clicked. */
  constructor(onPick: (x: number) => void) {
    this.onPick = onPick;
    this.observer.observe(this.element);
  }

  show(figure: Figure, look: Look, withCursors: boolean): void {
    const next = { figure, look, withCursors };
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
    const structure = structureOf(figure, look, this.size.width);
    const data = plotData(figure);
    if (this.plot?.structure === structure) this.plot.uplot.setData(data);
    else {
      this.plot?.uplot.destroy();
      const options = chartOptions(() => this.shown?.figure ?? figure, look, this.size.width);
      this.plot = { uplot: new uPlot({ ...options, ...this.size }, data, this.element), structure };
      this.furnish(this.plot.uplot, figure);
    }
    this.cursors.show(withCursors ? figure : undefined);
    this.showHover();
  }

  private furnish({ over, ctx }: uPlot, { x, y }: Figure): void {
    ctx.canvas.role = 'img';
    ctx.canvas.ariaLabel = `${axisTitle(y)} against ${axisTitle(x)}`;
    over.append(this.playhead, this.hairline, this.cursors.element, this.tooltip);
    const sharesAt = ({ clientX, clientY }: MouseEvent): [number, number] => {
      const { left, bottom, width, height } = over.getBoundingClientRect();
      return [clamp((clientX - left) / width, 0, 1), clamp((bottom - clientY) / height, 0, 1)];
    };
    for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) {
      over.addEventListener(type, (event) => {
        this.hover = type === 'pointerleave' ? undefined : sharesAt(event);
        this.showHover();
      });
    }
    over.addEventListener('click', (event) => {
      if (this.shown) this.onPick(valueAt(this.shown.figure.x, sharesAt(event)[0]));
    });
  }

  private showHover(): void {
    const { hover, shown, tooltip, hairline } = this;
    tooltip.hidden = hairline.hidden = !hover;
    if (!hover || !shown) return;
    hairline.style.left = `${100 * hover[0]}%`;
    tooltip.classList.toggle('left', hover[0] > 0.5);
    tooltip.textContent = hoverLines(shown.figure, ...hover).join('\n');
  }
}

/** uPlot draws no axes without xs, which a heat map or an empty figure does not have. */
export function plotData(figure: Figure): uPlot.AlignedData {
  const columns = alignedColumns(figure);
  return columns[0].length > 0
    ? columns
    : [[figure.x.min, figure.x.max], ...columns.slice(1).map(() => [null, null])];
}
