import { DisjointSets, groupByKey } from './disjoint-sets.ts';
import { triangleNormal, type WeldedMesh } from './islands.ts';
import { measureShape, type Shape } from './shape.ts';
import type { TriangleMesh } from './types.ts';
import { dot, norm, normalize, pointAt, subtract } from './vector.ts';

/** Two faces make a crease when the surface turns by more than 15° between them. */
const FLAT_COSINE = Math.cos((15 * Math.PI) / 180);
/** A crease carries on through a vertex when it turns by less than 15°. */
const STRAIGHT_COSINE = FLAT_COSINE;
/** More creases than this meet only at the pole of a fan, where no fret passes. */
const MAX_CREASES_AT_VERTEX = 12;
/** A fret is longer than this share of a whole instrument; most of a detailed mesh's creases are not. */
const MIN_SHARE_OF_ISLAND = 1 / 60;

/** The nearly straight lines along which a welded mesh is folded. Frets that are one with the board show as these. */
export function findCreases(mesh: WeldedMesh): Shape[] {
  const { positions, islandOf, islandLengths } = mesh;
  // Edge e runs from ends[2e] to ends[2e + 1], so the far end of entry i is entry i ^ 1.
  const ends = sharpEdges(mesh);
  const atVertex = groupByKey(ends, positions.length / 3);
  const lines = new DisjointSets(ends.length);
  for (let entry = 0; entry < ends.length; entry += 2) lines.join(entry, entry + 1);

  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const meeting = atVertex.starts[vertex + 1] - atVertex.starts[vertex];
    if (meeting < 2 || meeting > MAX_CREASES_AT_VERTEX) continue;
    const entries = [...atVertex.members.subarray(atVertex.starts[vertex], atVertex.starts[vertex + 1])];
    const here = pointAt(positions, vertex);
    const directions = entries.map((entry) => normalize(subtract(pointAt(positions, ends[entry ^ 1]), here)));
    for (let i = 1; i < meeting; i++) {
      for (let j = 0; j < i; j++) {
        if (dot(directions[i], directions[j]) < -STRAIGHT_COSINE) lines.join(entries[i], entries[j]);
      }
    }
  }

  const { labels, count } = lines.label();
  const { starts, members } = groupByKey(labels, count);
  const lengths = new Float64Array(count);
  for (let entry = 0; entry < ends.length; entry += 2) {
    lengths[labels[entry]] += norm(
      subtract(pointAt(positions, ends[entry]), pointAt(positions, ends[entry + 1])),
    );
  }
  const vertices = members.map((entry) => ends[entry]);
  const creases: Shape[] = [];
  for (let line = 0; line < count; line++) {
    if (lengths[line] < MIN_SHARE_OF_ISLAND * islandLengths[islandOf[vertices[starts[line]]]]) continue;
    creases.push(measureShape(positions, vertices.subarray(starts[line], starts[line + 1])));
  }
  return creases;
}

function sharpEdges({ positions, indices }: TriangleMesh): Uint32Array {
  const vertexCount = positions.length / 3;
  const following = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);
  // Each corner stands for the edge that leaves it, filed under the lower of the edge's two vertices.
  const lowerEnds = indices.map((vertex, corner) => Math.min(vertex, indices[following(corner)]));
  const { starts, members } = groupByKey(lowerEnds, vertexCount);
  const seenFrom = new Int32Array(vertexCount).fill(-1);
  const firstApex = new Uint32Array(vertexCount);
  const [first, second] = [new Float64Array(3), new Float64Array(3)];
  const ends: number[] = [];

  for (let low = 0; low < vertexCount; low++) {
    for (let member = starts[low]; member < starts[low + 1]; member++) {
      const corner = members[member];
      const high = Math.max(indices[corner], indices[following(corner)]);
      const apex = indices[following(following(corner))];
      if (seenFrom[high] !== low) {
        seenFrom[high] = low;
        firstApex[high] = apex;
        continue;
      }
      // Both normals are taken from the edge itself, so the faces' winding does not matter.
      const sizes =
        triangleNormal(positions, low, high, firstApex[high], first) *
        triangleNormal(positions, high, low, apex, second);
      const agreement = first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
      if (Math.abs(agreement) < FLAT_COSINE * sizes) ends.push(low, high);
    }
  }
  return Uint32Array.from(ends);
}
