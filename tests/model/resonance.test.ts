import { describe, expect, it } from 'vitest';
import { fitLine } from '../../src/analysis/line-fit.ts';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import {
  audibleNote,
  createString,
  modeFrequency,
  PRESETS,
  qualityFactor,
  resolveSettings,
  type SettingsInput,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { buildUp } from '../../src/model/resonance/build-up.ts';
import { readLoops } from '../../src/model/resonance/loops.ts';
import { measureResponse, responseCurve, sweepFrequencies } from '../../src/model/resonance/response.ts';
import { soundingPickup } from '../../src/model/sounding-string.ts';
import { nearestMode, steadyResponse } from '../../src/physics/resonance/response.ts';
import { decibels, largestDifference, peak, plucked } from '../support/strings.ts';

const sonometer = PRESETS.sonometer.settings;
const steel = resolveSettings({
  excite: 'drive',
  position: 0.07,
  pickup: 'displacement',
  pickupPosition: 0.13,
});
const formula = (s, frequency) => steadyResponse(s, s, soundingPickup(s))(frequency);
const size = ({ re, im }) => Math.hypot(re, im);

it("the formula is the ideal string's Green's function", () => {
  const s = resolveSettings({
    preset: 'ideal-a',
    damping: 0,
    friction: 0,
    softness: 0,
    position: 0.2,
    pickup: 'displacement',
    pickupPosition: 0.7,
  });
  for (const frequency of [1, 160, 471]) {
    const k = (2 * Math.PI * frequency) / 143;
    const exact =
      (Math.sin(k * 0.2 * s.length) * Math.sin(k * 0.3 * s.length)) /
      (s.tension * k * Math.sin(k * s.length));
    expect(formula(s, frequency).re / exact).toBeCloseTo(1, 3);
  }
});

describe('the driven solver at 48 kHz', () => {
  it.each([1, 1.5, 4, 7.5, 8, 9.5, 10])('settles on the formula at mode %f of the steel A string', (n) => {
    const frequency = modeFrequency(steel, n);
    const measured = toneAmplitude(
      plucked({ ...steel, driveFrequency: frequency, driveForce: 0.01 }, 10.2),
      frequency,
      10,
      0.2,
    );
    expect(Math.abs(measured / 0.01 / size(formula(steel, frequency)) - 1)).toBeLessThan(
      Number.isInteger(n) ? 0.01 : 0.02,
    );
  });

  it('starts from rest, and without loss grows in step with time', () => {
    const s = resolveSettings({
      ...steel,
      damping: 0,
      friction: 0,
      driveFrequency: 110,
      pickup: 'magnetic',
      pickupPosition: 0.07,
    });
    const signal = plucked(s, 4.1);
    expect(Math.abs(signal.samples[0])).toBeLessThan(1e-12);
    const perSecond = (s.driveForce * Math.sin(0.07 * Math.PI) ** 2) / (s.density * s.length);
    for (const time of [1, 4])
      expect(toneAmplitude(signal, 110, time - 0.1, 0.2) / time / perSecond).toBeCloseTo(1, 2);
  });

  it('is silent until it is started, whatever is set', () => {
    const string = createString({ preset: 'sonometer' });
    string.set({ driveFrequency: 100 });
    expect(peak(record(string, 0.01).samples)).toBe(0);
  });

  it("keeps the force's phase through a change of frequency", () => {
    const string = createString({ preset: 'sonometer', pickup: 'magnetic' });
    string.pluck();
    record(string, 0.5013);
    string.set({ driveFrequency: sonometer.driveFrequency + 1e-6 });
    const unchanged = plucked({ preset: 'sonometer', pickup: 'magnetic' }, 0.8).samples.subarray(
      Math.round(0.5013 * 48_000),
    );
    expect(largestDifference(record(string, 0.25).samples, unchanged)).toBeLessThan(1e-5 * peak(unchanged));
  });

  it.each([{}, { damping: 0, friction: 0, driveFrequency: modeFrequency(sonometer, 1) }])(
    'leaps to where stepping lands: %j',
    (changes) => {
      const string = createString({ ...sonometer, ...changes });
      string.pluck();
      const leapt = string.grid.modesAfter(string.solver.getModes(), 0.75);
      record(string, 0.75);
      const stepped = string.solver.getModes();
      expect(largestDifference(leapt.displacement, stepped.displacement)).toBeLessThan(
        1e-4 * peak(stepped.displacement),
      );
    },
  );
});

describe('the resonance curve', () => {
  it.each([10, 0.8, 1e-4])('has every peak at its true height with a damping of %f', (damping) => {
    const s = { ...steel, damping, friction: 0 };
    const curve = responseCurve({ settings: s });
    for (let n = 1; n <= 10; n++) {
      const near = curve.filter(
        ({ frequency }) => nearestMode(s, frequency) === n && Math.abs(frequency - modeFrequency(s, n)) < 5,
      );
      const fine = Array.from({ length: 201 }, (_, i) =>
        size(formula(s, modeFrequency(s, n) + ((i - 100) * damping) / 300)),
      );
      expect(peak(near.map(({ amplitude }) => amplitude)) / peak(fine)).toBeCloseTo(1, 1.7);
    }
  });

  it.each(['displacement', 'magnetic', 'bridge'] as const)(
    "is where the sweep's 100 points land, in size and phase, for the %s pickup",
    (pickup) => {
      const s = { ...sonometer, pickup };
      const frequencies = sweepFrequencies(s);
      expect(frequencies).toHaveLength(100);
      for (const frequency of frequencies) {
        const { amplitude, lag } = measureResponse({ settings: s }, frequency);
        const { re, im } = formula(s, frequency);
        const turn = (-lag * Math.PI) / 180;
        expect(
          Math.hypot(amplitude * Math.cos(turn) - re, amplitude * Math.sin(turn) - im) / Math.hypot(re, im),
          `at ${frequency} Hz`,
        ).toBeLessThan(0.03);
      }
    },
  );

  it('is measured quickly on a string that takes an hour to settle', () => {
    const s = { ...steel, damping: 0.002, friction: 0 };
    expect(measureResponse({ settings: s }, 110).amplitude / size(formula(s, 110))).toBeCloseTo(1, 2);
  });
});

it('the build-up beats at the difference between the drive and the mode', () => {
  const { times, high } = buildUp({ settings: { ...steel, driveFrequency: 112 } });
  const crests = [...times].filter((time, i) => time < 2 && high[i] > high[i - 1] && high[i] >= high[i + 1]);
  expect(crests).toEqual([0.25, 0.75, 1.25, 1.75].map((time) => expect.closeTo(time, 1)));
});

it('the loops are counted on resonance, and not between', () => {
  const loopsAt = (n) => {
    const setup = { settings: { ...sonometer, driveFrequency: modeFrequency(sonometer, n) } };
    return readLoops(new MovingString().frameAt({ setup, take: 1, time: 2, withSweep: true }));
  };
  expect([1, 2, 5, 2.5].map((n) => loopsAt(n).loops)).toEqual([1, 2, 5, undefined]);
  const staticSwing =
    (2 * sonometer.driveForce * Math.sin(0.07 * Math.PI)) /
    (sonometer.density * sonometer.length * (2 * Math.PI * modeFrequency(sonometer, 1)) ** 2);
  expect(loopsAt(1).swing / staticSwing / qualityFactor(sonometer, 1)).toBeCloseTo(1, 1);
});

it('the sound stays well under full scale, even with no damping, and is louder on resonance', () => {
  const loudest = (settings: SettingsInput, seconds) =>
    peak([...audibleNote(createString(settings), seconds)].map(peak));
  const growing = loudest({ ...steel, damping: 0, friction: 0, driveFrequency: 110 }, 12);
  expect(growing).toBeGreaterThan(0.2);
  expect(growing).toBeLessThan(0.85);
  expect(decibels(loudest(sonometer, 1) / loudest({ ...sonometer, driveFrequency: 240 }, 1))).toBeGreaterThan(
    6,
  );
});

it('a line is fitted with the standard error of its slope', () => {
  // By hand: the residuals are 0.3, −0.9, 0.9 and −0.3.
  expect(fitLine([0, 1, 2, 3], [1, 1, 4, 4])).toEqual({
    slope: 1.2,
    intercept: expect.closeTo(0.7, 12),
    slopeError: expect.closeTo(Math.sqrt(0.18), 12),
  });
  expect(fitLine([1, 2], [1, 3])).toMatchObject({ slope: 2, slopeError: NaN });
  expect([fitLine([], []), fitLine([0.1, 0.1, 0.1], [1, 2, 3])]).toEqual([undefined, undefined]);
});
