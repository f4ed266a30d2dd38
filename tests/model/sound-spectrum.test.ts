import { expect, it } from 'vitest';
import { decayRate, PRESETS, resolveSettings } from '../../src/index.ts';
import { soundSpectrogram, soundSpectrum } from '../../src/model/readings/sound-spectrum.ts';
import { decibels, peak } from '../support/strings.ts';

it.each(Object.keys(PRESETS).filter((name) => PRESETS[name].settings.excite !== 'drive'))(
  'the spectrum of %s has its peaks where, and as high as, theory predicts',
  (preset) => {
    const { amplitudes, binWidth, predicted } = soundSpectrum({ settings: PRESETS[preset].settings }, 16);
    const top = peak(amplitudes);
    const strong = predicted.filter(({ amplitude }) => amplitude > 0.01 * top);
    expect(strong.length).toBeGreaterThan(0);
    for (const { frequency, amplitude } of strong) {
      // A peak that falls between two bins reads up to 0.9 dB low.
      expect(Math.abs(decibels(amplitudes[Math.round(frequency / binWidth)] / amplitude))).toBeLessThan(1);
    }
  },
);

it('marks the harmonics with a node at the pluck or at the pickup', () => {
  const missing = (input) =>
    soundSpectrum({ settings: resolveSettings(input) }, 16)
      .predicted.filter((each) => each.missing)
      .map(({ n }) => n);
  expect(missing({ position: 0.2, pickupPosition: 0.125 })).toEqual([5, 8, 10, 15, 16]);
  expect(missing({ position: 0.3333, pickupPosition: 0.125, pickup: 'bridge' })).toEqual([3, 6, 9, 12, 15]);
});

it('the spectrogram shows each partial fading at its own rate', () => {
  const settings = resolveSettings({ preset: 'ideal-a', friction: 4e-8 });
  const { columns, binWidth } = soundSpectrogram({ settings }, 16, 2);
  for (const n of [1, 12]) {
    const bin = Math.round((110 * n) / binWidth);
    expect(
      Math.log(columns[0][bin] / columns[columns.length - 1][bin]) / 2 / decayRate(settings, n),
    ).toBeCloseTo(1, 1);
  }
});
