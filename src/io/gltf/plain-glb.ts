import { type Document, ImageUtils, type Material, type PlatformIO } from '@gltf-transform/core';
import type { PBRSpecularGlossiness } from '@gltf-transform/extensions';
import { DRACO, MESHOPT } from './compression.ts';

const DRAWABLE_IMAGES = new Set(['image/png', 'image/jpeg', 'image/webp', 'image/avif']);
/** Stands in for a map of glossiness, which could only be converted by decoding it. */
const SATIN_ROUGHNESS = 0.5;
const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';
const UNDRAWABLE_EXTENSIONS = new Set([DRACO, MESHOPT, SPECULAR_GLOSSINESS]);

/** Writes one self-contained GLB that needs no decoder. Textures that a browser cannot decode are dropped. */
export async function writePlainGlb(io: PlatformIO, document: Document): Promise<Uint8Array> {
  const root = document.getRoot();
  for (const texture of root.listTextures()) {
    const image = texture.getImage();
    const type = image && ImageUtils.getMimeType(image);
    if (type && DRAWABLE_IMAGES.has(type)) texture.setMimeType(type);
    else texture.dispose();
  }
  root.listMaterials().forEach(moderniseMaterial);
  for (const extension of root.listExtensionsUsed()) {
    if (UNDRAWABLE_EXTENSIONS.has(extension.extensionName)) extension.dispose();
  }

  for (const buffer of root.listBuffers()) buffer.dispose();
  const buffer = document.createBuffer();
  for (const accessor of root.listAccessors()) accessor.setBuffer(buffer);
  return io.writeBinary(document);
}

/** Many older downloads use a material model that three no longer reads, and would be drawn as white metal. */
function moderniseMaterial(material: Material): void {
  const old = material.getExtension<PBRSpecularGlossiness>(SPECULAR_GLOSSINESS);
  if (!old) return;
  material
    .setBaseColorFactor(old.getDiffuseFactor())
    .setBaseColorTexture(old.getDiffuseTexture())
    .setMetallicFactor(0)
    .setRoughnessFactor(old.getSpecularGlossinessTexture() ? SATIN_ROUGHNESS : 1 - old.getGlossinessFactor());
}
