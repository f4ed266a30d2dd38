import { expect, it } from 'vitest';
import { modalSum, resolveSettings } from '../../src/index.ts';
import { halfWave, kinks, reach } from '../../src/model/exciters/excitation.ts';

const ideal = resolveSettings({ preset: 'ideal-a', damping: 0, friction: 0, softness: 0 });

it.each(['pluck', 'strike', 'mode'] as const)(
  'the two half waves of a %s add up to the modal sum',
  (excite) => {
    const s = { ...ideal, excite };
    for (const time of [0.0007, 0.0031, 0.0123]) {
      for (const at of [0.13, 0.5, 0.77]) {
        const sum = halfWave(s, s, 1, at, time) + halfWave(s, s, -1, at, time);
        expect((sum - modalSum(s, s, at, time, 20_000)) / reach(s, s)).toBeCloseTo(0, 2);
      }
    }
  },
);

it('the kinks part at the wave speed, and one that reaches an end comes back in the other wave', () => {
  const after = (lengths) =>
    [1, -1].map((direction) => kinks(ideal, ideal, direction as 1 | -1, (lengths * 0.65) / 143));
  expect(after(0.1)).toEqual([[expect.closeTo(0.3)], [expect.closeTo(0.1)]]);
  expect(after(0.5)).toEqual([[expect.closeTo(0.7), expect.closeTo(0.3)], []]);
});
