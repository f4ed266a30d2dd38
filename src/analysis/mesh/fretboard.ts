import { lineAt } from '../line-fit.ts';
import { median } from '../statistics.ts';
import type { Lane } from './lane.ts';
import { fitNeck, type Neck, toWorld } from './neck.ts';
import { middleOf, thicknessOf } from './ridges.ts';
import { lengthOf, type Rung, xInLane } from './rungs.ts';
import { findFretRun, gapsOf, type Link, MIN_FRETS, shrinksLikeFrets } from './series.ts';

/** A run of frets, not yet numbered: its first link may be the nut. The neck's z = 0 is at their crowns. */
export interface Fretboard {
  readonly neck: Neck;
  readonly links: readonly Link<Rung>[];
  readonly lanes: readonly Lane[];
  /** How far the crowns stand above the board; undefined if the model has no board. */
  readonly fretHeight: number | undefined;
}

// In neck widths.
/** Heights and thicknesses that differ by less than this are the same. */
const FLUSH = 0.004;
/** Anything lower than this under the crowns is not the board. */
const MAX_FRET_HEIGHT = 0.12;
const LEVEL_TOLERANCE = 0.025;
/** A round fret that is welded to the board is measured near its top, and is this much wider at each foot. */
const FOOT_SPREAD = 0.03;

/** What lies below the crowns, and stands out by less than this share of their height, is inlay or binding. */
const MIN_HEIGHT_SHARE = 0.25;
/** A fret fills at most this share of the distance to the next; the panels between frets fill more. */
const MAX_FILL = 0.5;
const MAX_THICKNESS_RATIO = 1.8;
const TWIN_RATIO = 1.08;
const MAX_LENGTH_RATIO = 1.25;
const COMPARED_FRETS = 5;
/** More than this many in step with the frets is no coincidence: the neck has been misread. */
const MAX_FALSE_FRETS = 3;

/** Picks the frets from among the rungs, and fits the neck to their crowns. */
export function findFretboard(
  rough: Neck,
  rungsOf: (neck: Neck) => Rung[],
  lanesOf: (neck: Neck) => Lane[],
): Fretboard | undefined {
  const neck = fitToCrowns(rough, rungsOf(rough));
  if (!neck) return undefined;
  const lanes = lanesOf(neck);
  const rungs = rungsOf(neck);

  const likely = findFretRun(rungs, middleOf, neck.width).links.map(({ item }) => item);
  const height = median(likely.map((rung) => heightAboveBoard(rung, lanes, neck)));
  const fretHeight = Number.isFinite(height) ? Math.max(0, height) : undefined;

  const thickest = MAX_THICKNESS_RATIO * median(likely.map(thicknessOf)) + FLUSH * neck.width;
  const isInlay = (rung: Rung): boolean =>
    fretHeight && fretHeight > FLUSH * neck.width
      ? rung.top < -fretHeight / 2 && heightAboveBoard(rung, lanes, neck) < MIN_HEIGHT_SHARE * fretHeight
      : // Flat frets differ from inlays only in thickness. So may the nut, which comes first.
        rung !== likely[0] && thicknessOf(rung) > thickest;

  const candidates = rungs.filter((rung) => !isInlay(rung));
  const links = [...findFretRun(candidates, middleOf, neck.width).links];
  const board = { neck, links, lanes, fretHeight };
  const fewest = Math.max(MIN_FRETS, links.length - MAX_FALSE_FRETS);
  while (links.length >= fewest && !endsWithFret(board)) links.pop();
  if (links.length < fewest || !shrinksLikeFrets(links)) return undefined;
  const fill = median(gapsOf(links).map((gap, i) => thicknessOf(links[i].item) / gap));
  return fill < MAX_FILL ? board : undefined;
}

/** The board's height in each lane, from the gaps after some of the links; -Infinity where there is no board. */
export function boardLevels({ neck, links, lanes }: Fretboard, after: readonly number[]): number[] {
  return lanes.map((lane) =>
    median(after.map((i) => levelUnder(links[i].item, lane, (links[i].x + links[i + 1].x) / 2, neck))),
  );
}

/** In how many lanes there is a surface at x, beside a rung, that continues the given levels. */
export function lanesWithBoard(
  { neck, lanes }: Fretboard,
  levels: readonly number[],
  rung: Rung,
  x: number,
): number {
  const tolerance = LEVEL_TOLERANCE * neck.width;
  return lanes.filter((lane, i) =>
    lane.heightsAt(xInLane(rung, x, lane, neck)).some((z) => Math.abs(z - levels[i]) < tolerance),
  ).length;
}

/** Far enough from a rung's sides to be clear of its feet. */
export function marginOf(rung: Rung, { width }: Neck): number {
  return thicknessOf(rung) / 2 + FOOT_SPREAD * width;
}

function fitToCrowns(rough: Neck, rungs: readonly Rung[]): Neck | undefined {
  const { links } = findFretRun(rungs, middleOf, rough.width);
  if (links.length < MIN_FRETS) return undefined;
  const crowns = links.map(({ item, x }) => ({
    centre: toWorld(rough.frame, [x, (item.left[1] + item.right[1]) / 2, item.top]),
    length: lengthOf(item),
  }));
  return fitNeck(rough.frame, crowns);
}

function levelUnder(rung: Rung, lane: Lane, x: number, neck: Neck): number {
  const level = lane.topAt(xInLane(rung, x, lane, neck), Math.max(0, rung.top) + FLUSH * neck.width);
  return level > -MAX_FRET_HEIGHT * neck.width ? level : -Infinity;
}

/** Infinity where there is no board beside the rung. */
function heightAboveBoard(rung: Rung, lanes: readonly Lane[], neck: Neck): number {
  const halfWidth = lineAt(neck.taper, middleOf(rung));
  const beneath = lanes.filter(
    ({ side }) => side * halfWidth > rung.left[1] && side * halfWidth < rung.right[1],
  );
  const levelAt = (x: number): number => Math.max(...beneath.map((lane) => levelUnder(rung, lane, x, neck)));
  const margin = marginOf(rung, neck);
  const [before, after] = [levelAt(rung.start - margin), levelAt(rung.end + margin)];
  // The lower side, since an inlay may stand against the other; unless the board ends there.
  const lower = Math.min(before, after);
  return rung.top - (lower > -Infinity ? lower : Math.max(before, after));
}

/** Binding, a pickup's rim or a piece of rosette can lie just where one more fret would. */
function endsWithFret(board: Fretboard): boolean {
  const { neck, links, fretHeight } = board;
  const last = links[links.length - 1].item;
  const typical = (measure: (rung: Rung) => number): number =>
    median(links.slice(-1 - COMPARED_FRETS, -1).map(({ item }) => measure(item)));
  const slack = FLUSH * neck.width;

  const unlikeness = (measure: (rung: Rung) => number): number => {
    const sizes = [measure(last) + slack, typical(measure) + slack];
    return Math.max(...sizes) / Math.min(...sizes);
  };
  const step = Math.abs(last.top - typical((rung) => rung.top));

  // A copy of the frets before it is a fret, even where the artist let the board fall short.
  if (unlikeness(thicknessOf) < TWIN_RATIO && unlikeness(lengthOf) < TWIN_RATIO && step < slack) return true;
  if (unlikeness(thicknessOf) > MAX_THICKNESS_RATIO || lengthOf(last) > MAX_LENGTH_RATIO * typical(lengthOf))
    return false;
  if (fretHeight === undefined) return true;
  if (step > fretHeight + LEVEL_TOLERANCE * neck.width) return false;

  const levels = boardLevels(board, [links.length - 5, links.length - 4, links.length - 3]);
  const margin = marginOf(last, neck);
  return [last.start - margin, last.end + margin].every((x) => lanesWithBoard(board, levels, last, x) > 0);
}
