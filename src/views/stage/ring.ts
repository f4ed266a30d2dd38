import { translucent } from '../look.ts';
import type { Pen } from './pen.ts';
import type { Point } from './picture.ts';

export const STEEL = '#8d939c';
export const BRASS = '#c8962e';

/** A free end in a flat figure: an upright rod from `top` to `bottom`, and the ring that slides on it. */
export function drawRingOnRod(pen: Pen, [x, y]: Point, top: number, bottom: number, opacity = 1): void {
  const { context, look } = pen;
  const half = (from: number): void => {
    context.beginPath();
    context.ellipse(x, y, 12 * look.scale, 6 * look.scale, 0, from, from + Math.PI);
    context.strokeStyle = translucent(BRASS, opacity);
    context.lineWidth = 3.5 * look.scale;
    context.stroke();
  };
  half(Math.PI);
  pen.line([x, top], [x, bottom], { colour: STEEL, width: 5 });
  half(0);
}
