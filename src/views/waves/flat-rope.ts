// The rope as a textbook figure, with the hand at one end and what holds it at the other.
import { formatNumber } from '../../model/format.ts';
import { heightAt } from '../../model/waves/readings.ts';
import { hasKnot } from '../../physics/waves/rope.ts';
import { translucent } from '../look.ts';
import { clamp, niceCeiling } from '../scale.ts';
import type { Projection } from '../stage/own-figure.ts';
import type { Pen } from '../stage/pen.ts';
import type { Point } from '../stage/picture.ts';
import { drawRingOnRod, STEEL } from '../stage/ring.ts';
import { CLAMP, CLAMP_POST, HAND, WOOD, type Part } from './parts.ts';
import { BEADS, drawnY, REACH, ropeRadii, TAIL, type RopePicture } from './picture.ts';

/** Points on each rope's curve. */
const POINTS = 257;
const OUTLINE = '#00000055';

export function drawFlatRope(pen: Pen, picture: RopePicture, width: number, height: number): Projection {
  const { scale } = pen.look;
  /** Pixels for one unit of the parts, before the look's scale. */
  const unit = clamp(width / (1000 * scale), 0.55, 1.15);
  const left = 96 * unit * scale;
  const run = (width - left - 10) / (1 + TAIL);
  const [top, bottom] = [12 * scale, height - 34 * scale];
  const [middle, rise] = [(top + bottom) / 2, (bottom - top) / (2 * REACH)];
  const projection: Projection = {
    toScreen: (x, y) => [left + x * run, middle - y * rise],
    fromScreen: ([x, y]) => [(x - left) / run, (middle - y) / rise],
  };
  drawAxes(pen, projection, picture);
  drawRope(pen, projection, picture, unit);
  const end = projection.toScreen(1, drawnY(picture, heightAt(picture.shape, 1)));
  const { farEnd } = picture.rope;
  const post = end[0] + (farEnd === 'fixed' ? CLAMP_POST * unit * scale : 0);
  if (farEnd === 'free') drawRingOnRod(pen, end, top, bottom);
  if (farEnd === 'fixed') {
    pen.line([post, middle], [post, bottom], { colour: STEEL, width: 9 * unit });
    drawParts(pen, CLAMP, end, unit);
  }
  if (farEnd !== 'absorbing')
    drawParts(
      pen,
      [{ from: [-22, 0], to: [22, 0], radius: 4, colour: WOOD, square: true }],
      [post, bottom],
      unit,
    );
  drawParts(pen, HAND, projection.toScreen(0, drawnY(picture, picture.shape[0])), unit);
  return projection;
}

function drawAxes(pen: Pen, projection: Projection, picture: RopePicture): void {
  const { context, look } = pen;
  const { colours, scale } = look;
  const { span, rope } = picture;
  const [[left, top], [right, bottom]] = [projection.toScreen(0, REACH), projection.toScreen(1, -REACH)];
  context.fillStyle = colours.card;
  context.fillRect(left, top, right - left, bottom - top);
  const rise = niceCeiling(span / Math.max(2.5, (bottom - top) / (70 * scale)));
  for (let i = -Math.floor(span / rise); i * rise <= span; i++) {
    const [, y] = projection.toScreen(0, drawnY(picture, i * rise));
    pen.line([left, y], [right, y], {
      colour: i === 0 ? translucent(colours.ideal, 0.5) : colours.grid,
      width: 1,
    });
    if (i !== 0 && Math.abs(i * rise) < 0.93 * span)
      pen.text([right - 14 * scale, y], `${formatNumber(100 * i * rise)} cm`, colours.quiet, 'right', 10);
  }
  const run = niceCeiling(rope.length / Math.max(1, (right - left) / (64 * scale)));
  for (let i = 0; i * run <= rope.length; i++) {
    const [x] = projection.toScreen((i * run) / rope.length, 0);
    pen.line([x, bottom], [x, bottom + 4 * scale], { colour: colours.quiet, width: 1 });
    pen.text([x, bottom + 16 * scale], `${formatNumber(i * run)} m`, colours.quiet);
  }
  pen.line([left, bottom], [right, bottom], { colour: colours.quiet, width: 1 });
}

function drawRope(pen: Pen, projection: Projection, picture: RopePicture, unit: number): void {
  const { colours } = pen.look;
  const { rope, shape, tail } = picture;
  const pointAt = (at: number): Point => projection.toScreen(at, drawnY(picture, heightAt(shape, at)));
  const edges = hasKnot(rope) ? [0, rope.junction, 1] : [0, 1];
  const styles = ropeRadii(rope).map((radius, part) => ({
    colour: part === 0 ? colours.solver : colours.first,
    width: 2 * radius * unit,
  }));
  const last = styles[edges.length - 2];
  if (tail.length > 0) {
    const [[from], [to]] = [1, 1 + TAIL].map((x) => projection.toScreen(x, 0));
    const fade = pen.context.createLinearGradient(from, 0, to, 0);
    [1, 0].forEach((opacity, stop) => fade.addColorStop(stop, translucent(last.colour, opacity)));
    pen.curve(
      tail.length,
      (i) => projection.toScreen(1 + (TAIL * i) / (tail.length - 1), drawnY(picture, tail[i])),
      { ...last, colour: fade },
    );
  }
  for (let part = 0; part + 1 < edges.length; part++)
    pen.curve(
      POINTS,
      (i) => pointAt(edges[part] + ((edges[part + 1] - edges[part]) * i) / (POINTS - 1)),
      styles[part],
    );
  const radiusAt = (at: number): number => (at > edges[1] ? last : styles[0]).width / 2;
  for (const at of picture.beads ? BEADS : [])
    pen.dot(pointAt(at), radiusAt(at) + 2 * unit, colours.card, colours.quiet);
  if (hasKnot(rope)) pen.dot(pointAt(rope.junction), Math.max(radiusAt(0), radiusAt(1)) + 5 * unit, WOOD);
  pen.dot(pointAt(picture.marked), radiusAt(picture.marked) + 5.5 * unit, colours.text);
}

function drawParts(pen: Pen, parts: readonly Part[], [x, y]: Point, unit: number): void {
  const { context, look } = pen;
  const size = unit * look.scale;
  for (const { from, to, radius, colour, square } of parts) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const cap = square ? 0 : radius;
    context.save();
    context.translate(x + size * from[0], y - size * from[1]);
    context.rotate(Math.atan2(from[1] - to[1], to[0] - from[0]));
    context.scale(size, size);
    context.beginPath();
    context.roundRect(-cap, -radius, length + 2 * cap, 2 * radius, square ? 2.5 : radius);
    context.fillStyle = colour;
    context.fill();
    context.strokeStyle = OUTLINE;
    context.lineWidth = 1;
    context.stroke();
    context.restore();
  }
}
