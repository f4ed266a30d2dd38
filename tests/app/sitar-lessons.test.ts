import { expect, it } from 'vitest';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import { SITAR_LESSONS } from '../../src/app/tabs/sitar/lessons.ts';
import { partialFrequency } from '../../src/index.ts';
import { shares } from '../../src/model/sitar/shares.ts';
import { evenness, lockedShares } from '../../src/physics/sitar/locked-state.ts';
import { setUp } from '../support/lessons.ts';
import { decibels, peak, plucked } from '../support/strings.ts';

/** Each mode's share at the end of a run, in per cent. */
const sharesAt = (settings, time) =>
  [...shares({ settings }, time)].at(-1)?.full.map((mode) => 100 * (mode.at(-1) ?? NaN)) ?? [];
const aboveFour = (settings, time) =>
  100 -
  sharesAt(settings, time)
    .slice(0, 4)
    .reduce((sum, share) => sum + share);

/** The bridge shortens the string a little, so a partial is looked for over a range. */
const level = (signal, settings, n, time) =>
  peak(
    [1, 1.005, 1.01].map((sharp) =>
      toneAmplitude(signal, sharp * partialFrequency(settings, n), time - 0.05, 0.1),
    ),
  );

it('the missing harmonic comes back', () => {
  const { settings, says } = setUp(SITAR_LESSONS.missingHarmonic);
  const time = says(/after ([\d.]+) s/);
  expect(sharesAt(settings, time)[4]).toBeCloseTo(says(/has (\d+) %/), 0);
  expect(sharesAt({ ...settings, bridge: 'rigid' }, time)[4]).toBeLessThan(1e-9);
  const signal = plucked(settings, 0.4);
  expect(level(signal, settings, 5, 0.3)).toBeGreaterThan(
    0.7 * Math.min(level(signal, settings, 4, 0.3), level(signal, settings, 6, 0.3)),
  );
});

it('energy climbs to the high modes', () => {
  const { settings, says } = setUp(SITAR_LESSONS.energyClimbs);
  expect(aboveFour(settings, 0.001)).toBeCloseTo(says(/start with (\d+) %/), 0);
  expect(aboveFour(settings, 0.5)).toBeCloseTo(says(/have (\d+) %/), -0.7);
  expect(aboveFour({ ...settings, bridge: 'rigid' }, 0.5)).toBeCloseTo(says(/fade, to (\d+) %/), -0.2);
});

it('the locked state holds, and a pluck does not', () => {
  const { settings, says } = setUp(SITAR_LESSONS.locked);
  const late = sharesAt(settings, 3);
  expect([late[0], late[9]]).toEqual([
    expect.closeTo(says(/from (\d+) %/), 0),
    expect.closeTo(says(/down to (\d+) %/), 0),
  ]);
  expect(Math.abs(evenness(late.map((share) => share / 100)) - says(/evenness is ([\d.]+\d)/))).toBeLessThan(
    0.006,
  );
  expect(evenness(lockedShares(40))).toBeGreaterThan(evenness(lockedShares(10)));
  const pluck = { ...settings, wrappedStart: 'pluck' };
  expect(Math.abs(sharesAt(pluck, 3)[0] - sharesAt(pluck, 1)[0])).toBeGreaterThan(2);
});

it('stiffness gives a falling band, and keeps the note alive', () => {
  const { settings, says } = setUp(SITAR_LESSONS.stiffness);
  const [stiff, limp] = [settings, { ...settings, stiffness: 0 }].map((each) => plucked(each, 1.2));
  const band = (time) => {
    const partials = Array.from({ length: 30 }, (_, i) => i + 6);
    const strength = (n) => (n * level(stiff, settings, n, time)) ** 2;
    const smoothed = partials.map((n) => strength(n - 1) + 2 * strength(n) + strength(n + 1));
    return partialFrequency(settings, partials[smoothed.indexOf(Math.max(...smoothed))]) / 1000;
  };
  expect(band(0.1)).toBeCloseTo(says(/about ([\d.]+) kHz/), 0.5);
  expect(band(1)).toBeCloseTo(says(/to ([\d.]+) kHz/), 0.5);
  const fall = ({ samples }) =>
    decibels(Math.hypot(...samples.subarray(0, 4800)) / Math.hypot(...samples.subarray(48_000, 52_800)));
  expect(fall(limp) - fall(stiff)).toBeCloseTo(says(/dies (\d+) dB/), -0.7);
});
