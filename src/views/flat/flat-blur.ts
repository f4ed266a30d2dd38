import { DWELL_BINS, SHAPE_INTERVALS, type Sweep } from '../../model/picture/frame.ts';
import { context2d } from '../dom.ts';
import { channels } from '../look.ts';
import { clamp } from '../scale.ts';
import { blurOpacity, type StagePicture, type Surface } from '../stage/picture.ts';
import type { Pen } from '../stage/pen.ts';

const COLUMNS = SHAPE_INTERVALS + 1;
const ROWS = 96;

const canvas = Object.assign(document.createElement('canvas'), { width: COLUMNS, height: ROWS });
const image = new ImageData(COLUMNS, ROWS);

/** The long exposure of a string `thickness` pixels thick: a coarse image, cut to the sweep's exact outline. */
export function drawFlatBlur(
  pen: Pen,
  surface: Surface,
  { soundingLength, blur }: StagePicture,
  sweep: Sweep,
  thickness: number,
): void {
  const { context } = pen;
  const edge = (values: Float32Array, pad: number): number[] =>
    Array.from(values, (value) => surface.toScreen(0, value * surface.gain)[1] + pad);
  const tops = edge(sweep.high, -thickness / 2);
  const bottoms = edge(sweep.low, thickness / 2);
  const top = Math.min(...tops);
  const height = Math.max(...bottoms) - top;
  const [red, green, blue] = channels(pen.look.colours.solver);
  const { data } = image;
  for (let j = 0; j < COLUMNS; j++) {
    const width = bottoms[j] - tops[j];
    for (let row = 0; row < ROWS; row++) {
      const across = (bottoms[j] - top - ((row + 0.5) * height) / ROWS) / width;
      const bin = clamp(Math.floor(across * DWELL_BINS), 0, DWELL_BINS - 1);
      const at = 4 * (row * COLUMNS + j);
      data[at] = red;
      data[at + 1] = green;
      data[at + 2] = blue;
      data[at + 3] = blur * blurOpacity(sweep.dwell[j * DWELL_BINS + bin], thickness / width);
    }
  }
  context2d(canvas).putImageData(image, 0, 0);

  const x = (j: number): number => surface.toScreen((j / SHAPE_INTERVALS) * soundingLength, 0)[0];
  context.save();
  context.beginPath();
  for (let j = 0; j < COLUMNS; j++) context.lineTo(x(j), tops[j]);
  for (let j = COLUMNS - 1; j >= 0; j--) context.lineTo(x(j), bottoms[j]);
  context.clip();
  context.drawImage(canvas, x(-0.5), top, x(COLUMNS) - x(0), height);
  context.restore();
}
