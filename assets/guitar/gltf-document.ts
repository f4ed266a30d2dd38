import { type Accessor, Document, type GLTF, Logger, type Primitive } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { quantize } from '@gltf-transform/functions';
import { MathUtils } from 'three';
import { createMaterial } from './gltf-material.ts';
import type { Part } from './part.ts';
import { bakeShadows, planBounds } from './shadows/bake.ts';
import { mapTexture } from './shapes.ts';

const METRES_PER_MILLIMETRE = 0.001;
/** Light that bounces into the corners, which the bake does not follow. */
const BOUNCE_LIGHT = 0.22;

function createPrimitive(document: Document, part: Part, daylight: Float32Array): Primitive {
  const { plan, wrapped, normals, vertexShadows } = part.finish;
  const geometry = part.geometry.clone();
  const bounds = planBounds(geometry);
  const { min, max } = bounds;
  if (plan) {
    mapTexture(geometry, ({ x, z }) => [
      MathUtils.inverseLerp(min.x, max.x, x),
      MathUtils.inverseLerp(min.z, max.z, z),
    ]);
  }
  if (normals) geometry.computeTangents();

  const accessor = (type: GLTF.AccessorType, values: ArrayLike<number>): Accessor =>
    document.createAccessor().setType(type).setArray(Float32Array.from(values));
  const { position, normal, uv, tangent } = geometry.attributes;
  const material = document
    .getRoot()
    .listMaterials()
    .find((made) => made.getName() === part.finish.name);
  const primitive = document
    .createPrimitive()
    .setMaterial(material ?? createMaterial(document, part.finish, bounds, daylight))
    .setIndices(document.createAccessor().setArray(Uint16Array.from(geometry.index?.array ?? [])))
    .setAttribute(
      'POSITION',
      accessor(
        'VEC3',
        position.array.map((value) => value * METRES_PER_MILLIMETRE),
      ),
    )
    .setAttribute('NORMAL', accessor('VEC3', normal.array));
  if (plan ?? wrapped) primitive.setAttribute('TEXCOORD_0', accessor('VEC2', uv.array));
  if (normals) primitive.setAttribute('TANGENT', accessor('VEC4', tangent.array));
  if (vertexShadows) {
    const greys = [...daylight].flatMap((light) =>
      Array<number>(3).fill(MathUtils.lerp(BOUNCE_LIGHT, 1, light)),
    );
    primitive.setAttribute('COLOR_0', accessor('VEC3', greys));
  }
  return primitive;
}

export async function createDocument(parts: Part[]): Promise<Document> {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.WARN));
  document.createBuffer();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const scene = document.createScene('guitar');
  document.getRoot().setDefaultScene(scene);
  const daylight = bakeShadows(parts);
  parts.forEach((part, index) => {
    const mesh = document
      .createMesh(part.name)
      .addPrimitive(createPrimitive(document, part, daylight[index]));
    scene.addChild(document.createNode(part.name).setMesh(mesh));
  });
  // Positions stay as floats, with no node transforms: the frets are measured from them.
  return document.transform(quantize({ pattern: /^(NORMAL|TANGENT|COLOR_0)$/, quantizeNormal: 16 }));
}
