import { BufferUtils, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { InputError } from '../../physics/input-error.ts';
import { checkModelSize, damagedModel, type ModelSource } from './model-source.ts';
import type { Container } from './parse-container.ts';

/** A scheme, a drive letter or a leading slash: anything that does not start from the model's folder. */
const NOT_RELATIVE = /^\s*([a-z][a-z0-9+.-]*:|\/)/i;
const DATA_URI = /^data:/i;
const NO_BYTES = new Uint8Array(0);

/**
 * Gathers the bytes of every buffer and image, and renames their URIs to keys of `resources`.
 * An image that cannot be had is left empty; a buffer that cannot be had is refused.
 */
export async function loadResources(source: ModelSource, { json, binary }: Container): Promise<JSONDocument> {
  const resources: JSONDocument['resources'] = {};
  const load = createLoader(source);
  const store = (definition: GLTF.IBuffer | GLTF.IImage, key: string, bytes: Uint8Array): void => {
    definition.uri = key;
    resources[key] = BufferUtils.assertView(bytes);
  };

  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    const { uri } = buffer;
    // Compression may declare a buffer that has no bytes until it is decoded.
    const bytes = uri === undefined ? ((index === 0 ? binary : undefined) ?? NO_BYTES) : await load(uri);
    if (!bytes) throw unavailableBuffer(source.name, String(uri));
    if (uri !== undefined && bytes.length < buffer.byteLength) {
      const label = DATA_URI.test(uri) ? 'an embedded buffer' : pathOf(uri);
      throw damagedModel(
        source.name,
        `${label} is cut short, at ${bytes.length} of ${buffer.byteLength} bytes`,
      );
    }
    store(buffer, `buffer-${index}`, bytes);
  }

  // Every texture needs an image for the reader to go on, even one whose format it does not know.
  const images = (json.images ??= []);
  const blankImage = images.push({}) - 1;
  for (const texture of json.textures ?? []) texture.source ??= blankImage;
  for (const [index, image] of images.entries()) {
    if (image.bufferView !== undefined) delete image.uri;
    else store(image, `image-${index}`, (image.uri ? await load(image.uri) : undefined) ?? NO_BYTES);
  }
  return { json, resources };
}

/** Reads each side file once, and only from a relative path. */
function createLoader(source: ModelSource): (uri: string) => Promise<Uint8Array | undefined> {
  const loaded = new Map<string, Uint8Array | undefined>();
  let total = source.bytes.length;
  return async (uri) => {
    if (DATA_URI.test(uri)) return decodeDataUri(uri);
    const path = pathOf(uri);
    if (NOT_RELATIVE.test(path)) return undefined;
    if (!loaded.has(path)) {
      const bytes = await source.resolve?.(path);
      total += bytes?.length ?? 0;
      checkModelSize(`${source.name} with its side files`, total);
      loaded.set(path, bytes);
    }
    return loaded.get(path);
  };
}

function decodeDataUri(uri: string): Uint8Array | undefined {
  try {
    return BufferUtils.createBufferFromDataURI(uri);
  } catch {
    return undefined;
  }
}

/** Exporters do not all escape their paths, so a percent sign that starts no escape stands for itself. */
export function pathOf(uri: string): string {
  let path = uri;
  try {
    path = decodeURIComponent(uri);
  } catch {
    // Taken as written.
  }
  return path.replaceAll('\\', '/');
}

function unavailableBuffer(name: string, uri: string): InputError {
  if (DATA_URI.test(uri)) return damagedModel(name, 'an embedded buffer is not valid base64');
  const path = pathOf(uri);
  const quoted = JSON.stringify(path);
  return new InputError(
    NOT_RELATIVE.test(path)
      ? `${name} keeps its geometry at ${quoted}, and links to the network or to absolute paths are not followed.`
      : `${name} needs the file ${quoted}, which is missing.`,
  );
}
