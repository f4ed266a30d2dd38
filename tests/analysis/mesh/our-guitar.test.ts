import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { againstString } from '../../../src/analysis/mesh/against-string.ts';
import { measureFrets } from '../../../src/analysis/mesh/measure-frets.ts';
import { readModelFile } from '../../../src/io/mesh/read-model-file.ts';
import { glbOf, io, readBytes } from '../../io/mesh/documents.ts';
import { anyPose, transformed, triangleSoup } from './meshes.ts';
import { syntheticNeck } from './synthetic-neck.ts';

const PATH = 'assets/guitar/guitar.glb';
const LENGTH = 0.6477;
const TOLERANCE = 0.05e-3;

const { meshes } = await readModelFile(PATH);
const report = measureFrets(meshes);

test('nut, saddle and twenty frets are within 0.05 mm of equal temperament', () => {
  expect(report.frets).toHaveLength(20);
  expect(Math.abs(report.scaleLength - LENGTH)).toBeLessThan(TOLERANCE);
  expect(againstString(report, LENGTH).worstError).toBeLessThan(TOLERANCE);
  expect(structuredClone(report)).toEqual(report);
});

test('the frets follow the length of the string', () => {
  const { frets, soundingRatios } = againstString(report, 1.2);
  expect(frets[11].distance).toBeCloseTo(0.6, 4);
  expect(soundingRatios).toHaveLength(21);
  soundingRatios.forEach((ratio, fret) => expect(ratio).toBeCloseTo(2 ** (-fret / 12), 4));
});

test('no string is laid on a guitar without a saddle', () => {
  expect(() => againstString(measureFrets(syntheticNeck({ saddle: false })), 1)).toThrow(
    /saddle was not found/,
  );
});

test('it measures the same in any pose, as one soup of triangles', () => {
  const soup = triangleSoup(meshes);
  fc.assert(
    fc.property(anyPose, ({ matrix }) => {
      const { frets, worstError } = againstString(measureFrets(transformed([soup], matrix)), LENGTH);
      expect(frets).toHaveLength(20);
      expect(worstError).toBeLessThan(TOLERANCE);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test.each([1, 7, 20])(
  'in a copy of the file with fret %i moved by 1 mm, exactly that fret is reported',
  async (moved) => {
    const shift = 1e-3;
    const fretX = LENGTH * 2 ** (-moved / 12);
    const document = await io.readBinary(await readFile(PATH));
    // The file is in metres, with the saddle at x = 0 and the nut toward +x.
    const frets = document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === 'frets');
    const position = frets?.getMesh()?.listPrimitives()[0].getAttribute('POSITION');
    if (!frets || !position) throw new Error('The guitar has no node of frets to edit.');
    const [scale, offset] = [frets.getWorldMatrix()[0], frets.getWorldMatrix()[12]];
    const points = Array.from({ length: position.getCount() }, (_, vertex) =>
      position.getElement(vertex, [0, 0, 0]),
    );
    for (const point of points)
      if (Math.abs(point[0] * scale + offset - fretX) < 3e-3) point[0] -= shift / scale;
    position.setNormalized(false).setArray(Float32Array.from(points.flat()));

    const copy = measureFrets((await readBytes(await glbOf(document))).meshes);
    for (const { frets: places } of [copy, againstString(copy, LENGTH)]) {
      expect(places).toHaveLength(20);
      for (const { fret, error } of places)
        expect(Math.abs(error - (fret === moved ? shift : 0))).toBeLessThan(TOLERANCE);
    }
  },
);
