import { describe, expect, it } from 'vitest';
import { checkRecordingSize } from '../../../src/analysis/measure/limits.ts';
import {
  fittedString,
  idealFundamental,
  inharmonicity,
  InputError,
  measureNote,
  PRESETS,
  t60,
  toMono,
  type NoteMeasurement,
} from '../../../src/index.ts';
import { centsBetween } from '../../../src/physics/units.ts';
import {
  DAMPING,
  FRICTION,
  errorOf,
  rateOf,
  seededRandom,
  syntheticNote,
  together,
  withNoiseAndHum,
  type Recipe,
} from './synthetic-note.ts';

const A2: Recipe = { f0: 110, b: 7e-5, seconds: 2 };
const sampleRate = 44_100;

const changed = (change: (sample: number, i: number) => number) => ({
  samples: syntheticNote(A2).samples.map(change),
  sampleRate,
});

function expectToMatch(found: NoteMeasurement, recipe: Recipe) {
  expect(found.reliable, found.reasons.join(' ')).toBe(true);
  expect(Math.abs(centsBetween(found.f0, recipe.f0))).toBeLessThan(0.1);
  expect(errorOf(found.inharmonicity, recipe.b)).toBeLessThan(0.02);
  for (const { n, t60: time } of found.partials.slice(0, 6))
    expect(errorOf(time, t60(rateOf(recipe, n)))).toBeLessThan(0.05);
}

describe('a synthetic note', () => {
  it.each([
    [27, 1e-5],
    [27, 1e-2],
    [196, 1e-3],
    [1100, 1e-2],
    [1600, 1e-5],
    [2100, 1e-4],
  ])('at %d Hz with B = %d gives its figures back, and B in noise and hum', (f0, b) => {
    const note = syntheticNote({ f0, b });
    const found = measureNote(note);
    expectToMatch(found, { f0, b });
    expect(errorOf(found.damping, DAMPING)).toBeLessThan(0.05);
    expect(errorOf(found.friction, FRICTION)).toBeLessThan(0.05);
    const noisy = measureNote(withNoiseAndHum(note, 60));
    expect(errorOf(noisy.inharmonicity, b)).toBeLessThan(0.1);
    expect(Math.abs(Number(noisy.inharmonicity) - b)).toBeLessThan(4 * Number(noisy.inharmonicityError));
  });

  it.each<[string, Recipe['shape']]>([
    ['no fundamental', (n) => (n > 1 ? 1 / n : 0)],
    ['nothing under partial 3', (n) => (n > 2 ? 1 / n : 0)],
    ['odd partials only', (n) => (n % 2) / n ** 2],
    ['weak odd partials', (n) => (n % 2 ? 0.1 : 1) / n],
  ])('with %s is in the right octave', (_, shape) => {
    expectToMatch(measureNote(syntheticNote({ ...A2, shape })), A2);
  });

  it('gives amplitudes at the start of the stretch that is asked for', () => {
    const { from, to, partials } = measureNote(syntheticNote({ ...A2, shape: (n) => 1 / n }), {
      from: 0.5,
      to: 1.5,
    });
    expect([from, to]).toEqual([0.5, 1.5]);
    expect(errorOf(partials[1].amplitude, 0.15 * Math.exp(-0.5 * rateOf(A2, 2)))).toBeLessThan(0.02);
  });

  it('leaves out a partial that the body has pulled off the line', () => {
    const found = measureNote(
      together(
        { ...A2, shape: (n) => (n > 1 ? 1 / n : 0) },
        { f0: 110.9, b: 0, shape: (n) => Number(n === 1) },
      ),
    );
    expect(found.partials.filter(({ used }) => !used).map(({ n }) => n)).toEqual([1]);
    expect(errorOf(found.inharmonicity, A2.b)).toBeLessThan(0.02);
  });

  it('that sinks in pitch is measured as it starts, and says so', () => {
    const { samples } = syntheticNote({
      ...A2,
      sampleRate: 8 * sampleRate,
      seconds: 2.1,
      shape: (n) => Number(n < 9) / n,
    });
    const warped = (time: number) => time + 0.003 * (1 - Math.exp(-2 * time));
    const found = measureNote(
      changed((_, i) => samples[Math.round(8 * sampleRate * warped(i / sampleRate))]),
    );
    expect(centsBetween(found.f0, A2.f0)).toBeCloseTo(6.7, 0);
    expect(found.reasons[0]).toMatch(/pitch sinks/);
  });
});

describe('the same note gives the same answer', () => {
  it.each([22_050, 96_000])('at %d Hz', (rate) => {
    expectToMatch(measureNote(syntheticNote({ ...A2, sampleRate: rate })), A2);
  });

  it.each<[string, (sample: number, i: number) => number]>([
    ['quiet, in 16 bits', (sample) => Math.round(sample * 1000) / 32_768],
    ['very quiet', (sample) => sample * 1e-6],
    ['with a DC offset', (sample) => sample / 10 + 0.5],
    ['stopped by a hand', (sample, i) => sample * Math.exp(-40 * Math.max(0, i / sampleRate - 1.2))],
  ])('%s', (_, change) => expectToMatch(measureNote(changed(change)), A2));

  it('after room noise and a click', () => {
    const note = withNoiseAndHum(syntheticNote({ ...A2, lead: 3 }), 50);
    note.samples.fill(1, sampleRate, sampleRate + 400);
    const found = measureNote(note);
    expect(found.from).toBeCloseTo(3.02, 1);
    expect(measureNote(note, { from: 2 }).from).toBeCloseTo(found.from, 2);
    expect(errorOf(found.inharmonicity, A2.b)).toBeLessThan(0.02);
  });

  it('before another note', () => {
    const found = measureNote(
      together({ ...A2, seconds: 3 }, { f0: 147, b: 0, lead: 2, shape: (n) => 0.4 / n ** 2 }),
    );
    expect(found.to).toBeLessThanOrEqual(2);
    expectToMatch(found, A2);
  });

  it('beside a silent or an inverted channel', () => {
    const { samples } = syntheticNote(A2);
    for (const other of [samples.map(() => 0), samples.map((sample) => -sample)])
      expectToMatch(measureNote({ samples: toMono([other, samples]), sampleRate }), A2);
  });
});

describe('what is not one clean note', () => {
  const random = seededRandom(3);

  it.each<[RegExp, () => unknown]>([
    [/only silence/, () => measureNote(changed(() => 0.2))],
    [/only noise/, () => measureNote(changed(() => random() - 0.5))],
    [/too short/, () => measureNote({ samples: new Float32Array(), sampleRate })],
    [/not numbers/, () => measureNote(changed((sample, i) => (i === 999 ? NaN : sample)))],
    [/within the recording's 2.00 s/, () => measureNote(syntheticNote(A2), { from: 5 })],
    [/sample rate from 4000/, () => measureNote({ ...syntheticNote(A2), sampleRate: 0 })],
    [/over 100 MB/, () => checkRecordingSize('a.wav', { bytes: 1.01e8 })],
    [/over 10 minutes/, () => checkRecordingSize('a.wav', { seconds: 601 })],
  ])('is refused: %s', (cause, measure) => {
    expect(measure).toThrow(cause);
    expect(measure).toThrow(InputError);
  });

  const chord = (...pitches: number[]) => together(...pitches.map((f0) => ({ f0, b: 5e-5 })));
  it.each<[string, RegExp, () => ReturnType<typeof syntheticNote>]>([
    ['a major triad', /chord/, () => chord(130.81, 164.81, 196)],
    ['a fifth', /chord/, () => chord(110, 164.81)],
    ['a semitone', /chord/, () => chord(220, 233.08)],
    ['a clipped take', /clipped/, () => changed((sample) => Math.max(-0.08, Math.min(0.08, sample)))],
    ['hum', /hum/, () => syntheticNote({ f0: 50, b: 0, damping: 0, friction: 0 })],
  ])('is unreliable: %s', (_, cause, make) => {
    const { reliable, reasons } = measureNote(make());
    expect({ reliable, reason: reasons[0] }).toEqual({
      reliable: false,
      reason: expect.stringMatching(cause),
    });
  });

  it('has no B if hum could hide under its few partials', () => {
    const shape = (n: number) => (n <= 6 ? 1 / n : 0);
    const found = measureNote(withNoiseAndHum(syntheticNote({ f0: 49.7, b: 1e-5, shape }), 50));
    expect(found).toMatchObject({ f0: expect.closeTo(49.7, 1), inharmonicity: null, reliable: true });
    expect(found.reasons[0]).toMatch(/near the mains/);
  });

  it('has no B and no losses if it is one tone', () => {
    const found = measureNote(syntheticNote({ f0: 440, b: 0, shape: (n) => Number(n === 1) }));
    expect(found).toMatchObject({
      f0: expect.closeTo(440, 2),
      inharmonicity: null,
      damping: null,
      reliable: true,
    });
    expect(found.reasons[0]).toMatch(/^No B/);
  });
});

it('the fitted string has the tension and the EI of the one measured', () => {
  const { settings } = PRESETS.piano;
  const f0 = idealFundamental(settings);
  const { tension, stiffness } = fittedString({ f0, inharmonicity: inharmonicity(settings) }, settings);
  expect(errorOf(tension, settings.tension) + errorOf(stiffness, settings.stiffness)).toBeLessThan(1e-12);
  expect(fittedString({ f0, inharmonicity: null }, settings).stiffness).toBeNull();
});
