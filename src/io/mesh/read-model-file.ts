import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { measureFrets } from '../../analysis/mesh/measure-frets.ts';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import { openModelSource, type SizedFile } from './model-source.ts';
import { type Decoders, type Model, readModel } from './read-model.ts';

const NODE_DECODERS: Decoders = {
  draco: async () => (await import('draco3dgltf')).default.createDecoderModule(),
};

/** Reads a .glb, or a .gltf with the files beside it, from disk. Node only. */
export async function readModelFile(path: string): Promise<Model> {
  const model = await fileAt(path);
  if (!model)
    throw new InputError(`There is no file at ${path}. Name the .glb or .gltf itself, not its folder.`);
  const source = await openModelSource(path, model, (relativePath) =>
    fileAt(join(dirname(path), relativePath)),
  );
  return readModel(source, NODE_DECODERS);
}

/**
 * Measures the frets of the guitar in a glTF file. Node only.
 * @example
 * (await measureFretsInFile('guitar.glb')).frets.length; // 20
 */
export async function measureFretsInFile(path: string): Promise<FretReport> {
  return measureFrets((await readModelFile(path)).meshes);
}

/** Only regular files count: a folder cannot be read, and a pipe or a device might never end. */
async function fileAt(path: string): Promise<SizedFile | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  return {
    size: stats.size,
    read: () =>
      readFile(path).catch((error: unknown) => {
        throw new InputError(`Cannot read ${path}: ${messageOf(error)}.`);
      }),
  };
}
