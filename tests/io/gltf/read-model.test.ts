import { type Document, Primitive, type Transform } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  KHRMaterialsPBRSpecularGlossiness,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import { draco, meshopt, quantize } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import { Box3, Triangle, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test, vi } from 'vitest';
import { measureFrets } from '../../../src/analysis/frets/measure-frets.ts';
import type { TriangleMesh } from '../../../src/analysis/frets/types.ts';
import { readModel } from '../../../src/io/gltf/read-model.ts';
import { syntheticNeck } from '../../analysis/frets/synthetic-neck.ts';
import { documentOf, glbOf, io, readBytes, square, squareGltf } from './documents.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

const meshesOf = async (document: Document) => (await readBytes(await glbOf(document))).meshes;
const nodeOf = (document: Document) => document.getRoot().listNodes()[0];
const primitiveOf = (document: Document) => document.getRoot().listMeshes()[0].listPrimitives()[0];
const vec = (
  document: Document,
  type: 'VEC3' | 'VEC4',
  array: Float32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>,
) => document.createAccessor('', document.getRoot().listBuffers()[0]).setType(type).setArray(array);
const cornerOf = ({ positions }: TriangleMesh) =>
  [...positions.subarray(9)].map((value) => +value.toFixed(6));

/** The z of each triangle's normal. */
function facings({ positions, indices }: TriangleMesh): number[] {
  const point = (corner: number) => new Vector3().fromArray(positions, 3 * indices[corner]);
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    Math.round(new Triangle(point(3 * i), point(3 * i + 1), point(3 * i + 2)).getNormal(new Vector3()).z),
  );
}

describe('geometry', () => {
  test('is placed by nested nodes', async () => {
    const document = square();
    const parent = document
      .createNode()
      .setTranslation([10, 0, 0])
      .setRotation([0, 0, Math.SQRT1_2, Math.SQRT1_2]);
    document
      .getRoot()
      .listScenes()[0]
      .addChild(parent.addChild(nodeOf(document).setScale([2, 3, 1])));
    expect((await meshesOf(document)).map(cornerOf)).toEqual([[7, 2, 0]]);
  });

  test('still faces outward in a mirrored node', async () => {
    const document = square();
    nodeOf(document).setScale([-1, 1, 1]);
    expect(facings((await meshesOf(document))[0])).toEqual([1, 1]);
  });

  test('is repeated for each instance', async () => {
    const document = square();
    const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    instances.setAttribute('TRANSLATION', vec(document, 'VEC3', Float32Array.of(0, 0, 1, 0, 0, 2)));
    nodeOf(document).setScale([2, 2, 2]).setExtension('EXT_mesh_gpu_instancing', instances);
    expect((await meshesOf(document)).map(cornerOf)).toEqual([
      [2, 2, 2],
      [2, 2, 4],
    ]);
  });

  test('follows its joints, and not its own node, when skinned', async () => {
    const document = square();
    const joint = document.createNode().setTranslation([0, 0, 5]);
    document.getRoot().listScenes()[0].addChild(joint);
    nodeOf(document).setTranslation([9, 9, 9]).setSkin(document.createSkin().addJoint(joint));
    primitiveOf(document)
      .setAttribute('JOINTS_0', vec(document, 'VEC4', new Uint8Array(16)))
      .setAttribute('WEIGHTS_0', vec(document, 'VEC4', new Float32Array(16).fill(0.25)));
    expect((await meshesOf(document)).map(cornerOf)).toEqual([[1, 1, 5]]);
  });

  test.each([
    ['strip', Primitive.Mode.TRIANGLE_STRIP, [1, 1]],
    ['fan', Primitive.Mode.TRIANGLE_FAN, [1, -1]],
    ['list', Primitive.Mode.TRIANGLES, [1]],
  ])('comes from an unindexed %s', async (_, mode, expected) => {
    const document = square();
    primitiveOf(document).setIndices(null).setMode(mode);
    expect(facings((await meshesOf(document))[0])).toEqual(expected);
  });
});

describe('compression', () => {
  test.each<[string, Transform]>([
    ['quantised', quantize()],
    ['meshopt', meshopt({ encoder: MeshoptEncoder })],
    ['Draco', draco()],
  ])('a %s model is measured, and its plain copy needs no decoder', async (_, compress) => {
    const model = await readBytes(await glbOf(await documentOf(syntheticNeck()).transform(compress)));
    const report = measureFrets(model.meshes);
    expect(report.frets).toHaveLength(22);
    expect(report.scaleLength).toBeCloseTo(648, 1);

    const { scene } = await new GLTFLoader().parseAsync((await model.toPlainGlb()).slice().buffer, '');
    expect(new Box3().setFromObject(scene).max.x).toBeCloseTo(1.3 * 648, 0);
  });

  test('meshopt is read under its Khronos name', async () => {
    const glb = await glbOf(await square().transform(meshopt({ encoder: MeshoptEncoder })));
    const renamed = Buffer.from(
      Buffer.from(glb).toString('latin1').replaceAll('EXT_meshopt', 'KHR_meshopt'),
      'latin1',
    );
    expect(facings((await readBytes(renamed)).meshes[0])).toEqual([1, 1]);
  });

  test('the Draco decoder is not loaded for other files', async () => {
    const decoders = { draco: vi.fn() };
    await readModel({ name: 'model', bytes: await glbOf(square()) }, decoders);
    expect(decoders.draco).not.toHaveBeenCalled();
  });
});

describe('side files', () => {
  test('a buffer may be a data URI', async () => {
    const { bin } = await squareGltf();
    const { gltf } = await squareGltf((json) => {
      json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(bin).toString('base64')}`;
    });
    expect((await readBytes(gltf)).meshes.map(cornerOf)).toEqual([[1, 1, 0]]);
  });

  test('only relative paths are asked for, and textures that cannot be had are dropped', async () => {
    const uris = [
      'wood%20grain.png',
      'lost.png',
      'https://example.invalid/a.png',
      '/a.png',
      'file:///a.png',
      '%2Fa.png',
    ];
    const { gltf, bin } = await squareGltf((json) => {
      json.images = uris.map((uri) => ({ uri }));
      json.textures = [...uris.map((_, source) => ({ source })), {}];
      json.materials = json.textures.map((_, index) => ({ emissiveTexture: { index } }));
    });
    const files: Record<string, Uint8Array> = { 'square.bin': bin, 'wood grain.png': PNG };
    const resolve = vi.fn(async (path: string) => files[path]);
    const model = await readBytes(gltf, resolve);
    expect(resolve.mock.calls.flat()).toEqual(['square.bin', 'wood grain.png', 'lost.png']);

    const { json } = await io.binaryToJSON(await model.toPlainGlb());
    expect(json.images).toEqual([{ mimeType: 'image/png', bufferView: expect.any(Number) }]);
    expect(json.materials?.filter((material) => material.emissiveTexture)).toHaveLength(1);
  });

  test('a KTX2 texture gives way to the PNG that the file offers in its place', async () => {
    const png = Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex');
    const { gltf, bin } = await squareGltf((json) => {
      json.extensionsUsed = ['KHR_texture_basisu'];
      json.images = [{ uri: 'wood.png' }, { uri: 'wood.ktx2' }];
      json.textures = [{ source: 0, extensions: { KHR_texture_basisu: { source: 1 } } }];
      json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
      json.meshes[0].primitives[0].material = 0;
    });
    const files = { 'square.bin': bin, 'wood.png': png, 'wood.ktx2': new Uint8Array(80) };
    const plain = await io.readBinary(
      await (await readBytes(gltf, async (path) => files[path])).toPlainGlb(),
    );
    const image = plain.getRoot().listMaterials()[0].getBaseColorTexture()?.getImage();
    expect(Buffer.from(image ?? [])).toEqual(png);
  });

  test('a KTX2 texture is dropped from the plain copy', async () => {
    const document = square();
    document.createExtension(KHRTextureBasisu).setRequired(true);
    const texture = document.createTexture().setMimeType('image/ktx2').setImage(new Uint8Array(80));
    primitiveOf(document).setMaterial(document.createMaterial().setBaseColorTexture(texture));
    const { json } = await io.binaryToJSON(await (await readBytes(await glbOf(document))).toPlainGlb());
    expect([json.images, json.extensionsUsed]).toEqual([undefined, undefined]);
  });
});

test('a specular-glossiness material keeps its colour in the plain copy', async () => {
  const document = square();
  const old = document.createExtension(KHRMaterialsPBRSpecularGlossiness).createPBRSpecularGlossiness();
  primitiveOf(document).setMaterial(
    document.createMaterial().setExtension(old.extensionName, old.setDiffuseFactor([1, 0, 0, 1])),
  );
  const { json } = await io.binaryToJSON(await (await readBytes(await glbOf(document))).toPlainGlb());
  expect(json.materials?.[0].pbrMetallicRoughness).toMatchObject({
    baseColorFactor: [1, 0, 0, 1],
    metallicFactor: 0,
  });
});
