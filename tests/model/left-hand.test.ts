// Bends, slides, legato, dead notes and fret buzz.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createGuitar,
  GUITARS,
  measurePartial,
  renderGuitar,
  setupReport,
  strumEvents,
  type GuitarEvent,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { cents, decibels, peak, uniform } from '../support/strings.ts';

const RATE = 48_000;
const pluck = (string, fret = 0, rest = {}) =>
  ({ type: 'pluck', string, fret, strength: 0.5, position: 0.15, ...rest }) as const;
const rms = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);
const raw = (settings, events, seconds) =>
  renderGuitar({ seed: 0, ...settings }, events, seconds, RATE, { raw: true });
const during = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const pitchIn = (samples, from, near, window = 0.1) =>
  measurePartial({ samples: samples.subarray(from * RATE), sampleRate: RATE }, near, window).frequency;
/** The largest eighth difference, which lets through little but what lies at the top of the band. */
function sharpest(samples) {
  let values = Float64Array.from(samples);
  for (let order = 0; order < 8; order++) values = values.slice(1).map((value, i) => value - values[i]);
  return peak(values);
}

describe('a bend', () => {
  it.each([
    ['electric', 3, 7, 2],
    ['electric', 5, 22, 4],
    ['steel', 0, 1, 4],
    ['classical', 4, 9, 1],
    ['bass', 0, 12, 0.5],
  ] as const)(
    'on the %s, string %i at fret %i, lands within 5 cents of %f semitones, with no click, and comes back',
    (guitar, string, fret, semitones) => {
      const bends: GuitarEvent[] = [
        { type: 'bend', string, semitones, delay: 0.3 },
        { type: 'bend', string, semitones: 0, delay: 0.9 },
      ];
      const [bent, plain] = [bends, []].map((events) =>
        raw({ guitar, sympathy: false }, [pluck(string, fret), ...events], 1.55),
      );
      const { pitch, cents: sharp } = setupReport({ guitar }).strings[string];
      const [near, aim] = [pitch * 2 ** (fret / 12 + sharp[fret - 1] / 1200), 2 ** (semitones / 12)];
      // By then the body's modes, which the note has swept through, have stopped ringing.
      expect(Math.abs(cents(pitchIn(bent, 0.7, near * aim, 0.18), near * aim))).toBeLessThan(5);
      expect(Math.abs(cents(pitchIn(bent, 1.35, near, 0.15), pitchIn(plain, 1.35, near, 0.15)))).toBeLessThan(
        2,
      );
      // Partials that rise pass the difference better, by the eighth power.
      expect(sharpest(during(bent, 0.29, 1.4))).toBeLessThan(
        2 * aim ** 8 * sharpest(during(plain, 0.27, 0.3)) + 1e-3 * peak(plain),
      );
    },
  );

  it('is by tension, so the partials are stretched less', () => {
    const stretch = (semitones) => {
      const samples = raw(
        { body: false, tensionModulation: false, polarisations: false },
        [
          { type: 'fret', string: 0, fret: 5 },
          { type: 'bend', string: 0, semitones },
          pluck(0, 5, { delay: 0.2 }),
        ],
        0.5,
      );
      const first = pitchIn(samples, 0.25, 110 * 2 ** (semitones / 12), 0.2);
      return cents(pitchIn(samples, 0.25, 12.1 * first, 0.12), 12 * first);
    };
    expect(stretch(4) / stretch(0)).toBeCloseTo(2 ** (-4 / 6), 1);
  });

  it('stays through a new pluck, and ends at another fret', () => {
    const guitar = createGuitar();
    guitar.send(
      pluck(3, 7),
      { type: 'bend', string: 3, semitones: 2, time: 0.02 },
      pluck(3, 7, { delay: 0.05 }),
    );
    record(guitar, 0.1);
    expect(guitar.strings()[3].bend).toBe(2);
    guitar.send(pluck(3, 5));
    expect(guitar.strings()[3].bend).toBe(0);
  });
});

it('vibrato swings from the note up to its depth, at its rate, and ends on the note', () => {
  const guitar = createGuitar({ tensionModulation: false });
  guitar.send(pluck(4, 8));
  const own = guitar.strings()[4].frequencies[0];
  guitar.send(
    { type: 'vibrato', string: 4, depth: 0.5, rate: 5 },
    { type: 'vibrato', string: 4, depth: 0, delay: 0.3 },
  );
  const course = Array.from(
    { length: 6 },
    () => (record(guitar, 0.1), cents(guitar.strings()[4].frequencies[0], own)),
  );
  expect(course).toEqual([50, 0, 50, 0, 0, 0].map((sharp) => expect.closeTo(sharp, -0.3)));
});

it('a slide sounds each fret on its way, and rings on at the last', () => {
  const guitar = createGuitar();
  guitar.send(pluck(2, 2), { type: 'slide', string: 2, fret: 7, time: 0.25 });
  record(guitar, 0.025);
  expect(Array.from({ length: 6 }, () => [guitar.strings()[2].fret, record(guitar, 0.05)][0])).toEqual([
    2, 3, 4, 5, 6, 7,
  ]);
  expect(measurePartial(record(guitar, 0.2), 220, 0.15).frequency).toBeCloseTo(220, -0.3);
});

describe.each(['steel', 'electric'] as const)('legato on the %s', (guitar) => {
  const picked = rms(raw({ guitar }, [pluck(3, 7)], 0.2));

  it.each(['hammer', 'pull'] as const)(
    'a %s sounds on a still string, at its pitch and not much softer than a pluck',
    (type) => {
      const samples = raw(
        { guitar },
        [
          { type: 'fret', string: 3, fret: 9 },
          { type, string: 3, fret: 7 },
        ],
        0.2,
      );
      expect(Math.abs(cents(pitchIn(samples, 0.03, 293.66, 0.12), 293.66))).toBeLessThan(8);
      expect(decibels(rms(samples) / picked)).toBeCloseTo(-5, -1.1);
    },
  );

  it('a trill lasts, and neither dies nor grows', () => {
    const trill = Array.from({ length: 50 }, (_, i): GuitarEvent => ({
      type: i % 2 ? 'pull' : 'hammer',
      string: 3,
      fret: i % 2 ? 5 : 7,
      delay: 0.08 * i,
    }));
    expect(Math.abs(decibels(rms(during(raw({ guitar }, trill, 4), 3.5, 4)) / picked))).toBeLessThan(7);
  });
});

it('a dead note is a short thud, and a lifted finger ends its note and leaves the string open', () => {
  const plain = raw({}, [pluck(1, 3)], 0.5);
  const dead = raw(
    {},
    [
      { type: 'fret', string: 1, fret: 3 },
      { type: 'dead', string: 1 },
    ],
    0.5,
  );
  expect(peak(dead) / peak(plain)).toBeGreaterThan(0.4);
  expect(decibels(rms(during(dead, 0.2, 0.3)) / rms(during(plain, 0.2, 0.3)))).toBeLessThan(-20);
  const guitar = createGuitar({ seed: 0, sympathy: false }, RATE, { raw: true });
  guitar.send(pluck(1, 3), { type: 'lift', string: 1, delay: 0.2 });
  expect(
    decibels(rms(during(record(guitar, 0.5).samples, 0.4, 0.5)) / rms(during(plain, 0.4, 0.5))),
  ).toBeLessThan(-25);
  expect(guitar.strings()[1].fret).toBe(0);
});

it('a hard pluck on the bass slaps: it has far more treble than on a neck that it cannot reach', () => {
  const high = {
    ...GUITARS.bass,
    strings: GUITARS.bass.strings.map((string) => ({ ...string, action: 0.008 })),
  };
  const edge = (samples) => rms(samples.slice(1).map((value, i) => value - samples[i])) / rms(samples);
  const [slapped, clean] = [GUITARS.bass, high].map((guitar) =>
    edge(raw({ guitar }, [pluck(0, 3, { strength: 1 })], 0.3)),
  );
  expect(decibels(slapped / clean)).toBeGreaterThan(2);
});

it('with no loss, energy is kept through buzz from the release on', () => {
  const guitar = createGuitar({ body: false, tensionModulation: false }, RATE, {
    rebuild: (build) => ({
      ...build,
      wires: build.wires.map((wire) => ({ ...wire, damping: 0, friction: 0 })),
      planes: { ...build.planes, acrossDamping: 0 },
    }),
  });
  guitar.send(...strumEvents([1, 3, 3, 2, 1, 1], { strength: 1, spacing: 0 }));
  const before = guitar.energy();
  record(guitar, 0.05);
  expect(guitar.strings().map(({ buzzing }) => buzzing)).not.toContain(false);
  record(guitar, 1);
  expect(guitar.energy() / before).toBeCloseTo(1, 9);
});

it.each(Object.keys(GUITARS) as (keyof typeof GUITARS)[])(
  '10,000 random events on the %s stay finite and under full scale',
  (name) => {
    const { strings, frets } = GUITARS[name];
    const seconds = Number(process.env.EVENT_SECONDS ?? 5);
    const [string, fret, strength] = [
      fc.nat(strings.length - 1),
      fc.nat(frets),
      fc.oneof(fc.constant(1), uniform(0, 1)),
    ];
    const event = (type, fields) =>
      fc.record({ type: fc.constant(type), delay: uniform(0, seconds), ...fields });
    const anyEvent = fc.oneof(
      event('pluck', { string, fret, strength, position: uniform(0, 1) }),
      event('dead', { string, strength }),
      ...['hammer', 'pull'].map((type) => event(type, { string, fret, strength })),
      event('fret', { string, fret }),
      event('slide', { string, fret, time: uniform(0, 0.05) }),
      event('bend', { string, semitones: uniform(0, 4), time: uniform(0, 0.02) }),
      event('vibrato', { string, depth: uniform(0, 2), rate: uniform(0.5, 12) }),
      event('touch', { string, harmonic: fc.integer({ min: 2, max: 6 }) }),
      ...['lift', 'damp'].map((type) => event(type, { string })),
      event('palm', { on: fc.boolean() }),
    );
    const guitar = createGuitar({ guitar: name, drive: 0.3 });
    guitar.sendAll(fc.sample(fc.noBias(anyEvent), { seed: 18, numRuns: 10_000 }) as unknown as GuitarEvent[]);
    for (let time = 0; time < seconds; time += 0.1) {
      expect(peak(record(guitar, 0.1).samples)).toBeLessThan(1);
      expect(guitar.energy()).toBeLessThan(0.2);
    }
    record(guitar, 0.1);
    guitar.send(...strumEvents(strings.map(() => null)));
    record(guitar, 3);
    expect(guitar.silent).toBe(true);
  },
);
