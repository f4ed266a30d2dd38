// How the guitars sound: against real ones, from note to note, and through the electric's pickups and amplifier.
import { describe, expect, it } from 'vitest';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import { spectrumFor } from '../../src/analysis/spectrum.ts';
import { createGuitar, measurePartial, renderGuitar, setupReport, strumEvents } from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { Amplifier } from '../../src/physics/guitar/amplifier.ts';
import { cents, decibels, largestDifference, peak } from '../support/strings.ts';

const RATE = 48_000;
const OPEN = [0, 5, 10, 15, 19, 24];
const EDGES = [60, 177, 354, 707, 1414, 2828, 5657, 11_314];
/** The mean of recorded guitars: octave bands over a note's first 0.25 s, and then from 0.5 to 1 s. docs/guitar-physics.md credits them. */
const REAL = {
  steel: [-4, -3, -12, -17, -21, -23, -32, -10, -9, -18, -26, -33, -41],
  classical: [-9, -2, -8, -14, -23, -25, -36, -16, -11, -14, -26, -41, -52],
  electric: [-11, -3, -5, -11, -15, -26, -44, -18, -11, -16, -26, -35, -61],
};
const pluck = (string, fret = 0, rest = {}) =>
  ({ type: 'pluck', string, fret, strength: 0.5, position: 0.15, ...rest }) as const;
const rms = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);
const raw = (settings, events, seconds = 0.3) => ({
  samples: renderGuitar({ seed: 0, ...settings }, events, seconds, RATE, { raw: true }),
  sampleRate: RATE,
});

/** The power in each band, from the spectra of short windows that overlap evenly. */
function bands(samples, from, to) {
  const spectrum = spectrumFor(2048);
  const padded = new Float64Array(samples.length + 4096);
  padded.set(samples.subarray(from * RATE, to * RATE), 2048);
  const powers = EDGES.slice(1).map(() => 0);
  for (let start = 0; start < (to - from) * RATE + 2048; start += 512) {
    spectrum.of(padded, start, 512).forEach((level, bin) => {
      const band = EDGES.findLastIndex((edge) => edge <= (bin * RATE) / 2048);
      if (band >= 0 && band < powers.length) powers[band] += level ** 2 / (to - from);
    });
  }
  return powers;
}

describe.each([
  ['steel', 3],
  ['classical', 3],
  ['electric', 6],
] as const)('the %s guitar', (name, tolerance) => {
  /** From E2 to E5, each on the highest string that has it, with the others muted. */
  const notes = (semitones, seconds, muted = true) => {
    const guitar = createGuitar({ guitar: name }, RATE, { raw: true });
    return semitones.map((semitone) => {
      const string = OPEN.findLastIndex((open) => open <= semitone);
      const fret = semitone - OPEN[string];
      guitar.send(
        ...(muted
          ? strumEvents(OPEN.map((_, i) => (i === string ? fret : null)))
          : [...OPEN.map((_, i) => ({ type: 'fret', string: i, fret: 0 }) as const), pluck(string, fret)]),
      );
      const { samples } = record(guitar, seconds);
      guitar.send(...strumEvents(OPEN.map(() => null)));
      record(guitar, 0.5);
      return { string, fret, samples };
    });
  };
  const played = notes([...Array(37).keys()], 1);

  it(`has the tone of real ones, within ${tolerance} dB`, () => {
    const shares = played.slice(0, 25).map(({ samples }) => {
      const early = bands(samples, 0, 0.225);
      const whole = early.reduce((sum, power) => sum + power);
      return [...early, ...bands(samples, 0.525, 0.975)].map((power) => power / whole);
    });
    const errors = REAL[name].map(
      (real, i) => 10 * Math.log10(shares.reduce((sum, row) => sum + row[i], 0) / shares.length) - real,
    );
    expect(rms(errors)).toBeLessThan(tolerance);
    if (name === 'electric') expect(Math.min(errors[5], errors[6], errors[12])).toBeGreaterThan(0);
  });

  it('has its notes within 12 dB, and neighbours within 6', () => {
    const levels = played.map(({ samples }) => decibels(rms(samples.subarray(0, 0.3 * RATE))));
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(12);
    expect(peak(levels.slice(1).map((level, i) => level - levels[i]))).toBeLessThan(6);
  });

  it('keeps partial 1 within 8 cents of the set-up’s table, early and late, with everything on', () => {
    const { strings } = setupReport({ guitar: name });
    for (const { string, fret, samples } of notes(
      [0, 2, 3, 4, 5, 10, 12, 13, 14, 15, 17, 19, 24, 29, 36, 42],
      1.65,
      false,
    )) {
      const pitch = strings[string].pitch * 2 ** (fret / 12 + (strings[string].cents[fret - 1] ?? 0) / 1200);
      for (const [from, window] of [
        [0.1, 0.45],
        [0.6, 0.8],
      ]) {
        const { frequency } = measurePartial(
          { samples: samples.subarray(from * RATE), sampleRate: RATE },
          pitch,
          window,
        );
        expect(Math.abs(cents(frequency, pitch)), `${string}, ${fret} from ${from} s`).toBeLessThan(8);
      }
    }
  });
});

const treble = ({ samples }, from = 0, to = 0.25) => {
  const powers = bands(samples, from, to);
  return 10 * Math.log10((powers[5] + powers[6]) / powers.reduce((sum, power) => sum + power));
};

it('a pick is brighter than a nail, and that than a fingertip; old strings lose their treble sooner', () => {
  const [pick, nail, fingertip] = ['pick', 'nail', 'fingertip'].map((pluckWith) =>
    treble(raw({ pluckWith }, [pluck(2)])),
  );
  expect(pick).toBeGreaterThan(nail + 0.1);
  expect(nail).toBeGreaterThan(fingertip + 3);
  const [fresh, old] = ['new', 'old'].map((stringAge) =>
    treble(raw({ stringAge }, [pluck(2)], 0.6), 0.3, 0.6),
  );
  expect(fresh).toBeGreaterThan(old + 10);
});

it('no two strokes are alike, but a seed repeats them, and seed 0 makes them exact', () => {
  const strokes = (seed) => {
    const guitar = createGuitar({ seed, body: false }, RATE, { raw: true });
    return [0, 1].map(() => (guitar.send(pluck(1)), guitar.strings()[1].displacement));
  };
  expect(strokes(7)).toEqual(strokes(7));
  expect(strokes(7)[0]).not.toEqual(strokes(7)[1]);
  expect(strokes(7)[0]).not.toEqual(strokes(8)[0]);
  expect(largestDifference(...(strokes(0) as [Float32Array, Float32Array]))).toBeLessThan(1e-9);
});

it('the two channels differ, their mean is the mono sound, and the room lingers unless it is off', () => {
  const events = [
    ...strumEvents([0, 2, 2, 1, 0, 0], { strength: 0.3 }),
    ...strumEvents(OPEN.map(() => null)).map((event) => ({ ...event, delay: 0.2 })),
  ];
  const [left, right] = [new Float32Array(RATE / 2), new Float32Array(RATE / 2)];
  const guitar = createGuitar();
  guitar.sendAll(events);
  guitar.render(left, right);
  const [mono, dry] = [true, false].map((room) => renderGuitar({ room }, events, 0.5));
  expect(
    largestDifference(
      mono,
      left.map((value, i) => (value + right[i]) / 2),
    ),
  ).toBeLessThan(1e-6);
  const width = rms(left.map((value, i) => (value - right[i]) / 2)) / rms(mono);
  expect([width > 0.1, width < 0.6]).toEqual([true, true]);
  expect(rms(mono.subarray(-4000))).toBeGreaterThan(1.5 * rms(dry.subarray(-4000)));
  expect(() => guitar.render(left, right.subarray(1))).toThrow('as long');
});

describe('the electric guitar', () => {
  const STILL = { guitar: 'electric', body: false, polarisations: false, tensionModulation: false };
  const partial = (signal, n) => toneAmplitude(signal, n * 82.41 * Math.sqrt(1 + 1.5e-4 * n * n), 0.05, 0.2);
  const soft = (settings) =>
    raw({ ...STILL, ...settings }, [pluck(0, 0, { strength: 0.02, position: 0.07 })]);

  it('has its pickups at their real places, where each misses the partial that has a node there', () => {
    const [neck, bridge] = ['neck', 'bridge'].map((selector) => soft({ selector }));
    const shape = (place, n) => Math.abs(Math.sin((n * Math.PI * place) / 0.6507));
    for (const n of [1, 2, 3, 6])
      expect(partial(neck, n) / partial(bridge, n) / (shape(0.162, n) / shape(0.041, n))).toBeCloseTo(1, 1);
    expect(decibels(partial(neck, 4) / partial(neck, 3))).toBeLessThan(-30);
  });

  it('is darker with a humbucker, and with the tone down', () => {
    const [single, double, down] = [{}, { coils: 'humbucker' }, { tone: 0 }].map((more) =>
      treble(raw({ ...STILL, ...more }, [pluck(4)])),
    );
    expect([single > double + 3, double > down + 15]).toEqual([true, true]);
  });

  it('gives with `direct` the raw signal, whatever the drive, and changes pickup while it rings', () => {
    const direct = renderGuitar({ ...STILL, seed: 0, direct: true, drive: 1 } as object, [pluck(3)], 0.3);
    const { samples } = raw(STILL, [pluck(3)]);
    expect(
      largestDifference(
        direct.map((value) => value / rms(direct)),
        samples.map((value) => value / rms(samples)),
      ),
    ).toBeLessThan(0.1);
    const guitar = createGuitar({ ...STILL, selector: 'neck' } as object, RATE, { raw: true });
    guitar.send(pluck(0));
    const before = partial(record(guitar, 0.3), 1);
    guitar.set({ selector: 'bridge' });
    expect(partial(record(guitar, 0.3), 1) / before).toBeLessThan(0.3);
  });

  it.each([
    [0, -50, 0.1],
    [1, -14, 0.3],
  ])(
    'has an amplifier that at a drive of %f makes harmonics near %i dB, and folds nothing back above −70',
    (drive, third, volts) => {
      const [rate, pitch] = [27_000, 1237];
      let step = 0;
      const run = (values, from, to) => {
        for (let i = from; i < to; i++) values[i] = volts * Math.sin((2 * Math.PI * pitch * step++) / rate);
      };
      const samples = new Float64Array(3 * 8192);
      Object.assign(new Amplifier({ run }, [75, 5000], 1 / rate), { drive }).run(samples, 0, samples.length);
      const level = (frequency) =>
        decibels(
          toneAmplitude({ samples, sampleRate: rate }, frequency, 0.2, 0.5) /
            toneAmplitude({ samples, sampleRate: rate }, pitch, 0.2, 0.5),
        );
      expect(drive === 0 ? level(3 * pitch) < third : level(3 * pitch) > third).toBe(true);
      const folded = Array.from({ length: 120 }, (_, k) =>
        Math.abs((((2 * k + 13) * pitch + rate / 2) % rate) - rate / 2),
      );
      expect(
        Math.max(
          ...folded
            .filter((frequency) => Math.abs(frequency / pitch - Math.round(frequency / pitch)) * pitch > 25)
            .map(level),
        ),
      ).toBeLessThan(-70);
    },
  );
});
