// What is read off a plot, by pointer and as a table.
import { expect, it } from 'vitest';
import { resolveSettings } from '../../src/index.ts';
import { measureResponse, responseCurve, sweepFrequencies } from '../../src/model/resonance/response.ts';
import { uprightTitle } from '../../src/views/plots/chart-options.ts';
import { figureTable } from '../../src/views/plots/figure-table.ts';
import { isSame, type Figure, type Series } from '../../src/views/plots/figure.ts';
import { hoverLines } from '../../src/views/plots/readings.ts';

const figure = (max: number, ...series: Partial<Series>[]) =>
  ({
    name: '',
    x: { label: 'x', unit: '', min: 0, max },
    y: { label: 'y', unit: '', min: 0, max: 10 },
    series,
  }) as Figure;

it('a read-out gives every series at the one x that it names', () => {
  const plot = figure(
    100,
    { label: 'Line', mark: 'line', x: [0, 50, 51, 80], y: [0, 5, 9, 9] },
    { label: 'Dots', mark: 'dots', x: [50.25], y: [6] },
    { label: 'Rings', mark: 'rings', x: [49], y: [1] },
  );
  expect(hoverLines(plot, 0.51, 0)).toEqual(['x: 50.25', 'Line: 6', 'Dots: 6']);
  expect(hoverLines(plot, 0.49, 0)).toEqual(['x: 49', 'Line: 4.9', 'Rings: 1']);
  expect(hoverLines(plot, 0.2, 0)).toEqual(['x: 20', 'Line: 2']);
  expect(hoverLines(plot, 0.9, 0)).toEqual(['x: 90']);
});

it('on a swept peak, theory and solver read the same wherever the pointer is', () => {
  const setup = { settings: resolveSettings({ preset: 'sonometer' }) };
  const columns = (points) => ({
    x: points.map(({ frequency }) => frequency),
    y: points.map(({ amplitude }) => amplitude),
  });
  const swept = sweepFrequencies(setup.settings).filter((each) => Math.abs(each - 94) < 10);
  const plot = figure(
    1000,
    { label: 'Theory', mark: 'line', ...columns(responseCurve(setup)) },
    {
      label: 'Solver',
      mark: 'dots',
      ...columns(swept.map((frequency) => measureResponse(setup, frequency))),
    },
  );
  for (let frequency = 85; frequency < 105; frequency += 0.37) {
    const [, theory, solver] = hoverLines(plot, frequency / 1000, 0).map((line) =>
      Number(line.split(': ')[1]),
    );
    expect(solver / theory).toBeCloseTo(1, 2);
  }
});

it("the solver's rounding reads 0, and a small value does not", () => {
  const plot = figure(2, { label: 'Solver', mark: 'bars', x: [1, 2], y: [2.3e-14, 1e-7] });
  expect(figureTable(plot).rows).toEqual([
    [1, 0],
    [2, 1e-7],
  ]);
  expect(hoverLines(plot, 0.5, 0)).toEqual(['x: 1', 'Solver: 0']);
});

it('an upright title names its quantity on a plot of any height', () => {
  const axis = { label: 'Lag behind the force', unit: '°', min: 0, max: 1 };
  expect([300, 120, 40].map((height) => uprightTitle(axis, { scale: 1 }, height).text)).toEqual([
    'Lag behind the force (°)',
    'Lag (°)',
    'Lag (°)',
  ]);
});

it('two things with a length are the same only if all their values are', () => {
  expect(isSame({ length: 0.65, tension: 100 }, { length: 0.65, tension: 100 })).toBe(true);
  expect(isSame({ length: 0.65, tension: 100 }, { length: 0.65, tension: 120 })).toBe(false);
  expect(isSame([1, NaN], Float64Array.of(1, NaN))).toBe(true);
});
