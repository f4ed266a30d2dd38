import { type Accessor, type Document, MathUtils, type Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { mat4, vec3, type ReadonlyMat4 } from 'gl-matrix';
import type { TriangleMesh } from '../../analysis/frets/types.ts';
import { InputError } from '../../physics/input-error.ts';
import { INSTANCING } from './check-totals.ts';
import { damagedModel } from './model-source.ts';

/** A plain array, since gl-matrix would make its own in single precision. */
const IDENTITY: ReadonlyMat4 = mat4.identity([]);

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

/** Every triangle of the scene, where it is drawn: one mesh for each placement of each primitive. */
export function worldMeshes(name: string, document: Document): TriangleMesh[] {
  const worlds = worldMatrices(document);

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

function worldMatrices(document: Document): Map<Node, ReadonlyMat4> {
  const scene = document.getRoot().getDefaultScene();
  // From the top down: asking each node for its own would walk a deep chain again and again.
  const worlds = new Map<Node, ReadonlyMat4>(scene?.listChildren().map((node) => [node, node.getMatrix()]));
  for (const [node, world] of worlds) {
    for (const child of node.listChildren()) worlds.set(child, mat4.multiply([], world, child.getMatrix()));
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

function placements(node: Node, world: ReadonlyMat4): ReadonlyMat4[] {
  const instances = node.getExtension<InstancedMesh>(INSTANCING);
  if (!instances) return [world];
  return Array.from({ length: instances.listAttributes()[0]?.getCount() ?? 1 }, (_, index) => {
    const read = (semantic: string, fallback: number[]): number[] =>
      instances.getAttribute(semantic)?.getElement(index, fallback) ?? fallback;
    const local = mat4.fromRotationTranslationScale(
      [],
      read('ROTATION', [0, 0, 0, 1]),
      read('TRANSLATION', [0, 0, 0]),
      read('SCALE', [1, 1, 1]),
    );
    return mat4.multiply(local, world, local);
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
function facingOut(indices: Uint32Array, matrix: ReadonlyMat4): Uint32Array {
  return mat4.determinant(matrix) < 0 ? indices.toReversed() : indices;
}

/** The accessor's values as real numbers, however they are stored. */
function valuesOf(accessor: Accessor): Float64Array {
  const values = new Float64Array(accessor.getArray() ?? []);
  if (!accessor.getNormalized()) return values;
  const type = accessor.getComponentType();
  for (let i = 0; i < values.length; i++) values[i] = MathUtils.decodeNormalizedInt(values[i], type);
  return values;
}

/** Each vertex, moved by its matrix. */
function transformed(position: Accessor, matrixOf: (vertex: number) => ReadonlyMat4): Float64Array {
  const values = valuesOf(position);
  const point = new Float64Array(3);
  for (let at = 0; at < values.length; at += 3) {
    vec3.transformMat4(point, vec3.set(point, values[at], values[at + 1], values[at + 2]), matrixOf(at / 3));
    for (let axis = 0; axis < 3; axis++) values[at + axis] = point[axis];
  }
  return values;
}

function place(position: Accessor, indices: Uint32Array, matrix: ReadonlyMat4): TriangleMesh {
  const positions = transformed(position, () => matrix);
  return { positions, indices: facingOut(indices, matrix) };
}

function jointMatrices(node: Node, worlds: ReadonlyMap<Node, ReadonlyMat4>): mat4[] | undefined {
  const skin = node.getSkin();
  if (!skin?.listJoints().length) return undefined;
  const inverseBinds = skin.getInverseBindMatrices();
  return skin
    .listJoints()
    .map((joint, index) =>
      mat4.multiply(
        [],
        worlds.get(joint) ?? IDENTITY,
        inverseBinds?.getElement<number[]>(index, []) ?? IDENTITY,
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
  const [jointOf, weights] = [jointAccessor, weightAccessor].map(valuesOf);
  const blend = new Float64Array(16);
  // Stored weights are rounded. Their sum ends up in the matrix's last corner, which the transform divides by.
  return transformed(position, (vertex) => {
    blend.fill(0);
    for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++)
      mat4.multiplyScalarAndAdd(blend, blend, joints[jointOf[slot]] ?? IDENTITY, weights[slot]);
    return blend;
  });
}
