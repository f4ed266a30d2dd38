import fc from 'fast-check';
import { Matrix4, SphereGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { measureFrets } from '../../../src/analysis/mesh/measure-frets.ts';
import type { FretReport } from '../../../src/analysis/mesh/types.ts';
import { InputError } from '../../../src/physics/input-error.ts';
import { anyPose, between, meshOf, transformed, triangleSoup } from './meshes.ts';
import { box, COMPENSATION, FRET_STYLES, INLAYS, NUTS, syntheticNeck } from './synthetic-neck.ts';

const SEED = 1;

const numbersOf = (report: FretReport) => report.frets.map(({ fret }) => fret);
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const anyInstrument = fc
  .constantFrom(
    { scale: 648, nutWidth: 43, most: 27 },
    { scale: 650, nutWidth: 52, most: 19 },
    { scale: 864, nutWidth: 38, most: 24 },
    { scale: 345, nutWidth: 35, most: 18 },
  )
  .chain(({ most, ...size }) => fc.integer({ min: 12, max: most }).map((frets) => ({ ...size, frets })));

describe('an exact neck', () => {
  test.each(FRET_STYLES)('with %s frets is measured in any pose, merged or not', (style) => {
    const anyTrim = fc.record({
      // A flat strip of inlay and a flat fret are the same thing.
      inlays: fc.constantFrom(...INLAYS.filter((inlays) => style !== 'quad' || inlays !== 'strips')),
      nut: fc.constantFrom(...NUTS),
      saddle: fc.boolean(),
      strings: fc.boolean(),
    });
    fc.assert(
      fc.property(
        anyInstrument,
        anyTrim,
        anyPose,
        fc.boolean(),
        (instrument, trim, { unit, matrix }, merged) => {
          const meshes = transformed(syntheticNeck({ ...instrument, ...trim, style }), matrix);
          const report = measureFrets(merged ? [triangleSoup(meshes)] : meshes.toReversed());

          expect(numbersOf(report)).toEqual(range(1, instrument.frets));
          expect(report.scaleLength / unit).toBeCloseTo(instrument.scale, 1);
          expect(report.rmsCents).toBeLessThan(0.1);
          expect(report.nut && report.nut.offset / unit).toEqual(
            trim.nut === 'none' ? null : expect.closeTo(0, 1),
          );
          expect(report.saddle && report.saddle.offset / unit).toEqual(
            trim.saddle ? expect.closeTo(COMPENSATION, 1) : null,
          );
          const { along, up } = report.frame;
          expect(new Vector3(1, 0, 0).transformDirection(matrix).dot(new Vector3(...along))).toBeCloseTo(
            1,
            5,
          );
          expect(new Vector3(0, 0, 1).transformDirection(matrix).dot(new Vector3(...up))).toBeCloseTo(1, 5);
        },
      ),
      { seed: SEED, numRuns: 12 },
    );
  });

  test('gives the frame and the ends of each crown in world space', () => {
    const { frame, frets } = measureFrets(syntheticNeck());
    const near = (point: number[]) => point.map((value) => expect.closeTo(value, 2));
    expect(frame.origin).toEqual(near([0, 0, 1.1]));
    expect(frets[11].ends).toEqual([near([324, -26.338, 1.1]), near([324, 26.338, 1.1])]);
  });

  test.each([
    ['short top frets', { shortFrets: 3 }, range(1, 22)],
    ['fanned frets', { fan: 0.3 }, range(1, 22)],
    ['a headstock level with the board', { flatHead: true }, range(1, 22)],
    [
      'welded frets, a narrow board and no nut',
      { style: 'welded', nutWidth: 29, nut: 'none' } as const,
      range(1, 22),
    ],
    ['no seventh fret', { missing: [7] }, [...range(1, 6), ...range(8, 22)]],
    ['no first fret', { missing: [1] }, range(2, 22)],
  ])('with %s is numbered rightly', (_, options, numbers) => {
    const report = measureFrets(syntheticNeck(options));
    expect(numbersOf(report)).toEqual(numbers);
    expect(report.scaleLength).toBeCloseTo(648, 1);
  });

  test('is found beside a ukulele, a grille, a floor and broken vertices', () => {
    const ukulele = transformed(
      syntheticNeck({ scale: 345, frets: 12 }),
      new Matrix4().makeTranslation(0, 400, 0),
    );
    const grille = range(1, 40).map((i) => meshOf(box(15 * i, 15 * i + 2, 50, 0, 1, -400)));
    const floor = meshOf(box(-5e4, 5e4, 1e5, -70, -60));
    const broken = {
      positions: Float64Array.of(NaN, 0, 0, 0, Infinity, 0, 1, 1, 1),
      indices: Uint32Array.of(0, 1, 2),
    };
    const report = measureFrets([...ukulele, ...grille, floor, broken, ...syntheticNeck()]);
    expect(report.frets).toHaveLength(22);
    expect(report.scaleLength).toBeCloseTo(648, 1);
  });
});

describe('an inexact neck', () => {
  test('spaced by eye gets the plain least-squares scale', () => {
    fc.assert(
      fc.property(fc.array(between(-1.5, 1.5), { minLength: 23, maxLength: 23 }), (errors) => {
        const report = measureFrets(syntheticNeck({ errors }));
        expect(numbersOf(report)).toEqual(range(1, 22));
        // The normal equations: the errors have no mean and no trend.
        expect(report.frets.reduce((sum, { error }) => sum + error, 0)).toBeCloseTo(0, 6);
        expect(report.frets.reduce((sum, { error, ideal }) => sum + error * ideal, 0)).toBeCloseTo(0, 4);
      }),
      { seed: SEED, numRuns: 20 },
    );
  });

  test('with two misplaced frets shows both in full, and no other', () => {
    const errors = range(0, 22).map((fret) => ({ 1: -2, 12: 1 })[fret] ?? 0);
    const { frets } = measureFrets(syntheticNeck({ errors }));
    for (const { fret, error } of frets) expect(error).toBeCloseTo(errors[fret], 3);
    expect(frets[11].cents).toBeCloseTo(1200 * Math.log2(324 / 323), 2);
  });
});

describe('a refusal names its cause', () => {
  const evenBars = range(1, 20).map((i) => meshOf(box(22 * i, 22 * i + 2, 50, 0, 1)));
  test.each([
    ['nothing', [], /no row of 10/],
    ['a ball', [meshOf(new SphereGeometry(1, 24, 24))], /no row of 10/],
    [
      'a fretless neck with block inlays',
      syntheticNeck({ missing: range(1, 22), inlays: 'blocks' }),
      /No frets/,
    ],
    ['evenly spaced bars', evenBars, /not spaced like frets/],
    [
      'a plank with no nut and no end',
      syntheticNeck({ nut: 'like-a-fret', flatHead: true }),
      /cannot be numbered/,
    ],
  ])('for %s', (_, meshes, message) => {
    expect(() => measureFrets(meshes)).toThrow(InputError);
    expect(() => measureFrets(meshes)).toThrow(message);
  });
});
