import type { Metres } from '../../physics/units.ts';
import type { Point, Surface } from './picture.ts';

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/** The point that lies `pixels` from `from`, in the direction of `toward`; negative goes the other way. */
export function stepToward(from: Point, toward: Point, pixels: number): Point {
  const share = pixels / distance(from, toward);
  return [from[0] + share * (toward[0] - from[0]), from[1] + share * (toward[1] - from[1])];
}

/** Where a marker's handle stands: the pluck's on the bass side (+1), the pickup's on the treble side (−1). */
export function handlePoint(surface: Surface, along: Metres, side: 1 | -1): Point {
  const beside = surface.toScreen(along, surface.maxAside / 100);
  const foot = surface.toScreen(along, 0);
  // A label is wider than it is tall, so one that stands to the side must stand further off.
  const sideways = Math.abs(beside[0] - foot[0]) / distance(foot, beside);
  return stepToward(foot, beside, side * surface.handleOffset * (1 + 1.2 * sideways ** 2));
}
