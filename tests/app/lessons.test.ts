// Each lesson is set up as the page does it, and what it says is measured on the solver.
import { expect, it } from 'vitest';
import { toneAmplitude, zeroCrossingPeriod } from '../../src/analysis/partial.ts';
import { PLUCK_LESSONS } from '../../src/app/tabs/pluck/lessons.ts';
import { inharmonicity, measurePartial, partialFrequency, t60, type Settings } from '../../src/index.ts';
import { energyShares } from '../../src/model/readings/energy.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { setUp } from '../support/lessons.ts';
import { cents, largestDifference, peak, plucked } from '../support/strings.ts';

const frameAt = (settings, time) =>
  new MovingString().frameAt({ setup: { settings }, take: 1, time, withSweep: false });
const bars = (settings) => frameAt(settings, 0).amplitudes;
const percent = (settings) => energyShares(settings, bars(settings)).shares.map((share) => 100 * share);
const level = (settings, n, at = 0) =>
  toneAmplitude(plucked(settings, at + 0.2), partialFrequency(settings, n), at, 0.2);
const partial = (settings, n, near = partialFrequency(settings, n)) =>
  measurePartial(plucked(settings, 0.2), near, 0.15);
const lasts = (settings, n) => t60(partial(settings, n).decayRate);
const stretch = (settings, n) => cents(partial(settings, n).frequency, n * partial(settings, 1).frequency);

type Claim = (b: Settings, a: Settings, says: (pattern: RegExp) => number) => void;

const CLAIMS: Record<keyof typeof PLUCK_LESSONS, Claim> = {
  missingHarmonic(b) {
    for (const n of [3, 6, 9]) {
      expect(bars(b)[n - 1]).toBeLessThan(1e-12);
      expect(level(b, n) / level(b, n - 1)).toBeLessThan(1e-4);
    }
    expect(level({ ...b, position: 0.25 }, 3) / level(b, 2)).toBeGreaterThan(0.3);
  },
  pluckPoint(b, a, says) {
    expect(percent(a)[0]).toBeCloseTo(says(/middle the fundamental takes (\d+) %/), 0);
    expect(percent(b)[0]).toBeCloseTo(says(/tenth it takes (\d+) %/), 0);
    expect(
      percent(b)
        .slice(4)
        .reduce((sum, share) => sum + share),
    ).toBeCloseTo(says(/fourth take (\d+) %/), 0);
    expect(level(a, 2) / level(a, 1)).toBeLessThan(1e-4);
  },
  pickupAtNode(b, a) {
    expect((4 * bars(b)[3]) / bars(b)[0]).toBeGreaterThan(0.5);
    expect(bars(a)).toEqual(bars(b));
    for (const n of [4, 8, 12]) expect(level(b, n) / level(a, n)).toBeLessThan(1e-4);
  },
  stiffness(b, a, says) {
    expect(stretch(b, 10)).toBeCloseTo(says(/partial 10 is (\d+) cents/), 0);
    expect(stretch(b, 2)).toBeCloseTo(says(/lies (\d+) cent over/), 1);
    expect(stretch(a, 10)).toBeCloseTo(0, 1);
  },
  mellowing(b, _, says) {
    expect(lasts(b, 1)).toBeCloseTo(says(/Partial 1 takes ([\d.]+) s/), 1);
    expect(lasts(b, 30)).toBeCloseTo(says(/partial 30 only ([\d.]+) s/), 1);
    expect(level(b, 28, 1) / level(b, 1, 1)).toBeLessThan((0.01 * level(b, 28)) / level(b, 1));
  },
  oldStrings(b, a, says) {
    expect(lasts(a, 20)).toBeCloseTo(says(/([\d.]+) s when new/), 1);
    expect(lasts(b, 20)).toBeCloseTo(says(/([\d.]+) s when old/), 1);
    expect(lasts(b, 1) / lasts(a, 1)).toBeGreaterThan(0.97);
  },
  thickAndShort(b, a, says) {
    expect(cents(partial(b, 1).frequency, partial(a, 1).frequency)).toBeCloseTo(0, 1);
    expect(b.tension / a.tension).toBeCloseTo(1, 2);
    expect(inharmonicity(b) / inharmonicity(a)).toBeCloseTo(says(/(\d+) times as great/), 0);
    expect(stretch(b, 10)).toBeCloseTo(says(/(\d+) cents sharp/), 0);
  },
  strike(b, a, says) {
    expect(peak(frameAt(b, 0).shape)).toBeLessThan(1e-12);
    expect(bars(b)[3] / bars(b)[0] / (bars(a)[3] / bars(a)[0])).toBeCloseTo(says(/(\d+) times as strong/), 1);
  },
  kink(b, _, says) {
    const start = frameAt(b, 0).shape;
    const [half, whole] = [/After ([\d.]+) ms they meet/, /after ([\d.]+) ms they are back/].map(
      (pattern) => says(pattern) / 1000,
    );
    expect(
      largestDifference(
        frameAt(b, half).shape,
        start.toReversed().map((value) => -value),
      ),
    ).toBeLessThan(0.02 * b.height);
    expect(largestDifference(frameAt(b, whole).shape, start)).toBeLessThan(0.02 * b.height);
    const kinkAt =
      frameAt(b, 0.002).shape.reduce((top, value, j, shape) => (value > shape[top] ? j : top), 0) / 256;
    expect(((kinkAt - b.position) * b.length) / 0.002).toBeCloseTo(says(/(\d+) m\/s/), -0.7);
  },
  rope(b, _, says) {
    const period = zeroCrossingPeriod(plucked({ ...b, pickupPosition: 0.5 }, 8, 8000));
    expect(period).toBeCloseTo(says(/period of ([\d.]+) s/), 1);
    expect((2 * b.length) / period).toBeCloseTo(says(/(\d+) m\/s/), 1);
    const damped = (damping) =>
      [0.5, 1, 2, 4].map((time) => frameAt({ ...b, damping }, time).displacements[0]);
    expect(Math.min(...damped(says(/damping past (\d+)/)))).toBeGreaterThan(0);
    expect(Math.min(...damped(3))).toBeLessThan(0);
  },
  textbook(b, a, says) {
    const flat = says(/partial 50 is (\d+) cents flat/);
    const exact = partialFrequency(b, 50);
    expect(cents(partial(b, 50, exact * 2 ** (-flat / 1200)).frequency, exact)).toBeCloseTo(-flat, 0);
    expect(Math.abs(cents(partial(a, 50).frequency, exact))).toBeLessThan(1);
  },
};

it.each(Object.entries(PLUCK_LESSONS))('the lesson %s is true', (name, lesson) => {
  const { settings, kept, says } = setUp(lesson);
  CLAIMS[name](settings, kept, says);
});
