// The string as a textbook figure, from saddle to nut.
import { formatNumber } from '../../model/format.ts';
import type { CloseUp } from '../../model/picture/frame.ts';
import { isClamped } from '../../physics/ends.ts';
import { translucent } from '../look.ts';
import { niceCeiling } from '../scale.ts';
import { bridgeOutline, restHeight } from '../stage/bridge.ts';
import type { Pen } from '../stage/pen.ts';
import type { StagePicture, Surface } from '../stage/picture.ts';
import { drawRingOnRod } from '../stage/ring.ts';
import { drawShape } from '../stage/string-marks.ts';
import { drawFlatBlur } from './flat-blur.ts';
import { drawFlatGuitar } from './flat-guitar.ts';

const MARKS = [
  [1 / 10, '1/10'],
  [1 / 3, '1/3'],
  [1 / 2, '1/2'],
] as const;
const STRING_WIDTH = 3;
/** A curved bridge is drawn down to this share of the axis. */
const BRIDGE_DEPTH = 0.35;
/** Under this height, in CSS pixels, the strip of frets gives its room to the string. */
const MIN_HEIGHT_FOR_FRETS = 215;

/** The plotting area and the strip of frets under it, in CSS pixels. */
interface Layout {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly boardTop: number;
  readonly boardBottom: number;
}

export function drawFlatFigure(pen: Pen, picture: StagePicture, width: number, height: number): Surface {
  if (picture.played) return drawFlatGuitar(pen, picture, picture.played, width, height);
  const layout = layOut(picture, width, height);
  const surface = surfaceOf(picture, layout);
  drawAxes(pen, surface, picture, layout);
  if (layout.boardBottom > layout.boardTop) drawBoard(pen, surface, picture);
  // A tall bridge, and the string that runs up it, would cover the axis's numbers.
  const { context } = pen;
  context.save();
  context.beginPath();
  context.rect(0, 0, width, layout.bottom + STRING_WIDTH);
  context.clip();
  if (picture.bridge) drawBridge(pen, surface, picture.bridge);
  drawString(pen, surface, picture);
  context.restore();
  return surface;
}

function layOut({ look: { scale }, frets, layers }: StagePicture, width: number, height: number): Layout {
  const withBoard = frets.length > 0 && height > MIN_HEIGHT_FOR_FRETS * scale;
  const boardBottom = height - (withBoard && layers.fretNumbers ? 20 : 4) * scale;
  const boardTop = boardBottom - (withBoard ? 18 * scale : 0);
  const bottom = boardTop - (withBoard && layers.fretErrors ? 72 : 42) * scale;
  return { left: 56 * scale, right: width - 24 * scale, top: 24 * scale, bottom, boardTop, boardBottom };
}

function surfaceOf(
  { length, span, look }: StagePicture,
  { left, right, top, bottom, boardTop, boardBottom }: Layout,
): Surface {
  const pixelsPerMetre = (right - left) / length;
  const middle = (top + bottom) / 2;
  const maxAside = (middle - top) / pixelsPerMetre;
  const x = (along: number): number => left + along * pixelsPerMetre;
  const edge = (y: number): number => (boardBottom > boardTop ? y : NaN);
  return {
    gain: maxAside / span,
    maxAside,
    handleOffset: middle - top - 13 * look.scale,
    hidden: false,
    outlined: false,
    otherStrings: [],
    toScreen: (along, aside) => [x(along), middle - aside * pixelsPerMetre],
    fromScreen: ([px, py]) => [(px - left) / pixelsPerMetre, (middle - py) / pixelsPerMetre],
    boardEdges: (along) => [
      [x(along), edge(boardTop)],
      [x(along), edge(boardBottom)],
    ],
  };
}

function drawAxes(
  pen: Pen,
  surface: Surface,
  { length, soundingLength, span, farEnd }: StagePicture,
  { left, right, top, bottom }: Layout,
): void {
  const { context, look } = pen;
  const { colours, scale } = look;
  const grid = { colour: colours.grid, width: 1 };
  context.fillStyle = colours.card;
  context.fillRect(left, top, right - left, bottom - top);

  const rise = Math.min(span, niceCeiling(span / Math.max(1, (bottom - top) / (70 * scale))));
  for (let i = -Math.floor(span / rise); i * rise <= span; i++) {
    const [, y] = surface.toScreen(0, i * rise * surface.gain);
    pen.line([left, y], [right, y], grid);
    pen.text([left - 14 * scale, y], formatNumber(1000 * i * rise), colours.quiet, 'right');
  }
  const run = niceCeiling(length / Math.max(1, (right - left) / (60 * scale)));
  for (let i = 0; i * run <= length; i++) {
    const [x] = surface.toScreen(i * run, 0);
    pen.line([x, bottom], [x, bottom + 4 * scale], { colour: colours.quiet, width: 1 });
    pen.text([x, bottom + 13 * scale], formatNumber(100 * i * run), colours.quiet);
  }
  pen.line([left, bottom], [right, bottom], { colour: colours.quiet, width: 1 });
  for (const [at, name] of MARKS) {
    const [x] = surface.toScreen(at * soundingLength, 0);
    pen.line([x, top], [x, bottom], { colour: translucent(colours.ideal, 0.5), width: 1, dash: [2, 4] });
    pen.text([x, top - 10 * scale], name, colours.text, 'center', 12);
  }
  const roomBeforeMarks = (MARKS[0][0] * (right - left) * soundingLength) / length;
  if (roomBeforeMarks > 52 * scale)
    pen.text([left - 8 * scale, top - 10 * scale], 'saddle', colours.quiet, 'left');
  pen.text([right, top - 10 * scale], farEnd === 'free' ? 'ring' : 'nut', colours.quiet);
  pen.text(
    [(left + right) / 2, bottom + 29 * scale],
    'Distance from the saddle (cm)',
    colours.quiet,
    'center',
    12,
  );
  context.save();
  context.translate(12 * scale, (top + bottom) / 2);
  context.rotate(-Math.PI / 2);
  pen.text(
    [0, 0],
    bottom - top < 90 * scale ? 'Swing (mm)' : 'Displacement (mm)',
    colours.quiet,
    'center',
    12,
  );
  context.restore();
}

function drawBoard(pen: Pen, surface: Surface, { frets, fret: stopped, length }: StagePicture): void {
  const { colours } = pen.look;
  const [[left, top]] = surface.boardEdges(frets[frets.length - 1].along - 0.01 * length);
  const [, [right, bottom]] = surface.boardEdges(length);
  pen.context.fillStyle = colours.grid;
  pen.context.fillRect(left, top, right - left, bottom - top);
  pen.line(...surface.boardEdges(length), { colour: colours.text, width: 2.5 });
  for (const { fret, along } of frets) {
    pen.line(
      ...surface.boardEdges(along),
      fret === stopped ? { colour: colours.solver, width: 3 } : { colour: colours.ideal, width: 1 },
    );
  }
}

function drawBridge({ context, look }: Pen, surface: Surface, bridge: CloseUp): void {
  context.beginPath();
  for (const place of bridgeOutline(
    bridge,
    surface.gain,
    Math.min(surface.gain * bridge.rest[0] * 1.05, -BRIDGE_DEPTH * surface.maxAside),
  ))
    context.lineTo(...surface.toScreen(...place));
  context.fillStyle = translucent(look.colours.chosen, 0.3);
  context.fill();
}

function drawString(pen: Pen, surface: Surface, picture: StagePicture): void {
  const { colours, scale } = pen.look;
  const { length, soundingLength, sweep, blur, bridge } = picture;
  pen.line(surface.toScreen(soundingLength, 0), surface.toScreen(length, 0), {
    colour: colours.ideal,
    width: 2,
  });
  if (sweep && blur > 0) drawFlatBlur(pen, surface, picture, sweep, STRING_WIDTH * scale);
  // A wrapped string runs up the bridge from below the rest line.
  const shape = bridge
    ? picture.shape.map(
        (value, j, { length: points }) => value + restHeight(bridge, (j * soundingLength) / (points - 1)),
      )
    : picture.shape;
  if (blur < 1)
    drawShape(pen, surface, picture, shape, {
      colour: translucent(colours.solver, 1 - blur),
      width: STRING_WIDTH,
    });
  pen.dot(surface.toScreen(0, shape[0] * surface.gain), 5, colours.text);
  if (isClamped(picture)) return pen.dot(surface.toScreen(length, 0), 5, colours.text);
  const [top, bottom] = [1, -1].map((side) => surface.toScreen(length, side * surface.maxAside)[1]);
  drawRingOnRod(pen, surface.toScreen(length, shape[shape.length - 1] * surface.gain), top, bottom, 1 - blur);
}
