// The slower step, its interpolation and the coarser grids, none of which may be heard.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createString, modalSum, type SettingsInput } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { displacementAfter, velocityAfter } from '../../src/physics/oscillator.ts';
import { pickupWeight } from '../../src/physics/pickup.ts';
import { narrowedTo, Resampler } from '../../src/physics/resampler.ts';
import { modePole } from '../../src/physics/solver/pole.ts';
import {
  decibels,
  largestDifference,
  logUniform,
  peak,
  plucked,
  stringOf,
  uniform,
} from '../support/strings.ts';

/** What the string would give next if it stayed on its grid and every mode were worked out exactly at each sample. */
function exactly(string, count) {
  const { settings, sounding, sampleRate, grid } = string;
  const { displacement, velocity } = grid.getModes();
  const samples = new Float64Array(count);
  for (let i = 0; i < grid.stencil.intervals - 1; i++) {
    const pole = modePole(grid.stencil, i + 1);
    if (pole.angle / (2 * Math.PI * pole.step) > 15_000) break;
    const weight = pickupWeight(
      sounding,
      { kind: settings.pickup, position: settings.pickupPosition },
      i + 1,
    );
    for (let k = 0; k < count; k++) {
      const after = [pole, displacement[i], velocity[i], k / sampleRate] as const;
      samples[k] +=
        weight.displacement * displacementAfter(...after) + weight.velocity * velocityAfter(...after);
    }
  }
  return samples;
}

/** The largest error around each change of grid, in dB under the note's start. */
function errorsAtChanges(settings: SettingsInput, rate, seconds) {
  const [string, scout] = [createString(settings, rate), createString(settings, rate)];
  const block = new Float64Array(16);
  const errors: number[] = [];
  string.pluck();
  scout.pluck();
  const start = peak(plucked(settings, 0.04, rate).samples);
  for (let done = 0; done < seconds * rate; done += block.length) {
    const { stencil } = scout.grid;
    scout.render(block);
    const expected = scout.grid.stencil === stencil ? undefined : exactly(string, block.length);
    string.render(block);
    if (!expected) continue;
    const next = exactly(string, 64);
    scout.render(new Float64Array(64));
    errors.push(
      Math.max(
        largestDifference(block, expected),
        largestDifference(record(string, 64 / rate).samples, next),
      ),
    );
  }
  return errors.map((error) => decibels(error / start));
}

it.each<SettingsInput>([
  {},
  { preset: 'steel-high-e', softness: 0 },
  { preset: 'steel-low-e', pickup: 'displacement' },
  { preset: 'piano', softness: 0 },
  { preset: 'nylon' },
  { excite: 'mode', mode: 30 },
  { excite: 'strike', pickupPosition: 0.01, softness: 0 },
])('on %j neither a change of grid nor the interpolation leaves anything above −90 dB', (settings) => {
  for (const rate of [44_100, 96_000]) {
    const errors = errorsAtChanges(settings, rate, 2);
    expect(errors.length).toBeGreaterThan(1);
    expect(Math.max(...errors)).toBeLessThan(-90);
  }
});

it('nor on random strings', () => {
  let changes = 0;
  const property = fc.property(
    logUniform(60, 1500),
    logUniform(1e-6, 1e-2),
    logUniform(1e-8, 2e-7),
    uniform(0.02, 0.98),
    fc.constantFrom('magnetic', 'displacement', 'bridge'),
    (pitch, b, friction, position, pickup) => {
      const errors = errorsAtChanges(stringOf(pitch, b, { friction, position, pickup }), 48_000, 0.6);
      changes += errors.length;
      expect(Math.max(...errors)).toBeLessThan(-90);
    },
  );
  fc.assert(property, { seed: 16, numRuns: 30 });
  expect(changes).toBeGreaterThan(100);
});

it('the first samples are those of the release, with no delay or ripple', () => {
  const string = createString({ pickup: 'bridge', softness: 0.02 });
  string.pluck();
  const expected = exactly(string, 100);
  expect(string.grid.stencil.oversampling).toBeLessThan(1);
  expect(largestDifference(record(string, 100 / 48_000).samples, expected)).toBeLessThan(
    1e-7 * peak(expected),
  );
});

it('steps at one rate, whatever that of the samples', () => {
  const rates = [44_100, 48_000, 64_000, 96_000, 192_000, 384_000].map(
    (rate) => 1 / createString({}, rate).grid.step,
  );
  expect(Math.max(...rates) / Math.min(...rates)).toBeLessThan(1.04);
});

it('`grid` is the present one at the present instant, and a pluck goes back to the first', () => {
  const string = createString();
  const first = string.grid.stencil;
  string.pluck();
  record(string, 1.0001);
  const { now } = string.grid.getPoints();
  expect(now.length - 1).toBe(string.grid.stencil.intervals);
  expect(now.length).toBeLessThan(first.intervals / 2);
  const exact = now.map((_, j) =>
    modalSum(string.settings, string.settings, j / (now.length - 1), 48_005 / 48_000, 100),
  );
  expect(largestDifference(now, exact)).toBeLessThan(0.01 * peak(exact));
  string.pluck();
  expect(string.grid.stencil).toBe(first);
  expect(record(string, 1).samples).toEqual(plucked({}, 1).samples);
});

it.each<SettingsInput>([{ friction: 0 }, { excite: 'drive' }, { scheme: 'textbook' }])(
  '%j keeps its grid',
  (settings) => {
    const string = createString(settings);
    const { stencil } = string.grid;
    string.pluck();
    record(string, 1);
    expect(string.grid.stencil).toBe(stencil);
  },
);

it('from steps to fewer samples, the filter keeps what is heard and stops what would fold back', () => {
  const gainAt = (frequency) => {
    const samples = new Float64Array(1000);
    let step = 0;
    const run = (values, from, to) => {
      for (let i = from; i < to; i++) values[i] = Math.cos((2 * Math.PI * frequency * step++) / 198_000);
    };
    new Resampler(4.125, narrowedTo(4.125, { passband: 0.36, cutoff: 0.5, reach: 14 })).render(
      { run },
      samples,
      0,
      1000,
    );
    return peak(samples.subarray(20));
  };
  expect(gainAt(12_000)).toBeCloseTo(1, 4);
  expect(gainAt(32_000)).toBeLessThan(1e-5);
});
