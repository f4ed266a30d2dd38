import type { Metres } from '../../physics/units.ts';
import { distance, handlePoint } from './geometry.ts';
import type { Pen } from './pen.ts';
import type { Surface } from './picture.ts';

const TURNS = 7;
/** In CSS pixels. */
const RADIUS = 10;
const LENGTH = 24;
/** The coil ends this far short of its label's centre. */
const LABEL_CLEARANCE = 12;
const IRON = '#6d727a';
const COPPER = ['#7a3b17', '#e39a5c', '#a8551f'];

/** A copper winding on an iron core, beside the string and pointing at it. */
export function drawCoil({ context, look }: Pen, surface: Surface, along: Metres): void {
  const foot = surface.toScreen(along, 0);
  const handle = handlePoint(surface, along, 1);
  const length = Math.min(LENGTH, distance(foot, handle) / look.scale - LABEL_CLEARANCE - 10);
  context.save();
  context.translate(...handle);
  context.rotate(Math.atan2(foot[1] - handle[1], foot[0] - handle[0]));
  context.scale(look.scale, look.scale);
  context.translate(LABEL_CLEARANCE, 0);
  context.fillStyle = IRON;
  context.fillRect(0, -RADIUS / 2, length + 6, RADIUS);
  const shine = context.createLinearGradient(0, -RADIUS, 0, RADIUS);
  COPPER.forEach((colour, i) => shine.addColorStop(i / 2, colour));
  context.fillStyle = shine;
  context.strokeStyle = COPPER[0];
  context.lineWidth = 0.5;
  for (let turn = 0; turn < TURNS; turn++) {
    context.beginPath();
    context.roundRect(1 + (turn * length) / TURNS, -RADIUS, length / TURNS, 2 * RADIUS, 2);
    context.fill();
    context.stroke();
  }
  context.restore();
}
