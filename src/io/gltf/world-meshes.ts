import {
  type Accessor,
  type Document,
  MathUtils,
  type mat4,
  type Node,
  Primitive,
} from '@gltf-transform/core';
import type { vec3, vec4 } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import type { TriangleMesh } from '../../analysis/frets/types.ts';
import { InputError } from '../../physics/input-error.ts';
import { IDENTITY, isMirror, multiply, transformPoint } from './matrix.ts';
import { damagedModel } from './model-source.ts';

/** Instancing lets a small file draw without bound; these keep the copies within a browser tab's memory. */
const MAX_VERTICES = 20e6;
const MAX_CORNERS = 60e6;
const MAX_PLACEMENTS = 500_000;

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

/** Every triangle of the scene, where it is drawn: one mesh for each placement of each primitive. */
export function worldMeshes(name: string, document: Document): TriangleMesh[] {
  const worlds = worldMatrices(document);
  checkTotals(name, worlds.keys());
  const meshes: TriangleMesh[] = [];
  for (const [node, world] of worlds) {
    const joints = jointMatrices(node, worlds);
    for (const [primitive, position] of surfacesOf(node)) {
      const count = position.getCount();
      const indices = triangleIndices(primitive, count);
      if (indices.some((index) => index >= count)) {
        throw damagedModel(name, 'a triangle refers to a vertex that does not exist');
      }
      const skinned = joints && skinnedPositions(primitive, position, joints);
      // A skinned mesh is placed by its joints alone.
      if (skinned) meshes.push({ positions: skinned, indices: facingOut(indices, joints[0]) });
      else for (const matrix of placements(node, world)) meshes.push(place(position, indices, matrix));
    }
  }
  if (!meshes.some((mesh) => mesh.indices.length > 0)) throw new InputError(`${name} holds no triangles.`);
  return meshes;
}

function worldMatrices(document: Document): Map<Node, mat4> {
  const scene = document.getRoot().getDefaultScene();
  const worlds = new Map(scene?.listChildren().map((node) => [node, node.getMatrix()]));
  for (const [node, world] of worlds) {
    for (const child of node.listChildren()) worlds.set(child, multiply(world, child.getMatrix()));
  }
  return worlds;
}

function surfacesOf(node: Node): [Primitive, Accessor][] {
  return (node.getMesh()?.listPrimitives() ?? []).flatMap((primitive): [Primitive, Accessor][] => {
    const position = primitive.getAttribute('POSITION');
    const isSurface = [TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN].includes(primitive.getMode());
    return isSurface && position?.getType() === 'VEC3' ? [[primitive, position]] : [];
  });
}

function instancesOf(node: Node): InstancedMesh | null {
  return node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
}

function placementCount(node: Node): number {
  return instancesOf(node)?.listAttributes()[0]?.getCount() ?? 1;
}

function checkTotals(name: string, nodes: Iterable<Node>): void {
  let [vertices, corners, placed] = [0, 0, 0];
  for (const node of nodes) {
    const copies = placementCount(node);
    for (const [primitive, position] of surfacesOf(node)) {
      const listed = (primitive.getIndices() ?? position).getCount();
      vertices += copies * position.getCount();
      corners += copies * listed * (primitive.getMode() === TRIANGLES ? 1 : 3);
      placed += copies;
    }
    if (vertices > MAX_VERTICES || corners > MAX_CORNERS || placed > MAX_PLACEMENTS) {
      throw new InputError(
        `${name} draws too much to measure: the limit is ${MAX_VERTICES / 1e6} million vertices or triangles, in ${MAX_PLACEMENTS} parts.`,
      );
    }
  }
}

function placements(node: Node, world: mat4): mat4[] {
  const instances = instancesOf(node);
  if (!instances) return [world];
  return Array.from({ length: placementCount(node) }, (_, index) => {
    const read = <T extends number[]>(semantic: string, fallback: T): T =>
      instances.getAttribute(semantic)?.getElement(index, fallback) ?? fallback;
    const local = MathUtils.compose(
      read<vec3>('TRANSLATION', [0, 0, 0]),
      read<vec4>('ROTATION', [0, 0, 0, 1]),
      read<vec3>('SCALE', [1, 1, 1]),
      [...IDENTITY],
    );
    return multiply(world, local);
  });
}

function triangleIndices(primitive: Primitive, vertexCount: number): Uint32Array {
  const listed = primitive.getIndices()?.getArray();
  const order = listed ? new Uint32Array(listed) : new Uint32Array(vertexCount).map((_, index) => index);
  if (primitive.getMode() === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));

  const isFan = primitive.getMode() === TRIANGLE_FAN;
  const indices = new Uint32Array(3 * Math.max(0, order.length - 2));
  for (let i = 0; i < order.length - 2; i++) {
    // Every other triangle of a strip is listed backwards.
    const swap = isFan ? 0 : i % 2;
    indices[3 * i] = order[isFan ? 0 : i];
    indices[3 * i + 1] = order[i + 1 + swap];
    indices[3 * i + 2] = order[i + 2 - swap];
  }
  return indices;
}

/** A mirror turns triangles inside out; listing their corners backwards turns them back. */
function facingOut(indices: Uint32Array, matrix: mat4): Uint32Array {
  return isMirror(matrix) ? indices.toReversed() : indices;
}

/** The accessor's values as real numbers, however they are stored. */
function valuesOf(accessor: Accessor): Float64Array {
  const values = new Float64Array(accessor.getArray() ?? []);
  if (!accessor.getNormalized()) return values;
  const type = accessor.getComponentType();
  for (let i = 0; i < values.length; i++) values[i] = MathUtils.decodeNormalizedInt(values[i], type);
  return values;
}

function place(position: Accessor, indices: Uint32Array, matrix: mat4): TriangleMesh {
  const positions = valuesOf(position);
  for (let at = 0; at < positions.length; at += 3) transformPoint(matrix, positions, at);
  return { positions, indices: facingOut(indices, matrix) };
}

function jointMatrices(node: Node, worlds: ReadonlyMap<Node, mat4>): mat4[] | undefined {
  const skin = node.getSkin();
  if (!skin?.listJoints().length) return undefined;
  const inverseBinds = skin.getInverseBindMatrices();
  return skin
    .listJoints()
    .map((joint, index) =>
      multiply(
        worlds.get(joint) ?? IDENTITY,
        inverseBinds?.getElement<mat4>(index, [...IDENTITY]) ?? IDENTITY,
      ),
    );
}

function skinnedPositions(
  primitive: Primitive,
  position: Accessor,
  joints: mat4[],
): Float64Array | undefined {
  const jointAccessor = primitive.getAttribute('JOINTS_0');
  const weightAccessor = primitive.getAttribute('WEIGHTS_0');
  if (!jointAccessor || !weightAccessor) return undefined;
  const [jointOf, weights, positions] = [jointAccessor, weightAccessor, position].map(valuesOf);
  const blend: mat4 = [...IDENTITY];
  for (let vertex = 0; vertex < position.getCount(); vertex++) {
    blend.fill(0);
    for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
      const joint = joints[jointOf[slot]] ?? IDENTITY;
      if (weights[slot] > 0) for (let i = 0; i < blend.length; i++) blend[i] += weights[slot] * joint[i];
    }
    // Stored weights are rounded, and their sum ends up in the matrix's last corner.
    const totalWeight = blend[15];
    for (let i = 0; i < blend.length; i++) blend[i] /= totalWeight;
    transformPoint(blend, positions, 3 * vertex);
  }
  return positions;
}
