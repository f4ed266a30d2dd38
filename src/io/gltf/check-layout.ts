import { Accessor, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { DRACO, MESHOPT } from './compression.ts';
import { damagedModel } from './model-source.ts';

interface ByteRange {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
}

interface MeshoptRange extends ByteRange {
  readonly count: number;
  readonly byteStride: number;
}

/** Compression stays well under this ratio; a file that claims more is lying about its counts. */
const MAX_EXPANSION = 300;
/** Without compression, accessors may still read some bytes twice. */
const MAX_REUSE = 4;
const MIN_UNPACKED_ALLOWANCE = 32e6;
const MAX_UNPACKED_BYTES = 1.5e9;

/** Checks what the reader takes on trust, before it allocates anything that the file asks for. */
export function checkLayout(name: string, document: JSONDocument): void {
  const stored = [...new Set(Object.values(document.resources))].reduce(
    (sum, bytes) => sum + bytes.length,
    0,
  );
  const unpacked = checkViews(name, document) + checkAccessors(name, document.json);
  const compressed = document.json.extensionsUsed?.some((used) => used === DRACO || used === MESHOPT);
  const allowance = Math.min(
    MAX_UNPACKED_BYTES,
    MIN_UNPACKED_ALLOWANCE + (compressed ? MAX_EXPANSION : MAX_REUSE) * stored,
  );
  if (!(unpacked <= allowance)) throw damagedModel(name, 'it declares far more data than it holds');
  checkHierarchy(name, document.json.nodes ?? []);
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

/** Gives the bytes that reading the views will allocate. */
function checkViews(name: string, { json, resources }: JSONDocument): number {
  let unpacked = 0;
  for (const [index, view] of (json.bufferViews ?? []).entries()) {
    const packed = view.extensions?.[MESHOPT] as MeshoptRange | undefined;
    const { buffer, byteOffset = 0, byteLength }: ByteRange = packed ?? view;
    const available = resources[json.buffers?.[buffer]?.uri ?? '']?.length ?? 0;
    if (!isCount(byteOffset) || !isCount(byteLength) || byteOffset + byteLength > available) {
      throw damagedModel(name, `buffer view ${index} lies outside its buffer`);
    }
    if (packed) unpacked += Math.abs(packed.count * packed.byteStride);
  }
  for (const { bufferView } of json.images ?? []) {
    if (bufferView !== undefined) unpacked += json.bufferViews?.[bufferView]?.byteLength ?? 0;
  }
  return unpacked;
}

/** Gives the bytes that reading the accessors will allocate. */
function checkAccessors(name: string, json: GLTF.IGLTF): number {
  let unpacked = 0;
  for (const [index, accessor] of (json.accessors ?? []).entries()) {
    const { count, bufferView, byteOffset = 0, sparse } = accessor;
    if (!isCount(count) || (sparse && !(sparse.count <= count))) {
      throw damagedModel(name, `accessor ${index} has an impossible count`);
    }
    const elementBytes =
      Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
    unpacked += count * elementBytes;
    if (bufferView === undefined) continue;
    const view = json.bufferViews?.[bufferView];
    const end = byteOffset + (count - 1) * (view?.byteStride ?? elementBytes) + elementBytes;
    if (!view || !isCount(byteOffset) || !(end <= view.byteLength)) {
      throw damagedModel(name, `accessor ${index} declares more data than its buffer view holds`);
    }
  }
  return unpacked;
}

function checkHierarchy(name: string, nodes: readonly GLTF.INode[]): void {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  for (const child of children) {
    if (!nodes[child]) throw damagedModel(name, `it refers to node ${child}, which it does not have`);
  }
  // A set visits what is added while it is walked; nodes in a loop hang from no root.
  const reached = new Set([...nodes.keys()].filter((index) => !children.has(index)));
  for (const index of reached) for (const child of nodes[index].children ?? []) reached.add(child);
  if (reached.size < nodes.length) throw damagedModel(name, 'its nodes are their own ancestors');
}
