// Checks on how the solver's string moves.
import { zeroCrossingPeriod } from '../../analysis/partial.ts';
import type { Direction } from '../../physics/half-waves.ts';
import { decayRate, waveSpeed } from '../../physics/string.ts';
import { halfWave, modalSum } from '../exciters/excitation.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { record, type Check } from './check.ts';

export const period: Check = {
  name: 'Period',
  method: 'Time between zero crossings in the middle of the ideal A string, against 2L/c.',
  unit: 'ms',
  measure({ createString }) {
    const settings = resolveSettings({
      preset: 'ideal-a',
      position: 0.5,
      pickup: 'displacement',
      pickupPosition: 0.5,
    });
    const string = createString(settings);
    string.pluck();
    const expected = (2000 * settings.length) / waveSpeed(settings);
    return { measured: 1000 * zeroCrossingPeriod(record(string, 0.5)), expected, tolerance: 1e-4 };
  },
};

export const losslessEnergy: Check = {
  name: 'Energy without loss',
  method: "The grid's energy after one second on a lossless steel A string, over its energy at release.",
  unit: '',
  measure({ createString }) {
    const string = createString({ damping: 0, friction: 0 });
    const energy = (): number => string.grid.energy();
    string.pluck();
    const atRelease = energy();
    record(string, 1);
    return { measured: energy() / atRelease, expected: 1, tolerance: 1e-10 };
  },
};

export const againstModalSum: Check = {
  name: 'Solver against the modal sum',
  method:
    'Largest difference from 1,000 exact modes, at four instants and two points of the steel A string. The tolerance is a thousandth of the 2 mm pluck.',
  unit: 'µm',
  measure({ createString }) {
    const differences = [0.13, 0.61].flatMap((pickupPosition) => {
      const settings = resolveSettings({ pickup: 'displacement', pickupPosition });
      const string = createString(settings);
      string.pluck();
      const { samples, sampleRate } = record(string, 0.26);
      return [0.001, 0.007, 0.05, 0.25].map((time) =>
        Math.abs(
          samples[Math.round(time * sampleRate)] - modalSum(settings, settings, pickupPosition, time, 1000),
        ),
      );
    });
    return { measured: 1e6 * Math.max(...differences), expected: 0, tolerance: 2 };
  },
};

export const modeDecay: Check = {
  name: 'Decay of one mode',
  method:
    'Time at which the peaks of mode 8, started alone on the steel A string, have fallen to 1/e, against 1/σ.',
  unit: 's',
  measure({ createString }) {
    const mode = 8;
    const settings = resolveSettings({ excite: 'mode', mode, pickup: 'displacement' });
    const string = createString(settings);
    string.pluck();
    const { samples, sampleRate } = record(string, 1.2);
    const threshold = Math.abs(samples[0]) / Math.E;
    const measured = samples.findLastIndex((value) => Math.abs(value) >= threshold) / sampleRate;
    const expected = 1 / decayRate(settings, mode);
    return { measured, expected, tolerance: 0.01 * expected };
  },
};

export const againstHalfWaves: Check = {
  name: "Solver against d'Alembert",
  method:
    'Largest difference from the two half waves along a lossless ideal string plucked by 2 mm, at five instants up to 0.1 s. The solver rounds each kink over a grid interval.',
  unit: 'µm',
  measure({ createString }) {
    const settings = resolveSettings({ preset: 'ideal-a', damping: 0, friction: 0, softness: 0 });
    const string = createString(settings);
    string.pluck();
    let time = 0;
    const differences = [0.001, 0.002, 0.004, 0.013, 0.08].flatMap((wait) => {
      time += record(string, wait).samples.length / string.sampleRate;
      const points = string.grid.getPoints().now;
      return Array.from(points, (value, j) => {
        const half = (direction: Direction): number =>
          halfWave(settings, settings, direction, j / (points.length - 1), time);
        return Math.abs(value - half(1) - half(-1));
      });
    });
    return { measured: 1e6 * Math.max(...differences), expected: 0, tolerance: 10 };
  },
};
