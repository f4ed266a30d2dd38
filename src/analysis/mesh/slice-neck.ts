import { sum } from '../statistics.ts';
import type { Island, WeldedMesh } from './islands.ts';
import { Lane } from './lane.ts';
import { type Neck, turnOver } from './neck.ts';
import { dot, pointAt } from './vector.ts';

/** Lanes keep to this share of the neck's width, clear of its rounded edges. */
export const LANE_REACH = 0.8;
/** Many lanes, so that whatever lies in only a few (a dot, a slot, a pin) is outvoted. */
const LANE_COUNT = 17;
const BUCKETS = 512;
const DEPTH_SAMPLES = 40;

// In neck widths.
/** What is cut: far enough back for a row that began halfway up the neck, and on to a narrow bass's saddle. */
const CUT_START = -12;
const CUT_END = 30;
const CUT_HEIGHT = 0.8;
const MIN_STRING_LENGTH = 3;
const MAX_STRING_GIRTH = 0.5;
const MAX_STRING_SWAY = 0.8;
const MIN_NECK_DEPTH = 0.002;

/** Cuts the instrument, without its strings, along lanes that fan out as the neck widens. */
export function sliceNeck(meshes: readonly WeldedMesh[], neck: Neck, laneCount = LANE_COUNT): Lane[] {
  const lanes = Array.from({ length: laneCount }, (_, i) => {
    const side = LANE_REACH * ((2 * i + 1) / laneCount - 1);
    return new Lane(side, CUT_START * neck.width, CUT_END * neck.width, BUCKETS);
  });
  for (const mesh of meshes) sliceMesh(mesh, neck, lanes);
  return lanes;
}

/** Turns the neck over if need be, so that its wood lies below its frets. */
export function faceUp(meshes: readonly WeldedMesh[], neck: Neck): Neck {
  const [lane] = sliceNeck(meshes, neck, 1);
  // Only the first half of the frets is sure to be clear of the body.
  const heights = Array.from(
    { length: DEPTH_SAMPLES },
    (_, i) => ((i + 0.5) / DEPTH_SAMPLES) * (neck.span / 2),
  )
    .flatMap((x) => lane.heightsAt(x))
    .filter((height) => Math.abs(height) < CUT_HEIGHT * neck.width);
  const meanHeight = sum(heights) / heights.length;
  const hasBoard = heights.length >= DEPTH_SAMPLES && Math.abs(meanHeight) > MIN_NECK_DEPTH * neck.width;
  // With no wood to go by, open surfaces face up and closed ones cancel out.
  const upward = hasBoard ? -meanHeight : sum(lane.segments.map(({ x0, x1 }) => x1 - x0));
  return upward < 0 ? turnOver(neck) : neck;
}

/** Long, of little girth, and keeping to one side; frets joined into a ladder are the first two as well. */
function isString({ length, area, positions, vertices }: Island, { frame, width }: Neck): boolean {
  if (!(length > MIN_STRING_LENGTH * width && area / length < MAX_STRING_GIRTH * width)) return false;
  let [low, high] = [Infinity, -Infinity];
  for (const vertex of vertices) {
    const y = dot(pointAt(positions, vertex), frame.across);
    low = Math.min(low, y);
    high = Math.max(high, y);
  }
  return high - low < MAX_STRING_SWAY * width;
}

function sliceMesh(mesh: WeldedMesh, neck: Neck, lanes: readonly Lane[]): void {
  const { indices, islandOf } = mesh;
  const strings = new Set(mesh.slender.filter((island) => isString(island, neck)).map(({ label }) => label));
  const { local, lanesBelow } = locateVertices(mesh, neck, lanes.length);
  const { intercept, slope } = neck.taper;
  const limit = CUT_HEIGHT * neck.width;

  /** Where the edge from vertex a to vertex b passes through the lane at `side`. */
  const crossing = (a: number, b: number, side: number): [number, number] => {
    const fromA = local[3 * a + 1] - side * (intercept + slope * local[3 * a]);
    const fromB = local[3 * b + 1] - side * (intercept + slope * local[3 * b]);
    const share = fromA / (fromA - fromB);
    return [
      local[3 * a] + share * (local[3 * b] - local[3 * a]),
      local[3 * a + 2] + share * (local[3 * b + 2] - local[3 * a + 2]),
    ];
  };

  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = indices[corner];
    const b = indices[corner + 1];
    const c = indices[corner + 2];
    const first = Math.min(lanesBelow[a], lanesBelow[b], lanesBelow[c]);
    const last = Math.max(lanesBelow[a], lanesBelow[b], lanesBelow[c]);
    if (first === last || strings.has(islandOf[a])) continue;
    if (Math.min(local[3 * a + 2], local[3 * b + 2], local[3 * c + 2]) > limit) continue;
    if (Math.max(local[3 * a + 2], local[3 * b + 2], local[3 * c + 2]) < -limit) continue;
    for (let lane = first; lane < last; lane++) {
      // The winding crosses the lane once toward lower y and once back.
      let [x0, z0, x1, z1] = [0, 0, 0, 0];
      for (let edge = 0; edge < 3; edge++) {
        const from = indices[corner + edge];
        const to = indices[corner + ((edge + 1) % 3)];
        if (lanesBelow[from] > lane && lanesBelow[to] <= lane)
          [x0, z0] = crossing(from, to, lanes[lane].side);
        if (lanesBelow[from] <= lane && lanesBelow[to] > lane)
          [x1, z1] = crossing(from, to, lanes[lane].side);
      }
      lanes[lane].add({ x0, z0, x1, z1 });
    }
  }
}

/** Each vertex in the neck's coordinates, and how many lanes lie at a lower y. */
function locateVertices(
  { positions }: WeldedMesh,
  { frame, taper }: Neck,
  laneCount: number,
): { local: Float64Array; lanesBelow: Uint8Array } {
  const local = new Float64Array(positions.length);
  const lanesBelow = new Uint8Array(positions.length / 3);
  const { origin, along, across, up } = frame;
  for (let at = 0, vertex = 0; at < positions.length; at += 3, vertex++) {
    const x = positions[at] - origin[0];
    const y = positions[at + 1] - origin[1];
    const z = positions[at + 2] - origin[2];
    local[at] = x * along[0] + y * along[1] + z * along[2];
    local[at + 1] = x * across[0] + y * across[1] + z * across[2];
    local[at + 2] = x * up[0] + y * up[1] + z * up[2];
    const side = local[at + 1] / Math.max(Number.MIN_VALUE, taper.intercept + taper.slope * local[at]);
    lanesBelow[vertex] = Math.min(
      laneCount,
      Math.max(0, Math.round(((side / LANE_REACH + 1) * laneCount) / 2)),
    );
  }
  return { local, lanesBelow };
}
