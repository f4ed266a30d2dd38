import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import {
  createGuitar,
  GUITARS,
  InputError,
  measurePartial,
  modeFrequency,
  noteFrequency,
  parseChord,
  renderGuitar,
  setupReport,
  strumEvents,
  TUNINGS,
  type GuitarEvent,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { guitarBuild } from '../../src/model/guitar/build.ts';
import { DEFAULT_GUITAR, resolveGuitar } from '../../src/model/guitar/settings.ts';
import { stringSweep } from '../../src/model/guitar/string-sweep.ts';
import { SHAPE_INTERVALS } from '../../src/model/picture/frame.ts';
import { designGuitar } from '../../src/physics/guitar/design.ts';
import { stoppedString } from '../../src/physics/guitar/fretted-string.ts';
import { stencilAccuracy } from '../../src/physics/solver/accuracy.ts';
import { modeEigenvalue, polynomialAt } from '../../src/physics/solver/stencil.ts';
import { cents, decibels, largestDifference, peak, uniform } from '../support/strings.ts';

const RATE = 48_000;
const RIGID = { body: false, tensionModulation: false, room: false, seed: 0 };
const SETS = ['steel', 'nylon'] as const;
const pluck = (string, fret = 0, rest = {}): GuitarEvent => ({
  type: 'pluck',
  string,
  fret,
  strength: 0.5,
  position: 0.15,
  ...rest,
});
const sound = (settings, events, seconds) => ({
  samples: renderGuitar(settings, events, seconds),
  sampleRate: RATE,
});
const between = ({ samples }, from, to) => ({
  samples: samples.subarray(from * RATE, to * RATE),
  sampleRate: RATE,
});
const rms = ({ samples }) =>
  Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);

describe('tuning', () => {
  const badlySetUp = {
    ...GUITARS.electric,
    press: 3e-4,
    strings: GUITARS.electric.strings.map((string) => ({ ...string, saddleSetback: 0, nutAction: 9e-4 })),
  };

  it.each([
    ['steel', 'steel', 48_000],
    ['classical', 'classical', 44_100],
    ['bass', 'bass', 48_000],
    ['badly set up', badlySetUp, 48_000],
  ] as const)(
    'every note of the %s guitar sounds within a cent of its set-up’s table',
    (_, described, rate) => {
      const frets = Array.from({ length: 20 }, (__, fret) => (fret ? 1.003 : 1) * 2 ** (-fret / 12));
      const guitar = createGuitar({ ...RIGID, guitar: described }, rate, { frets, raw: true });
      setupReport({ guitar: described }, { frets }).strings.forEach((report, string) => {
        [0, ...report.cents].forEach((sharp, fret) => {
          guitar.send(pluck(string, fret, { strength: 0.3, direction: fret % 2 ? 1 : -1 }));
          const pitch = report.pitch * 2 ** (fret / 12 + sharp / 1200);
          const window = Math.max(0.03, 12 / pitch);
          record(guitar, 0.05);
          expect(
            Math.abs(cents(measurePartial(record(guitar, 1.15 * window), pitch, window).frequency, pitch)),
          ).toBeLessThan(1);
        });
        guitar.send({ type: 'damp', string, hold: true });
        record(guitar, 0.3);
      });
    },
  );

  it.each(Object.keys(GUITARS))(
    'with the body off, every partial of the %s under 10 kHz is within a cent of theory',
    (name) => {
      const guitar = createGuitar({ ...RIGID, guitar: name as never, pluckWith: 'pick' }, RATE, {
        raw: true,
        // The saddle's force, where a pickup would leave some partials out.
        rebuild: (build) => ({ ...build, electrics: undefined }),
      });
      let measured = 0;
      guitarBuild(guitar.settings).wires.forEach((wire, string) => {
        for (const fret of [0, 7]) {
          const theory = stoppedString(wire, fret);
          guitar.send(pluck(string, fret, { strength: 0.2, position: 0.0731 }));
          record(guitar, 0.004);
          const signal = record(guitar, 19 / modeFrequency(theory, 1));
          for (let n = 2; modeFrequency(theory, n) < 10_000; n++) {
            const frequency = modeFrequency(theory, n);
            if (Math.abs(Math.sin((n * Math.PI * 0.0731) / wire.ratios[fret])) < 0.2) continue;
            const found = measurePartial(signal, frequency, 16 / (frequency - modeFrequency(theory, n - 1)));
            expect(Math.abs(cents(found.frequency, frequency)), `${string}, ${fret}: ${n}`).toBeLessThan(1);
            measured++;
          }
        }
        guitar.send({ type: 'damp', string, hold: true });
        record(guitar, 0.3);
      });
      expect(measured).toBeGreaterThan(400);
    },
  );

  it('a capo raises every string, and the frets are counted from it', () => {
    const [capoed, stopped] = [
      [2, 3],
      [0, 5],
    ].map(([capo, fret]) => sound({ ...RIGID, capo }, [pluck(1, fret)], 0.05).samples);
    expect(capoed).toEqual(stopped);
    expect(() => createGuitar({ capo: 2 }).send(pluck(0, 19))).toThrow('from 0 to 18');
  });

  it.each(Object.keys(TUNINGS))('%s has each first partial on its note', (tuning) => {
    TUNINGS[tuning].forEach((note, string) => {
      const signal = sound({ ...RIGID, tuning, polarisations: false }, [pluck(string)], 0.5);
      const pitch = noteFrequency(note);
      expect(cents(measurePartial(between(signal, 0.2, 0.5), pitch, 0.25).frequency, pitch)).toBeCloseTo(
        0,
        2,
      );
    });
  });

  it.each([8000, 44_100, 48_000, 384_000])(
    'at %i Hz every stencil is in tune, and stable under the hardest use',
    (rate) => {
      const others = [{ tuning: 'open-g', stringAge: 'old' }, { stringSet: 'nylon' }];
      for (const input of [...Object.keys(GUITARS).map((guitar) => ({ guitar })), ...others]) {
        const frets = designGuitar(guitarBuild(resolveGuitar(input)), rate).strings.flatMap(
          (string) => string.frets,
        );
        expect(
          peak(frets.map(({ fine }) => stencilAccuracy(fine.string, fine.stencil, fine.band).worstCents)),
        ).toBeLessThan(1);
        const margins = frets.flatMap(({ fine, roomy, coarse }) =>
          [fine, roomy, coarse].flatMap(({ stencil, mostTension, mostLoss }) =>
            [0, 0.3, 0.7, 1].map((share) => {
              const top = modeEigenvalue(stencil.intervals, stencil.intervals - 1);
              const [own, slope, curve] = [
                stencil.restoring,
                stencil.tightening?.slope,
                stencil.tightening?.curve,
              ].map((terms) => polynomialAt(terms ?? [], top));
              const more = share * (mostTension - 1);
              return own + more * (slope + more * curve) + 2 * (polynomialAt(stencil.loss, top) + mostLoss);
            }),
          ),
        );
        expect(peak(margins)).toBeLessThan(3.98);
      }
    },
  );
});

describe('a high sample rate', () => {
  const chord = strumEvents(parseChord('022100'));

  it.each([
    [96_000, 90],
    [192_000, 90],
  ])('of %i Hz gives the partials of 48 kHz, with their images %i dB down', (sampleRate, down) => {
    const [low, high] = [RATE, sampleRate].map((rate) => ({
      samples: renderGuitar({ ...RIGID, polarisations: false }, [pluck(5)], 0.2, rate, { raw: true }),
      sampleRate: rate,
    }));
    const highE = stoppedString(guitarBuild(DEFAULT_GUITAR).wires[5], 0);
    const { step } = designGuitar(guitarBuild(DEFAULT_GUITAR), sampleRate);
    for (const n of [1, 5, 10, 23]) {
      const level = (signal, frequency) => decibels(toneAmplitude(signal, frequency, 0.05, 0.1));
      const frequency = modeFrequency(highE, n);
      expect(Math.abs(level(high, frequency) - level(low, frequency))).toBeLessThan(0.02);
      expect(level(high, 1 / step - frequency) - level(high, frequency)).toBeLessThan(-down);
    }
  });

  it('gives the same sound in blocks of any size', () => {
    const guitar = createGuitar({}, 144_000);
    const samples = new Float32Array(14_400);
    guitar.send(...chord);
    for (let done = 0, size = 1; done < samples.length; done += size++)
      guitar.render(samples.subarray(done, done + size));
    expect(peak(samples)).toBeGreaterThan(0.1);
    expect(samples).toEqual(renderGuitar({}, chord, 0.1, 144_000));
  });
});

describe('the switches', () => {
  it('with no body the chord is about as loud', () => {
    const [on, off] = [true, false].map((body) =>
      rms(sound({ body }, strumEvents(parseChord('022100')), 0.5)),
    );
    expect(Math.abs(decibels(on / off))).toBeLessThan(3);
  });

  it('the high E passes energy to the strings that share its pitch, only with sympathy and no finger on them', () => {
    const energies = (sympathy, ...events) => {
      const guitar = createGuitar({ sympathy });
      guitar.send(pluck(5), ...events);
      record(guitar, 0.5);
      return guitar.strings().map(({ energy }) => energy);
    };
    const [lowE, a, d] = energies(true);
    expect(Math.min(lowE, a)).toBeGreaterThan(100 * d);
    expect(energies(false).slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
    expect(energies(true, { type: 'damp', string: 1, hold: true })[1]).toBe(0);
  });

  it('two planes decay fast and then slowly, and one at a single rate', () => {
    const slowing = (polarisations) => {
      const signal = sound({ polarisations, sympathy: false, room: false }, [pluck(3)], 4.2);
      const [a, b, c, d] = [0.2, 1, 3.2, 4].map((time) => toneAmplitude(signal, 196, time, 0.1));
      return Math.log(a / b) / Math.log(c / d);
    };
    expect(slowing(true)).toBeGreaterThan(2);
    expect(slowing(false)).toBeCloseTo(1, 1);
  });

  it('a hard pluck starts sharp and glides down', () => {
    const signal = sound({ body: false }, [pluck(1, 0, { strength: 1, position: 0.2 })], 4.3);
    const [early, late] = [0, 4].map((time) =>
      cents(measurePartial(between(signal, time, 4.3), 110, 0.2).frequency, 110),
    );
    expect(early).toBeGreaterThan(8);
    expect(Math.abs(late)).toBeLessThan(1.5);
  });
});

describe('the hands', () => {
  it.each([2, 3, 4, 5, 6])('a touch leaves harmonic %i and takes the partials under it', (harmonic) => {
    const events = [pluck(1, 0, { position: 0.08 })];
    const [touched, free] = [[{ type: 'touch', string: 1, harmonic }], []].map((touch) =>
      sound(RIGID, [...touch, ...events], 0.5),
    );
    const change = (n) =>
      decibels(toneAmplitude(touched, 110 * n, 0.25, 0.2) / toneAmplitude(free, 110 * n, 0.25, 0.2));
    expect(change(harmonic)).toBeCloseTo(0, 1);
    for (let n = 1; n < harmonic; n++) expect(change(n)).toBeLessThan(-40);
  });

  it('the palm shortens a note and keeps its pitch', () => {
    const [muted, free] = [true, false].map((on) =>
      between(sound(RIGID, [{ type: 'palm', on }, pluck(1)], 0.5), 0.2, 0.5),
    );
    expect(decibels(rms(muted) / rms(free))).toBeLessThan(-20);
    expect(Math.abs(cents(measurePartial(muted, 110, 0.2).frequency, 110))).toBeLessThan(1);
  });

  it('a slide keeps the energy and changes the pitch', () => {
    const guitar = createGuitar(RIGID);
    guitar.send(pluck(1));
    record(guitar, 0.3);
    const before = guitar.energy();
    guitar.send({ type: 'fret', string: 1, fret: 12 });
    expect(guitar.energy() / before).toBeCloseTo(1, 1);
    expect(measurePartial(record(guitar, 0.3), 220, 0.2).frequency).toBeCloseTo(220, 0);
  });

  it.each([true, false])(
    'nothing that is done to a ringing string makes the sound jump (body %s)',
    (body) => {
      const guitar = createGuitar({ body });
      const steps = (samples) => samples.slice(1).map((value, i) => value - samples[i]);
      for (const change of [
        () => guitar.send({ type: 'fret', string: 1, fret: 3 }),
        () => guitar.send(pluck(1)),
        () => guitar.send(pluck(1, 7, { strength: 0.01 })),
        () => guitar.send({ type: 'damp', string: 1 }),
        () => guitar.set({ polarisations: false }),
        () => guitar.set({ body: !body }),
      ]) {
        guitar.set({ ...DEFAULT_GUITAR, body });
        guitar.send(pluck(1));
        const before = record(guitar, 0.3).samples.slice(-1000);
        change();
        const [first, second] = record(guitar, 0.01).samples;
        expect(peak([first - before[999], second - first])).toBeLessThan(1.2 * peak(steps(before)));
      }
    },
  );

  it('a delay is kept to the sample, whatever the blocks', () => {
    const events = [pluck(0, 0, { delay: 0.01 }), pluck(3, 2, { delay: 0.0333 })];
    const whole = renderGuitar({}, events, 0.08);
    expect(peak(whole.subarray(0, 480))).toBe(0);
    expect(peak(whole.subarray(480, 480 + 128))).toBeGreaterThan(0.01);
    const guitar = createGuitar();
    const pieces = new Float32Array(whole.length);
    guitar.send(...events);
    for (let i = 0; i < pieces.length; i += 128) guitar.render(pieces.subarray(i, i + 128));
    expect(largestDifference(whole, pieces)).toBe(0);
  });

  it('any playing stays under full scale, and damping brings silence', () => {
    const string = fc.integer({ min: 0, max: 5 });
    const fret = fc.integer({ min: 0, max: 20 });
    const event = (type, fields) => fc.record({ type: fc.constant(type), delay: uniform(0, 0.3), ...fields });
    const events = fc.array(
      fc.oneof(
        event('pluck', { string, fret, strength: fc.constantFrom(0, 1, 1), position: uniform(0, 1) }),
        event('fret', { string, fret }),
        event('touch', { string, harmonic: fc.integer({ min: 2, max: 6 }) }),
        event('palm', { on: fc.boolean() }),
      ),
      { minLength: 80, maxLength: 80 },
    );
    const settings = fc.record({
      stringSet: fc.constantFrom(...SETS),
      body: fc.boolean(),
      sympathy: fc.boolean(),
    });
    fc.assert(
      fc.property(settings, events, fc.constantFrom(8000, 44_100), (chosen, played, rate) => {
        const guitar = createGuitar(chosen, rate);
        guitar.send(...(played as unknown as GuitarEvent[]));
        expect(peak(record(guitar, 0.4).samples)).toBeLessThan(1);
        guitar.send(...strumEvents(parseChord('xxxxxx')));
        record(guitar, 2);
        expect([guitar.silent, guitar.energy(), peak(record(guitar, 0.01).samples)]).toEqual([true, 0, 0]);
      }),
      { seed: 7, numRuns: 12 },
    );
  });

  it.each([
    pluck(6),
    pluck(0, 21),
    pluck(0, 1.5),
    pluck(0, 0, { strength: NaN }),
    pluck(0, 0, { delay: -1 }),
    { type: 'bow' },
    null,
  ])('%j is refused, with the events sent beside it', (event) => {
    const guitar = createGuitar();
    expect(() => guitar.send(pluck(0), event as GuitarEvent)).toThrow(InputError);
    expect(guitar.silent).toBe(true);
  });

  it('unknown settings are refused, and so is a new tuning for a guitar that is made', () => {
    expect(() => createGuitar({ strap: 2 } as never)).toThrow(/no setting "strap"/);
    expect(() => createGuitar().set({ tuning: 'dadgad' })).toThrow(/Only the switches/);
  });
});

it('a sweep reaches the height of the pluck, and its mirror image half a period later', () => {
  const guitar = createGuitar({ ...RIGID, polarisations: false });
  guitar.send(pluck(1, 0, { position: 0.25 }));
  const [still, plucked] = guitar.strings().map(stringSweep);
  expect(still).toBeUndefined();
  expect(plucked?.high[SHAPE_INTERVALS / 4]).toBeCloseTo(0.002, 3.7);
  expect(plucked?.low[(3 * SHAPE_INTERVALS) / 4]).toBeCloseTo(-0.002, 3.7);
});
