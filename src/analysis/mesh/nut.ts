import { median } from '../statistics.ts';
import { crosswiseLine } from './crosswise-line.ts';
import { boardLevels, type Fretboard, lanesWithBoard, marginOf } from './fretboard.ts';
import { thicknessOf } from './ridges.ts';
import { type Rung, xInLane } from './rungs.ts';
import { fretsBefore } from './series.ts';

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
const BOARD_STEP = 0.02;

/** The nut's face is looked for at this share of the frets' height: above inlays, below string slots. */
const SIGHT_HEIGHT = 0.7;
/** The links nearest the nut that cannot be the nut themselves. */
const NEAREST_FRETS = [1, 2, 3];
const NUT_THICKNESS_RATIO = 1.35;
const NUT_EXTRA_HEIGHT = 0.5;

/**
 * Decides which fret is the first. Spacing cannot, since any tail of a scale is itself a scale; the nut and the end
 * of the board do. Gives undefined when they do not settle it.
 */
export function numberFrets(board: Fretboard): Numbering | undefined {
  const first = board.links[0];
  const gapsTo = (x: number): number => fretsBefore(board.links, first.x - x);
  const { isTall, isThick } = compareWithFrets(board);

  const wall = wallBefore(board, first.item.start - marginOf(first.item, board.neck));
  const boardGaps = board.fretHeight === undefined ? undefined : gapsTo(boardStart(board));

  // A thick first link may be a fret that was copied twice, so a nut behind it still counts.
  if (wall !== undefined && !isTall) {
    const gaps = gapsTo(wall);
    if (gaps < ZERO_FRET_REACH && !isThick) return { firstFret: 0, nutX: first.x };
    const standsOnBoard = gaps >= ZERO_FRET_REACH && (boardGaps ?? gaps) > gaps - WHOLE_GAP_TOLERANCE;
    if (standsOnBoard && gaps < FIRST_FRET_REACH) return { firstFret: 1, nutX: wall };
    const whole = Math.round(gaps);
    const isWhole = Math.abs(gaps - whole) < WHOLE_GAP_TOLERANCE && whole <= 1 + MAX_MISSING_FRETS;
    if (standsOnBoard && isWhole && !isThick) return { firstFret: whole, nutX: wall };
  }
  if (isTall || isThick) {
    const face = wallBefore(board, (first.x + board.links[1].x) / 2);
    const isOwnFace = face !== undefined && face > first.item.start;
    return { firstFret: 0, nutX: isOwnFace ? face : first.item.end };
  }
  if (boardGaps === undefined) return { firstFret: 1 };
  if (boardGaps < ZERO_FRET_REACH) return { firstFret: 0, nutX: first.x };
  return boardGaps < FIRST_FRET_REACH ? { firstFret: 1 } : undefined;
}

/** How the first link differs from the frets after it, as a nut would. */
function compareWithFrets({ links, neck, fretHeight }: Fretboard): { isTall: boolean; isThick: boolean } {
  const first = links[0].item;
  const next = (measure: (rung: Rung) => number): number =>
    median(NEAREST_FRETS.map((i) => measure(links[i].item)));
  const slack = MIN_SIGHT_HEIGHT * neck.width;
  return {
    isTall: first.top - next((rung) => rung.top) > NUT_EXTRA_HEIGHT * (fretHeight ?? 0) + slack,
    isThick: thicknessOf(first) > NUT_THICKNESS_RATIO * next(thicknessOf) + slack,
  };
}

/** Looking back from x just over the board, where something stands across most of the neck. */
function wallBefore(board: Fretboard, x: number): number | undefined {
  const { lanes, links, neck, fretHeight } = board;
  const clearance = Math.max(SIGHT_HEIGHT * (fretHeight ?? 0), MIN_SIGHT_HEIGHT * neck.width);
  const levels = boardLevels(board, NEAREST_FRETS);
  const crossings = lanes
    .map((lane, i) => ({
      side: lane.side,
      x: lane.wallBefore(
        xInLane(links[0].item, x, lane, neck),
        fretHeight === undefined ? -clearance : levels[i] + clearance,
      ),
    }))
    .filter((crossing) => crossing.x > -Infinity);
  return crosswiseLine(crossings, lanes.length / 2, FACE_TOLERANCE * neck.width)?.intercept;
}

/** Where the board's surface, followed back from the first link, falls away or ends. */
function boardStart(board: Fretboard): number {
  const { lanes, neck, links } = board;
  const levels = boardLevels(board, NEAREST_FRETS);
  let x = links[0].item.start - marginOf(links[0].item, neck);
  while (lanesWithBoard(board, levels, links[0].item, x) > lanes.length / 2) x -= BOARD_STEP * neck.width;
  return x;
}
