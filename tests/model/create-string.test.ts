import { expect, it } from 'vitest';
import { createString, measurePartial, PRESETS } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { largestDifference, peak, plucked } from '../support/strings.ts';

it('is silent until plucked', () => {
  expect(peak(record(createString(), 0.01).samples)).toBe(0);
});

it('gives the same samples in blocks of any size', () => {
  const whole = plucked({}, 0.5).samples;
  const string = createString();
  const pieces = new Float64Array(whole.length);
  string.pluck();
  for (let at = 0, size = 1; at < pieces.length; at += size, size += 7)
    string.render(pieces.subarray(at, at + size));
  expect(pieces).toEqual(whole);
});

it('keeps the pickup at its distance from the saddle on a fretted string', () => {
  const halved = { length: PRESETS['steel-a'].settings.length / 2, pickupPosition: 0.2 };
  expect(
    largestDifference(
      plucked({ fret: 12, pickupPosition: 0.1 }, 0.02).samples,
      plucked(halved, 0.02).samples,
    ),
  ).toBeLessThan(1e-9);
  expect(peak(plucked({ fret: 12, pickupPosition: 0.7 }, 0.02).samples)).toBe(0);
});

it.each([44_100, 48_000, 96_000])('has one pitch at %i Hz', (rate) => {
  expect(measurePartial(plucked({}, 0.2, rate), 110, 0.15).frequency).toBeCloseTo(110, 3);
});

it('refuses a sample rate that cannot carry it', () => {
  expect(() => createString({}, 0)).toThrow('sampleRate must be from 8000 to 384000 Hz');
  expect(() => createString({ length: 0.05, density: 1e-3, stiffness: 0, pitch: 4500 }, 8000)).toThrow(
    'too low for a pitch of 4500 Hz',
  );
});
