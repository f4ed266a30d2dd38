import { type Line, robustLine, lineAt } from '../line-fit.ts';
import { median } from '../statistics.ts';
import type { NeckFrame, Vec3 } from './types.ts';
import { addScaled, cross, dot, normalize, reject, scale, subtract } from './vector.ts';

/** Where a neck lies. In its own coordinates x runs along it from the first bar, y across and z up. */
export interface Neck {
  readonly frame: NeckFrame;
  /** The length of a typical fret: the yardstick for every tolerance, since the file's unit is unknown. */
  readonly width: number;
  /** Half the neck's width at each x. */
  readonly taper: Line;
  /** From the first bar to the last. */
  readonly span: number;
}

/** A bar across a neck, in world space. */
export interface Crossbar {
  readonly centre: Vec3;
  readonly length: number;
}

export function toLocal({ origin, along, across, up }: NeckFrame, point: Vec3): Vec3 {
  const offset = subtract(point, origin);
  return [dot(offset, along), dot(offset, across), dot(offset, up)];
}

export function toWorld({ origin, along, across, up }: NeckFrame, [x, y, z]: Vec3): Vec3 {
  return addScaled(addScaled(addScaled(origin, along, x), across, y), up, z);
}

/** The frame with the given first axis, and its second as near to `sideways` as it can be. */
export function frameAlong(origin: Vec3, direction: Vec3, sideways: Vec3): NeckFrame {
  const along = normalize(direction);
  const across = normalize(reject(sideways, along));
  return { origin, along, across, up: cross(along, across) };
}

/** Improves a rough frame so that it runs through the bars' centres, undisturbed by a tall nut or a short fret. */
export function fitNeck(rough: NeckFrame, bars: readonly Crossbar[]): Neck {
  const centres = bars.map((bar) => toLocal(rough, bar.centre));
  const xs = centres.map(([x]) => x - centres[0][0]);
  const lineOf = (values: number[]): Line => robustLine(xs, values);
  const side = lineOf(centres.map(([, y]) => y));
  const height = lineOf(centres.map(([, , z]) => z));
  const at = (x: number): Vec3 => toWorld(rough, [centres[0][0] + x, lineAt(side, x), lineAt(height, x)]);

  const span = xs[xs.length - 1];
  const width = median(bars.map((bar) => bar.length));
  const taper = lineOf(bars.map((bar) => bar.length / 2));
  return {
    frame: frameAlong(at(0), subtract(at(span), at(0)), rough.across),
    width,
    taper: taper.slope > 0 ? taper : { intercept: width / 2, slope: 0 },
    span,
  };
}

export function turnOver(neck: Neck): Neck {
  const { origin, along, across } = neck.frame;
  return { ...neck, frame: frameAlong(origin, along, scale(across, -1)) };
}
