// The layers that lie on the string itself, drawn alike over the 3D scene and the 2D figure.
import { halfWaves } from '../../physics/ends.ts';
import type { Metres } from '../../physics/units.ts';
import { drawCoil } from './coil.ts';
import { handlePoint } from './geometry.ts';
import type { Pen, LineStyle } from './pen.ts';
import type { Marker, StagePicture, Surface } from './picture.ts';

/** More names than this would run into each other, and over the frets none can be read. */
const NAMED_NODES = 4;
export const DASHES = { line: [], dashed: [7, 5], dotted: [1, 4] };

/** Draws displacements, given at even steps along the sounding length. */
export function drawShape(
  pen: Pen,
  surface: Surface,
  picture: StagePicture,
  values: ArrayLike<Metres>,
  stroke: LineStyle,
): void {
  const spacing = picture.soundingLength / (values.length - 1);
  pen.curve(values.length, (j) => surface.toScreen(j * spacing, values[j] * surface.gain), stroke);
}

export function drawStringMarks(pen: Pen, surface: Surface, picture: StagePicture): void {
  const { colours } = pen.look;
  const { soundingLength, sweep, layers, nodes } = picture;
  if (layers.restLine)
    drawShape(pen, surface, picture, new Float32Array(17), { colour: colours.ideal, width: 1, dash: [5, 5] });
  if (layers.envelope && sweep) {
    for (const edge of [sweep.low, sweep.high])
      drawShape(pen, surface, picture, edge, { colour: colours.solver, width: 1, dash: [1, 3] });
  }
  for (const { values, ink, pattern = 'line', dots = [] } of picture.curves) {
    drawShape(pen, surface, picture, values, {
      colour: colours[ink],
      width: ink === 'chosen' ? 2.4 : 1.7,
      dash: DASHES[pattern],
    });
    for (const [at, value] of dots)
      pen.dot(surface.toScreen(at * soundingLength, value * surface.gain), 4.5, colours[ink]);
  }
  for (let node = 1; node < nodes; node++) {
    const [x, y] = surface.toScreen((node / halfWaves(picture, nodes)) * soundingLength, 0);
    pen.dot([x, y], 4.5, colours.card, colours.text);
    if (nodes <= NAMED_NODES + 1 && !surface.outlined)
      pen.text([x, y + 16 * pen.look.scale], 'node', colours.text, 'center', 12);
  }
  if (picture.fret > 0) pen.dot(surface.toScreen(soundingLength, 0), 5.5, colours.solver);
  if (picture.pluck && picture.driven) drawCoil(pen, surface, picture.pluck.along);
  if (picture.pluck) drawMarker(pen, surface, picture.pluck, 1, colours.solver);
  if (picture.pickup) drawMarker(pen, surface, picture.pickup, -1, colours.quiet);
}

function drawMarker(
  pen: Pen,
  surface: Surface,
  { along, label }: Marker,
  side: 1 | -1,
  colour: string,
): void {
  const foot = surface.toScreen(along, 0);
  const handle = handlePoint(surface, along, side);
  pen.line(foot, handle, { colour, width: 1 });
  pen.dot(foot, 3, colour);
  pen.tag(handle, label, colour);
}
