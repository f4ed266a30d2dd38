import { expect, it } from 'vitest';
import { fromSlider, stepped, toSlider } from '../../src/app/panel/slider-scale.ts';
import { SETTINGS } from '../../src/index.ts';
import type { Field } from '../../src/model/schema/field.ts';

it.each(Object.entries<Field>(SETTINGS))(
  'the slider of %s gives only allowed values, where it shows them',
  (_, field) => {
    if ('choices' in field) return expect(Object.keys(field.choices)).not.toHaveLength(0);
    if ('tidy' in field) return expect(field.tidy(String(field.initial))).toBe(field.initial);
    for (const share of [0, 0.3, 0.5, 1]) {
      const value = fromSlider(field, share);
      expect(value).toBeGreaterThanOrEqual(field.min);
      expect(value).toBeLessThanOrEqual(field.max);
      expect(toSlider(field, value)).toBeCloseTo(share, 1);
    }
  },
);

it.each([
  ['mass', 2.263, 1, 2.273],
  ['mass', 2.263, 0.1, 2.264],
  ['mass', 2.263, -10, 2.163],
  ['mass', 54.25, 1, 54.35],
  ['mass', 1, -1, 0.999],
  ['mass', 200, 1, 200],
  ['damping', 0, 1, 0.05],
  ['damping', 0.05, -1, 0],
  ['damping', 0, -1, 0],
  ['height', -0.002, 1, -0.00199],
  ['position', 0.2, 1, 0.21],
  ['mode', 40, 0.1, 41],
] as const)('%s goes from %f by %f steps to %f', (key, value, steps, next) => {
  expect(stepped(SETTINGS[key], value, steps)).toBe(next);
});
