import { InputError } from '../../physics/input-error.ts';

/** A .glb or .gltf file, and a way to get at the files beside it. */
export interface ModelSource {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Takes a decoded path with forward slashes, relative to the model; gives undefined if there is no such file. */
  readonly resolve?: (relativePath: string) => Promise<Uint8Array | undefined>;
}

const MEGABYTE = 1e6;

/** The most that a model and its side files may hold together. */
export const MAX_MODEL_BYTES = 200 * MEGABYTE;

/** Refuses a model by its size alone, so that it need not be read first. */
export function checkModelSize(name: string, byteCount: number): void {
  if (byteCount <= MAX_MODEL_BYTES) return;
  const megabytes = Math.ceil(byteCount / MEGABYTE);
  throw new InputError(
    `${name} is too large: ${megabytes} MB, and the limit is ${MAX_MODEL_BYTES / MEGABYTE} MB.`,
  );
}

/** One file of a model, not yet read. */
export interface SizedFile {
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** Reads the model now and its side files on demand, refusing before any read that would pass the size limit. */
export async function openModelSource(
  name: string,
  model: SizedFile,
  findSideFile: (relativePath: string) => SizedFile | undefined | Promise<SizedFile | undefined>,
): Promise<ModelSource> {
  checkModelSize(name, model.size);
  let total = model.size;
  return {
    name,
    bytes: await model.read(),
    resolve: async (relativePath) => {
      const file = await findSideFile(relativePath);
      if (!file) return undefined;
      total += file.size;
      checkModelSize(`${name} with its side files`, total);
      return file.read();
    },
  };
}

export function damagedModel(name: string, cause: string): InputError {
  return new InputError(`${name} is damaged: ${cause}.`);
}

export function zippedModel(name: string): InputError {
  return new InputError(`${name} is a zip archive: unpack it and open the .glb or .gltf inside.`);
}
