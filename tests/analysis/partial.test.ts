import { expect, it } from 'vitest';
import { measurePartial, toneAmplitude, zeroCrossingPeriod } from '../../src/analysis/partial.ts';

const signalOf = (tones: number[][]) => ({
  sampleRate: 48_000,
  samples: new Float64Array(24_000).map((_, i) => {
    const t = i / 48_000;
    return tones.reduce(
      (sum, [f, a, sigma]) => sum + a * Math.exp(-sigma * t) * Math.cos(2 * Math.PI * f * t + f),
      0,
    );
  }),
});

it('measures a faint, quickly fading partial between loud ones, from a guess that is off', () => {
  const signal = signalOf([
    [900, 1, 1],
    [1003.21, 0.01, 60],
    [1100, 1, 2],
  ]);
  const { frequency, decayRate, amplitude } = measurePartial(signal, 995, 0.2);
  expect(frequency).toBeCloseTo(1003.21, 2);
  expect(decayRate).toBeCloseTo(60, 1);
  expect(amplitude).toBeCloseTo(0.01, 4);
});

it('reads the amplitude of a steady tone, and nothing where there is none', () => {
  const signal = signalOf([[440, 0.3, 0]]);
  expect(toneAmplitude(signal, 440, 0.1, 0.2)).toBeCloseTo(0.3, 9);
  expect(toneAmplitude(signal, 552, 0.1, 0.2)).toBeLessThan(1e-8);
});

it('finds a period from zero crossings', () => {
  expect(1 / zeroCrossingPeriod(signalOf([[123.456, 1, 3]]))).toBeCloseTo(123.456, 4);
});

it.each([1, 1e9, 0, NaN])('finds no partial through a window of %d s in one second of sound', (window) => {
  const signal = { samples: new Float32Array(8000).map((_, i) => Math.sin(i)), sampleRate: 8000 };
  expect(measurePartial(signal, 1273, window)).toEqual({ frequency: NaN, decayRate: NaN, amplitude: NaN });
});
