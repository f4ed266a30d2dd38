import type { Extension, GLTF } from '@gltf-transform/core';
import { InputError } from '../../physics/input-error.ts';

/** Unknown extensions of these kinds change only how a model looks. */
const COSMETIC = /material|texture|light|animation|audio/i;
/** It only allows integer vertices, which are read and drawn with or without it. */
const QUANTIZATION = 'KHR_mesh_quantization';

/**
 * The readers of glTF's extensions, leaving in `json` only those requirements that they meet. They are a large script,
 * which is not loaded for a file that needs none, such as our own guitar.
 * @throws InputError if the file cannot do without one that there is not.
 */
export async function extensionsFor(name: string, json: GLTF.IGLTF): Promise<(typeof Extension)[]> {
  json.extensionsUsed = [...new Set([...(json.extensionsUsed ?? []), ...(json.extensionsRequired ?? [])])];
  const needsNone = json.extensionsUsed.every((used) => used === QUANTIZATION);
  const readers = needsNone ? [] : (await import('@gltf-transform/extensions')).ALL_EXTENSIONS;
  const known = new Set(readers.map((reader) => reader.EXTENSION_NAME));
  const unknown = json.extensionsRequired?.find(
    (each) => !known.has(each) && each !== QUANTIZATION && !COSMETIC.test(each),
  );
  if (unknown) throw new InputError(`${name} needs the glTF extension ${unknown}, which is not supported.`);
  json.extensionsRequired = json.extensionsRequired?.filter((each) => known.has(each));
  return readers;
}
