import type { GLTF } from '@gltf-transform/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkModelSize, MAX_MODEL_BYTES } from '../../../src/io/gltf/read-model.ts';
import { InputError } from '../../../src/physics/input-error.ts';
import { glbOf, jsonBytes, readBytes, square, squareGltf } from './documents.ts';

const text = (content: string) => new TextEncoder().encode(content);
const glb = await glbOf(square());

async function expectRefusal(reading: Promise<unknown>, message: RegExp) {
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
}

test.each([
  ['an empty file', text(''), /model is empty/],
  ['an OBJ file', text('v 0 0 0'), /not a glTF model/],
  ['a zip archive', text('PK\u0003\u0004'), /zip archive/],
  ['other JSON', jsonBytes({ frets: 20 }), /JSON, but not a glTF/],
  ['broken JSON', text('{"asset":'), /JSON is malformed/],
  ['a glTF 1 text', jsonBytes({ asset: { version: '1.0' } }), /is glTF 1/],
  ['a glTF 1 binary', glb.with(4, 1), /is glTF 1/],
  ['half a download', glb.subarray(0, 100), /cut short, at 100 of/],
  ['an empty scene', jsonBytes({ asset: { version: '2.0' } }), /no triangles/],
])('%s is refused by name', (_, bytes, message) => expectRefusal(readBytes(bytes), message));

test.each<[string, (json: Required<GLTF.IGLTF>) => unknown, RegExp]>([
  ['a missing buffer', (json) => (json.buffers[0].uri = 'lost.bin'), /"lost.bin", which is missing/],
  [
    'a remote buffer',
    (json) => (json.buffers[0].uri = 'https://example.invalid/a.bin'),
    /a.bin.*not followed/,
  ],
  ['a short buffer', (json) => (json.buffers[0].byteLength = 9999), /square.bin is cut short/],
  ['a view outside its buffer', (json) => (json.bufferViews[0].byteOffset = 9999), /outside its buffer/],
  ['an absurd count', (json) => (json.accessors[0].count = 1e9), /more data than its buffer view/],
  ['a negative count', (json) => (json.accessors[0].count = -1), /impossible count/],
  [
    'a huge accessor with no data',
    (json) => json.accessors.push({ type: 'VEC3', componentType: 5126, count: 1e8 }),
    /far more data than it holds/,
  ],
  ['an index with no vertex', (json) => (json.accessors[0].count = 3), /vertex that does not exist/],
  ['a loop of nodes', (json) => (json.nodes[0].children = [0]), /own ancestors/],
  ['an unknown compression', (json) => (json.extensionsRequired = ['ACME_squash']), /extension ACME_squash/],
  [
    'half a million instances',
    (json) => {
      const TRANSLATION = json.accessors.push({ type: 'VEC3', componentType: 5126, count: 490_000 }) - 1;
      json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
    },
    /limit is 20000 parts/,
  ],
  [
    'a crowd of empty nodes',
    (json) => json.nodes.push(...Array.from({ length: 30_000 }, () => ({}))),
    /limit is 20000 parts/,
  ],
  [
    'a few copies of a large mesh',
    (json) => {
      json.accessors[0] = { type: 'VEC3', componentType: 5126, count: 1e5 };
      json.nodes = Array.from({ length: 100 }, () => ({ mesh: 0 }));
    },
    /copies of others/,
  ],
  [
    'a mesh drawn without bound',
    (json) => {
      json.accessors[0] = { type: 'VEC3', componentType: 5126, count: 1e6 };
      json.nodes = Array.from({ length: 1000 }, () => ({ mesh: 0 }));
      json.scenes[0].nodes = [...json.nodes.keys()];
    },
    /draws too much/,
  ],
])('a model with %s is refused by name', async (_, edit, message) => {
  const { gltf, bin } = await squareGltf(edit);
  await expectRefusal(
    readBytes(gltf, async (path) => (path === 'square.bin' ? bin : undefined)),
    message,
  );
});

test('the size limit is 200 MB', () => {
  expect(() => checkModelSize('big.glb', MAX_MODEL_BYTES)).not.toThrow();
  expect(() => checkModelSize('big.glb', MAX_MODEL_BYTES + 1)).toThrow(
    /big.glb is too large: 201 MB.*200 MB/,
  );
});

test('a file with any one byte changed is read, or refused in one line', async () => {
  const anyByte = fc.oneof(fc.nat(255), fc.integer({ min: '0'.charCodeAt(0), max: '9'.charCodeAt(0) }));
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(glb.length - 1)), anyByte, async (at, byte) => {
      await readBytes(glb.with(at, byte)).catch((error: unknown) => {
        expect(error).toBeInstanceOf(InputError);
        expect(String(error)).not.toContain('\n');
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
