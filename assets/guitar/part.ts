import { BufferGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Finish } from './finishes.ts';

/** One node, one mesh and one draw call of a model, in millimetres. */
export interface Part {
  name: string;
  finish: Finish;
  geometry: BufferGeometry;
}

export function part(name: string, finish: Finish, pieces: BufferGeometry[]): Part {
  // Welding clones its input, and a loft cannot be cloned without its sections.
  const welded = pieces.map((piece) => mergeVertices(new BufferGeometry().copy(piece)));
  return { name, finish, geometry: mergeGeometries(welded) };
}
