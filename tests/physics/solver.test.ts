import { describe, expect, it } from 'vitest';
import { createString, partialFrequency, PRESETS, waveSpeed } from '../../src/index.ts';
import { ringingFrequency } from '../../src/physics/oscillator.ts';
import { Grid } from '../../src/physics/solver/grid.ts';
import { modePole } from '../../src/physics/solver/pole.ts';
import { probePoles } from '../../src/physics/solver/probe.ts';
import {
  textbookCoefficients,
  textbookPictureStencil,
  textbookStencil,
} from '../../src/physics/solver/textbook.ts';
import { tunedStencil } from '../../src/physics/solver/tuned.ts';
import { cents, largestDifference, peak, stringOf } from '../support/strings.ts';

const steelA = PRESETS['steel-a'].settings;

describe('the textbook scheme', () => {
  it.each([3, 4, 40])('is, on %i intervals, the five-point update written out', (intervals) => {
    const string = { ...steelA, damping: 30, friction: 2e-7 };
    const k = 1 / 48_000;
    const h = string.length / intervals;
    const c = waveSpeed(string);
    const pinned = (f) => new Float64Array(intervals + 1).map((_, j) => (j % intervals ? f(j) : 0));
    const at = (u, j) => (j < 0 ? -u[-j] : j > intervals ? -u[2 * intervals - j] : u[j]);
    const dxx = (u, j) => (at(u, j + 1) - 2 * at(u, j) + at(u, j - 1)) / h ** 2;
    const dxxxx = (u, j) => (dxx(u, j + 1) - 2 * dxx(u, j) + dxx(u, j - 1)) / h ** 2;
    let now = pinned((j) => Math.sin(j * j));
    let before = pinned((j) => Math.sin(j * j + 0.1));
    const grid = new Grid(textbookCoefficients(string, k, intervals));
    grid.setState({ now, before });
    grid.run(new Float64Array(50), 0, 50, 1);

    for (let step = 0; step < 50; step++) {
      const next = pinned((j) => {
        const friction = (2 * string.friction * c * c * (dxx(now, j) - dxx(before, j))) / k;
        const force = c * c * dxx(now, j) - (string.stiffness / string.density) * dxxxx(now, j) + friction;
        return (2 * now[j] - (1 - string.damping * k) * before[j] + k * k * force) / (1 + string.damping * k);
      });
      [before, now] = [now, next];
    }
    expect(largestDifference(grid.getState().now, now)).toBeLessThan(1e-11);
  });

  it('is 144 cents flat on a stiff low E, where the tuned scheme is within one', () => {
    const settings = stringOf(82.41, 1.3e-4, { friction: 1e-8 });
    expect(createString({ ...settings, scheme: 'textbook' }).accuracy.worstCents).toBeCloseTo(144, -1);
    expect(createString(settings).accuracy.worstCents).toBeLessThan(1);
  });

  it('uses the finest grid that does not blow up', () => {
    const { intervals, step } = textbookStencil(steelA, 48_000);
    const growth = (size) => {
      const grid = new Grid(textbookCoefficients(steelA, step, size));
      const zigzag = new Float64Array(size + 1).map((_, j) => (-1) ** j);
      grid.setState({ now: zigzag, before: zigzag });
      grid.run(new Float64Array(2000), 0, 2000, 1);
      return peak(grid.getState().now);
    };
    expect(growth(intervals)).toBeLessThan(10);
    expect(growth(intervals + 1)).toBeGreaterThan(1e6);
  });

  it('draws on 100 intervals at its limit, where it cancels a quarter to a third of the stretch', () => {
    const stencil = textbookPictureStencil(steelA);
    const stretch = (frequency) => cents(frequency(10), 10 * frequency(1));
    const kept =
      stretch((n) => ringingFrequency(modePole(stencil, n))) / stretch((n) => partialFrequency(steelA, n));
    expect(stencil.intervals).toBe(100);
    expect(kept).toBeGreaterThan(2 / 3);
    expect(kept).toBeLessThan(0.8);
  });
});

it('the kernel has the poles that its stencil predicts', () => {
  const stencil = tunedStencil(steelA, 48_000);
  probePoles(stencil).forEach((measured, i) => {
    const predicted = modePole(stencil, i + 1);
    expect(ringingFrequency(measured) / ringingFrequency(predicted)).toBeCloseTo(1, 9);
    expect(measured.decayRate / predicted.decayRate).toBeCloseTo(1, 7);
  });
});

it.each([{}, { preset: 'slack-rope', damping: 20 }, { scheme: 'textbook' }] as const)(
  'a leap lands where stepping does: %o',
  (settings) => {
    const string = createString(settings);
    string.pluck();
    const leapt = string.grid.modesAfter(string.solver.getModes(), 0.125);
    string.render(new Float32Array(6000));
    const stepped = string.solver.getModes();
    expect(largestDifference(leapt.displacement, stepped.displacement)).toBeLessThan(
      1e-7 * peak(stepped.displacement),
    );
    expect(largestDifference(leapt.velocity, stepped.velocity)).toBeLessThan(1e-5 * peak(stepped.velocity));
  },
);

it('a string that has died away sleeps at exactly zero, and wakes when plucked', () => {
  const string = createString({ damping: 200 });
  const block = new Float32Array(12_000);
  string.pluck();
  string.render(block);
  expect(string.solver.atRest).toBe(true);
  expect(peak(string.grid.getPoints().now)).toBe(0);
  string.pluck();
  string.render(block);
  expect(peak(block)).toBeGreaterThan(0.1);
});
