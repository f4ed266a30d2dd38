import fc from 'fast-check';
import { createString, resolveSettings, type SettingsInput } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { stiffnessForInharmonicity } from '../../src/physics/string.ts';

/** Even in the logarithm. fast-check's own doubles crowd at the ends of a range. */
export const logUniform = (min, max) => uniform(0, 1).map((t) => Math.min(max, min * (max / min) ** t));

export const uniform = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((i) => Math.min(max, min + ((max - min) * i) / 1e6));

export const orZero = (arbitrary) =>
  fc.oneof({ weight: 1, arbitrary: fc.constant(0) }, { weight: 6, arbitrary });

/** Allowed settings with this pitch and inharmonicity. */
export function stringOf(pitch, inharmonicity, rest: SettingsInput = {}) {
  const build = { length: Math.min(1.5, 120 / pitch), density: 0.004 };
  return resolveSettings({
    ...build,
    stiffness: stiffnessForInharmonicity(build, pitch, inharmonicity),
    pitch,
    ...rest,
  });
}

export function plucked(settings: SettingsInput, seconds, rate = 48_000) {
  const string = createString(settings, rate);
  string.pluck();
  return record(string, seconds);
}

export function peak(samples: Iterable<number>) {
  let largest = 0;
  // Math.max passes a NaN on, so that any comparison with the result fails.
  for (const value of samples) largest = Math.max(largest, Math.abs(value));
  return largest;
}

export const largestDifference = (a, b) => peak(Array.from(a, (value: number, i) => value - b[i]));

export const cents = (frequency, reference) => 1200 * Math.log2(frequency / reference);

export const decibels = (ratio) => 20 * Math.log10(ratio);
