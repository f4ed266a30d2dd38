import { describe, expect, it } from 'vitest';
import { blurOf, FrameTimer } from '../../src/app/stage/frame-rate.ts';

describe('blur', () => {
  it.each([2, 6, 30, 60, 144])(
    'is complete well before a swing could alias at %i frames a second',
    (rate) => {
      expect(blurOf(rate / 4, 1 / rate)).toBe(1);
      expect(blurOf(Math.min(rate, 60) / 8, 1 / rate)).toBe(0);
    },
  );

  it('is not set off by one long frame', () => {
    const pace = new FrameTimer();
    for (let i = 0; i < 20; i++) pace.add(i === 18 ? 3 : 0.02);
    expect(pace.interval).toBe(0.02);
  });
});
