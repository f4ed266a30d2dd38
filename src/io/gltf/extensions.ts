import type { Extension, GLTF } from '@gltf-transform/core';
import { InputError } from '../../physics/input-error.ts';

/**
 * Extensions that need no reader. Integer vertices are read and drawn with or without theirs. KTX2 textures cannot be
 * drawn, and their reader would put them in place of the PNG or JPEG that a file offers instead.
 */
const UNREAD = ['KHR_mesh_quantization', 'KHR_texture_basisu'];

/**
 * The readers of glTF's extensions, leaving in `json` only those requirements that they meet. They are a large script,
 * which is not loaded for a file that needs none, such as our own guitar.
 * @throws InputError if the file cannot do without one that there is not.
 */
export async function extensionsFor(name: string, json: GLTF.IGLTF): Promise<(typeof Extension)[]> {
  const toRead = (names: readonly string[] = []): string[] => names.filter((each) => !UNREAD.includes(each));
  const required = (json.extensionsRequired = toRead(json.extensionsRequired));
  const used = (json.extensionsUsed = [...new Set([...toRead(json.extensionsUsed), ...required])]);
  const readers = used.length > 0 ? (await import('@gltf-transform/extensions')).ALL_EXTENSIONS : [];
  const unknown = required.find((each) => !readers.some((reader) => reader.EXTENSION_NAME === each));
  if (unknown) throw new InputError(`${name} needs the glTF extension ${unknown}, which is not supported.`);
  return readers;
}
