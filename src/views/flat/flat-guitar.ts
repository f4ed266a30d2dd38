// A guitar's strings over its fingerboard, as a chord chart on its side. Where their scales differ, the frets fan out.
import type { Metres } from '../../physics/units.ts';
import { translucent } from '../look.ts';
import { clamp } from '../scale.ts';
import type { Pen } from '../stage/pen.ts';
import type { DrawnString, Point, StagePicture, Surface } from '../stage/picture.ts';
import { drawFlatBlur } from './flat-blur.ts';

const DOTTED_FRETS = [3, 5, 7, 9, 15, 17, 19, 21];
/** The swing that fills the room between two strings. */
const WIDEST_SWING: Metres = 0.004;
/** In CSS pixels. */
const MAX_SPACING = 46;
/** The share of the scale, from the saddle, at which a fanned neck's fret is square: the seventh. */
const SQUARE_FRET = 2 / 3;

export function drawFlatGuitar(
  pen: Pen,
  picture: StagePicture,
  played: readonly DrawnString[],
  width: number,
  height: number,
): Surface {
  const surface = layOut(picture, played, width, height);
  drawBoard(pen, surface, picture, played);
  played.forEach((string, i) => drawString(pen, surface, picture, string, surface.otherStrings[i].atNut));
  return surface;
}

function layOut(
  { length, look: { scale } }: StagePicture,
  played: readonly DrawnString[],
  width: number,
  height: number,
): Surface {
  const left = 54 * scale;
  const perMetre = (width - left - 30 * scale) / length;
  const last = played.length - 1;
  const spacing = Math.min(MAX_SPACING * scale, (height - 24 * scale) / (last + 1.5)) / perMetre;
  const edge = (last / 2 + 0.5) * spacing;
  const square = SQUARE_FRET * length;
  /** The scale under this place, against the longest. */
  const fanAt = (aside: Metres): number => {
    const lane = clamp(last / 2 - aside / spacing, -0.5, last + 0.5);
    const i = clamp(Math.floor(lane), 0, last - 1);
    return (played[i].scale + (lane - i) * (played[i + 1].scale - played[i].scale)) / length;
  };
  const toScreen: Surface['toScreen'] = (along, aside) => [
    left + (square + (along - square) * fanAt(aside)) * perMetre,
    height / 2 - aside * perMetre,
  ];
  return {
    gain: (0.6 * spacing) / WIDEST_SWING,
    maxAside: edge,
    handleOffset: 0,
    hidden: false,
    outlined: false,
    toScreen,
    otherStrings: played.map((_, i) => ({
      atSaddle: (last / 2 - i) * spacing,
      atNut: (last / 2 - i) * spacing,
    })),
    fromScreen([x, y]) {
      const aside = (height / 2 - y) / perMetre;
      return [square + ((x - left) / perMetre - square) / fanAt(aside), aside];
    },
    boardEdges: (along) => [toScreen(along, edge), toScreen(along, -edge)],
  };
}

function drawBoard(
  pen: Pen,
  surface: Surface,
  { frets, length }: StagePicture,
  played: readonly DrawnString[],
): void {
  const { context, look } = pen;
  const { colours } = look;
  const asides = [surface.maxAside, ...surface.otherStrings.map(({ atNut }) => atNut), -surface.maxAside];
  const spacing = asides[1] - asides[2];
  const across = (along: Metres): Point[] => asides.map((aside) => surface.toScreen(along, aside));

  context.beginPath();
  for (const point of [
    ...across((frets.at(-1)?.along ?? length) - 0.01 * length),
    ...across(length).toReversed(),
  ])
    context.lineTo(...point);
  context.fillStyle = colours.card;
  context.fill();
  frets.forEach(({ fret, along }, i) => {
    pen.polyline(across(along), { colour: translucent(colours.ideal, 0.6), width: 1.5 });
    const offset = played.length % 2 === 0 ? spacing : 1.5 * spacing;
    for (const aside of fret % 12 === 0 ? [-offset, offset] : DOTTED_FRETS.includes(fret) ? [0] : [])
      pen.dot(
        surface.toScreen((along + frets[i - 1].along) / 2, aside),
        4,
        translucent(colours.ideal, 0.4),
        colours.card,
      );
  });
  // Each string's own piece of the saddle and of the nut, where its setback puts it.
  played.forEach(({ scale, saddleSetback, nutSetback }, i) => {
    for (const along of [(-saddleSetback * length) / scale, length + (nutSetback * length) / scale])
      pen.polyline(
        [-0.5, 0.5].map((side) => surface.toScreen(along, asides[i + 1] + side * spacing)),
        { colour: colours.text, width: 4 },
      );
  });
}

function drawString(
  pen: Pen,
  surface: Surface,
  picture: StagePicture,
  string: DrawnString,
  aside: Metres,
): void {
  const { context, look } = pen;
  const { note, soundingLength, radius, sweep, pushed, scale, saddleSetback } = string;
  const { length } = picture;
  const [saddle, stop, nut] = [(-saddleSetback * length) / scale, soundingLength, length].map((along) =>
    surface.toScreen(along, aside),
  );
  const spacing =
    surface.toScreen(0, surface.otherStrings[1].atNut)[1] -
    surface.toScreen(0, surface.otherStrings[0].atNut)[1];
  const finger: Point = [stop[0], stop[1] + pushed * spacing];
  const style = { colour: look.colours.ideal, width: 0.8 + 3500 * radius };
  pen.text([34 * look.scale, saddle[1]], note, look.colours.text, 'right', 12);
  pen.line(finger, nut, style);
  if (!sweep) return pen.line(saddle, finger, style);
  const perMetre = surface.toScreen(0, 0)[1] - surface.toScreen(0, 1)[1];
  const own: Surface = {
    ...surface,
    toScreen: (along, swing) => [
      saddle[0] + ((stop[0] - saddle[0]) * along) / soundingLength,
      saddle[1] - swing * perMetre,
    ],
  };
  const slope = (finger[1] - saddle[1]) / (finger[0] - saddle[0]);
  context.save();
  context.transform(1, slope, 0, 1, 0, -slope * saddle[0]);
  drawFlatBlur(pen, own, { ...picture, soundingLength, blur: 1 }, sweep, style.width * look.scale);
  context.restore();
}
