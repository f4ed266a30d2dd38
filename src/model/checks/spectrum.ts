// Checks on the rendered sound.
import { measurePartial, toneAmplitude } from '../../analysis/partial.ts';
import { pluckEnergy } from '../../physics/pluck.ts';
import { idealFundamental, partialFrequency } from '../../physics/string.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { record, type Check } from './check.ts';

export function missingHarmonic(n: number): Check {
  return {
    name: `Missing harmonic at 1/${n}`,
    method: `Partial ${n} over the weaker of its neighbours, in the sound of the steel A string plucked at 1/${n}. The tolerance is 80 dB down.`,
    unit: '',
    measure({ createString }) {
      const settings = resolveSettings({ position: 1 / n });
      const string = createString(settings);
      string.pluck();
      const signal = record(string, 0.25);
      const level = (partial: number): number =>
        toneAmplitude(signal, partialFrequency(settings, partial), 0, 0.25);
      return { measured: level(n) / Math.min(level(n - 1), level(n + 1)), expected: 0, tolerance: 1e-4 };
    },
  };
}

export function stretchedPartial(n: number): Check {
  return {
    name: `Partial ${n} of a stiff string`,
    method: `Its frequency in the sound of the piano string, looked for near ${n} f₀, against ${n} f₀ √(1 + ${n * n} B). The tolerance is 0.2 cent.`,
    unit: 'Hz',
    measure({ createString }) {
      const settings = resolveSettings({ preset: 'piano' });
      const string = createString(settings);
      string.pluck();
      const { frequency } = measurePartial(record(string, 0.06), n * idealFundamental(settings), 0.05);
      const expected = partialFrequency(settings, n);
      return { measured: frequency, expected, tolerance: expected * (2 ** (0.2 / 1200) - 1) };
    },
  };
}

export const bridgeForceShares: Check = {
  name: 'Bridge force against the energy shares',
  method:
    "Largest difference, over ten partials of the ideal string plucked at 0.3, between the energy that each peak of the bridge force stands for, F²L / 4T, and its share 2 sin²(nπp) / n²π²p(1 − p) of the pluck's.",
  unit: '%',
  measure({ createString }) {
    const settings = resolveSettings({
      preset: 'ideal-a',
      damping: 0,
      friction: 0,
      softness: 0,
      position: 0.3,
      pickup: 'bridge',
    });
    const { length, tension, position } = settings;
    const string = createString(settings);
    string.pluck();
    const signal = record(string, 0.2);
    const differences = Array.from({ length: 10 }, (_, i) => {
      const force = toneAmplitude(signal, partialFrequency(settings, i + 1), 0, 0.2);
      const waveNumber = (i + 1) * Math.PI;
      const share =
        (2 * Math.sin(waveNumber * position) ** 2) / (waveNumber ** 2 * position * (1 - position));
      return Math.abs((force ** 2 * length) / (4 * tension) / pluckEnergy(settings, settings) - share);
    });
    return { measured: 100 * Math.max(...differences), expected: 0, tolerance: 0.01 };
  },
};
