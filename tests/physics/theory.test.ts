import { describe, expect, it } from 'vitest';
import {
  inharmonicity,
  modalSum,
  modeFrequency,
  nearestNote,
  noteFrequency,
  pluckAmplitude,
  pluckEnergy,
  PRESETS,
  waveSpeed,
} from '../../src/index.ts';
import { displacementAfter, velocityAfter } from '../../src/physics/oscillator.ts';
import { modeEnergy, triangle } from '../../src/physics/pluck.ts';
import { pinnedBasis } from '../../src/physics/solver/mode-basis.ts';
import { largestDifference } from '../support/strings.ts';

const ideal = { ...PRESETS['ideal-a'].settings, damping: 0, friction: 0 };

describe('the plucked string', () => {
  it.each([
    [1 / 2, 81.06, 9.94],
    [1 / 3, 68.39, 10.24],
    [1 / 10, 21.5, 29.95],
  ])('plucked at %f holds %f %% of its energy in mode 1 and %f %% above mode 4', (position, first, above) => {
    const pluck = { position, height: 0.002, softness: 0 };
    const share = (n) => (100 * modeEnergy(ideal, n, pluckAmplitude(pluck, n))) / pluckEnergy(ideal, pluck);
    expect(share(1)).toBeCloseTo(first, 2);
    expect(100 - share(1) - share(2) - share(3) - share(4)).toBeCloseTo(above, 2);
  });

  it('carries a wave at 143 m/s when 0.65 m sounds 110 Hz', () => {
    expect(waveSpeed(ideal)).toBeCloseTo(143, 9);
  });

  it('is its own mirror image after half a period', () => {
    const pluck = { ...ideal, position: 0.2, height: 0.002, softness: 0 };
    for (const at of [0.1, 0.5, 0.9]) {
      expect(modalSum(ideal, pluck, at, 0.5 / 110, 4000)).toBeCloseTo(-triangle(pluck, 1 - at), 8);
    }
  });

  it.each([
    ['steel-low-e', 'E2', 115.9, 9.9e-5],
    ['steel-a', 'A2', 133.2, 6.9e-5],
    ['steel-d', 'D3', 135.8, 4.3e-5],
    ['steel-g', 'G3', 134.5, 2.8e-5],
    ['steel-b', 'B3', 103.7, 6.1e-5],
    ['steel-high-e', 'E4', 103.9, 1.9e-5],
  ])('%s sounds %s at the published tension and inharmonicity', (name, note, tension, b) => {
    const { settings } = PRESETS[name];
    expect(modeFrequency(settings, 1)).toBeCloseTo(noteFrequency(note), 9);
    expect(Math.abs(settings.tension - tension)).toBeLessThan(0.1);
    expect(inharmonicity(settings) / b).toBeCloseTo(1, 9);
  });
});

describe('the damped oscillator', () => {
  it.each([0, 3, 10, 10.001, 40])('agrees with small steps at σ = %f and ω = 10', (sigma) => {
    let [q, v] = [1, -4];
    const dt = 1e-6;
    for (let i = 0; i < 500_000; i++) {
      v += dt * (-2 * sigma * v - 100 * q);
      q += dt * v;
    }
    const oscillator = { decayRate: sigma, ringingSquared: 100 - sigma ** 2 };
    expect(displacementAfter(oscillator, 1, -4, 0.5)).toBeCloseTo(q, 4);
    expect(velocityAfter(oscillator, 1, -4, 0.5)).toBeCloseTo(v, 3);
  });

  it('stays finite long after an overdamped release', () => {
    expect(displacementAfter({ decayRate: 200, ringingSquared: 1 - 200 ** 2 }, 1, 0, 400)).toBeCloseTo(
      1 / Math.E,
      4,
    );
  });
});

it.each([2, 3, 8, 9, 100])(
  'the sine transform on %i intervals is the plain sum, and its own inverse',
  (intervals) => {
    const modes = new Float64Array(intervals - 1).map((_, i) => Math.cos(i * i));
    const transform = pinnedBasis(intervals);
    const points = transform.toPoints(modes);
    const plain = points.map((_, j) =>
      modes.reduce((sum, a, i) => sum + a * Math.sin(((i + 1) * Math.PI * j) / intervals), 0),
    );
    expect(largestDifference(points, plain)).toBeLessThan(1e-11);
    expect(largestDifference(transform.toModes(points), modes)).toBeLessThan(1e-13);
  },
);

it('reads and names notes', () => {
  expect(noteFrequency('A2')).toBe(110);
  expect(noteFrequency('c4')).toBeCloseTo(261.626, 3);
  expect(noteFrequency('Bb3')).toBe(noteFrequency('A♯3'));
  expect(noteFrequency('b3')).toBeCloseTo(246.942, 3);
  expect(noteFrequency('H2')).toBeNaN();
  expect(nearestNote(445)).toEqual({ name: 'A4', cents: expect.closeTo(19.56, 2) });
  expect(nearestNote(15.4).name).toBe('B-1');
});
