import { describe, expect, it } from 'vitest';
import { modalSum, pluckAmplitude, resolveSettings } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { createString } from '../../src/model/create-string.ts';
import { rigidStencil, stringOnGrid } from '../../src/model/bridges/rigid.ts';
import { startFor } from '../../src/model/simulation.ts';
import { FreshPluck } from '../../src/model/readings/fresh-pluck.ts';
import { DWELL_BINS, EVEN_DWELL } from '../../src/model/picture/frame.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import type { SettingsInput } from '../../src/model/settings/resolve.ts';
import { decayRate } from '../../src/physics/string.ts';
import { largestDifference, peak, plucked } from '../support/strings.ts';

const settings = resolveSettings();
const request = (time, changes = {}, take = 1) => ({
  setup: { settings: resolveSettings(changes) },
  take,
  time,
  withSweep: false,
});
const sweepAt = (time, changes) =>
  new MovingString().frameAt({ ...request(time, changes), withSweep: true }).sweep ?? expect.unreachable();

describe('frames', () => {
  it.each([0, 3e-6, 0.00321, 2.5])(
    'show the modal sum at t = %f s, between steps and after a leap too',
    (time) => {
      const { shape } = new MovingString().frameAt(request(time));
      expect(
        largestDifference(
          shape,
          shape.map((_, j) => modalSum(settings, settings, j / 256, time, 300)),
        ),
      ).toBeLessThan(1e-3 * settings.height);
    },
  );

  it('are the same at 30, 60 and 144 frames a second', () => {
    const [a, b, c] = [30, 60, 144].map((rate) => {
      const moving = new MovingString();
      for (let i = 0; i < rate; i++) moving.frameAt(request((0.05 * i) / rate));
      return moving.frameAt(request(0.05)).shape;
    });
    expect([b, c]).toEqual([a, a]);
  });

  it("give each mode's envelope, not its momentary value", () => {
    const quarterPeriod = 0.25 / 110;
    const { amplitudes } = new MovingString().frameAt(request(quarterPeriod));
    for (const n of [1, 2, 3, 7]) {
      const expected =
        Math.abs(pluckAmplitude(settings, n)) * Math.exp(-decayRate(settings, n) * quarterPeriod);
      expect(amplitudes[n - 1] / expected).toBeCloseTo(1, 2);
    }
  });

  it.each([{ stiffness: 0.01 }, { length: 0.5 }, { scheme: 'textbook' }])(
    "carry the motion on through %j, as the library's string does",
    (changes) => {
      const time = 154 / 48_000;
      const moving = new MovingString();
      const before = moving.frameAt(request(time));
      const string = createString();
      string.pluck();
      record(string, time);
      string.set(changes as SettingsInput);
      const { displacements } = moving.frameAt(request(time, changes));
      // The textbook scheme is drawn on another grid than it is heard on, whose modes ring a little differently.
      expect(
        largestDifference(displacements.subarray(0, 90), string.solver.getModes().displacement),
      ).toBeLessThan(1e-7);
      const fresh = moving.frameAt(request(0, changes, 2));
      expect(largestDifference(fresh.shape, before.shape)).toBeGreaterThan(1e-3);
    },
  );

  it('draw a coarse grid smoothly', () => {
    const top = { length: 0.06, stiffness: 2e-3, pitch: 4186, softness: 0.1 };
    const { shape, amplitudes } = new MovingString().frameAt(request(0, top));
    expect(amplitudes.length).toBeLessThan(16);
    const s = resolveSettings(top);
    expect(
      largestDifference(
        shape,
        shape.map((_, j) => modalSum(s, s, j / 256, 0, amplitudes.length)),
      ),
    ).toBeLessThan(1e-9);
  });
});

describe('the sweep', () => {
  const lossless = { preset: 'ideal-a', damping: 0, friction: 0 };

  it('is the same whenever it is taken, so that it shows no false wave', () => {
    expect(largestDifference(sweepAt(0.0101, lossless).high, sweepAt(0.0177, lossless).high)).toBeLessThan(
      1e-7,
    );
  });

  it('spans the pluck and its mirror image', () => {
    const { low, high } = sweepAt(0.003, { ...lossless, position: 0.25, softness: 0.004 });
    expect(high[64]).toBeCloseTo(0.002, 4);
    expect(low[192]).toBeCloseTo(-0.002, 4);
  });

  it('dwells at the turning points of a smooth swing, by the arcsine law', () => {
    const dwell = sweepAt(0, { ...lossless, position: 0.5, softness: 0.2 }).dwell.subarray(
      128 * DWELL_BINS,
      129 * DWELL_BINS,
    );
    expect(dwell[DWELL_BINS / 2] / EVEN_DWELL).toBeCloseTo(2 / Math.PI, 0);
    expect(dwell[0]).toBeGreaterThan(3 * dwell[DWELL_BINS / 2]);
  });
});

describe('a fresh pluck for the plots', () => {
  const stepped = stringOnGrid({ settings }, rigidStencil({ settings }, 48_000));
  const samples = new Float64Array(52_800);
  stepped.setModes(startFor({ settings }, stepped));
  stepped.render(samples);

  it('gives any stretch of the signal that stepping gives, and within 2 % the one that is heard on coarser grids', () => {
    const { values } = new FreshPluck({ settings }).stretch(1, 0.02);
    expect(largestDifference(values, samples.subarray(48_000))).toBeLessThan(1e-7);
    expect(largestDifference(values, plucked({}, 1.1).samples.subarray(48_000))).toBeLessThan(
      0.02 * peak(values),
    );
  });

  it('outlines its decay', () => {
    const { times, high } = new FreshPluck({ settings }).outline(1);
    times.forEach((time, i) => {
      const from = Math.round(time * 48_000);
      expect(high[i]).toBeCloseTo(Math.max(...samples.subarray(from, from + 438)), 6);
    });
    expect(peak(high.subarray(-3))).toBeLessThan(0.6 * high[0]);
  });
});
