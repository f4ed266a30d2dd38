// Six strings over a fingerboard, as a chord chart on its side.
import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import type { Metres } from '../../physics/units.ts';
import { translucent } from '../look.ts';
import type { Pen } from '../stage/pen.ts';
import type { DrawnString, StagePicture, Surface } from '../stage/picture.ts';
import { drawFlatBlur } from './flat-blur.ts';

const DOTTED_FRETS = [3, 5, 7, 9, 15, 17];
/** The swing that fills the room between two strings. */
const WIDEST_SWING: Metres = 0.004;
/** In CSS pixels. */
const MAX_SPACING = 46;

export function drawFlatGuitar(
  pen: Pen,
  picture: StagePicture,
  played: readonly DrawnString[],
  width: number,
  height: number,
): Surface {
  const { length, frets, look } = picture;
  const { colours, scale } = look;
  const left = 44 * scale;
  const perMetre = (width - left - 30 * scale) / length;
  const spacing = Math.min(MAX_SPACING * scale, (height - 24 * scale) / 6.5) / perMetre;
  const toScreen: Surface['toScreen'] = (along, aside) => [
    left + along * perMetre,
    height / 2 - aside * perMetre,
  ];
  const surface: Surface = {
    gain: (0.6 * spacing) / WIDEST_SWING,
    maxAside: 3 * spacing,
    handleOffset: 0,
    hidden: false,
    outlined: false,
    toScreen,
    otherStrings: GUITAR_STRINGS.map((name, i) => ({
      name,
      atSaddle: (2.5 - i) * spacing,
      atNut: (2.5 - i) * spacing,
    })),
    fromScreen: ([x, y]) => [(x - left) / perMetre, (height / 2 - y) / perMetre],
    boardEdges: (along) => [toScreen(along, 3 * spacing), toScreen(along, -3 * spacing)],
  };

  const [[boardLeft, top], [, bottom]] = surface.boardEdges((frets.at(-1)?.along ?? length) - 0.01 * length);
  pen.context.fillStyle = colours.card;
  pen.context.fillRect(boardLeft, top, left + length * perMetre - boardLeft, bottom - top);
  frets.forEach(({ fret, along }, i) => {
    pen.line(...surface.boardEdges(along), { colour: translucent(colours.ideal, 0.6), width: 1.5 });
    for (const aside of fret === 12 ? [-spacing, spacing] : DOTTED_FRETS.includes(fret) ? [0] : [])
      pen.dot(
        toScreen((along + frets[i - 1].along) / 2, aside),
        4,
        translucent(colours.ideal, 0.4),
        colours.card,
      );
  });
  for (const end of [0, length]) pen.line(...surface.boardEdges(end), { colour: colours.text, width: 4 });

  played.forEach(({ note, soundingLength, radius, sweep }, i) => {
    const own: Surface = {
      ...surface,
      toScreen: (along, aside) => toScreen(along, aside + surface.otherStrings[i].atNut),
    };
    const thickness = 0.8 + 3500 * radius;
    const [, y] = own.toScreen(0, 0);
    pen.text([left - 10 * scale, y], note, colours.text, 'right', 12);
    pen.line(own.toScreen(sweep ? soundingLength : 0, 0), own.toScreen(length, 0), {
      colour: colours.ideal,
      width: thickness,
    });
    if (sweep) drawFlatBlur(pen, own, { ...picture, soundingLength, blur: 1 }, sweep, thickness * scale);
  });
  return surface;
}
