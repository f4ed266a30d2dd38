import { expect, it } from 'vitest';
import { fromSlider, toSlider } from '../../src/app/panel/slider-scale.ts';
import { SETTINGS } from '../../src/index.ts';
import type { Field } from '../../src/model/settings/field.ts';

it.each(Object.entries<Field>(SETTINGS))(
  'the slider of %s gives only allowed values, where it shows them',
  (_, field) => {
    if ('choices' in field) return expect(Object.keys(field.choices)).not.toHaveLength(0);
    for (const share of [0, 0.3, 0.5, 1]) {
      const value = fromSlider(field, share);
      expect(value).toBeGreaterThanOrEqual(field.min);
      expect(value).toBeLessThanOrEqual(field.max);
      expect(toSlider(field, value)).toBeCloseTo(share, 1);
    }
  },
);
