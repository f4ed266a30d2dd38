// The Waves tab's rope, handled as the page handles it.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { notice } from '../../src/app/state/notice.ts';
import type { WavesLab } from '../../src/app/tabs/waves/lab.ts';
import { beadPlot } from '../../src/app/tabs/waves/plots.ts';
import { spanOf } from '../../src/app/tabs/waves/stage.ts';
import { knotEcho } from '../../src/index.ts';
import { openRope } from '../support/rope.ts';
import { logUniform, peak, uniform } from '../support/strings.ts';

const LOSSLESS = 'damping=0&friction=0';
const difference = (a, b) => peak(a.map((value, j) => value - b[j]));
const energyOf = ({ present: { records } }: WavesLab) => {
  const { kinetic, potential } = records[records.length - 1];
  return kinetic[0] + kinetic[1] + potential[0] + potential[1];
};

it.each(['densityRatio=4&farEnd=free', 'excite=shake&stiffness=0.002'])(
  'moves the same at 30, 60 and 144 frames a second: %s',
  (link) => {
    const [first, ...others] = [30, 60, 144].map((rate) => {
      const { lab, run } = openRope(link);
      run(1.5, rate);
      lab.sendPulse(-1);
      run(1.5, rate);
      return lab.present.shape;
    });
    expect(peak(first)).toBeGreaterThan(0.05);
    expect(others).toEqual([first, first]);
  },
);

it('has its end under the pointer in the next frame, and sends much the same wave at any frame rate', () => {
  const [first, ...others] = [144, 60, 30].map((rate) => {
    const { lab } = openRope('pulses=none');
    for (let frame = 1; frame <= rate; frame++) {
      const height = 0.2 * Math.sin((Math.PI * frame) / rate) ** 2;
      lab.dragHand(height);
      lab.runFor(1 / rate);
      expect(lab.present.shape[0]).toBeCloseTo(height, 6);
    }
    return lab.present.shape;
  });
  for (const shape of others) expect(difference(shape, first)).toBeLessThan(0.01 * 0.2);
});

it.each([1 / 9, 1 / 2, 4, 9])('measures a pulse at a knot of ratio %f as theory has it', (ratio) => {
  const { lab, run } = openRope(
    `${LOSSLESS}&tension=6.25&pulseWidth=0.15&densityRatio=${ratio}&junction=0.37`,
  );
  expect(lab.present.echoes).toBeUndefined();
  run(1.2);
  const { echo, onward = NaN, speed } = lab.present.echoes ?? { echo: NaN, speed: NaN };
  expect(peak([echo - knotEcho(ratio), onward - 1 - knotEcho(ratio), 2 * (speed / 5 - 1)])).toBeLessThan(
    0.01,
  );
});

it('says when a pulse is too short for its grid', () => {
  const isTooSharp = (link) => openRope(link).lab.present.isTooSharp;
  expect(
    ['densityRatio=9', 'densityRatio=9&pulseWidth=0.15', 'excite=shake&driveFrequency=10'].map(isTooSharp),
  ).toEqual([false, true, true]);
});

it('measures no pulse that its echoes overlap, or that a drag spoils', () => {
  expect(openRope('pulseWidth=2&densityRatio=4&junction=0.1').lab.present.measures).toBe(false);
  const { lab, run } = openRope();
  lab.dragHand(0.1);
  run(2.6);
  expect(lab.present.echoes).toBeUndefined();
  lab.rest();
  run(0.3);
  // A still rope can be changed first.
  lab.change({ tension: 4 });
  lab.sendPulse(-1);
  run(1.6);
  expect(lab.present.echoes).toMatchObject({ echo: expect.closeTo(-1, 1), speed: expect.closeTo(4, 1) });
});

it('splits the rope into the wave that goes right and the one that goes left', () => {
  const { lab, run } = openRope(`${LOSSLESS}&densityRatio=4`);
  run(1.7);
  const [right, left] = lab.present.waves;
  const { shape } = lab.present;
  // By now the near rope holds only the echo, and the far one only the onward wave.
  expect(
    difference(
      left,
      shape.map((height, j) => (j < 128 ? height : 0)),
    ),
  ).toBeLessThan(0.002);
  expect(
    difference(
      right,
      shape.map((height, j) => (j < 128 ? 0 : height)),
    ),
  ).toBeLessThan(0.002);
});

it("plots theory over the solver's bead", () => {
  const { lab } = openRope('densityRatio=4&farEnd=free&pulses=0_1_1_-1&time=8');
  const [solver, theory] = beadPlot.create(lab).figures()[0].series;
  expect(theory.x).toEqual(solver.x);
  expect(difference(solver.y, theory.y)).toBeLessThan(0.03 * peak(solver.y));
});

it('spreads a pulse when it is stiff', () => {
  const heightAfter = (stiffness) =>
    peak(openRope(`${LOSSLESS}&stiffness=${stiffness}&time=1.2`).lab.present.shape);
  expect(heightAfter(0)).toBeCloseTo(0.2, 3);
  expect(heightAfter(0.01)).toBeLessThan(0.16);
});

it('starts afresh when an end or the knot changes, and carries its pulse on when the tension does', () => {
  const { lab, run } = openRope(LOSSLESS);
  for (const change of [
    { farEnd: 'absorbing' },
    { densityRatio: 2 },
    { junction: 0.7 },
    { densityRatio: 1 },
  ] as const) {
    run(0.5);
    lab.change(change);
    expect([lab.clock.time.value, peak(lab.present.shape)]).toEqual([0, 0]);
  }
  run(0.7);
  lab.change({ tension: 4 });
  run(0.25);
  const { shape } = lab.present;
  // Half a second at 2 m/s and a quarter at 4 m/s, with nothing sent back.
  expect([shape.indexOf(Math.max(...shape)), Math.max(...shape), peak(shape.subarray(0, 90))]).toEqual([
    128,
    expect.closeTo(0.2, 2),
    expect.closeTo(0, 2),
  ]);
});

it('is not pumped by a tension that goes to and fro', () => {
  const { lab, run } = openRope(LOSSLESS);
  run(0.6);
  const before = energyOf(lab);
  for (let i = 0; i < 20; i++) {
    lab.change({ tension: i % 2 ? 1 : 3 });
    run(0.25);
  }
  expect(energyOf(lab) / before).toBeCloseTo(1, 1);
});

it('stays in the picture when it is shaken at resonance with no damping', () => {
  const { lab, run } = openRope(`${LOSSLESS}&excite=shake&driveFrequency=0.5`);
  for (let second = 0; second < 25; second++) {
    run(1, 10);
    expect(peak(lab.present.shape)).toBeLessThanOrEqual(spanOf(lab.present));
  }
  expect(lab.present.widest).toBeGreaterThan(2);
});

it('gives no NaN under a wild hand and any changes', () => {
  const change = fc.oneof(
    fc.record({ tension: logUniform(0.1, 20), density: logUniform(0.02, 1), length: uniform(2, 10) }),
    fc.record({ stiffness: logUniform(1e-6, 0.05), damping: uniform(0, 5) }),
    fc.record({
      densityRatio: logUniform(0.04, 25),
      junction: uniform(0.05, 0.95),
      farEnd: fc.constantFrom('fixed', 'free', 'absorbing'),
    }),
    fc.record({ excite: fc.constant('shake'), driveFrequency: logUniform(0.05, 10) }),
  );
  const deed = fc.tuple(fc.oneof(fc.double(), uniform(-1, 1), change), logUniform(1e-5, 0.05));
  const property = fc.property(fc.array(deed, { minLength: 12, maxLength: 12 }), (deeds) => {
    const { lab } = openRope();
    for (const [what, elapsed] of deeds) {
      if (typeof what === 'number') lab.dragHand(what);
      else expect(lab.change(what)).toBe(true);
      lab.runFor(elapsed);
      expect(peak(lab.present.shape)).toBeLessThan(10);
      expect(peak([energyOf(lab), ...lab.present.waves.map(peak)])).toBeLessThan(Infinity);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 25 });
});

it.each([
  ['pulses', (lab: WavesLab) => lab.sendPulse(-1), false],
  ['a drag', (lab: WavesLab) => lab.dragHand(0.15), true],
  ['a change of tension', (lab: WavesLab) => lab.change({ tension: 2 }), true],
  [
    'a shake that changes',
    (lab: WavesLab) =>
      lab.change({ excite: 'shake' }) && lab.runFor(0.3) === undefined && lab.change({ driveFrequency: 2 }),
    true,
  ],
])('a paused link has the same rope after %s, and it goes on alike', (_, act, carries) => {
  const here = openRope('densityRatio=3&farEnd=free');
  here.run(0.7);
  act(here.lab);
  here.run(0.3);
  here.lab.step();
  const there = openRope(here.link());
  expect([there.problems, here.link().includes('motion.'), here.lab.leftOut().length > 0]).toEqual([
    [],
    carries,
    carries,
  ]);
  for (const time of [0, 1]) {
    for (const { run } of [here, there]) run(time);
    expect(difference(there.lab.present.shape, here.lab.present.shape)).toBeLessThan(5e-4);
  }
});

it.each([
  ['tension=500', 'tension must be from 0.1 to 20 N'],
  ['pulses=0_1_2', 'a time and a size for each'],
  ['time=9999', 'too far on'],
  ['excite=pluck', 'excite must be one of pulse, shake'],
])('names %s in a link, and loads the rest', (bad, message) => {
  const { lab, problems } = openRope(`${bad}&farEnd=free`);
  expect([problems, lab.settings.value.farEnd, lab.clock.time.value]).toEqual([
    [expect.stringContaining(message)],
    'free',
    0,
  ]);
});

it('explains a bad value, and keeps the rope as it was', () => {
  const { lab } = openRope();
  expect([lab.change({ density: '9 kg/m' }), lab.settings.value.density]).toEqual([false, 0.25]);
  expect(notice.value?.text).toContain('Density μ must be from 0.02 to 1 kg/m');
});

it("its stopwatch counts the rope's time", () => {
  const { lab } = openRope('speed=0.25');
  lab.runFor(0.4);
  lab.stopwatch.running.value = true;
  lab.runFor(0.8);
  expect(lab.stopwatch.reading.value).toBeCloseTo(0.2, 9);
});
