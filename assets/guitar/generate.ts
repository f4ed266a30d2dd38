import { fileURLToPath } from 'node:url';
import { Document, NodeIO } from '@gltf-transform/core';
import { Color } from 'three';
import { assembleGuitar } from './assemble.ts';
import { type Finish, FINISHES } from './finishes.ts';

const document = new Document();
const buffer = document.createBuffer();
const scene = document.createScene('guitar');
document.getRoot().setDefaultScene(scene);
for (const { name, finish, geometry } of assembleGuitar()) {
  const { colour, roughness, metal }: Finish = FINISHES[finish];
  const { r, g, b } = new Color(colour);
  const material = document
    .createMaterial(finish)
    .setBaseColorFactor([r, g, b, 1])
    .setRoughnessFactor(roughness)
    .setMetallicFactor(metal ? 1 : 0);
  const { position, normal } = geometry.scale(0.001, 0.001, 0.001).attributes;
  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(document.createAccessor('', buffer).setArray(new Uint16Array(geometry.index?.array ?? [])))
    .setAttribute(
      'POSITION',
      document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(position.array)),
    )
    .setAttribute(
      'NORMAL',
      document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(normal.array)),
    );
  scene.addChild(document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive)));
}
await new NodeIO().write(fileURLToPath(new URL('guitar.glb', import.meta.url)), document);
