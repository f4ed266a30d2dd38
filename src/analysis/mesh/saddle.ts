import { median } from '../statistics.ts';
import { crosswiseLine } from './crosswise-line.ts';
import type { Scale } from './fit-scale.ts';
import type { Lane } from './lane.ts';
import { findRidges, middleOf, type Ridge } from './ridges.ts';

// In scale lengths.
/** How far from the scale's end the saddle may lie. A bridge pickup is further in, a tailpiece further out. */
const REACH = 0.03;
const MIN_DROP = 0.0008;
const CROWN_DEPTH = 0.0001;
/** Strings must clear the frets, so the saddle cannot lie much below their crowns. */
const MIN_HEIGHT = -0.005;
const MAX_HEIGHT = 0.05;
/** Room for a slanted saddle, or for six that are set one by one. */
const MAX_SLANT = 0.009;
const MAX_STAGGER = 0.005;

interface SaddleKind {
  /** In scale lengths. */
  readonly maxThickness: number;
  /** The share of the lanes that it must lie in. */
  readonly quorum: number;
}

/** Bridge pins are round: thin ones leave most lanes empty, and thick ones still leave gaps. */
const KINDS: Record<string, SaddleKind> = {
  onePiece: { maxThickness: 0.012, quorum: 0.85 },
  bladeForEachString: { maxThickness: 0.0045, quorum: 0.6 },
};

/** Where the crown of the highest ridge across all the strings, near the scale's end, meets the centre line. */
export function findSaddle(lanes: readonly Lane[], scale: Scale): number | undefined {
  return Object.values(KINDS)
    .flatMap((kind) => crownsOf(kind, lanes, scale))
    .sort((a, b) => b.top - a.top)
    .at(0)?.x;
}

function crownsOf(
  kind: SaddleKind,
  lanes: readonly Lane[],
  { zero, length }: Scale,
): { x: number; top: number }[] {
  const scaleEnd = zero + length;
  const search = {
    from: scaleEnd - (REACH + MAX_SLANT) * length,
    to: scaleEnd + (REACH + MAX_SLANT) * length,
    floor: MIN_HEIGHT * length,
    ceiling: MAX_HEIGHT * length,
    drop: MIN_DROP * length,
    maxThickness: kind.maxThickness * length,
    crownDepth: CROWN_DEPTH * length,
  };
  const ridgesByLane = lanes.map((lane) => findRidges(lane, search).sort((a, b) => b.top - a.top));

  return ridgesByLane.flat().flatMap((seed) => {
    const isNear = (ridge: Ridge): boolean => Math.abs(middleOf(ridge) - middleOf(seed)) < MAX_SLANT * length;
    const crossings = ridgesByLane.flatMap((ridges, i) => {
      const highest = ridges.find(isNear);
      return highest ? [{ side: lanes[i].side, x: middleOf(highest), top: highest.top }] : [];
    });
    const x = crosswiseLine(crossings, kind.quorum * lanes.length, MAX_STAGGER * length)?.intercept;
    if (x === undefined || Math.abs(x - scaleEnd) > REACH * length) return [];
    return [{ x, top: median(crossings.map(({ top }) => top)) }];
  });
}
