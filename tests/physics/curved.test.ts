import { expect, it } from 'vitest';
import { spectrumFor } from '../../src/analysis/spectrum.ts';
import { createString, type SettingsInput } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';

import { curvedProfile } from '../../src/physics/sitar/curved-profile.ts';
import { largestDifference, peak, plucked } from '../support/strings.ts';

const PITCH = 131;
const WINDOW = 8192;
const LOSSLESS = { preset: 'sitar', damping: 0, friction: 0 } as const;

/** In dB, over the window that starts at `time`. */
function power({ samples, sampleRate }, time, low, high) {
  const levels = spectrumFor(WINDOW).of(samples, Math.round(time * sampleRate), WINDOW / 2);
  const band = levels.subarray((low * WINDOW) / sampleRate, (high * WINDOW) / sampleRate);
  return 10 * Math.log10(band.reduce((sum, level) => sum + level * level, 0));
}
const harmonic = (signal, time, n) => power(signal, time, (n - 0.4) * PITCH, (n + 0.4) * PITCH);
const fifth = (signal) =>
  harmonic(signal, 0.3, 5) - (harmonic(signal, 0.3, 4) + harmonic(signal, 0.3, 6)) / 2;
const brightness = (signal, time) => power(signal, time, 2000, 20_000) - power(signal, time, 60, 20_000);

/** The partial, from the fifth up, around which the string's acceleration is strongest. */
function formant(signal, time) {
  const strength = (n) => n * n * 10 ** (harmonic(signal, time, n) / 10);
  const smoothed = Array.from(
    { length: 35 },
    (_, i) => strength(i + 4) + 2 * strength(i + 5) + strength(i + 6),
  );
  return (smoothed.indexOf(Math.max(...smoothed)) + 5) * PITCH;
}

it.each(['sitar', 'tanpura'] as const)(
  'the %s regains its fifth harmonic, stays bright and has a falling formant',
  (preset) => {
    const [curved, rigid] = (['curved', 'rigid'] as const).map((bridge) => plucked({ preset, bridge }, 1.2));
    expect(fifth(rigid)).toBeLessThan(-80);
    expect(fifth(curved)).toBeGreaterThan(-6);
    expect(brightness(curved, 1) - brightness(rigid, 1)).toBeGreaterThan(14);
    const [early, middle, late] = [0.1, 0.5, 1].map((time) => formant(curved, time));
    expect(early).toBeGreaterThan(middle);
    expect(middle).toBeGreaterThan(late);
    expect(early / late).toBeGreaterThan(1.5);
  },
);

it('without stiffness the tanpura starts with no high formant to fall from', () => {
  expect(formant(plucked({ preset: 'tanpura' }, 0.5), 0.3)).toBeGreaterThan(1600);
  expect(formant(plucked({ preset: 'tanpura', stiffness: 0 }, 0.5), 0.3)).toBeLessThan(1200);
});

it('the sitar is as bright on a grid twice as fine, and at another sample rate', () => {
  const usual = brightness(plucked({ preset: 'sitar' }, 0.5), 0.3);
  expect(Math.abs(brightness(plucked({ preset: 'sitar', bridgeSteps: 8 }, 0.5), 0.3) - usual)).toBeLessThan(
    1,
  );
  expect(Math.abs(brightness(plucked({ preset: 'sitar' }, 0.5, 44_100), 0.3) - usual)).toBeLessThan(1);
});

it.each<SettingsInput>([
  { height: -0.02 },
  { excite: 'strike', impulse: 0.001 },
  { stiffness: 0, bridgeCrest: 0.002 },
])('without loss %j keeps its energy and stays out of the bridge', (changes) => {
  const string = createString({ ...LOSSLESS, bridgeSteps: 2, ...changes });
  const solver = string.grid;
  string.pluck();
  const before = solver.energy();
  record(string, 1);
  expect(Math.abs(solver.energy() / before - 1)).toBeLessThan(1e-8);
  const { surfaceAt } = curvedProfile(solver.getPoints().now, string.sounding.length, {
    radius: 1,
    crest: string.settings.bridgeCrest,
  });
  const { now } = solver.getPoints();
  const depths = now.map((height, j) => surfaceAt((j * string.sounding.length) / (now.length - 1)) - height);
  expect(Math.max(...depths.filter((depth) => !Number.isNaN(depth)))).toBeLessThan(1e-6);
});

it('fifty hard plucks in a row stay bounded', () => {
  const string = createString(LOSSLESS);
  const peaks = Array.from({ length: 50 }, (_, i) => {
    string.pluck({ height: i % 2 ? -0.02 : 0.02 });
    return peak(record(string, 0.02).samples);
  });
  expect(peaks.slice(2)).toEqual(peaks.slice(0, -2));
  // The pull of the held string is T h / pL = 3.4 N.
  expect(peak(peaks)).toBeLessThan(20);
});

it('a string that never touches moves as on a rigid bridge', () => {
  const [curved, rigid] = (['curved', 'rigid'] as const).map(
    (bridge) =>
      plucked({ preset: 'sitar', bridge, excite: 'mode', mode: 1, pickup: 'displacement' }, 0.001).samples,
  );
  // The filter takes the string to have been held until then, which rounds its first 16 samples by 0.1 µm.
  expect(largestDifference(curved, rigid)).toBeLessThan(1e-7);
  expect(largestDifference(curved.subarray(16), rigid.subarray(16))).toBeLessThan(1e-9);
});

it('the bridge and the end together feel only the pull of a string that is held against them', () => {
  const string = createString({ preset: 'sitar', height: -0.002 });
  string.pluck();
  const { tension, length } = string.sounding;
  // The kink needs 0.76 ms to arrive.
  const held = record(string, 0.0005).samples.subarray(8);
  const mean = held.reduce((sum, force) => sum + force) / held.length;
  expect(mean / ((-0.002 * tension) / (0.2 * length))).toBeCloseTo(1, 1);
});

it('a change that changes nothing cannot be heard, though the filter looks ahead', () => {
  const string = createString({ preset: 'sitar', pickup: 'displacement' });
  string.pluck();
  record(string, 0.01);
  string.set({ position: 0.3 });
  const whole = plucked({ preset: 'sitar', pickup: 'displacement' }, 0.012).samples;
  expect(largestDifference(record(string, 0.002).samples, whole.subarray(480))).toBeLessThan(
    1e-4 * peak(whole),
  );
});
