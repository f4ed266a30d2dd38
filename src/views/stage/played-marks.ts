import { translucent } from '../look.ts';
import { stepToward } from './geometry.ts';
import { asideOf } from './hit-test.ts';
import type { Pen } from './pen.ts';
import type { Point, StagePicture, Surface } from './picture.ts';

/** A finger or a capo stands this share of the string behind its fret. */
const BEHIND_FRET = 0.012;

/** The capo, the fingers of the fretting hand, a cross behind the nut for each string that is left out, and where one buzzes. */
export function drawPlayedMarks(
  pen: Pen,
  surface: Surface,
  { played = [], length, capo = length }: StagePicture,
): void {
  const { colours, scale } = pen.look;
  const [low, next] = surface.otherStrings;
  if (capo < length)
    pen.line(...surface.boardEdges(capo + BEHIND_FRET * length), {
      colour: translucent(colours.text, 0.85),
      width: 9,
    });
  played.forEach(({ soundingLength, muted, pushed, buzzing }, i) => {
    const line = surface.otherStrings[i];
    if (!line) return;
    const at = (along: number): Point => {
      const share = along / length;
      return surface.toScreen(
        along,
        asideOf(line, share) + pushed * (asideOf(next, share) - asideOf(low, share)),
      );
    };
    if (muted)
      pen.text(stepToward(at(length), at(0.9 * length), -12 * scale), '×', colours.text, 'center', 14);
    else if (soundingLength < capo) pen.dot(at(soundingLength + BEHIND_FRET * length), 5, colours.solver);
    if (buzzing) pen.text(at(0.9 * soundingLength), '✶', colours.solver, 'center', 18);
  });
}
