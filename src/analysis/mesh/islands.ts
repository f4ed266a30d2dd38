import { DisjointSets, groupByKey } from './disjoint-sets.ts';
import { isBar, measureShape, type Shape } from './shape.ts';
import type { TriangleMesh } from './types.ts';

/** A connected piece of a mesh. */
export interface Island extends Shape {
  readonly label: number;
  readonly area: number;
}

/** A mesh with one vertex for each position, and its connected pieces. */
export interface WeldedMesh extends TriangleMesh {
  /** For each vertex, the label of its island. */
  readonly islandOf: Uint32Array;
  /** By label. */
  readonly islandLengths: Float64Array;
  /** The islands that could be frets or strings. A scene may have millions of others. */
  readonly slender: readonly Island[];
}

/** Length squared over area. Unlike a bar's slenderness, this stays high for a string that is bent. */
const MIN_WIRINESS = 6;
const HASH_MULTIPLIER = 0x9e3779b1;

export function splitIntoIslands(mesh: TriangleMesh): WeldedMesh {
  const { positions, indices } = weld(mesh);
  const sets = new DisjointSets(positions.length / 3);
  for (let corner = 0; corner < indices.length; corner += 3) {
    sets.join(indices[corner], indices[corner + 1]);
    sets.join(indices[corner], indices[corner + 2]);
  }
  const { labels, count } = sets.label();
  const { starts, members } = groupByKey(labels, count);
  const areas = islandAreas({ positions, indices }, labels, count);
  const islandLengths = new Float64Array(count);
  const slender: Island[] = [];
  for (let label = 0; label < count; label++) {
    const shape = measureShape(positions, members.subarray(starts[label], starts[label + 1]));
    const area = areas[label];
    islandLengths[label] = shape.length;
    if (isBar(shape) || shape.length ** 2 > MIN_WIRINESS * area)
      slender.push(Object.assign(shape, { label, area }));
  }
  return { positions, indices, islandOf: labels, islandLengths, slender };
}

/** Exporters split vertices wherever normals or texture coordinates change. This joins them, and drops unused ones. */
function weld(mesh: TriangleMesh): TriangleMesh {
  const source = mesh.positions;
  const capacity = Math.min(source.length / 3, mesh.indices.length);
  const positions = new Float64Array(3 * capacity + 3);
  const bits = new Int32Array(positions.buffer);
  const tableBits = Math.ceil(Math.log2(2 * capacity + 2));
  // Both hold a welded vertex plus one, so that zero means none.
  const table = new Uint32Array(2 ** tableBits);
  const weldedTo = new Uint32Array(source.length / 3);
  const indices = new Uint32Array(mesh.indices.length);
  let count = 0;

  for (let corner = 0; corner < indices.length; corner++) {
    const vertex = mesh.indices[corner];
    if (weldedTo[vertex] === 0) {
      // Adding zero gives -0 the bits of 0.
      for (let axis = 0; axis < 3; axis++) positions[3 * count + axis] = source[3 * vertex + axis] + 0;
      let hash = 0;
      for (let word = 6 * count; word < 6 * count + 6; word++) {
        hash = Math.imul(hash ^ (hash >>> 15) ^ bits[word], HASH_MULTIPLIER);
      }
      let slot = hash >>> (32 - tableBits);
      while (table[slot] !== 0 && !sameBits(bits, table[slot] - 1, count))
        slot = (slot + 1) & (table.length - 1);
      if (table[slot] === 0) table[slot] = ++count;
      weldedTo[vertex] = table[slot];
    }
    indices[corner] = weldedTo[vertex] - 1;
  }
  return { positions: positions.subarray(0, 3 * count), indices };
}

function sameBits(bits: Int32Array, a: number, b: number): boolean {
  for (let word = 0; word < 6; word++) if (bits[6 * a + word] !== bits[6 * b + word]) return false;
  return true;
}

function islandAreas(
  { positions, indices }: TriangleMesh,
  islandOf: Uint32Array,
  count: number,
): Float64Array {
  const areas = new Float64Array(count);
  const normal = new Float64Array(3);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const doubleArea = triangleNormal(
      positions,
      indices[corner],
      indices[corner + 1],
      indices[corner + 2],
      normal,
    );
    areas[islandOf[indices[corner]]] += doubleArea / 2;
  }
  return areas;
}

/** Writes the cross product of the edges ab and ac into `normal`, and gives its length. */
export function triangleNormal(
  positions: Float64Array,
  a: number,
  b: number,
  c: number,
  normal: Float64Array,
): number {
  const ux = positions[3 * b] - positions[3 * a];
  const uy = positions[3 * b + 1] - positions[3 * a + 1];
  const uz = positions[3 * b + 2] - positions[3 * a + 2];
  const vx = positions[3 * c] - positions[3 * a];
  const vy = positions[3 * c + 1] - positions[3 * a + 1];
  const vz = positions[3 * c + 2] - positions[3 * a + 2];
  normal[0] = uy * vz - uz * vy;
  normal[1] = uz * vx - ux * vz;
  normal[2] = ux * vy - uy * vx;
  return Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
}
