import { describe, expect, it } from 'vitest';
import { fromSlider, toSlider } from '../../src/app/panel/slider-scale.ts';
import { blurOf, Pace } from '../../src/app/stage/pace.ts';
import { latestOnly } from '../../src/engine/threads/latest-only.ts';
import { SETTINGS } from '../../src/index.ts';
import { encodeCsv } from '../../src/io/csv.ts';
import type { Field } from '../../src/model/settings/field.ts';

describe('blur', () => {
  it.each([2, 6, 30, 60, 144])(
    'is complete well before a swing could alias at %i frames a second',
    (rate) => {
      expect(blurOf(rate / 4, 1 / rate)).toBe(1);
      expect(blurOf(Math.min(rate, 60) / 8, 1 / rate)).toBe(0);
    },
  );

  it('is not set off by one long frame', () => {
    const pace = new Pace();
    for (let i = 0; i < 20; i++) pace.add(i === 18 ? 3 : 0.02);
    expect(pace.interval).toBe(0.02);
  });
});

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

it('stale work is dropped, never queued, and a failure does not stop what follows', async () => {
  const ran: number[] = [];
  const errors: unknown[] = [];
  const ask = latestOnly(
    async (input: number) => {
      ran.push(input);
      if (input === 1) await Promise.reject(new Error('failed'));
    },
    (error) => errors.push(error),
  );
  [1, 2, 3, 4].forEach(ask);
  await expect.poll(() => ran).toEqual([1, 4]);
  expect(errors).toHaveLength(1);
});

it('CSV keeps text as text and numbers as numbers', () => {
  expect(
    encodeCsv(
      ['a, b (µm)', 'c'],
      [
        [-0.1 - 0.2, null],
        ['=1+1', 1e-9],
      ],
    ),
  ).toBe('\uFEFF"a, b (µm)",c\r\n-0.3,\r\n"\'=1+1",1e-9\r\n');
});
