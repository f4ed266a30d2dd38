import { fitNeck, frameAlong, type Neck } from './neck.ts';
import { findFretRun, MIN_FRETS, type FretRun, shrinksLikeFrets } from './series.ts';
import type { Shape } from './shape.ts';
import type { Vec3 } from './types.ts';
import { addScaled, dot, normalize, scale } from './vector.ts';

/** Parallel bars of about one length, one behind the other. */
export interface Row {
  /** Its `up` may still point into the board. */
  readonly neck: Neck;
  readonly bars: readonly Shape[];
  readonly score: number;
  readonly isScale: boolean;
}

const MAX_LENGTH_RATIO = 1.6;
/** Within 20°, which admits fanned frets. */
const PARALLEL_COSINE = 0.94;
const SQUARE_COSINE = 0.35;
/** In lengths of a bar: how long a row may be, and how far a bar's centre may stray from its line. */
const MAX_REACH = 16;
const MAX_STRAY = 0.1;
/** These bound the work in a scene full of look-alikes, such as hair or a grille. */
const MAX_COMPARISONS_PER_LENGTH = 4e6;
const MAX_NEIGHBOURS = 400;
const MAX_DIRECTIONS = 24;
const MAX_ROW_BARS = 160;

interface PackedBars {
  readonly bars: readonly Shape[];
  readonly centres: Float64Array;
  readonly axes: Float64Array;
}

interface Neighbour {
  readonly bar: Shape;
  readonly offset: Vec3;
  readonly distance: number;
}

/** Every row of enough bars to be a fretboard, the most convincing first. */
export function findRows(shapes: readonly Shape[]): Row[] {
  const bars = shapes.toSorted((a, b) => a.length - b.length);
  const packed = pack(bars);
  const taken = new Set<Shape>();
  const rows: Row[] = [];
  let [low, high, credit] = [0, 0, 0];
  for (const seed of bars) {
    while (bars[low].length * MAX_LENGTH_RATIO < seed.length) low++;
    while (high < bars.length && bars[high].length <= seed.length * MAX_LENGTH_RATIO) high++;
    // Any one fret leads to its row, so among very many bars of one length only a share need be tried.
    credit += Math.min(1, MAX_COMPARISONS_PER_LENGTH / (high - low) ** 2);
    if (credit < 1 || taken.has(seed)) continue;
    credit = 0;
    const line = bestLine(seed, neighboursOf(seed, packed, low, high));
    if (!line) continue;
    for (const bar of line.bars) taken.add(bar);
    const row = readRow(seed, line.bars, line.direction);
    if (row) rows.push(row);
  }
  return rows.sort((a, b) => b.score - a.score);
}

/** Copies the bars into flat arrays: comparing them as objects spends its time waiting for memory. */
function pack(bars: readonly Shape[]): PackedBars {
  const centres = new Float64Array(3 * bars.length);
  const axes = new Float64Array(3 * bars.length);
  bars.forEach(({ centre, axis }, i) => {
    centres.set(centre, 3 * i);
    axes.set(axis, 3 * i);
  });
  return { bars, centres, axes };
}

/** Of the bars from `low` up to `high`, those that could be frets on the same neck as `seed`, nearest first. */
function neighboursOf(
  seed: Shape,
  { bars, centres, axes }: PackedBars,
  low: number,
  high: number,
): Neighbour[] {
  const [seedX, seedY, seedZ] = seed.centre;
  const [axisX, axisY, axisZ] = seed.axis;
  let reach = MAX_REACH * seed.length;
  let neighbours: Neighbour[] = [];
  const nearest = (): Neighbour[] =>
    neighbours.sort((a, b) => a.distance - b.distance).slice(0, MAX_NEIGHBOURS);
  for (let i = low; i < high; i++) {
    const x = centres[3 * i] - seedX;
    const y = centres[3 * i + 1] - seedY;
    const z = centres[3 * i + 2] - seedZ;
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance > reach || Math.abs(x * axisX + y * axisY + z * axisZ) > SQUARE_COSINE * distance) continue;
    if (Math.abs(axes[3 * i] * axisX + axes[3 * i + 1] * axisY + axes[3 * i + 2] * axisZ) < PARALLEL_COSINE)
      continue;
    if (neighbours.push({ bar: bars[i], offset: [x, y, z], distance }) < 2 * MAX_NEIGHBOURS) continue;
    neighbours = nearest();
    reach = neighbours[MAX_NEIGHBOURS - 1].distance;
  }
  return nearest();
}

/** Of the lines from the seed through a neighbour, the one that passes through most others. */
function bestLine(
  seed: Shape,
  neighbours: readonly Neighbour[],
): { bars: Shape[]; direction: Vec3 } | undefined {
  if (neighbours.length < MIN_FRETS) return undefined;
  const stray = MAX_STRAY * seed.length;
  const targets = neighbours.filter(({ distance }) => distance > seed.length);
  let best: { members: Neighbour[]; direction: Vec3 } | undefined;
  for (let i = targets.length - 1; i >= 0; i -= Math.ceil(targets.length / MAX_DIRECTIONS)) {
    const direction = normalize(targets[i].offset);
    const members = neighbours.filter(
      ({ offset, distance }) => distance * distance - dot(offset, direction) ** 2 < stray * stray,
    );
    if (members.length > (best?.members.length ?? MIN_FRETS - 1)) best = { members, direction };
  }
  return (
    best && { bars: best.members.slice(0, MAX_ROW_BARS).map(({ bar }) => bar), direction: best.direction }
  );
}

function readRow(seed: Shape, members: readonly Shape[], direction: Vec3): Row | undefined {
  const read = (along: Vec3): FretRun<Shape> & { along: Vec3 } => ({
    along,
    ...findFretRun(members, (bar) => dot(bar.centre, along), seed.length),
  });
  const [forward, backward] = [read(direction), read(scale(direction, -1))];
  const { links, score, along } = forward.score >= backward.score ? forward : backward;
  if (links.length < MIN_FRETS) return undefined;

  const bars = links.map((link) => link.item);
  const sideways = bars.reduce<Vec3>(
    (total, { axis }) => addScaled(total, axis, Math.sign(dot(axis, seed.axis))),
    [0, 0, 0],
  );
  const neck = fitNeck(frameAlong(seed.centre, along, sideways), bars);
  return { neck, bars, score, isScale: shrinksLikeFrets(links) };
}
