import { Logger, NodeIO, type Primitive } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { dequantize, prune } from '@gltf-transform/functions';
import { MeshoptDecoder } from 'meshoptimizer';

/** Writes our guitar with its triangles quartered until there are `fewest` or more, and says how many there are. */
export async function writeHeavyGuitar(path: string, fewest: number): Promise<number> {
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  const document = await (await io.read('assets/guitar/guitar.glb')).transform(dequantize());
  document.setLogger(new Logger(Logger.Verbosity.WARN));
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed()) extension.dispose();
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  const count = () => primitives.reduce((total, each) => total + (each.getIndices()?.getCount() ?? 0) / 3, 0);
  while (count() < fewest) {
    for (const primitive of primitives) {
      const { positions, indices } = quartered(primitive);
      const accessor = () => document.createAccessor().setBuffer(root.listBuffers()[0]);
      for (const semantic of primitive.listSemantics()) primitive.setAttribute(semantic, null);
      primitive.setAttribute('POSITION', accessor().setType('VEC3').setArray(Float32Array.from(positions)));
      primitive.setIndices(accessor().setArray(Uint32Array.from(indices)));
    }
  }
  await io.write(path, await document.transform(prune()));
  return count();
}

function quartered(primitive: Primitive): { positions: number[]; indices: number[] } {
  const positions = Array.from<number>(primitive.getAttribute('POSITION')?.getArray() ?? []);
  const corners = primitive.getIndices()?.getArray() ?? [];
  const middle = (a: number, b: number): number =>
    positions.push(...[0, 1, 2].map((axis) => (positions[3 * a + axis] + positions[3 * b + axis]) / 2)) / 3 -
    1;
  const indices: number[] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = [corners[i], corners[i + 1], corners[i + 2]];
    const [ab, bc, ca] = [middle(a, b), middle(b, c), middle(c, a)];
    indices.push(a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca);
  }
  return { positions, indices };
}
