// The neck from the side, with heights and setbacks magnified: one string over its frets.
import type { BuzzFrame } from '../../model/setup/slow-buzz.ts';
import { formatLength, lengthFigure, type Units } from '../../model/setup/units.ts';
import {
  endsOf,
  fingerPlace,
  fretPlace,
  fretTop,
  gapUnder,
  stringPath,
  topAt,
  type SidePoint,
  type StringOnNeck,
} from '../../physics/setup/neck.ts';
import type { Metres } from '../../physics/units.ts';
import { translucent } from '../look.ts';
import { clamp, niceCeiling, ROUND_STEPS } from '../scale.ts';
import type { Handle } from '../stage/own-figure.ts';
import type { Pen } from '../stage/pen.ts';
import type { Point } from '../stage/picture.ts';

export type Adjustable = 'action' | 'relief' | 'nutAction' | 'saddleSetback' | 'nutSetback';

export interface SideView {
  readonly string: StringOnNeck;
  /** As it was. Its heights set the scale, which must not change under a drag. */
  readonly before: StringOnNeck | undefined;
  readonly fret: number;
  readonly units: Units;
  /** The fret that a hard pluck strikes first. */
  readonly strikes: number | undefined;
  readonly motion: BuzzFrame | undefined;
  /** Is given a figure's new value as its handle is dragged. */
  readonly adjust: (key: Adjustable, value: Metres) => void;
  readonly chooseFret: (fret: number) => void;
}

/** In CSS pixels. Only their tops matter, so frets are not magnified as the gaps are. */
const FRET_HEIGHT = 9;
/** A millimetre of setback is drawn this many CSS pixels long on a wide stage. */
const SETBACK_PIXELS = 6;
const WOOD = { light: ['#6b4a35', '#caa273'], dark: ['#5a4030', '#7d6142'] };
const BONE = { light: '#efe6d2', dark: '#cfc6b2' };

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly narrow: boolean;
  /** CSS pixels for each metre: along the neck, of height, and of setback. */
  readonly along: number;
  readonly up: number;
  readonly back: number;
  readonly bottom: number;
  readonly toScreen: (point: SidePoint) => Point;
}

export function drawSideView(pen: Pen, view: SideView, width: number, height: number): Handle[] {
  const layout = layOut(pen, view, width, height);
  drawNeck(pen, view, layout);
  if (!view.motion) drawGaps(pen, view, layout);
  drawString(pen, view, layout);
  return [...drawHandles(pen, view, layout), ...fretHandles(view, layout)];
}

function layOut(
  { look: { scale } }: Pen,
  { string, before = string }: SideView,
  width: number,
  height: number,
): Layout {
  const narrow = width < 620 * scale;
  const back = (narrow ? 0.4 : 1) * SETBACK_PIXELS * 1000 * scale;
  const left = (narrow ? 34 : 104) * scale;
  const right = width - (narrow ? 24 : 84) * scale;
  const along = (right - left) / string.scale;
  const bottom = height - 22 * scale;
  const highest = niceCeiling(
    Math.max(1.2 * endsOf(before).saddle[1], 1.02 * endsOf(string).saddle[1], 3e-3),
    ROUND_STEPS,
  );
  const zero = bottom - Math.max(44 * scale, 0.19 * height);
  const up = (zero - 26 * scale) / highest;
  const toScreen = ([x, y]: SidePoint): Point => {
    const within = clamp(x, 0, string.scale);
    return [right - within * along - (x - within) * back, zero - y * up];
  };
  return { width, height, narrow, along, up, back, bottom, toScreen };
}

/** Where the nut and the saddle are drawn: a setback of either sign is magnified. */
function drawnEnds(string: StringOnNeck, { toScreen, back }: Layout): { nut: Point; saddle: Point } {
  const { nut, saddle } = endsOf(string);
  const [atNut, atSaddle] = [toScreen([0, nut[1]]), toScreen([string.scale, saddle[1]])];
  return {
    nut: [atNut[0] + string.nutSetback * back, atNut[1]],
    saddle: [atSaddle[0] - string.saddleSetback * back, atSaddle[1]],
  };
}

function drawNeck(pen: Pen, { string, fret, motion }: SideView, layout: Layout): void {
  const { context, look } = pen;
  const { colours, scale, theme } = look;
  const { toScreen, bottom, narrow } = layout;
  const last = string.ratios.length - 1;
  const { nut, saddle } = drawnEnds(string, layout);
  const rise = Math.min(FRET_HEIGHT * scale, 0.2 * (bottom - toScreen([0, 0])[1]));
  const boardAt = (x: Metres): Point => {
    const [px, py] = toScreen([x, topAt(string, x)]);
    return [px, py + rise];
  };
  const end = fretPlace(string, last) + 0.012 * string.scale;
  const boardFoot = (bottom + toScreen([0, 0])[1] + rise) / 2 + 4 * scale;

  const fill = (colour: string, points: readonly Point[]): void => {
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.fillStyle = colour;
    context.fill();
  };
  const surface = Array.from({ length: 41 }, (_, i) => boardAt((end * i) / 40));
  const nutBack = nut[0] + 11 * scale;
  fill(WOOD[theme][1], [[nutBack + 6 * scale, boardFoot], [saddle[0] - 26 * scale, boardFoot], [saddle[0] - 26 * scale, bottom], [nutBack + 6 * scale, bottom]]); // prettier-ignore
  fill(WOOD[theme][0], [[nutBack, surface[0][1]], ...surface, [surface[40][0], boardFoot], [nutBack, boardFoot]]); // prettier-ignore
  const bridgeTop = boardAt(0)[1];
  context.beginPath();
  context.roundRect(saddle[0] - 20 * scale, bridgeTop, 40 * scale, boardFoot - bridgeTop, [
    6 * scale,
    6 * scale,
    0,
    0,
  ]);
  context.fill();
  for (const [x, top, foot] of [
    [nut[0], nut[1], surface[0][1]],
    [saddle[0] - 8 * scale, saddle[1], bridgeTop],
  ]) {
    context.beginPath();
    context.roundRect(x, top, 8 * scale, foot - top, [3 * scale, 3 * scale, 0, 0]);
    context.fillStyle = BONE[theme];
    context.strokeStyle = colours.ideal;
    context.lineWidth = 1;
    context.fill();
    context.stroke();
  }
  for (const x of [0, string.scale])
    pen.line([toScreen([x, 0])[0], boardFoot], [toScreen([x, 0])[0], bottom + 4 * scale], {
      colour: colours.text,
      width: 1,
      dash: [2, 3],
    });
  pen.text(
    [toScreen([string.scale, 0])[0], bottom + 13 * scale],
    narrow ? 'scale' : 'end of the scale',
    colours.quiet,
  );

  let labelled = Infinity;
  for (let n = 1; n <= last; n++) {
    const [x, y] = toScreen(fretTop(string, n));
    const struck = motion?.struck.includes(n);
    const half = (narrow ? 1.8 : 3.5) * scale;
    context.beginPath();
    context.roundRect(x - half, y, 2 * half, rise + 1, [half, half, 0, 0]);
    context.fillStyle = n === fret ? colours.text : colours.ideal;
    context.fill();
    if (struck) pen.dot([x, y], 7, translucent(colours.solver, 0.45), colours.solver);
    const toChosen = Math.abs(x - toScreen(fretTop(string, fret))[0]);
    if (n !== fret && (labelled - x < 17 * scale || toChosen < 15 * scale)) continue;
    pen.text(
      [x, bottom + 13 * scale],
      String(n),
      n === fret ? colours.text : colours.quiet,
      'center',
      n === fret ? 13 : 11,
    );
    labelled = x;
  }
}

function drawGaps(pen: Pen, { string, fret, units, strikes }: SideView, { toScreen, narrow }: Layout): void {
  const { colours, scale } = pen.look;
  const gapAt = gapUnder(string, fret);
  const labels: Point[] = [];
  for (let n = fret + 1; n < string.ratios.length; n++) {
    const [x, top] = fretTop(string, n);
    const [foot, head] = [toScreen([x, top]), toScreen([x, top + gapAt(x)])];
    const colour = n === strikes ? colours.solver : colours.theory;
    pen.line(foot, head, { colour, width: n === strikes ? 3 : 1.2 });
    const text = lengthFigure(gapAt(x), units).replace(/^0(?=\.\d{3})/, '');
    // The top frets lie close, so a figure climbs over its neighbours, and is left out once it is too far from its gap.
    const neighbours = labels.filter(([left]) => left - head[0] < 27 * scale);
    const y = Math.min(head[1], ...neighbours.map(([, above]) => above)) - 12 * scale;
    if (head[1] - y > (narrow ? 12.5 : 34) * scale) continue;
    pen.text([head[0], y], text, colour, 'center', 10);
    labels.push([head[0], y]);
  }
}

function drawString(pen: Pen, { string, before, fret, motion }: SideView, layout: Layout): void {
  const { colours, scale } = pen.look;
  const pathOf = (each: StringOnNeck, held: number): Point[] => {
    const { nut, saddle } = drawnEnds(each, layout);
    return [nut, ...stringPath(each, held).slice(1, -1).map(layout.toScreen), saddle];
  };
  if (before && !motion)
    pen.polyline(pathOf(before, fret), { colour: colours.kept, width: 1.3, dash: [2, 4] });
  if (fret > 0) pen.polyline(pathOf(string, 0), { colour: colours.ideal, width: 1, dash: [6, 4] });
  const path = pathOf(string, fret);
  const [stop, saddle] = path.slice(-2);
  pen.polyline(motion ? path.slice(0, -1) : path, { colour: colours.text, width: 2.2 });
  if (motion) {
    const last = motion.shape.length - 1;
    const at = (j: number): Point => [
      saddle[0] + ((stop[0] - saddle[0]) * j) / last,
      saddle[1] + ((stop[1] - saddle[1]) * j) / last - motion.shape[j] * layout.up,
    ];
    pen.curve(last + 1, at, { colour: colours.solver, width: 2.6 });
  }
  if (fret === 0) return;
  const x = fingerPlace(string, fret);
  const [px, py] = layout.toScreen([x, topAt(string, x) - string.press]);
  const radius = Math.min(
    11,
    ((fretPlace(string, fret) - fretPlace(string, fret - 1)) * layout.along) / (2 * scale),
  );
  pen.dot([px, py - (radius + 1) * scale], radius, translucent(colours.text, 0.22), colours.text);
}

function drawHandles(pen: Pen, { string, units, adjust }: SideView, layout: Layout): Handle[] {
  const { colours, scale } = pen.look;
  const { toScreen, up, back, narrow, bottom, width } = layout;
  const { nut, saddle } = drawnEnds(string, layout);
  const [twelfth, top] = fretTop(string, 12);
  const middle = (fretPlace(string, 1) + fretPlace(string, string.joint)) / 2;
  const action = toScreen([twelfth, top + string.action]);
  const relief = toScreen([middle, -string.relief]);
  const low = bottom - 13 * scale;
  const handles: [key: Adjustable, label: string, foot: Point, y: number, perPixel: Point][] = [
    ['saddleSetback', 'Saddle', saddle, low, [-1 / back, 0]],
    ['nutSetback', 'Nut', nut, low, [1 / back, 0]],
    ['action', 'Action', action, Math.max(12 * scale, action[1] - 40 * scale), [0, -1 / up]],
    ['nutAction', narrow ? 'Nut' : 'Nut action', nut, nut[1] - 40 * scale, [0, -1 / up]],
    ['relief', 'Relief', relief, low, [0, 1 / up]],
  ];
  return handles.map(([key, label, foot, y, [perX, perY]]): Handle => {
    const text = `${perX ? '↔' : '↕'} ${label} ${narrow ? lengthFigure(string[key], units) : formatLength(string[key], units)}`;
    const half = pen.tagWidth(text) / 2;
    const x = key === 'relief' && narrow ? width / 2 : foot[0];
    const at: Point = [Math.min(width - half - 2, Math.max(half + 2, x)), y];
    if (perY) pen.line(foot, at, { colour: colours.quiet, width: 1 });
    pen.tag(at, text, colours.solver);
    return {
      at,
      reach: [half, 13 * scale],
      cursor: perX ? 'ew-resize' : 'ns-resize',
      drag: ([dx, dy]) => adjust(key, string[key] + perX * dx + perY * dy),
    };
  });
}

/** The space behind each fret, and the room beyond the last for the open string. */
function fretHandles({ string, chooseFret }: SideView, { toScreen, height }: Layout): Handle[] {
  const last = string.ratios.length - 1;
  const edge = (fret: number): number => toScreen([fretPlace(string, fret), 0])[0] - 4;
  return string.ratios.map((_, fret) => {
    const [from, to] = fret === 0 ? [0, edge(last)] : [edge(fret), edge(fret - 1)];
    return {
      at: [(from + to) / 2, height / 2],
      reach: [(to - from) / 2, height / 2],
      cursor: 'pointer',
      click: () => chooseFret(fret),
    };
  });
}
