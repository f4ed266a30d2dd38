// What lies over the rope in 3D and 2D alike: curves, rulers, labels, and the handles by which things are dragged.
import { formatNumber } from '../../model/format.ts';
import { heightAt } from '../../model/waves/readings.ts';
import type { Metres } from '../../physics/units.ts';
import { hasKnot } from '../../physics/waves/rope.ts';
import { translucent } from '../look.ts';
import { niceCeiling } from '../scale.ts';
import { distance, stepToward } from '../stage/geometry.ts';
import type { Handle, Projection } from '../stage/own-figure.ts';
import type { Pen } from '../stage/pen.ts';
import type { Point } from '../stage/picture.ts';
import { DASHES } from '../stage/string-marks.ts';
import { drawnY, REACH, TAIL, type RopeActions, type RopePicture, type Spot } from './picture.ts';

/** In CSS pixels. */
const RULER_WIDTH = 24;
const LEAST_LABEL_GAP = 26;
const RULER_COLOUR = '#f3d77a';
const RULER_INK = '#3b3320';

export class RopeMarks {
  private readonly pen: Pen;
  private readonly projection: Projection;
  private readonly picture: RopePicture;

  constructor(pen: Pen, projection: Projection, picture: RopePicture) {
    this.pen = pen;
    this.projection = projection;
    this.picture = picture;
  }

  /** Draws them all, and gives the handles, the topmost first. */
  draw(actions: RopeActions): Handle[] {
    const { pen, picture } = this;
    const { rope, span, rulers, reference, marked } = picture;
    const { colours } = pen.look;
    for (const { values, ink, pattern = 'line' } of picture.curves) {
      pen.curve(values.length, (j) => this.pointOf([(rope.length * j) / (values.length - 1), values[j]]), {
        colour: colours[ink],
        width: 2,
        dash: DASHES[pattern],
      });
    }
    if (rope.farEnd === 'absorbing') {
      const [x, y] = this.pointOf([(1 + TAIL) * rope.length, -0.3 * span]);
      pen.text([x, y], 'for ever →', colours.quiet, 'right', 12);
    }
    const tools = [
      ...(reference === undefined ? [] : [this.drawReference(reference, actions)]),
      ...(rulers
        ? [
            ...this.drawRuler(rulers.level, [niceCeiling(rope.length / 2.5), 0], (to) =>
              actions.moveRuler('level', to),
            ),
            ...this.drawRuler(rulers.upright, [0, niceCeiling(0.6 * span, [1, 2, 3, 5, 10])], (to) =>
              actions.moveRuler('upright', to),
            ),
          ]
        : []),
    ];
    return [
      this.drawHand(actions),
      ...(hasKnot(rope) ? this.drawSlider(rope.junction, -1, 'Knot', (at) => actions.moveKnot(at)) : []),
      ...this.drawSlider(marked, 1, 'Bead', (at) => actions.moveBead(at)),
      ...tools,
    ];
  }

  private pointOf([along, height]: Spot): Point {
    return this.projection.toScreen(along / this.picture.rope.length, drawnY(this.picture, height));
  }

  /** A handle that carries `spot` along with the pointer. */
  private handle(spot: Spot, at: Point, reach: Point, cursor: string, move: (to: Spot) => void): Handle {
    const [x, y] = this.pointOf(spot);
    const { rope, span } = this.picture;
    const drag = ([right, down]: Point): void => {
      const to = this.projection.fromScreen([x + right, y + down]);
      if (to) move([to[0] * rope.length, (to[1] * span) / REACH]);
    };
    return { at, reach, cursor, drag };
  }

  /** Two arrows say that it can be moved. */
  private drawHand(actions: RopeActions): Handle {
    const { pen, picture } = this;
    const { colours, scale } = pen.look;
    const spot: Spot = [0, picture.shape[0]];
    const [x, y] = this.pointOf([-0.045 * picture.rope.length, spot[1]]);
    const size = Math.max(26 * scale, distance([x, y], this.pointOf(spot)));
    for (const way of [-1, 1]) {
      const tip = y + way * (size + 9 * scale);
      const wing = (side: number): Point => [x + 6 * side * scale, tip - 6 * way * scale];
      pen.polyline([wing(-1), [x, tip], wing(1)], { colour: colours.quiet, width: 2 });
    }
    // It can be taken anywhere on its way, since a shaking hand is hard to catch.
    const [top, bottom] = [1, -1].map((side) => this.pointOf([0, side * picture.span])[1]);
    return this.handle(
      spot,
      [x, (top + bottom) / 2],
      [1.2 * size, Math.max(size, (bottom - top) / 2)],
      'ns-resize',
      ([, height]) => actions.moveHand(height),
    );
  }

  /** A place that slides along the rope, with its label above (+1) or below (−1). Either can be dragged. */
  private drawSlider(at: number, side: 1 | -1, name: string, move: (at: number) => void): Handle[] {
    const { pen, picture } = this;
    const { colours, scale } = pen.look;
    const { rope, shape, span } = picture;
    const spot: Spot = [at * rope.length, heightAt(shape, at)];
    const [onRope, edge] = [this.pointOf(spot), this.pointOf([spot[0], side * span])];
    const label = stepToward(edge, this.pointOf([spot[0], 0]), 12 * scale);
    const text = `‹ ${name} ›`;
    pen.line(label, stepToward(onRope, label, 12 * scale), { colour: colours.ideal, width: 1, dash: [2, 4] });
    pen.tag(label, text, colours.quiet);
    const slide = ([along]: Spot): void => move(along / rope.length);
    return [
      this.handle(spot, label, [pen.tagWidth(text) / 2, 12 * scale], 'ew-resize', slide),
      this.handle(spot, onRope, [14 * scale, 14 * scale], 'ew-resize', slide),
    ];
  }

  private drawReference(height: Metres, actions: RopeActions): Handle {
    const { pen, picture } = this;
    const { colours, scale } = pen.look;
    const [from, label, to] = [0, 0.8, 1].map((at) => this.pointOf([at * picture.rope.length, height]));
    const text = `↕ ${(100 * height).toFixed(1)} cm`;
    pen.line(from, to, { colour: colours.kept, width: 1.5, dash: [8, 5] });
    pen.tag(label, text, colours.kept);
    const reach: Point = [pen.tagWidth(text) / 2, 12 * scale];
    return this.handle([0.8 * picture.rope.length, height], label, reach, 'ns-resize', (spot) =>
      actions.moveReference(spot[1]),
    );
  }

  /** A ruler in centimetres, whose marked edge runs from `zero` over `extent`. */
  private drawRuler(zero: Spot, extent: Spot, move: (to: Spot) => void): Handle[] {
    const { pen } = this;
    const { context, look } = pen;
    const length = 100 * Math.hypot(...extent);
    const edge = (cm: number): Point =>
      this.pointOf([zero[0] + (extent[0] * cm) / length, zero[1] + (extent[1] * cm) / length]);
    const inward = (cm: number, pixels: number): Point => {
      const [x, y] = edge(cm);
      return extent[0] > 0 ? [x, y + pixels * look.scale] : [x + pixels * look.scale, y];
    };
    const pixels = distance(edge(0), edge(length)) / look.scale;
    if (!(pixels > 1)) return [];
    const margin = (9 * length) / pixels;
    context.beginPath();
    for (const [cm, depth] of [
      [-margin, 0],
      [length + 3 * margin, 0],
      [length + 3 * margin, RULER_WIDTH],
      [-margin, RULER_WIDTH],
    ])
      context.lineTo(...inward(cm, depth));
    context.fillStyle = translucent(RULER_COLOUR, 0.85);
    context.fill();
    const plain = pen.withoutRim();
    const tick = niceCeiling((LEAST_LABEL_GAP * length) / pixels) / 5;
    for (let i = 0; i * tick <= length * 1.001; i++) {
      plain.line(edge(i * tick), inward(i * tick, i % 5 ? 4 : 8), { colour: RULER_INK, width: 0.8 });
      if (i % 5 === 0) plain.text(inward(i * tick, 16), formatNumber(i * tick), RULER_INK, 'center', 9);
    }
    plain.text(inward(length + 2 * margin, 14), 'cm', RULER_INK, 'center', 9);
    // A row of squares covers it at whatever slant the camera sees it.
    const count = Math.ceil(pixels / RULER_WIDTH);
    const half = (RULER_WIDTH * look.scale) / 2;
    return Array.from({ length: count + 1 }, (_, i) =>
      this.handle(zero, inward((length * i) / count, RULER_WIDTH / 2), [half, half], 'move', move),
    );
  }
}
