import { stepToward } from './geometry.ts';
import { asideOf } from './hit-test.ts';
import type { Pen } from './pen.ts';
import type { Point, StagePicture, Surface } from './picture.ts';

/** A finger stands this share of the string behind its fret. */
const BEHIND_FRET = 0.012;

/** The fingers of the fretting hand, and a cross behind the nut for each string that is left out. */
export function drawPlayedMarks(pen: Pen, surface: Surface, { played = [], length }: StagePicture): void {
  const { colours, scale } = pen.look;
  played.forEach(({ soundingLength, muted }, i) => {
    const line = surface.otherStrings[i];
    if (!line) return;
    const at = (along: number): Point => surface.toScreen(along, asideOf(line, along / length));
    if (muted)
      pen.text(stepToward(at(length), at(0.9 * length), -12 * scale), '×', colours.text, 'center', 14);
    else if (soundingLength < length) pen.dot(at(soundingLength + BEHIND_FRET * length), 5, colours.solver);
  });
}
