import { translucent, font, type Look } from '../look.ts';
import type { Point } from './picture.ts';

export interface LineStyle {
  readonly colour: string | CanvasGradient;
  /** In CSS pixels, before the look's scale. */
  readonly width: number;
  readonly dash?: readonly number[];
}

/** Draws lines, dots and labels in the look's sizes, with a rim of paper colour where the ground is busy. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly look: Look;
  private readonly rim: string | undefined;

  constructor(context: CanvasRenderingContext2D, look: Look, outlined: boolean) {
    this.context = context;
    this.look = look;
    this.rim = outlined ? translucent(look.colours.paper, 0.8) : undefined;
    context.lineCap = context.lineJoin = 'round';
    context.textBaseline = 'middle';
  }

  /** For what is drawn on a plain ground of its own. */
  withoutRim(): Pen {
    return new Pen(this.context, this.look, false);
  }

  /** A line through `count` points, broken where one is behind the camera. */
  curve(count: number, pointAt: (index: number) => Point, { colour, width, dash = [] }: LineStyle): void {
    const { context, look } = this;
    context.beginPath();
    let broken = true;
    for (let i = 0; i < count; i++) {
      const [x, y] = pointAt(i);
      if (broken) context.moveTo(x, y);
      else context.lineTo(x, y);
      broken = Number.isNaN(x);
    }
    context.setLineDash(dash.map((length) => length * look.scale));
    if (this.rim) this.stroke(this.rim, width + 1.6);
    this.stroke(colour, width);
    context.setLineDash([]);
  }

  line(from: Point, to: Point, stroke: LineStyle): void {
    this.curve(2, (i) => (i === 0 ? from : to), stroke);
  }

  dot([x, y]: Point, radius: number, fill: string, edge: string = this.look.colours.paper): void {
    this.context.beginPath();
    this.context.arc(x, y, radius * this.look.scale, 0, 2 * Math.PI);
    this.context.fillStyle = fill;
    this.context.fill();
    this.stroke(edge, 1.6);
  }

  text([x, y]: Point, text: string, colour: string, align: CanvasTextAlign = 'center', size = 11): void {
    const { context } = this;
    context.font = font(this.look, size, 500);
    context.textAlign = align;
    if (this.rim) {
      context.strokeStyle = this.rim;
      context.lineWidth = 3.5 * this.look.scale;
      context.strokeText(text, x, y);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  polyline(points: readonly Point[], style: LineStyle): void {
    this.curve(points.length, (i) => points[i], style);
  }

  tagWidth(text: string): number {
    this.context.font = font(this.look, 11, 600);
    return this.context.measureText(text).width + 16 * this.look.scale;
  }

  /** A label on a rounded plate. */
  tag([x, y]: Point, text: string, edge: string): void {
    const { context, look } = this;
    const width = this.tagWidth(text);
    const height = 21 * look.scale;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    context.fillStyle = look.colours.card;
    context.fill();
    this.stroke(edge, 1.2);
    context.fillStyle = look.colours.text;
    context.textAlign = 'center';
    context.fillText(text, x, y + 0.5);
  }

  private stroke(colour: LineStyle['colour'], width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width * this.look.scale;
    this.context.stroke();
  }
}
