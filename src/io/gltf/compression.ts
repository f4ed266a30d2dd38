import type { GLTF } from '@gltf-transform/core';

// The names of the glTF extensions that need a decoder.
export const DRACO = 'KHR_draco_mesh_compression';
export const MESHOPT = 'EXT_meshopt_compression';

const KHRONOS_MESHOPT = 'KHR_meshopt_compression';

/** The decoder reads meshopt's Khronos successor too, but the reader knows only the older name. */
export function renameMeshopt(json: GLTF.IGLTF): void {
  const rename = (name: string): string => (name === KHRONOS_MESHOPT ? MESHOPT : name);
  json.extensionsUsed = json.extensionsUsed?.map(rename);
  json.extensionsRequired = json.extensionsRequired?.map(rename);
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])]) {
    if (extensions?.[KHRONOS_MESHOPT]) extensions[MESHOPT] = extensions[KHRONOS_MESHOPT];
  }
}
