// A small file can draw without bound, by using its meshes again and again. This is counted before anything is built.
import { Primitive, type GLTF } from '@gltf-transform/core';
import { sum } from '../../analysis/statistics.ts';
import { InputError } from '../../physics/input-error.ts';

export const INSTANCING = 'EXT_mesh_gpu_instancing';

/** Of vertices, and of triangles. */
const MOST_DRAWN = 20e6;
/** How many of those may be copies, which take no room in the file. */
const MOST_COPIED = 1e6;
/** Each node, accessor or placed primitive takes some kilobytes, however little it holds. */
const MOST_PARTS = 20_000;

/** @throws InputError if reading and measuring the model would take gigabytes. */
export function checkTotals(name: string, json: GLTF.IGLTF): void {
  const refuse = (limit: string): never => {
    throw new InputError(`${name} draws too much to measure: the limit is ${limit}.`);
  };
  const checkParts = (count: number): void => {
    if (count > MOST_PARTS) refuse(`${MOST_PARTS} parts`);
  };
  const { nodes = [], meshes = [], accessors = [] } = json;
  Object.values(json).forEach((list) => checkParts(Array.isArray(list) ? list.length : 0));
  checkParts(sum(meshes.map(({ primitives }) => primitives.length)));

  const countOf = (accessor: number | undefined): number => accessors[accessor ?? -1]?.count ?? 0;
  const [vertices, triangles] = [new Tally(), new Tally()];
  let parts = 0;
  for (const { mesh = -1, extensions } of nodes) {
    const instanced = extensions?.[INSTANCING] as { attributes?: Record<string, number> } | undefined;
    const copies = Object.values(instanced?.attributes ?? {}).reduce(
      (most, each) => Math.max(most, countOf(each)),
      1,
    );
    for (const { attributes, indices = attributes.POSITION, mode = Primitive.Mode.TRIANGLES } of meshes[mesh]
      ?.primitives ?? []) {
      checkParts((parts += copies));
      vertices.add(attributes.POSITION, countOf(attributes.POSITION), copies);
      triangles.add(indices, countOf(indices) / (mode === Primitive.Mode.TRIANGLES ? 3 : 1), copies);
    }
  }
  for (const { drawn, stored } of [vertices, triangles]) {
    if (drawn > MOST_DRAWN) refuse(`${MOST_DRAWN / 1e6} million vertices or triangles`);
    if (drawn - stored > MOST_COPIED)
      refuse(`${MOST_COPIED / 1e6} million vertices or triangles that are copies of others`);
  }
}

class Tally {
  drawn = 0;
  stored = 0;
  private readonly seen = new Set<number>();

  add(accessor: number, count: number, copies: number): void {
    this.drawn += count * copies;
    if (!this.seen.has(accessor)) this.stored += count;
    this.seen.add(accessor);
  }
}
