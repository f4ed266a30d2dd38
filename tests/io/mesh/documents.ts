import { Document, type GLTF, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco3d from 'draco3dgltf';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';
import type { TriangleMesh } from '../../../src/analysis/mesh/types.ts';
import { type ModelSource, readModel } from '../../../src/io/mesh/read-model.ts';

const silent = new Logger(Logger.Verbosity.SILENT);

await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);
export const io = new NodeIO()
  .setLogger(silent)
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({
    'draco3d.encoder': await draco3d.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
    'meshopt.decoder': MeshoptDecoder,
  });

/** One node for each mesh. */
export function documentOf(meshes: readonly TriangleMesh[]): Document {
  const document = new Document().setLogger(silent);
  const buffer = document.createBuffer();
  const scene = document.createScene();
  for (const { positions, indices } of meshes) {
    const primitive = document
      .createPrimitive()
      .setAttribute(
        'POSITION',
        document.createAccessor('', buffer).setType('VEC3').setArray(Float32Array.from(positions)),
      )
      .setIndices(document.createAccessor('', buffer).setArray(Uint32Array.from(indices)));
    scene.addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  }
  return document;
}

/** A unit square that faces +z, with its corners in the order of a strip. */
export function square(): Document {
  const positions = Float64Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
  return documentOf([{ positions, indices: Uint32Array.of(0, 1, 2, 1, 3, 2) }]);
}

export function glbOf(document: Document): Promise<Uint8Array> {
  return io.writeBinary(document);
}

export function jsonBytes(json: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(json));
}

/** The square as a .gltf that `edit` has changed, and the bytes of its buffer. */
export async function squareGltf(edit: (json: Required<GLTF.IGLTF>) => void = () => {}) {
  const { json, resources } = await io.writeJSON(square(), { basename: 'square' });
  edit(json as Required<GLTF.IGLTF>);
  return { gltf: jsonBytes(json), bin: resources['square.bin'] };
}

export function readBytes(bytes: Uint8Array, resolve?: ModelSource['resolve']) {
  return readModel({ name: 'model', bytes, resolve }, { draco: () => draco3d.createDecoderModule() });
}
