import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { Box3, DoubleSide, Mesh, MeshBasicMaterial, BufferGeometry, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { GUITARS } from '../../assets/guitar/guitars/index.ts';
import { measureFretsInFile } from '../../src/io/mesh/read-model-file.ts';

const NOTES = ['low-e', 'a', 'd', 'g', 'b', 'high-e'];
const io = new NodeIO().registerExtensions([KHRMeshQuantization]);

/** A generated file, measured in millimetres. */
async function open(name: string) {
  const path = fileURLToPath(new URL(`../../assets/guitar/${name}.glb`, import.meta.url));
  const bytes = new Uint8Array(readFileSync(path));
  const nodes = (await io.readBinary(bytes)).getRoot().listNodes();
  const primitiveOf = (part: string) =>
    nodes
      .find((node) => node.getName() === part)
      ?.getMesh()
      ?.listPrimitives()[0];
  const indicesOf = (part: string) => Array.from(primitiveOf(part)?.getIndices()?.getArray() ?? []);
  const verticesOf = (part: string) => {
    const values = primitiveOf(part)?.getAttribute('POSITION')?.getArray() ?? [];
    return Array.from({ length: values.length / 3 }, (_, index) =>
      new Vector3().fromArray(values, 3 * index).multiplyScalar(1000),
    );
  };
  const boundsOf = (part: string, keep: (vertex: Vector3) => boolean = () => true) =>
    new Box3().setFromPoints(verticesOf(part).filter(keep));
  /** The height of a part's upper surface. */
  const heightOf = (part: string, x: number, z: number) => {
    const geometry = new BufferGeometry().setFromPoints(verticesOf(part)).setIndex(indicesOf(part));
    const ray = new Raycaster(new Vector3(x, 100, z), new Vector3(0, -1, 0));
    return ray.intersectObject(new Mesh(geometry, new MeshBasicMaterial({ side: DoubleSide })))[0].point.y;
  };
  return { name, path, bytes, nodes, indicesOf, verticesOf, boundsOf, heightOf };
}

const sizeOf = (bounds: Box3) => bounds.getSize(new Vector3());
const centreOf = (bounds: Box3) => bounds.getCenter(new Vector3());

const [steelString, classical, electric] = await Promise.all(['guitar', 'classical', 'electric'].map(open));

const MODELS = [
  {
    ...steelString,
    scale: 647.7,
    frets: 20,
    nutWidth: 44,
    action: [2.4, 1.8],
    gauges: [0.053, 0.042, 0.032, 0.024, 0.016, 0.012],
    nut: 'nut-and-saddle',
    saddle: 'nut-and-saddle',
  },
  {
    ...classical,
    scale: 650,
    frets: 19,
    nutWidth: 52,
    action: [4, 3],
    gauges: [0.043, 0.035, 0.029, 0.04, 0.032, 0.028],
    nut: 'nut-and-saddle',
    saddle: 'nut-and-saddle',
  },
  {
    ...electric,
    scale: 647.7,
    frets: 22,
    nutWidth: 42.5,
    action: [2, 1.6],
    gauges: [0.046, 0.036, 0.026, 0.017, 0.013, 0.01],
    nut: 'nut',
    saddle: 'bridge',
  },
];

it('checks every guitar that the generator makes', () => {
  expect(MODELS.map(({ name }) => name)).toEqual(Object.keys(GUITARS));
});

describe.each(MODELS)('$name', (model) => {
  const { name, bytes, nodes, scale, verticesOf, boundsOf, heightOf } = model;

  it('is valid glTF within its budgets', async () => {
    const { issues, info } = await validateBytes(bytes);
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    expect(bytes.length).toBeLessThanOrEqual(1_500_000);
    expect(info.totalTriangleCount).toBeLessThanOrEqual(140_000);
    // The floor shadow takes the 24th.
    expect(info.drawCallCount).toBeLessThanOrEqual(23);
  });

  it('has no node transforms, and no extras that could give positions away', () => {
    for (const node of nodes) {
      expect(node.getWorldMatrix()).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
      expect(node.getExtras()).toEqual({});
    }
  });

  it('holds the geometry that the generator makes now (else run `npm run guitar`)', () => {
    const parts = GUITARS[name]();
    expect(nodes.map((node) => node.getName())).toEqual(parts.map((part) => part.name));
    for (const part of parts) {
      const { position } = part.geometry.attributes;
      const errors = verticesOf(part.name).map((vertex, index) =>
        vertex.distanceTo(new Vector3().fromBufferAttribute(position, index)),
      );
      expect(errors, part.name).toHaveLength(position.count);
      expect(Math.max(...errors), part.name).toBeLessThan(0.001);
      expect(model.indicesOf(part.name).join(), part.name).toBe(part.geometry.index?.array.join());
    }
  });

  it('has its frets, nut and saddle measured within 0.01 mm of their places', async () => {
    const { frets, nut, saddle, scaleLength, frame } = await measureFretsInFile(model.path);
    const errorAt = (fromZero: number, idealX: number) =>
      Math.abs(1000 * (frame.origin[0] + fromZero * frame.along[0]) - idealX);
    expect(frets).toHaveLength(model.frets);
    frets.forEach(({ distance }, index) =>
      expect(errorAt(distance, scale / 2 ** ((index + 1) / 12))).toBeLessThan(0.01),
    );
    expect(errorAt(nut?.offset ?? NaN, scale)).toBeLessThan(0.01);
    expect(errorAt(scaleLength + (saddle?.offset ?? NaN), 0)).toBeLessThan(0.01);
    expect(sizeOf(boundsOf(model.nut, ({ x }) => x > 100)).z).toBeCloseTo(model.nutWidth, 1);
  });

  it.each(NOTES)('has a %s string of its gauge, from the saddle to a slot in the nut', (note) => {
    const index = NOTES.indexOf(note);
    const string = `string-${note}`;
    expect(verticesOf(string).filter(({ x }) => x > 0.1 && x < scale - 0.1)).toEqual([]);
    const [saddleEnd, nutEnd] = [boundsOf(string, ({ x }) => x < 100), boundsOf(string, ({ x }) => x > 100)];
    const [from, to] = [saddleEnd, nutEnd].map(centreOf);
    expect(from.x).toBeCloseTo(0, 2);
    expect(to.x).toBeCloseTo(scale, 2);
    expect(Math.sign(to.z)).toBe(index < 3 ? -1 : 1);
    expect(sizeOf(nutEnd).y).toBeCloseTo(25.4 * model.gauges[index], 2);

    expect(heightOf(model.saddle, 0, from.z)).toBeCloseTo(saddleEnd.min.y, 1);
    expect(heightOf(model.nut, scale + 0.2, to.z)).toBeCloseTo(nutEnd.min.y, 1);
    for (const side of [-2, 2]) expect(heightOf(model.nut, scale + 0.5, to.z + side)).toBeGreaterThan(to.y);

    const [bass, treble] = model.action;
    const action = (saddleEnd.min.y + nutEnd.min.y) / 2 - heightOf('frets', scale / 2, (from.z + to.z) / 2);
    expect(action).toBeCloseTo(bass + ((treble - bass) * index) / 5, 1);
  });
});

describe('the bodies', () => {
  it('give the steel-string the sizes of an orchestra model', () => {
    const { boundsOf } = steelString;
    const body = boundsOf('binding');
    expect(sizeOf(body).round().toArray()).toEqual([495, 105, 381]);
    expect(sizeOf(boundsOf('binding', ({ x }) => x > 150)).z).toBeCloseTo(286, 0);
    expect(sizeOf(boundsOf('binding', ({ x }) => Math.abs(x - 102) < 3)).z).toBeCloseTo(235, 0);
    expect(body.max.x).toBeCloseTo(647.7 / 2 ** (14 / 12), 1);
    expect(sizeOf(boundsOf('top', ({ y }) => y < -2)).x).toBeCloseTo(98, 1);
    expect(boundsOf('pickguard').min.z).toBeGreaterThan(0);
  });

  it('leave 12 frets of the classical clear, on a flat board', () => {
    const body = classical.boundsOf('binding');
    expect(sizeOf(body).round().toArray()).toEqual([485, 101, 368]);
    expect(body.max.x).toBeCloseTo(325, 1);
    expect(classical.heightOf('fingerboard', 400, 25)).toBeCloseTo(
      classical.heightOf('fingerboard', 400, 0),
      3,
    );
  });

  it("meet the electric's neck at fret 17", () => {
    const underNeck = electric.boundsOf('back-and-sides', ({ z }) => Math.abs(z) < 5);
    expect(underNeck.max.x).toBeCloseTo(647.7 / 2 ** (17 / 12), 0);
  });

  it.each([162, 98, 41])("carry a row of the electric's pole pieces %i mm from the saddle", (fromSaddle) => {
    const poles = electric.boundsOf(
      'hardware',
      ({ x, y, z }) => Math.abs(x - fromSaddle) < 12 && y > 5 && Math.abs(z) < 32,
    );
    expect(centreOf(poles).x).toBeCloseTo(fromSaddle, 1);
  });
});
