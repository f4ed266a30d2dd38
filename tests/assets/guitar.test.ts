import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { assembleGuitar } from '../../assets/guitar/assemble.ts';

const bytes = new Uint8Array(readFileSync(new URL('../../assets/guitar/guitar.glb', import.meta.url)));
const document = await new NodeIO().registerExtensions([KHRMeshQuantization]).readBinary(bytes);
const nodes = document.getRoot().listNodes();

function primitiveOf(name: string) {
  return nodes
    .find((node) => node.getName() === name)
    ?.getMesh()
    ?.listPrimitives()[0];
}

/** A node's vertices in millimetres. */
function verticesOf(name: string): Vector3[] {
  const values = primitiveOf(name)?.getAttribute('POSITION')?.getArray() ?? [];
  return Array.from({ length: values.length / 3 }, (_, index) =>
    new Vector3().fromArray(values, 3 * index).multiplyScalar(1000),
  );
}

function boundsOf(name: string, keep: (vertex: Vector3) => boolean = () => true): Box3 {
  return new Box3().setFromPoints(verticesOf(name).filter(keep));
}

const sizeOf = (bounds: Box3) => bounds.getSize(new Vector3());
const centreOf = (bounds: Box3) => bounds.getCenter(new Vector3());
const idealFretX = (fret: number) => 647.7 / 2 ** (fret / 12);
const fretBounds = (fret: number) => boundsOf('frets', ({ x }) => Math.abs(x - idealFretX(fret)) < 4);

describe('guitar.glb', () => {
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
    const parts = assembleGuitar();
    expect(nodes.map((node) => node.getName())).toEqual(parts.map(({ name }) => name));
    for (const { name, geometry } of parts) {
      const { position } = geometry.attributes;
      const errors = verticesOf(name).map((vertex, index) =>
        vertex.distanceTo(new Vector3().fromBufferAttribute(position, index)),
      );
      expect(errors, name).toHaveLength(position.count);
      expect(Math.max(...errors), name).toBeLessThan(0.001);
      expect(primitiveOf(name)?.getIndices()?.getArray()?.join(), name).toBe(geometry.index?.array.join());
    }
  });
});

describe('the guitar, measured from its vertices', () => {
  it('has the body of an orchestra model', () => {
    const body = boundsOf('binding');
    expect(sizeOf(body).x).toBeCloseTo(495, 0);
    expect(sizeOf(body).y).toBeCloseTo(105, 0);
    expect(sizeOf(body).z).toBeCloseTo(381, 0);
    expect(sizeOf(boundsOf('binding', ({ x }) => x > 150)).z).toBeCloseTo(286, 0);
    expect(sizeOf(boundsOf('binding', ({ x }) => Math.abs(x - 102) < 3)).z).toBeCloseTo(235, 0);
    expect(body.max.x).toBeCloseTo(idealFretX(14), 1);
    expect(sizeOf(boundsOf('top', ({ y }) => y < -2)).x).toBeCloseTo(98, 1);
    expect(boundsOf('pickguard').min.z).toBeGreaterThan(0);
  });

  it('has a saddle crown at 0 and a 44 mm nut at 647.7 mm', () => {
    const saddle = verticesOf('nut-and-saddle').filter(({ x }) => x < 100);
    expect(saddle.reduce((highest, vertex) => (vertex.y > highest.y ? vertex : highest)).x).toBeCloseTo(0, 3);
    const nut = boundsOf('nut-and-saddle', ({ x }) => x > 100);
    expect(nut.min.x).toBeCloseTo(647.7, 3);
    expect(sizeOf(nut).z).toBeCloseTo(44, 1);
  });

  it('has 20 equal-tempered frets and no others', () => {
    for (let fret = 1; fret <= 20; fret++)
      expect(centreOf(fretBounds(fret)).x).toBeCloseTo(idealFretX(fret), 3);
    expect(boundsOf('frets').min.x).toBe(fretBounds(20).min.x);
  });

  it.each([
    ['low-e', 0.053, -1],
    ['a', 0.042, -1],
    ['d', 0.032, -1],
    ['g', 0.024, 1],
    ['b', 0.016, 1],
    ['high-e', 0.012, 1],
  ])('has a %s string of its gauge from saddle to nut, with a low action', (note, inches, side) => {
    const saddleEnd = boundsOf(`string-${note}`, ({ x }) => x < 100);
    const nutEnd = boundsOf(`string-${note}`, ({ x }) => x > 100);
    expect(centreOf(saddleEnd).x).toBeCloseTo(0, 2);
    expect(centreOf(nutEnd).x).toBeCloseTo(647.7, 2);
    expect(Math.sign(centreOf(nutEnd).z)).toBe(side);
    expect(sizeOf(nutEnd).y).toBeCloseTo(25.4 * inches, 2);
    // Measured from the fret's highest point, which is up to 0.7 mm above its ends.
    const action = (saddleEnd.min.y + nutEnd.min.y) / 2 - fretBounds(12).max.y;
    expect(action).toBeGreaterThan(1);
    expect(action).toBeLessThan(2.5);
  });
});
