import { type Document, type Material, type Texture, TextureInfo } from '@gltf-transform/core';
import { type Box3, Color, MathUtils } from 'three';
import type { Finish, Picture } from './finishes.ts';
import { paintJpeg } from './textures/image.ts';

/** Three lightens occlusion on pale surfaces to mimic bounced light, which would wash out the strings' shadows. */
function deepen(light: number): number {
  return light * (0.6 + 0.4 * light ** 4);
}

/** Returns the material of a finish. One with a plan view is painted to fit `bounds`, and `daylight` is its shadow map. */
export function createMaterial(
  document: Document,
  finish: Finish,
  bounds: Box3,
  daylight: Float32Array,
): Material {
  const { name, roughness, metal, tint = 0xffffff, wrapped, normals, plan } = finish;
  const { r, g, b } = new Color(tint);
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([r, g, b, 1])
    .setRoughnessFactor(roughness)
    .setMetallicFactor(metal ? 1 : 0);
  const texture = (role: string, jpeg: Uint8Array): Texture =>
    document.createTexture(`${name}-${role}`).setMimeType('image/jpeg').setImage(jpeg);
  const paint = ({ size, colourAt }: Picture): Uint8Array => paintJpeg(size, colourAt);

  if (normals) material.setNormalTexture(texture('normals', paint(normals)));
  if (wrapped) {
    material.setBaseColorTexture(texture('colour', paint(wrapped)));
    const { MIRRORED_REPEAT, REPEAT } = TextureInfo.WrapMode;
    material
      .getBaseColorTextureInfo()
      ?.setWrapS(wrapped.mirrored ? MIRRORED_REPEAT : REPEAT)
      .setWrapT(MIRRORED_REPEAT);
  }
  if (plan) {
    const { min, max } = bounds;
    const colour = paintJpeg(plan.size, (u, v) =>
      plan.colourAt(MathUtils.lerp(min.x, max.x, u), MathUtils.lerp(min.z, max.z, v)),
    );
    const shadows = paintJpeg(plan.shadowSize, (_u, _v, texel) => {
      const grey = 255 * deepen(daylight[texel]);
      return [grey, grey, grey];
    });
    material.setBaseColorTexture(texture('colour', colour)).setOcclusionTexture(texture('shadows', shadows));
  }
  return material;
}
