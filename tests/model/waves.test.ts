// Hands, ends and knots, through the library, against closed forms.
import { describe, expect, it } from 'vitest';
import {
  audibleNote,
  createString,
  knotEcho,
  measurePartial,
  modalSum,
  modeFrequency,
  pluckAmplitude,
  pluckEnergy,
  resolveSettings,
  startAmplitude,
  steadyResponse,
  waveSpeed,
  type SettingsInput,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { halfWave, isLeftOut } from '../../src/model/exciters/excitation.ts';
import { OUTLINES, shapeWithOutline, Sketch } from '../../src/model/exciters/sketch.ts';
import { MovingString } from '../../src/model/picture/moving-string.ts';
import { FreshPluck } from '../../src/model/readings/fresh-pluck.ts';
import { measureResponse, sweepFrequencies } from '../../src/model/resonance/response.ts';
import { silenceReason } from '../../src/model/sound/note.ts';
import { soundingPickup } from '../../src/model/sounding-string.ts';
import { centsBetween } from '../../src/physics/units.ts';
import { arrivalsAt } from '../../src/physics/waves/echoes.ts';
import { pulseShape } from '../../src/physics/waves/rope.ts';
import { peak } from '../support/strings.ts';

const IDEAL = { stiffness: 0, damping: 0, friction: 0 };
const ROPE = {
  preset: 'slack-rope',
  ...IDEAL,
  excite: 'pulse',
  pulseWidth: 0.3,
  pickupPosition: 0.3,
} as const;
const RATE = 8000;

function started(input: SettingsInput, rate = RATE) {
  const string = createString(input, rate);
  string.pluck();
  return string;
}

const worstError = (samples, expected: (time: number) => number, rate = RATE) =>
  peak(samples.map((value, i) => value - expected(i / rate)));

describe('a hand', () => {
  it.each([
    ['fixed', 1, 0.3, 0],
    ['free', 4, 0.3, 0],
    ['fixed', 0.3, 0.8, 0],
    ['absorbing', 2.5, 0.8, 0],
    ['free', 0.25, 0.3, 0.1],
  ] as const)(
    'gives the sum of its echoes: end %s, ratio %f, at %f, damping %f',
    (farEnd, densityRatio, at, damping) => {
      const string = started({ ...ROPE, farEnd, densityRatio, junction: 0.437, pickupPosition: at, damping });
      const { arrivals, until } = arrivalsAt(string.settings, at);
      const expected = (time) =>
        arrivals.reduce((sum, { delay, size }) => sum + 0.18 * size * pulseShape((time - delay) / 0.3), 0);
      expect(until).toBeGreaterThan(2.5);
      expect(worstError(record(string, 2.5).samples, expected)).toBeLessThan(0.02 * 0.18);
    },
  );

  it('is heard as velocity at a point, and feels the force Zv', () => {
    const velocity = (time) =>
      time > 0 && time < 0.3 ? ((0.18 * Math.PI) / 0.3) * Math.sin((2 * Math.PI * time) / 0.3) : 0;
    const heard = (pickup) => record(started({ ...ROPE, pickup }), 0.7).samples;
    expect(worstError(heard('magnetic'), (time) => velocity(time - 0.24))).toBeLessThan(
      0.02 * velocity(0.075),
    );
    expect(worstError(heard('bridge'), (time) => -0.4 * velocity(time))).toBeLessThan(
      0.04 * 0.4 * velocity(0.075),
    );
  });

  it('shakes a travelling wave onto an endless rope, and keeps its phase through a change of frequency', () => {
    const string = started({ ...ROPE, excite: 'shake', driveFrequency: 2, farEnd: 'absorbing' });
    const before = record(string, 0.625).samples;
    string.set({ driveFrequency: 3 });
    const phase = (time) => 2 * Math.PI * (2 * Math.max(0, time) + Math.max(0, time - 0.625));
    const samples = Float64Array.from([...before, ...record(string, 1).samples]);
    expect(worstError(samples, (time) => 0.18 * Math.sin(phase(time - 0.24)))).toBeLessThan(0.03 * 0.18);
  });

  it("leaves the solver's energy as it was, however often a pulse crosses a knot", () => {
    const string = started({ ...ROPE, densityRatio: 1 / 9, farEnd: 'free' });
    const energies = [0.4, 3].map((time) => record(string, time) && (string.solver.energy?.() ?? NaN));
    // Z ∫ż² dt.
    expect(energies[0] / ((0.4 * (0.18 * Math.PI) ** 2) / (2 * 0.3))).toBeCloseTo(1, 2);
    expect(energies[1] / energies[0]).toBeCloseTo(1, 9);
  });

  it.each([
    { excite: 'pulse', pulseWidth: '1 ms' },
    { excite: 'pulse', pulseWidth: '1 ms', farEnd: 'absorbing', pickup: 'bridge' },
    { excite: 'shake', driveFrequency: 110 },
    { excite: 'shake', driveFrequency: 160, farEnd: 'absorbing' },
  ] as const)('sounds at a level to listen to, unclipped: %o', (input) => {
    const loudest = peak([...audibleNote(createString(input), 0.4)].map(peak));
    expect(loudest).toBeGreaterThan(0.15);
    expect(loudest).toBeLessThan(0.85);
  });
});

it('a wave from the heavy side undoes the echo from the light side', () => {
  expect([knotEcho(9), knotEcho(1 / 9), knotEcho(1)]).toEqual([-0.5, expect.closeTo(0.5, 12), 0]);
});

it('a plucked string empties through an absorbing end', () => {
  const string = started({ ...IDEAL, farEnd: 'absorbing', pickup: 'displacement' }, 48_000);
  expect(peak(record(string, 0.01).samples)).toBeGreaterThan(1e-3);
  record(string, 0.02);
  expect(peak(record(string, 0.01).samples)).toBeLessThan(1e-5);
});

it.each([{ farEnd: 'free' }, { densityRatio: 3 }] as const)(
  'a change to %o starts a ringing string afresh',
  (change) => {
    const string = started(ROPE);
    record(string, 0.4);
    string.set(change);
    expect(record(string, 0.5).samples).toEqual(record(started({ ...ROPE, ...change }), 0.5).samples);
  },
);

it.each([
  [{ preset: 'sitar', farEnd: 'free' }, 'curved bridge cannot have a far end that is free'],
  [{ preset: 'sitar', bridge: 'wrapped', densityRatio: 2 }, 'wrapped bridge cannot have a junction'],
  [{ preset: 'sitar', excite: 'pulse' }, 'A hand cannot drive a string on a curved bridge'],
  [{ fret: 3, farEnd: 'absorbing' }, 'Fret 3 holds the far end'],
  [{ excite: 'strike', densityRatio: 2 }, 'A strike needs a string of one density'],
  [{ amplitudes: [1, NaN] }, 'Mode 2 of amplitudes must be a number'],
  [{ amplitudes: '' }, 'Mode 1 of amplitudes must be a number'],
  [{ amplitudes: new Float64Array(101) }, 'at most 100 modes'],
] as const)('%o is refused in words', (input, message) => {
  expect(() => createString(input)).toThrow(message);
});

it.each([
  [{ farEnd: 'absorbing' }, 'no partials to list'],
  [{ densityRatio: 2 }, 'only for a string of one density'],
] as const)('the partials of %o are not listed', (input, message) => {
  expect(() => new FreshPluck({ settings: resolveSettings(input) }).partials()).toThrow(message);
});

describe('a free end', () => {
  const settings = resolveSettings({
    ...IDEAL,
    farEnd: 'free',
    softness: 0,
    position: 0.4,
    pickup: 'bridge',
  });
  const quarterWave = waveSpeed(settings) / (4 * settings.length);

  it('sounds only the odd multiples of c/4L', () => {
    const signal = record(started({ ...settings, position: 0.07 }, 48_000), 0.6);
    const partials = [1, 2, 3, 4, 5].map((harmonic) => measurePartial(signal, harmonic * quarterWave, 0.3));
    for (const harmonic of [1, 3, 5])
      expect(Math.abs(centsBetween(partials[harmonic - 1].frequency, harmonic * quarterWave))).toBeLessThan(
        0.1,
      );
    expect(Math.max(partials[1].amplitude, partials[3].amplitude)).toBeLessThan(1e-3 * partials[0].amplitude);
    expect(modeFrequency(resolveSettings({ farEnd: 'free', pitch: 'A2' }), 1)).toBeCloseTo(110, 9);
  });

  it.each(['steel-low-e', 'steel-high-e', 'piano', 'slack-rope'] as const)(
    'has every partial of %s in tune',
    (preset) => {
      const rows = new FreshPluck({ settings: resolveSettings({ preset, farEnd: 'free' }) }).partials();
      expect(rows.slice(0, 3).map(({ harmonic }) => harmonic)).toEqual([1, 3, 5]);
      expect(
        peak(rows.map(({ solver, theory }) => centsBetween(solver?.frequency ?? 0, theory.frequency))),
      ).toBeLessThan(0.2);
    },
  );

  it('follows the finger, so a pluck is a ramp and then level', () => {
    expect([0.2, 0.7, 1].map((at) => modalSum(settings, settings, at, 0, 2000))).toEqual(
      [0.001, 0.002, 0.002].map((value) => expect.closeTo(value, 6)),
    );
    expect(pluckEnergy(settings, settings)).toBeCloseTo(
      (settings.tension * 0.002 ** 2) / (0.8 * settings.length),
      12,
    );
    expect([isLeftOut(settings, 3), pluckAmplitude(settings, 3), isLeftOut(settings, 5)]).toEqual([
      true,
      0,
      false,
    ]);
  });

  it.each(['pluck', 'strike', 'mode', 'shape'] as const)(
    "is drawn as d'Alembert has it after a %s",
    (excite) => {
      const own = { ...settings, excite, softness: excite === 'strike' ? 0.01 : 0 };
      const time = 0.43 / quarterWave;
      const { shape } = new MovingString().frameAt({
        setup: { settings: own },
        take: 1,
        time,
        withSweep: false,
      });
      for (const at of [0.25, 0.5, 1])
        expect(
          Math.abs(shape[256 * at] - halfWave(own, own, 1, at, time) - halfWave(own, own, -1, at, time)),
        ).toBeLessThan(0.01 * peak(shape));
    },
  );

  it('resonates as theory says, also with the coil beside the ring', () => {
    const driven = resolveSettings({ preset: 'sonometer', farEnd: 'free', position: 0.99 });
    const formula = steadyResponse(driven, driven, soundingPickup(driven));
    for (const n of [1, 2, 2.5, 6]) {
      const { re, im } = formula(modeFrequency(driven, n));
      expect(
        Math.abs(
          measureResponse({ settings: driven }, modeFrequency(driven, n)).amplitude / Math.hypot(re, im) - 1,
        ),
      ).toBeLessThan(0.02);
    }
    expect(Math.min(...sweepFrequencies(driven))).toBeGreaterThan(0);
  });
});

describe('a shape', () => {
  const amplitudesOf = (input: SettingsInput, count: number) => {
    const settings = resolveSettings(input);
    return Array.from(
      { length: count },
      (_, i) => startAmplitude(settings, settings, i + 1) / settings.height,
    );
  };

  it.each([[[1, 0, -0.5]], [Float64Array.of(1, 0, -0.5, 0)], ['1, 0, -1/2'], ['[1 0 -50%]']])(
    'is taken as %o, and the solver starts in it',
    (amplitudes) => {
      const string = started({ excite: 'shape', amplitudes, height: '2 mm' }, 48_000);
      expect(string.settings.amplitudes).toBe('1,0,-0.5');
      expect([...string.solver.getModes().displacement.subarray(0, 4)]).toEqual(
        [0.002, 0, -0.001, 0].map((value) => expect.closeTo(value, 9)),
      );
    },
  );

  it('that is a square or a sawtooth has its Fourier series', () => {
    const series = (outline) => amplitudesOf(shapeWithOutline({}, outline, 0.002), 6);
    expect(series(OUTLINES.sawtooth)).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => expect.closeTo(2 / (n * Math.PI), 3)),
    );
    expect(series(OUTLINES.square)).toEqual(
      [0, 4 / Math.PI, 0, 0, 0, 4 / (3 * Math.PI)].map((value) => expect.closeTo(value, 2)),
    );
    expect(
      silenceReason({ settings: resolveSettings(shapeWithOutline({}, OUTLINES.flat, 0.002)) }),
    ).toContain('starts flat');
  });

  it.each(['fixed', 'free'] as const)(
    'follows the pen, and stays as it was elsewhere, with a %s end',
    (farEnd) => {
      const before = resolveSettings({ farEnd, excite: 'shape', amplitudes: [1] });
      const heightOf = (settings, at) => modalSum(settings, settings, at, 0, 100);
      const sketch = new Sketch(before, before);
      sketch.lineTo(0.5, heightOf(before, 0.5));
      sketch.lineTo(0.3, -0.002);
      const after = resolveSettings(sketch.lineTo(0.1, heightOf(before, 0.1)), before);
      expect(heightOf(after, 0.4)).toBeCloseTo((heightOf(before, 0.5) - 0.002) / 2, 4);
      expect(heightOf(after, 0.8)).toBeCloseTo(heightOf(before, 0.8), 5);
    },
  );
});
