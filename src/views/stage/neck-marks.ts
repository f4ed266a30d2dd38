// The layers that lie beside the fingerboard: fret numbers, fret errors and the ruler.
import { formatSigned } from '../../model/format.ts';
import type { Metres } from '../../physics/units.ts';
import { niceCeiling } from '../scale.ts';
import { distance, stepToward } from './geometry.ts';
import type { Pen } from './pen.ts';
import type { Point, StagePicture, Surface } from './picture.ts';

/** A fret further than this from its place is marked as out. */
export const FRET_TOLERANCE: Metres = 5e-5;

export function drawNeckMarks(pen: Pen, surface: Surface, picture: StagePicture): void {
  if (picture.layers.fretNumbers) drawFretNumbers(pen, surface, picture);
  if (picture.layers.fretErrors) drawFretErrors(pen, surface, picture);
  if (picture.layers.ruler) drawRuler(pen, surface, picture);
}

/** A writer of labels in a row that skips those with no room. */
function spacedLabels(pen: Pen): (point: Point, text: string, colour: string) => void {
  let last: Point | undefined;
  return (point, text, colour) => {
    if (Number.isNaN(point[0]) || (last && distance(last, point) < (6.4 * text.length + 3) * pen.look.scale))
      return;
    pen.text(point, text, colour, 'center', 10);
    last = point;
  };
}

function drawFretNumbers(pen: Pen, surface: Surface, { frets }: StagePicture): void {
  const label = spacedLabels(pen);
  for (const { fret, along } of frets) {
    const [bass, treble] = surface.boardEdges(along);
    label(stepToward(treble, bass, -11 * pen.look.scale), String(fret), pen.look.colours.text);
  }
}

function drawFretErrors(pen: Pen, surface: Surface, { frets }: StagePicture): void {
  const { colours, scale } = pen.look;
  // Labels alternate between two rows, as the top frets lie too close for one.
  const rows = [spacedLabels(pen), spacedLabels(pen)];
  for (const { fret, along, error } of frets) {
    const [bass, treble] = surface.boardEdges(along);
    const colour = Math.abs(error) > FRET_TOLERANCE ? colours.solver : colours.theory;
    const row = fret % 2;
    pen.line(treble, stepToward(bass, treble, -(3 + 13 * row) * scale), { colour, width: 1.2 });
    rows[row](stepToward(bass, treble, -(11 + 13 * row) * scale), formatSigned(1000 * error, 2), colour);
  }
}

function drawRuler(pen: Pen, surface: Surface, { length }: StagePicture): void {
  const { colours, scale } = pen.look;
  // Centimetres, or coarser on a string too long to show them.
  const tick = Math.max(0.01, niceCeiling(length / 130, [1, 10]));
  const aside = -0.92 * surface.maxAside;
  const stroke = { colour: colours.text, width: 0.8 };
  const label = spacedLabels(pen);
  pen.curve(17, (i) => surface.toScreen((i * length) / 16, aside), stroke);
  for (let i = 0; i * tick <= length; i++) {
    const foot = surface.toScreen(i * tick, aside);
    const outward = surface.toScreen(i * tick, 1.01 * aside);
    pen.line(foot, stepToward(foot, outward, (i % 10 === 0 ? 9 : i % 5 === 0 ? 6.5 : 4) * scale), stroke);
    if (i % 5 === 0)
      label(
        stepToward(foot, outward, 17 * scale),
        i === 0 ? '0 cm' : String(Math.round(100 * i * tick)),
        colours.text,
      );
  }
}
