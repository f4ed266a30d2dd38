import { crosswiseLine } from './crosswise-line.ts';
import type { Lane } from './lane.ts';
import { findRidges, middleOf, type Ridge } from './ridges.ts';
import { median } from './statistics.ts';

// In scale lengths.
/** How far from the scale's end the saddle may lie. A bridge pickup is further in, a tailpiece further out. */
const REACH = 0.03;
const MAX_THICKNESS = 0.012;
const MIN_DROP = 0.0008;
const CROWN_DEPTH = 0.0001;
/** Strings must clear the frets, so the saddle cannot lie much below their crowns. */
const MIN_HEIGHT = -0.005;
const MAX_HEIGHT = 0.05;
/** Room for a slanted saddle, or for six that are set one by one. */
const MAX_SLANT = 0.009;
const MAX_STAGGER = 0.005;

/** A saddle lies in nearly every lane; a row of bridge pins has gaps. */
const QUORUM = 0.85;

/** Where the crown of the highest ridge across all the strings, near the scale's end, meets the centre line. */
export function findSaddle(
  lanes: readonly Lane[],
  scaleEnd: number,
  scaleLength: number,
): number | undefined {
  const search = {
    from: scaleEnd - (REACH + MAX_THICKNESS) * scaleLength,
    to: scaleEnd + (REACH + MAX_THICKNESS) * scaleLength,
    ceiling: MAX_HEIGHT * scaleLength,
    drop: MIN_DROP * scaleLength,
    maxThickness: MAX_THICKNESS * scaleLength,
    crownDepth: CROWN_DEPTH * scaleLength,
  };
  const ridgesByLane = lanes.map((lane) =>
    findRidges(lane, search).filter(({ top }) => top > MIN_HEIGHT * scaleLength),
  );

  let best: { x: number; top: number } | undefined;
  for (const seed of ridgesByLane.flat()) {
    const isNear = (ridge: Ridge): boolean =>
      Math.abs(middleOf(ridge) - middleOf(seed)) < MAX_SLANT * scaleLength;
    const sightings = ridgesByLane.flatMap((ridges, i) =>
      ridges
        .filter(isNear)
        .sort((a, b) => b.top - a.top)
        .slice(0, 1)
        .map((ridge) => ({ side: lanes[i].side, x: middleOf(ridge), top: ridge.top })),
    );
    const x = crosswiseLine(sightings, QUORUM * lanes.length, MAX_STAGGER * scaleLength)?.intercept;
    if (x === undefined || Math.abs(x - scaleEnd) > REACH * scaleLength) continue;
    const top = median(sightings.map((sighting) => sighting.top));
    if (!best || top > best.top) best = { x, top };
  }
  return best?.x;
}
