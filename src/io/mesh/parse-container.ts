import type { GLTF } from '@gltf-transform/core';
import { InputError } from '../../physics/input-error.ts';
import { damagedModel, zippedModel } from './model-source.ts';

export interface Container {
  readonly json: GLTF.IGLTF;
  /** A GLB's own buffer. */
  readonly binary?: Uint8Array;
}

const GLB_MAGIC = 'glTF';
const ZIP_MAGIC = 'PK\u0003\u0004';
const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
/** Enough to see past the white space before a JSON text. */
const OPENING_BYTES = 1024;

/** Splits a .glb or .gltf, told apart by content, into its JSON and its buffer. */
export function parseContainer(name: string, bytes: Uint8Array): Container {
  if (bytes.length === 0) throw new InputError(`${name} is empty.`);
  const opening = new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES));
  if (opening.startsWith(GLB_MAGIC)) return parseGlb(name, bytes);
  if (opening.trimStart().startsWith('{')) return { json: parseJson(name, bytes) };
  if (opening.startsWith(ZIP_MAGIC)) throw zippedModel(name);
  throw new InputError(`${name} is not a glTF model (.glb or .gltf).`);
}

function parseGlb(name: string, bytes: Uint8Array): Container {
  if (bytes.length < GLB_HEADER_BYTES) throw damagedModel(name, 'it is cut short inside its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkVersion(name, String(view.getUint32(4, true)));
  const length = view.getUint32(8, true);
  if (length > bytes.length)
    throw damagedModel(name, `it is cut short, at ${bytes.length} of ${length} bytes`);

  const readChunk = (offset: number, type: number): Uint8Array | undefined => {
    const start = offset + CHUNK_HEADER_BYTES;
    if (start > length || view.getUint32(offset + 4, true) !== type) return undefined;
    const end = start + view.getUint32(offset, true);
    if (end > length) throw damagedModel(name, 'a chunk runs past the end of the file');
    return bytes.subarray(start, end);
  };
  const text = readChunk(GLB_HEADER_BYTES, JSON_CHUNK);
  if (!text) throw damagedModel(name, 'it has no JSON chunk');
  const binary = readChunk(GLB_HEADER_BYTES + CHUNK_HEADER_BYTES + text.length, BINARY_CHUNK);
  return { json: parseJson(name, text), binary };
}

function parseJson(name: string, bytes: Uint8Array): GLTF.IGLTF {
  let json: Partial<GLTF.IGLTF> | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes)) as Partial<GLTF.IGLTF> | null;
  } catch {
    throw damagedModel(name, 'its JSON is malformed or cut short');
  }
  if (!json?.asset?.version) throw new InputError(`${name} is JSON, but not a glTF model.`);
  checkVersion(name, String(json.asset.version));
  // Minor versions are compatible by the specification, but the reader accepts only this spelling.
  return { ...json, asset: { version: '2.0' } };
}

function checkVersion(name: string, version: string): void {
  const major = Number.parseInt(version, 10);
  if (major !== 2) throw new InputError(`${name} is glTF ${major}, and only glTF 2 can be read.`);
}
