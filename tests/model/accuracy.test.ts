// The accuracy targets, measured in the rendered signal. What is expected is written out here from the equations.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { measurePartial, toneAmplitude } from '../../src/analysis/partial.ts';
import { createString, modalSum, resolveSettings } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import {
  cents,
  decibels,
  largestDifference,
  logUniform,
  orZero,
  peak,
  plucked,
  stringOf,
  uniform,
} from '../support/strings.ts';

function theory(s, n) {
  const b = (Math.PI ** 2 * s.stiffness) / (s.tension * s.length ** 2);
  const omega = ((Math.PI * n) / s.length) * Math.sqrt((s.tension / s.density) * (1 + b * n * n));
  const sigma = s.damping + s.friction * omega ** 2;
  const ringing = Math.sqrt(omega ** 2 - sigma ** 2);
  const series =
    (2 * s.height * Math.sin(n * Math.PI * s.position)) /
    ((n * Math.PI) ** 2 * s.position * (1 - s.position));
  const atPickup = Math.sin(n * Math.PI * s.pickupPosition);
  const weight = {
    magnetic: atPickup * omega,
    displacement: atPickup,
    bridge: (s.tension * n * Math.PI) / s.length,
  };
  const level = Math.abs(
    series * Math.exp(-((n * Math.PI * s.softness) ** 2) / 2) * weight[s.pickup] * (omega / ringing),
  );
  return { frequency: ringing / (2 * Math.PI), sigma, level };
}

const band = (s) =>
  Array.from({ length: 100 }, (_, i) => i + 1).filter((n) => n <= 2 || theory(s, n).frequency < 10_000);

/** Long enough to tell partial n from its neighbours. */
const windowFor = (s, n) => 16 / (theory(s, n).frequency - (n > 1 ? theory(s, n - 1).frequency : 0));

const anyString = fc.record({
  pitch: logUniform(27, 2100),
  b: orZero(logUniform(1e-6, 1e-2)),
  damping: logUniform(0.1, 8),
  friction: orZero(logUniform(1e-9, 5e-8)),
  pickup: fc.constantFrom('magnetic', 'displacement', 'bridge'),
  rate: fc.constantFrom(44_100, 48_000, 96_000),
});

const corners = [27, 110, 2100].flatMap((pitch) =>
  [0, 1e-3, 1e-2].map((b) => ({
    pitch,
    b,
    damping: 0.5,
    friction: 5e-8,
    pickup: 'magnetic' as const,
    rate: 44_100 as const,
  })),
);

it('every partial of the band has its pitch, level and decay', () => {
  let measuredPartials = 0;
  const property = fc.property(
    anyString,
    uniform(0.02, 0.98),
    uniform(0.02, 0.98),
    ({ pitch, b, rate, ...rest }, position, pickupPosition) => {
      const s = stringOf(pitch, b, { ...rest, position, pickupPosition, softness: 0.002 });
      const signal = plucked(s, 1.2 * windowFor(s, 1), rate);
      for (const n of band(s)) {
        const expected = theory(s, n);
        // A partial at a node has no pitch to measure; the next test is about those.
        if (Math.abs(Math.sin(n * Math.PI * position) * Math.sin(n * Math.PI * pickupPosition)) < 0.01)
          continue;
        const measured = measurePartial(signal, expected.frequency, windowFor(s, n));
        expect(Math.abs(cents(measured.frequency, expected.frequency)), `pitch of ${n}`).toBeLessThan(
          n === 1 ? 0.01 : 0.3,
        );
        expect(Math.abs(decibels(measured.amplitude / expected.level)), `level of ${n}`).toBeLessThan(0.5);
        expect(Math.abs(measured.decayRate / expected.sigma - 1), `decay of ${n}`).toBeLessThan(0.05);
        measuredPartials++;
      }
    },
  );
  fc.assert(property, {
    seed: 1,
    numRuns: 300,
    endOnFailure: true,
    examples: corners.map((corner) => [corner, 0.137, 0.071]),
  });
  expect(measuredPartials).toBeGreaterThan(10_000);
});

it.each(
  ['low-e', 'a', 'd', 'g', 'b', 'high-e']
    .map((name) => `steel-${name}`)
    .concat('nylon', 'harp', 'piano', 'bass'),
)('every partial of %s is within 0.1 cent and 5 %, at the start and on each coarser grid', (preset) => {
  // Off every node, and sharp enough for every partial to be there.
  const s = resolveSettings({ preset, position: 0.1371, pickupPosition: 0.0713, softness: 0.002 } as object);
  const window = windowFor(s, 1);
  for (const rate of [44_100, 48_000, 96_000]) {
    const string = createString(s, rate);
    const grids = new Set();
    string.pluck();
    for (let time = 0; time < 3; time += 1.125 * window) {
      const { stencil } = string.grid;
      const signal = record(string, 1.13 * window);
      if (string.grid.stencil !== stencil || grids.has(stencil)) continue;
      grids.add(stencil);
      // Later on, those that have fallen by under 40 dB.
      for (const n of band(s).filter((each) => theory(s, each).sigma * time < 4.6)) {
        const expected = theory(s, n);
        const measured = measurePartial(signal, expected.frequency, window);
        expect(Math.abs(cents(measured.frequency, expected.frequency)), `${n} at ${time} s`).toBeLessThan(
          0.1,
        );
        expect(Math.abs(measured.decayRate / expected.sigma - 1), `${n} at ${time} s`).toBeLessThan(0.05);
      }
    }
    expect(grids.size).toBeGreaterThan(2);
  }
});

it('a harmonic with a node at the pluck or the pickup is 80 dB under its neighbours', () => {
  const property = fc.property(
    anyString,
    fc.integer({ min: 2, max: 20 }),
    fc.boolean(),
    ({ pitch, b, rate, ...rest }, n, atPickup) => {
      const places =
        atPickup && rest.pickup !== 'bridge'
          ? { position: 0.023, pickupPosition: 1 / n }
          : { position: 1 / n, pickupPosition: 0.023 };
      const s = stringOf(pitch, b, { ...rest, ...places, softness: 0.002 });
      fc.pre(band(s).includes(n + 1));
      const window = 1.5 * windowFor(s, n);
      const signal = plucked(s, window, rate);
      const level = (m) => toneAmplitude(signal, theory(s, m).frequency, 0, window);
      expect(decibels(level(n) / Math.min(level(n - 1), level(n + 1)))).toBeLessThan(-80);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 150, endOnFailure: true });
});

it('an overdamped rope creeps back as theory says', () => {
  const s = resolveSettings({ preset: 'slack-rope', damping: 15, pickupPosition: 0.4 });
  const { samples } = plucked(s, 1, 8000);
  const exact = Array.from({ length: 20 }, (_, i) => modalSum(s, s, 0.4, i / 20, 200));
  expect(
    largestDifference(
      exact,
      exact.map((_, i) => samples[400 * i]),
    ),
  ).toBeLessThan(1e-5 * s.height);
});

it('the first sample is the instant of release', () => {
  expect(Math.abs(plucked({}, 0.01).samples[0])).toBeLessThan(1e-11);
  // The tension's pull on the saddle is T times the slope, h / pL.
  const s = resolveSettings({ pickup: 'bridge' });
  expect(plucked(s, 0.01).samples[0]).toBeCloseTo((s.tension * s.height) / (s.position * s.length), 4);
});

it('modes above the sample rate do not fold back when the solver oversamples', () => {
  const s = stringOf(110, 1e-2, { friction: 5e-9, softness: 0, position: 0.137 });
  expect(createString(s).grid.stencil.oversampling).toBeGreaterThan(1);
  const string = createString(s);
  const tooHigh = string.solver.poles.findIndex(
    (pole) => Math.sqrt(pole.ringingSquared) / (2 * Math.PI) > 24_000,
  );
  const velocity = new Float64Array(tooHigh + 1);
  string.solver.setModes({ displacement: velocity.with(tooHigh, 1e-3), velocity });
  const block = new Float64Array(256);
  string.render(block);
  expect(peak(block)).toBeLessThan(1e-9);
});
