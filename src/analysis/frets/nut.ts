import { crosswiseLine } from './crosswise-line.ts';
import { boardLevel, type Fretboard, fretHeight } from './fretboard.ts';
import { thicknessOf } from './ridges.ts';
import type { Rung } from './rungs.ts';
import { fretsBefore } from './series.ts';
import { median } from './statistics.ts';

export interface Numbering {
  /** The number of the first link: 0 if it is the nut or a zero fret. */
  readonly firstFret: number;
  /** Where the open strings end, if that was seen. */
  readonly nutX?: number;
}

// In frets' gaps before the first link.
/** A nut nearer than this only guides the strings over a zero fret. */
const ZERO_FRET_REACH = 0.4;
const FIRST_FRET_REACH = 1.7;
const MAX_MISSING_FRETS = 3;
/** Frets are taken to be missing only if the nut is this near to a whole number of gaps away. */
const WHOLE_GAP_TOLERANCE = 0.2;

// In neck widths.
const MIN_SIGHT_HEIGHT = 0.006;
const FACE_TOLERANCE = 0.02;
const LEVEL_TOLERANCE = 0.025;
const BOARD_STEP = 0.02;

/** The nut's face is looked for at this share of the frets' height: above inlays, below string slots. */
const SIGHT_HEIGHT = 0.7;
const NUT_THICKNESS_RATIO = 1.35;
const NUT_EXTRA_HEIGHT = 0.5;

/**
 * Decides which fret is the first. Spacing cannot, since any tail of a scale is itself a scale; the nut and the end
 * of the board do. Gives undefined when they do not settle it.
 */
export function numberFrets(board: Fretboard): Numbering | undefined {
  const first = board.links[0];
  const gapsTo = (x: number): number => fretsBefore(board.links, first.x - x);
  const height = fretHeight(board);
  const isNut = looksLikeNut(board, height);
  const wall = wallBefore(board, first.item.start - FACE_TOLERANCE * board.neck.width, height);
  const boardGaps = height === undefined ? undefined : gapsTo(boardStart(board));

  if (wall !== undefined) {
    const gaps = gapsTo(wall);
    if (gaps < ZERO_FRET_REACH && !isNut) return { firstFret: 0, nutX: first.x };
    const standsOnBoard = gaps >= ZERO_FRET_REACH && (boardGaps ?? gaps) > gaps - WHOLE_GAP_TOLERANCE;
    if (standsOnBoard && gaps < FIRST_FRET_REACH) return { firstFret: 1, nutX: wall };
    const whole = Math.round(gaps);
    const isWhole = Math.abs(gaps - whole) < WHOLE_GAP_TOLERANCE && whole <= 1 + MAX_MISSING_FRETS;
    if (standsOnBoard && isWhole && !isNut) return { firstFret: whole, nutX: wall };
  }
  if (isNut) {
    const face = wallBefore(board, (first.x + board.links[1].x) / 2, height);
    const isOwnFace = face !== undefined && face > first.item.start;
    return { firstFret: 0, nutX: isOwnFace ? face : first.item.end };
  }
  if (boardGaps === undefined) return { firstFret: 1 };
  if (boardGaps < ZERO_FRET_REACH) return { firstFret: 0, nutX: first.x };
  return boardGaps < FIRST_FRET_REACH ? { firstFret: 1 } : undefined;
}

function looksLikeNut({ links, neck }: Fretboard, height: number | undefined): boolean {
  const first = links[0].item;
  const next = (measure: (rung: Rung) => number): number =>
    median(links.slice(1, 4).map(({ item }) => measure(item)));
  const slack = MIN_SIGHT_HEIGHT * neck.width;
  return (
    thicknessOf(first) > NUT_THICKNESS_RATIO * next(thicknessOf) + slack ||
    first.top - next((rung) => rung.top) > NUT_EXTRA_HEIGHT * (height ?? 0) + slack
  );
}

/** Each lane's board level near the first link, skipping the gap after it in case that link is the nut. */
function levelsNearNut(board: Fretboard): number[] {
  return board.lanes.map((lane) => median([1, 2, 3].map((index) => boardLevel(board, lane, index))));
}

/** Looking back from x just over the board, where something stands across most of the neck. */
function wallBefore(board: Fretboard, x: number, height: number | undefined): number | undefined {
  const { lanes, neck } = board;
  const clearance = Math.max(SIGHT_HEIGHT * (height ?? 0), MIN_SIGHT_HEIGHT * neck.width);
  const levels = levelsNearNut(board);
  const sightings = lanes
    .map((lane, i) => ({
      side: lane.side,
      x: lane.wallBefore(x, height === undefined ? -clearance : levels[i] + clearance),
    }))
    .filter((sighting) => sighting.x > -Infinity);
  return crosswiseLine(sightings, lanes.length / 2, FACE_TOLERANCE * neck.width)?.intercept;
}

/** Where the board's surface, followed back from the first link, falls away or ends. */
function boardStart(board: Fretboard): number {
  const { lanes, neck, links } = board;
  const levels = levelsNearNut(board);
  const tolerance = LEVEL_TOLERANCE * neck.width;
  const isBoard = (x: number): boolean =>
    lanes.filter((lane, i) => lane.heightsAt(x).some((z) => Math.abs(z - levels[i]) < tolerance)).length >
    lanes.length / 2;
  // A welded fret has no board under it, so the walk starts clear of its foot.
  let x = links[0].item.start - 4 * BOARD_STEP * neck.width;
  while (isBoard(x)) x -= BOARD_STEP * neck.width;
  return x;
}
