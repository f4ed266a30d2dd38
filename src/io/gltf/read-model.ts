import { type Document, Logger, PlatformIO } from '@gltf-transform/core';
import type { TriangleMesh } from '../../analysis/frets/types.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import { checkLayout } from './check-layout.ts';
import { checkTotals } from './check-totals.ts';
import { DRACO, MESHOPT, renameMeshopt } from './compression.ts';
import { extensionsFor } from './extensions.ts';
import { loadResources } from './load-resources.ts';
import { checkModelSize, damagedModel, type ModelSource } from './model-source.ts';
import { parseContainer } from './parse-container.ts';
import { writePlainGlb } from './plain-glb.ts';
import { worldMeshes } from './world-meshes.ts';

export { checkModelSize, MAX_MODEL_BYTES, type ModelSource } from './model-source.ts';

export interface Decoders {
  /** Gives Draco's decoder module, which each platform loads in its own way. Called only for a Draco file. */
  draco(): Promise<unknown>;
}

export interface Model {
  readonly meshes: TriangleMesh[];
  /** The same model as one uncompressed GLB, which can be drawn with no decoder and no fetch. */
  toPlainGlb(): Promise<Uint8Array>;
}

/** Works only on bytes that it is handed: it has no way to reach a disk or the network. */
class MemoryIO extends PlatformIO {
  protected readURI(uri: string): never {
    throw new Error(`${uri} was not loaded`);
  }
  protected resolve(_base: string, path: string): string {
    return path;
  }
  protected dirname(): string {
    return '';
  }
}

/** Reads a glTF 2 model into world-space triangles. Throws an `InputError` that names what is wrong with it. */
export async function readModel(source: ModelSource, decoders: Decoders): Promise<Model> {
  const { name } = source;
  checkModelSize(name, source.bytes.length);
  const container = parseContainer(name, source.bytes);
  const io = new MemoryIO().setLogger(new Logger(Logger.Verbosity.SILENT));

  const loaded = await blameFile(name, async () => {
    renameMeshopt(container.json);
    io.registerExtensions(await extensionsFor(name, container.json));

    const jsonDocument = await loadResources(source, container);
    checkLayout(name, jsonDocument);
    checkTotals(name, jsonDocument.json);
    return jsonDocument;
  });
  io.registerDependencies(await loadDecoders(loaded.json.extensionsUsed ?? [], decoders));
  return blameFile(name, async () => {
    const document = await io.readJSON(loaded);
    chooseScene(document);
    return {
      meshes: worldMeshes(name, document),
      toPlainGlb: () => blameFile(name, () => writePlainGlb(io, document)),
    };
  });
}

/** JSON can be the wrong shape in more ways than are worth naming one by one. */
async function blameFile<T>(name: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw damagedModel(name, `its contents cannot be decoded (${messageOf(error).split('\n')[0]})`);
  }
}

async function loadDecoders(used: readonly string[], decoders: Decoders): Promise<Record<string, unknown>> {
  const dependencies: Record<string, unknown> = {};
  if (used.includes(DRACO)) dependencies['draco3d.decoder'] = await decoders.draco();
  if (used.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    dependencies['meshopt.decoder'] = MeshoptDecoder;
  }
  return dependencies;
}

/** Names one scene as the default, so that what is measured is what is drawn. */
function chooseScene(document: Document): void {
  const root = document.getRoot();
  let scene = root.getDefaultScene() ?? root.listScenes().at(0);
  if (!scene) {
    scene = document.createScene();
    for (const node of root.listNodes()) if (!node.getParentNode()) scene.addChild(node);
  }
  root.setDefaultScene(scene);
}
