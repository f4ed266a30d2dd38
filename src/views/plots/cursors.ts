import { element, setText } from '../dom.ts';
import { clamp } from '../scale.ts';
import type { Figure } from './figure.ts';
import { cursorText, snapToPeak, valueAt } from './readings.ts';

const SNAP_PIXELS = 7;

/** Two vertical lines over a chart, moved by pointer or arrow keys, and the difference between them. */
export class Cursors {
  readonly element = element('div', { class: 'cursors', hidden: true });
  private readonly readout = element('output', { class: 'cursor-readout' });
  private readonly lines: HTMLElement[];
  /** As shares of the x axis. */
  private readonly shares = [0.25, 0.6];
  private figure: Figure | undefined;

  constructor() {
    this.lines = this.shares.map((_, index) => this.createLine(index));
    this.element.append(...this.lines, this.readout);
  }

  /** Shows them on this figure, or hides them. */
  show(figure: Figure | undefined): void {
    this.figure = figure;
    this.element.hidden = !figure?.measurable;
    if (!figure?.measurable) return;
    this.lines.forEach((line, index) => {
      line.style.left = `${100 * this.shares[index]}%`;
      line.ariaValueNow = (100 * this.shares[index]).toFixed(1);
      line.ariaValueText = `${valueAt(figure.x, this.shares[index]).toPrecision(4)} ${figure.x.unit}`;
    });
    setText(this.readout, cursorText(figure, this.shares));
  }

  private createLine(index: number): HTMLElement {
    const line = element('div', {
      class: 'cursor',
      role: 'slider',
      tabindex: '0',
      'aria-label': `Cursor ${index + 1}`,
    });
    const moveTo = (share: number): void => {
      this.shares[index] = clamp(share, 0, 1);
      this.show(this.figure);
    };
    line.addEventListener('pointerdown', (event) => line.setPointerCapture(event.pointerId));
    line.addEventListener('click', (event) => event.stopPropagation());
    line.addEventListener('pointermove', (event) => {
      if (!this.figure || !line.hasPointerCapture(event.pointerId)) return;
      event.stopPropagation();
      const { left, width } = this.element.getBoundingClientRect();
      moveTo(snapToPeak(this.figure, (event.clientX - left) / width, SNAP_PIXELS / width));
    });
    line.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      moveTo(this.shares[index] + direction * (event.shiftKey ? 0.02 : 0.001));
    });
    return line;
  }
}
