import { element, setText } from '../dom.ts';
import { clamp } from '../scale.ts';
import { CLICK_SLOP } from '../stage/gesture.ts';
import { axisTitle, type Figure } from './figure.ts';
import { hoverLines, shareOf, valueAt } from './readings.ts';

/** An arrow key moves this share of an axis that is not of whole numbers; with Shift, ten times as far. */
const NUDGE = 0.01;

/** A value that is being dragged along the y axis. */
export interface Drag {
  moveTo(y: number): void;
  end(): void;
}

/** What is done with the x that is clicked, or at which a drag begins. */
export interface ChartActions {
  pick?(x: number): void;
  drag?(x: number): Drag | undefined;
}

/** Reads values off a chart, under the pointer or by the arrow keys. A click or Enter picks the place. */
export class Reader {
  private readonly hairline = element('div', { class: 'hairline', hidden: true });
  private readonly tooltip = element('div', { class: 'tooltip', hidden: true });
  readonly element = element(
    'div',
    { class: 'reader', role: 'slider', tabindex: '0', 'aria-valuenow': '0' },
    this.hairline,
    this.tooltip,
  );
  private figure: Figure | undefined;
  /** As shares of the two axes. */
  private place: [number, number] = [0, 0.5];
  private reading = false;
  /** The last press, which stays until its click has come. */
  private press: { readonly x: number; readonly clientY: number; drag?: Drag } | undefined;

  constructor(actions: ChartActions) {
    const { element: area } = this;
    const pick = (): void => this.figure && actions.pick?.(valueAt(this.figure.x, this.place[0]));
    const follow = ({ clientX, clientY }: MouseEvent): void => {
      const { left, bottom, width, height } = area.getBoundingClientRect();
      this.readAt((clientX - left) / width, (bottom - clientY) / height);
    };
    const stop = (): void => {
      this.reading = false;
      this.show(this.figure);
    };
    area.addEventListener('pointermove', follow);
    area.addEventListener('pointerdown', follow);
    // A finger leaves as it lifts, and only then can what it covered be seen. Its reading stays until the next touch.
    area.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType === 'touch') addEventListener('pointerdown', stop, { capture: true, once: true });
      else stop();
    });
    area.addEventListener('pointercancel', stop);
    area.addEventListener('blur', stop);
    // A click leaves the keys with the string.
    area.addEventListener('mousedown', (event) => event.preventDefault());
    area.addEventListener('click', () => (this.press?.drag ? undefined : pick()));
    this.listenForDrags(actions);
    area.addEventListener('focus', () => this.nudge(0, 0));
    area.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }[event.key];
      const size = event.shiftKey ? 10 : 1;
      if (way) this.nudge(size * way[0], size * way[1]);
      if (event.key === 'Enter') pick();
      if (way) event.preventDefault();
    });
  }

  show(figure: Figure | undefined): void {
    const { element: area, hairline, tooltip, place } = this;
    this.figure = figure;
    if (!figure) return;
    const name = `Read ${axisTitle(figure.y)}`;
    if (area.ariaLabel !== name) area.ariaLabel = name;
    area.classList.toggle('draggable', figure.draggable === 'any');
    if (tooltip.hidden === this.reading) tooltip.hidden = hairline.hidden = !this.reading;
    if (!this.reading) return;
    hairline.style.left = `${100 * place[0]}%`;
    tooltip.classList.toggle('left', place[0] > 0.5);
    setText(tooltip, hoverLines(figure, ...place).join('\n'));
  }

  /** After the listeners that find `place`. */
  private listenForDrags(actions: ChartActions): void {
    const { element: area } = this;
    area.addEventListener('pointerdown', ({ pointerType, button, clientY, pointerId }) => {
      const { figure } = this;
      const mayDrag =
        button === 0 && figure?.draggable && (figure.draggable === 'any' || pointerType !== 'touch');
      this.press = mayDrag ? { x: valueAt(figure.x, this.place[0]), clientY } : undefined;
      if (mayDrag) area.setPointerCapture(pointerId);
    });
    area.addEventListener('pointermove', ({ clientY, pointerId }) => {
      const { press, figure } = this;
      if (!press || !figure || !area.hasPointerCapture(pointerId)) return;
      if (Math.abs(clientY - press.clientY) >= CLICK_SLOP) press.drag ??= actions.drag?.(press.x);
      press.drag?.moveTo(valueAt(figure.y, this.place[1]));
    });
    area.addEventListener('lostpointercapture', () => this.press?.drag?.end());
  }

  private readAt(across: number, up: number): void {
    this.place = [clamp(across, 0, 1), clamp(up, 0, 1)];
    this.reading = true;
    this.show(this.figure);
  }

  /** Only a key changes what a screen reader is told, or a moving plot would never let it finish. */
  private nudge(right: number, up: number): void {
    if (!this.figure) return;
    const { x } = this.figure;
    const [across, height] = this.place;
    const whole = clamp(Math.round(valueAt(x, across)) + right, Math.ceil(x.min), Math.floor(x.max));
    this.readAt(x.integer ? shareOf(x, whole) : across + right * NUDGE, height + up * NUDGE);
    this.element.ariaValueNow = (100 * this.place[0]).toFixed(1);
    this.element.ariaValueText = hoverLines(this.figure, ...this.place).join('; ');
  }
}
