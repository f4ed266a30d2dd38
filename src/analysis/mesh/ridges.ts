import type { Lane } from './lane.ts';

/** A narrow peak in a lane. `start` and `end` bound it just under its top. */
export interface Ridge {
  readonly start: number;
  readonly end: number;
  readonly top: number;
}

export interface RidgeSearch {
  readonly from: number;
  readonly to: number;
  /** A ridge must reach above this. */
  readonly floor: number;
  /** Anything higher is not seen. */
  readonly ceiling: number;
  /** The surface must fall by this much on both sides, within `maxThickness`. */
  readonly drop: number;
  readonly maxThickness: number;
  /** How far under the top the ridge is bounded; at most `drop`. */
  readonly crownDepth: number;
}

const SAMPLES_PER_THICKNESS = 48;
const BISECTIONS = 24;

/** Every ridge of the lane's upper outline. */
export function findRidges(lane: Lane, search: RidgeSearch): Ridge[] {
  const { from, to, floor, ceiling, drop, maxThickness, crownDepth } = search;
  const step = maxThickness / SAMPLES_PER_THICKNESS;
  const xAt = (sample: number): number => from + sample * step;
  const heights = new Float64Array(Math.ceil((to - from) / step)).map((_, i) => lane.topAt(xAt(i), ceiling));

  /** The first sample below `level` on one side of a peak; NaN if the outline rises above the peak before that. */
  const descend = (peak: number, direction: number, level: number): number => {
    for (let i = peak + direction; Math.abs(i - peak) <= SAMPLES_PER_THICKNESS; i += direction) {
      if (heights[i] < level) return i;
      // Of equal samples, the first stands for the ridge.
      if (direction < 0 ? !(heights[i] < heights[peak]) : !(heights[i] <= heights[peak])) break;
    }
    return NaN;
  };
  const edge = (peak: number, direction: number): number => {
    const level = heights[peak] - crownDepth;
    let outside = xAt(descend(peak, direction, level));
    let inside = outside - direction * step;
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (inside + outside) / 2;
      if (lane.topAt(middle, ceiling) < level) outside = middle;
      else inside = middle;
    }
    return inside;
  };

  const ridges: Ridge[] = [];
  for (let peak = 0; peak < heights.length; peak++) {
    if (heights[peak] < floor) continue;
    const foot = heights[peak] - drop;
    if (descend(peak, 1, foot) - descend(peak, -1, foot) <= SAMPLES_PER_THICKNESS) {
      ridges.push({ start: edge(peak, -1), end: edge(peak, 1), top: heights[peak] });
    }
  }
  return ridges;
}

export function middleOf({ start, end }: Ridge): number {
  return (start + end) / 2;
}

export function thicknessOf({ start, end }: Ridge): number {
  return end - start;
}
