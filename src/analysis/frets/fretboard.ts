import type { Lane } from './lane.ts';
import { fitNeck, type Neck, toWorld } from './neck.ts';
import { middleOf, thicknessOf } from './ridges.ts';
import { lengthOf, type Rung } from './rungs.ts';
import { findSeries, gapsOf, type Link, MIN_FRETS, shrinksLikeFrets } from './series.ts';
import { median } from './statistics.ts';

/** A run of frets, not yet numbered: its first link may be the nut. The neck's z = 0 is at their crowns. */
export interface Fretboard {
  readonly neck: Neck;
  readonly links: readonly Link<Rung>[];
  readonly lanes: readonly Lane[];
}

// In neck widths.
/** A board may seem this far above the crowns, when its frets are flat. */
const FLUSH = 0.004;
/** Anything lower than this under the crowns is not the board. */
const MAX_FRET_HEIGHT = 0.12;
/** How much lower a short fret at the edge of a curved board may be. */
const BOARD_CAMBER = 0.03;

/** A fret fills at most this share of the distance to the next; the panels between frets fill more. */
const MAX_FILL = 0.5;
const MAX_THICKNESS_RATIO = 1.8;
const MAX_LENGTH_RATIO = 1.25;
const SHORT_FRET = 0.7;
const COMPARED_FRETS = 5;

/** Picks the frets from among the rungs, and fits the neck to their crowns. */
export function findFretboard(
  rough: Neck,
  rungsOf: (neck: Neck) => Rung[],
  lanesOf: (neck: Neck) => Lane[],
): Fretboard | undefined {
  const seriesOn = (neck: Neck): readonly Link<Rung>[] =>
    findSeries(rungsOf(neck), middleOf, neck.width).links;
  const draft = seriesOn(rough);
  if (draft.length < MIN_FRETS) return undefined;
  const crowns = draft.map(({ item, x }) => ({
    centre: toWorld(rough.frame, [x, (item.left[1] + item.right[1]) / 2, item.top]),
    length: lengthOf(item),
  }));
  const neck = fitNeck(rough.frame, crowns);

  const links = [...seriesOn(neck)];
  const board = { neck, links, lanes: lanesOf(neck) };
  while (links.length >= MIN_FRETS && !endsWithFret(board)) links.pop();
  if (links.length < MIN_FRETS || !shrinksLikeFrets(links)) return undefined;
  const fill = median(gapsOf(links).map((gap, i) => thicknessOf(links[i].item) / gap));
  return fill < MAX_FILL ? board : undefined;
}

/** The board's height in one lane, halfway from link `index` to the next; -Infinity where there is no board. */
export function boardLevel({ neck, links }: Fretboard, lane: Lane, index: number): number {
  const crown = Math.min(links[index].item.top, links[index + 1].item.top);
  const level = lane.topAt((links[index].x + links[index + 1].x) / 2, crown + FLUSH * neck.width);
  return level > crown - MAX_FRET_HEIGHT * neck.width ? level : -Infinity;
}

/** How far the crowns stand above the board; undefined if the model has no board. */
export function fretHeight(board: Fretboard): number | undefined {
  const middle = board.lanes[board.lanes.length >> 1];
  const height = median(board.links.slice(1).map(({ item }, i) => item.top - boardLevel(board, middle, i)));
  return Number.isFinite(height) ? Math.max(0, height) : undefined;
}

/** Binding, a pickup's rim or a piece of rosette can lie just where one more fret would. */
function endsWithFret(board: Fretboard): boolean {
  const { neck, links, lanes } = board;
  const last = links[links.length - 1].item;
  const typical = (measure: (rung: Rung) => number): number =>
    median(links.slice(-1 - COMPARED_FRETS, -1).map(({ item }) => measure(item)));
  const slack = FLUSH * neck.width;

  const thicknessRatio = (thicknessOf(last) + slack) / (typical(thicknessOf) + slack);
  const lengthRatio = lengthOf(last) / typical(lengthOf);
  if (Math.max(thicknessRatio, 1 / thicknessRatio) > MAX_THICKNESS_RATIO || lengthRatio > MAX_LENGTH_RATIO)
    return false;

  const height = fretHeight(board);
  if (height === undefined) return true;
  const rise = last.top - typical((rung) => rung.top);
  const camber = lengthRatio < SHORT_FRET ? BOARD_CAMBER * neck.width : 0;
  if (rise > height + slack || rise < -Math.max(slack, 0.75 * height) - camber) return false;
  return lanes.some((lane) => boardLevel(board, lane, links.length - 2) > -Infinity);
}
