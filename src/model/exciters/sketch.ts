// Starting shapes that are drawn, or built mode by mode, as the settings of the `shape` exciter.
import { basisFor } from '../../physics/solver/mode-basis.ts';
import type { Ends } from '../../physics/ends.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import { SHAPE_INTERVALS } from '../picture/frame.ts';
import { modeDisplacement, type Excitation } from './excitation.ts';
import { AMPLITUDE_FIELD } from './shape.ts';

/** Enough for a corner to look sharp, and few enough for a short link. */
const DRAWN_MODES = 64;
/** For a start that has no height to measure by. */
const USUAL_HEIGHT: Metres = 0.002;

export interface ShapeSettings {
  readonly excite: 'shape';
  readonly height: Metres;
  readonly amplitudes: string;
}

/** Ready-made shapes of height 1. */
export const OUTLINES = {
  square: (at: Fraction): number => Math.sign(0.5 - at),
  sawtooth: (at: Fraction): number => at,
  flat: (): number => 0,
};

/** The start that has these modes, in m. They are given as multiples of `height`. */
export function shapeWithModes(modes: ArrayLike<Metres>, height: Metres): ShapeSettings {
  const unit = height || USUAL_HEIGHT;
  const { min, max } = AMPLITUDE_FIELD;
  const multiples = Array.from(modes, (mode) => Number(Math.min(max, Math.max(min, mode / unit)).toFixed(4)));
  return { excite: 'shape', height: unit, amplitudes: multiples.join(',') };
}

/** The displacement of each mode as any start leaves it, up to `count` of them. */
export function startDisplacements(
  string: StiffString,
  start: Excitation,
  count: number = DRAWN_MODES,
): Float64Array {
  return new Float64Array(count).map((_, i) => modeDisplacement(string, start, i + 1, 0));
}

export function shapeWithOutline(
  ends: Ends,
  outline: (at: Fraction) => number,
  height: Metres,
): ShapeSettings {
  const unit = height || USUAL_HEIGHT;
  const points = new Float64Array(SHAPE_INTERVALS + 1).map((_, j) => unit * outline(j / SHAPE_INTERVALS));
  return shapeThrough(ends, points, unit);
}

function shapeThrough(ends: Ends, points: Float64Array, height: Metres): ShapeSettings {
  return shapeWithModes(basisFor(ends, SHAPE_INTERVALS).toModes(points).subarray(0, DRAWN_MODES), height);
}

/** One stroke of a pen over a starting shape. Where the pen does not pass, the shape stays as it was. */
export class Sketch {
  private readonly start: Excitation;
  private readonly points: Float64Array;
  private pen: { readonly point: number; readonly height: Metres } | undefined;

  constructor(string: StiffString, start: Excitation) {
    this.start = start;
    this.points = basisFor(start, SHAPE_INTERVALS).toPoints(startDisplacements(string, start));
  }

  /** Draws a straight line from where the pen last was, and gives the start that results. */
  lineTo(position: Fraction, height: Metres): ShapeSettings {
    const point = Math.round(SHAPE_INTERVALS * Math.min(1, Math.max(0, position)));
    const from = this.pen ?? { point, height };
    for (let j = Math.min(from.point, point); j <= Math.max(from.point, point); j++) {
      const share = j === point ? 1 : (j - from.point) / (point - from.point);
      this.points[j] = from.height + share * (height - from.height);
    }
    this.pen = { point, height };
    return shapeThrough(this.start, this.points, this.start.height);
  }
}
