import wasmUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** Draco's decoder, from the app's own files. */
export async function loadDraco(): Promise<unknown> {
  return createDecoder({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() });
}
