import { type Document, ImageUtils, type PlatformIO } from '@gltf-transform/core';
import { DRACO, KTX2, MESHOPT } from './compression.ts';

const DRAWABLE_IMAGES = new Set(['image/png', 'image/jpeg', 'image/webp', 'image/avif']);
const NEEDS_DECODER = new Set([DRACO, MESHOPT, KTX2]);

/** Writes one self-contained GLB that needs no decoder. Textures that a browser cannot decode are dropped. */
export async function writePlainGlb(io: PlatformIO, document: Document): Promise<Uint8Array> {
  const root = document.getRoot();
  for (const texture of root.listTextures()) {
    const image = texture.getImage();
    const type = image && ImageUtils.getMimeType(image);
    if (type && DRAWABLE_IMAGES.has(type)) texture.setMimeType(type);
    else texture.dispose();
  }
  for (const extension of root.listExtensionsUsed()) {
    if (NEEDS_DECODER.has(extension.extensionName)) extension.dispose();
    else extension.setRequired(false);
  }

  for (const buffer of root.listBuffers()) buffer.dispose();
  const buffer = document.createBuffer();
  for (const accessor of root.listAccessors()) accessor.setBuffer(buffer);
  return io.writeBinary(document);
}
