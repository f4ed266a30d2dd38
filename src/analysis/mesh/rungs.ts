import { lineAt } from '../line-fit.ts';
import { median } from '../statistics.ts';
import type { Lane } from './lane.ts';
import { type Neck, toLocal } from './neck.ts';
import { findRidges, middleOf, type Ridge, thicknessOf } from './ridges.ts';
import type { Shape } from './shape.ts';
import { LANE_REACH } from './slice-neck.ts';
import type { Vec3 } from './types.ts';
import { dot, pointAt } from './vector.ts';

/** Something narrow that lies across the neck at the frets' height, in the neck's coordinates. */
export interface Rung extends Ridge {
  /** The ends of its crown, at lower and higher y. */
  readonly left: Vec3;
  readonly right: Vec3;
  /** How far it leans, as x per y. `start` and `end` are taken on the centre line. */
  readonly slant: number;
}

// In neck widths.
const MAX_SIDEWAYS = 2.2;
/** The row that gave the neck away may be only part of its frets. */
const SEARCH_MARGIN = 10;
const MAX_HEIGHT = 0.15;
const MAX_THICKNESS = 0.2;
const TOUCHING = 0.01;
const MIN_RIDGE_HEIGHT = 0.004;

const CROSSWISE_COSINE = 0.9;
/** A piece this much thicker than the row's bars is an inlay or a panel of the board. */
const MAX_THICKNESS_RATIO = 3;
/** The share of a bar, at each end, whose height counts as that end's. */
const END_SHARE = 0.1;
/** Short frets at the top of a neck lie in few lanes; anything in fewer is not a fret. */
const MIN_RIDGE_LANES = 4;

/** The rungs that separate bars make, including short frets and frets in several pieces. */
export function rungsFromBars(bars: readonly Shape[], rowBars: readonly Shape[], neck: Neck): Rung[] {
  const { frame, width } = neck;
  const typical = median(rowBars.map((bar) => thicknessOf(rungOfBar(bar, neck))));
  const thickest = Math.min(
    MAX_THICKNESS * width,
    Math.max(MAX_THICKNESS_RATIO * typical, (MAX_THICKNESS * width) / 2),
  );
  const pieces = bars
    .filter(({ centre, axis, length }) => {
      const [, y, z] = toLocal(frame, centre);
      const isNear = Math.abs(y) + length / 2 < MAX_SIDEWAYS * width && Math.abs(z) < MAX_HEIGHT * width;
      return isNear && Math.abs(dot(axis, frame.across)) > CROSSWISE_COSINE;
    })
    .map((bar) => rungOfBar(bar, neck))
    .filter((piece) => thicknessOf(piece) <= thickest);
  return groupTouching(pieces, neck).map(joinPieces);
}

/** The rungs that stand out of the board's own surface. */
export function rungsFromRidges(lanes: readonly Lane[], neck: Neck): Rung[] {
  const { width, span, taper } = neck;
  const drop = MIN_RIDGE_HEIGHT * width;
  const search = {
    from: -SEARCH_MARGIN * width,
    to: span + SEARCH_MARGIN * width,
    floor: -MAX_HEIGHT * width,
    ceiling: MAX_HEIGHT * width,
    drop,
    crownDepth: drop,
    maxThickness: MAX_THICKNESS * width,
  };
  const pieces = lanes.flatMap((lane) =>
    findRidges(lane, search).map((ridge) => {
      // Each lane stands for its share of the whole width.
      const x = middleOf(ridge);
      const edge = (sign: number): Vec3 => [
        x,
        (lane.side / LANE_REACH + sign / lanes.length) * lineAt(taper, x),
        ridge.top,
      ];
      return { ...ridge, left: edge(-1), right: edge(1), slant: 0 };
    }),
  );
  return groupTouching(pieces, neck)
    .filter((group) => group.length >= MIN_RIDGE_LANES)
    .map((group) => ({
      ...joinPieces(group),
      // Medians, because a string that is welded to the frets spoils its lane.
      start: median(group.map((piece) => piece.start)),
      end: median(group.map((piece) => piece.end)),
    }));
}

export function lengthOf({ left, right }: Rung): number {
  return right[1] - left[1];
}

/** Where a line parallel to the rung, through x on the centre line, crosses a lane. */
export function xInLane(rung: Rung, x: number, lane: Lane, { taper }: Neck): number {
  return x + rung.slant * lane.side * lineAt(taper, x);
}

/** A slanted bar is measured where it, or its extension, crosses the centre line. */
function rungOfBar({ positions, vertices, axis }: Shape, { frame }: Neck): Rung {
  const slant = dot(axis, frame.along) / dot(axis, frame.across);
  const points = Array.from(vertices, (vertex) => toLocal(frame, pointAt(positions, vertex)));
  let [start, end, low, high, top] = [Infinity, -Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, z] of points) {
    start = Math.min(start, x - slant * y);
    end = Math.max(end, x - slant * y);
    low = Math.min(low, y);
    high = Math.max(high, y);
    top = Math.max(top, z);
  }
  const crownEnd = (y: number): Vec3 => {
    const near = points.filter((point) => Math.abs(point[1] - y) <= END_SHARE * (high - low));
    return [(start + end) / 2 + slant * y, y, near.reduce((z, point) => Math.max(z, point[2]), -Infinity)];
  };
  return { start, end, top, left: crownEnd(low), right: crownEnd(high), slant };
}

function groupTouching(pieces: readonly Rung[], { width }: Neck): Rung[][] {
  const groups: Rung[][] = [];
  let reached = -Infinity;
  for (const piece of pieces.toSorted((a, b) => a.start - b.start)) {
    if (piece.start > reached + TOUCHING * width) groups.push([]);
    groups[groups.length - 1].push(piece);
    reached = Math.max(reached, piece.end);
  }
  return groups;
}

function joinPieces(pieces: readonly Rung[]): Rung {
  return pieces.reduce((a, b) => ({
    start: Math.min(a.start, b.start),
    end: Math.max(a.end, b.end),
    top: Math.max(a.top, b.top),
    slant: (lengthOf(a) >= lengthOf(b) ? a : b).slant,
    left: a.left[1] <= b.left[1] ? a.left : b.left,
    right: a.right[1] >= b.right[1] ? a.right : b.right,
  }));
}
