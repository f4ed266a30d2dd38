// One synthetic note for each way in which real ones mislead.
import { describe, expect, it } from 'vitest';
import {
  InputError,
  measureNote,
  noteFrequency,
  renderGuitar,
  t60,
  TUNINGS,
  type NoteMeasurement,
} from '../../../src/index.ts';
import { centsBetween } from '../../../src/physics/units.ts';
import {
  DAMPING,
  errorOf,
  frequencyOf,
  noise,
  rateOf,
  seededRandom,
  together,
  tone,
  type Recipe,
} from './synthetic-note.ts';

const sampleRate = 44_100;
const falling = (level: number) => (n: number) => level / n;
const only =
  (...levels: number[]) =>
  (n: number) =>
    levels[n - 1] ?? 0;
const decibels = (level: number) => 10 ** (level / 20);

/** The pitch is trusted and right, and so is every other figure that is given. */
function expectRight(found: NoteMeasurement, recipe: Recipe) {
  expect(found.reliable, found.reasons.join(' ')).toBe(true);
  expect(Math.abs(centsBetween(found.f0, recipe.f0))).toBeLessThan(2);
  if (found.inharmonicity !== null) expect(errorOf(found.inharmonicity, recipe.b)).toBeLessThan(0.05);
  else expect(found.reasons.join(' ')).toContain('No B');
  if (found.damping !== null) expect(errorOf(found.damping, recipe.damping ?? DAMPING)).toBeLessThan(0.15);
  for (const { n, t60: time, used } of found.partials)
    if (used && time !== null)
      expect(errorOf(time, t60(rateOf(recipe, n))), `T60 of ${n}`).toBeLessThan(0.25);
}

function expectRightWithB(found: NoteMeasurement, recipe: Recipe) {
  expectRight(found, recipe);
  expect(found.inharmonicity).not.toBeNull();
}

function knock(seed: number, level: number): Recipe[] {
  const random = seededRandom(seed);
  return Array.from({ length: 40 }, () =>
    tone(80 + 1900 * random(), level * (0.2 + random()), 6 + 30 * random()),
  );
}

describe('the note is what a listener would call it', () => {
  const C5: Recipe = { f0: 523.3, b: 2.4e-4, damping: 4, shape: falling(1) };

  it.each([
    ['an octave', 2, -50],
    ['an octave', 2, -26],
    ['a twelfth', 3, -30],
    ['two octaves', 4, -26],
    ['a fourth', 4 / 3, -26],
  ])('over a string that rings %s lower (1/%d), at %d dB', (_, ratio, level) => {
    const open = { f0: C5.f0 / ratio, b: 1e-4, damping: 1, shape: falling(decibels(level)) };
    expectRightWithB(measureNote(together(C5, open)), C5);
  });

  it.each<[number, number, Recipe['shape']]>([
    [1760, 5e-3, only(1, 0.04, 0.01)],
    [2637, 1.1e-2, only(1, 0.03, 0.01)],
    [4186, 2e-2, only(1, 0.03)],
  ])('at %d Hz, with two or three partials over a soundboard full of faint ones', (f0, b, shape) => {
    const note = { f0, b, shape, damping: 8, friction: 5e-9 };
    const signal = together(note, ...knock(f0, 0.03), { f0: 91, b: 1e-4, shape: falling(0.01) });
    for (const stretch of [{}, { to: 0.5 }]) {
      const found = measureNote(signal, stretch);
      expectRight(found, note);
      expect(found.inharmonicity).toBeNull();
    }
  });

  it('at the top of a piano, whose soundboard rings at half its pitch among other tones', () => {
    const note = { f0: 4186, b: 2e-2, shape: only(1, 0.03), damping: 8, friction: 5e-9 };
    const tones = [712, 1405, 1711, 1987, 2114, 2435, 3002, 3352, 3786].map((frequency) =>
      tone(frequency, 0.1, 10),
    );
    expectRight(measureNote(together(note, ...tones)), note);
  });

  it('or else is in doubt, where a small body lifts partial 2 far above the rest', () => {
    const found = measureNote(together({ f0: 220, b: 1e-4, shape: only(0.01, 1, 0.022, 0.05, 0.022, 0.03) }));
    expect(found.reliable).toBe(false);
    expect(found.reasons[0]).toMatch(/may be A4, or A3/);
  });

  it('and so it is where the body lifts partial 3', () => {
    const shape = only(0, 0, 1, 0.04, 0.02, 0.06, 0.03, 0, 0.03);
    const { reliable, reasons } = measureNote(together({ f0: 138.6, b: 1e-4, shape }));
    expect({ reliable, reason: reasons[0] }).toEqual({
      reliable: false,
      reason: expect.stringMatching(/may be G♯4, or C♯3/),
    });
  });

  it("under a body's thump that is louder than it", () => {
    const note = { f0: 330, b: 3e-4, damping: 2 };
    expectRightWithB(measureNote(together(note, tone(98, 1, 14), tone(205, 0.7, 25))), note);
  });

  it('when it dies at once, with no fundamental, and other strings ring on', () => {
    const note = { f0: 113, b: 1e-4, damping: 8, shape: (n: number) => (n > 1 ? 2 / n : 0) };
    const others = [147, 196, 247].map((f0) => ({ f0, b: 5e-5, damping: 2, shape: falling(0.01) }));
    expectRightWithB(measureNote(together(note, ...others)), note);
  });

  it('in rumble ten times as loud, which does not hide its start either', () => {
    const note = { f0: 82.4, b: 1e-4, lead: 0.5, seconds: 1.5, shape: falling(0.2) };
    const rumble = noise(0.3, 12, 4);
    const found = measureNote({
      samples: together(note).samples.map((sample, i) => sample + rumble[i]),
      sampleRate,
    });
    expectRightWithB(found, note);
    expect(found.from).toBeCloseTo(0.52, 1);
  });
});

describe("B is the string's own", () => {
  const note: Recipe = { f0: 262, b: 3e-4, damping: 2, shape: falling(1) };

  it.each<[string, (n: number) => number]>([
    ['sums of two partials', (n) => frequencyOf(note, n >> 1) + frequencyOf(note, n - (n >> 1))],
    ['multiples of the first', (n) => n * frequencyOf(note, 1)],
  ])('among louder phantoms at %s', (_, frequency) => {
    const phantoms = Array.from({ length: 22 }, (_, i) => i + 7).map((n) =>
      tone(frequency(n), 1.5 / n, rateOf(note, n)),
    );
    expectRightWithB(measureNote(together(note, ...phantoms)), note);
  });

  it.each([
    [392.6, 1e-5],
    [392.6, 2e-4],
    [393.2, 6e-5],
  ])('beside the octave string of a pair, at %d Hz with B = %d', (f0, b) => {
    const G3 = { f0: 196, b: 3e-5, shape: falling(1) };
    expectRightWithB(measureNote(together(G3, { f0, b, shape: falling(1.1) })), G3);
  });

  it('under a harmonic twin three times as loud', () => {
    const string = { f0: 110, b: 3e-4, shape: falling(0.3) };
    expectRight(measureNote(together({ f0: 110, b: 0, shape: falling(1) }, string)), string);
  });

  it('or is left out, where a buzz has far more peaks than the string', () => {
    const string = { f0: 131, b: 6e-4, shape: (n: number) => (n <= 11 ? 1 / n : 0) };
    const found = measureNote(together(string, { f0: 131, b: 0, shape: (n) => (n > 4 ? 1.5 / n : 0) }));
    expect(found).toMatchObject({ f0: expect.closeTo(131, 0), inharmonicity: null, reliable: true });
    expect(found.reasons[0]).toMatch(/^No B.*two sets of peaks/);
  });
});

describe('what is not a note', () => {
  it.each([
    ['a power chord', [82.4, 123.5, 164.8], falling(1)],
    ['six strings', [82.4, 123.5, 164.8, 207.7, 246.9, 329.6], falling(1)],
    ['a fifth of plain tones', [1046.5, 1568], only(1, 0.03)],
    ['a third of plain tones', [1318.5, 1661.2], only(1, 0.03)],
  ])('%s is a chord', (_, pitches, shape) => {
    const { reliable, reasons } = measureNote(together(...pitches.map((f0) => ({ f0, b: 5e-5, shape }))));
    expect({ reliable, reason: reasons[0] }).toEqual({
      reliable: false,
      reason: expect.stringMatching(/chord/),
    });
  });

  const string = (f0: number, shape: Recipe['shape']): Recipe => ({ f0, b: 5e-5, shape });
  it.each([
    [
      'a strum of which the body lifts one note',
      [
        string(174.6, only(1, 0.25, 0.1, 0.05)),
        string(130.8, only(0.18, 0.07, 0.1, 0, 0.04, 0, 0.03)),
        string(220, only(0.14, 0.06, 0.04, 0, 0.02)),
      ],
    ],
    [
      'a dull string a fourth above a bright one',
      [string(130.8, (n) => 1 / Math.sqrt(n)), string(174.6, only(0.6, 0.4, 0.3, 0.4, 0.2))],
    ],
    [
      'a fourth whose root rings on an open string',
      [string(330, falling(1)), string(440, falling(1)), tone(110, 0.02, 1)],
    ],
    [
      'a tritone of plain tones over a knock',
      [string(2518, only(1)), string(3595, only(0.5)), tone(1490, 0.08, 10), tone(1993, 0.02, 10)],
    ],
  ])('%s is a chord too', (_, notes) => {
    const { reliable, reasons } = measureNote(together(...notes));
    expect({ reliable, reason: reasons[0] }).toEqual({
      reliable: false,
      reason: expect.stringMatching(/chord/),
    });
  });

  it.each([1, 2, 3, 4, 5, 6])('room noise with hum in it is no note (seed %d)', (seed) => {
    const room = noise(0.01, 30 * seed, 1 + (seed % 3), seed);
    const samples = room.map((sample, i) => sample + 0.002 * Math.sin((2 * Math.PI * 100 * i) / sampleRate));
    expect(() => measureNote({ samples, sampleRate })).toThrow(/only noise/);
  });
});

describe('a note that is expected', () => {
  const A2 = { f0: 110, b: 7e-5 };

  it('settles an octave that is in doubt, either way', () => {
    const signal = together({ ...A2, shape: (n) => (n % 2 ? 0.065 : 1) / n });
    const unprompted = measureNote(signal);
    expect(unprompted.reliable).toBe(false);
    expect(unprompted.reasons[0]).toMatch(/may be A3, or A2/);
    expectRightWithB(measureNote(signal, { note: 'A2' }), A2);
    expect(measureNote(signal, { note: 220 })).toMatchObject({ f0: expect.closeTo(220, 1), reliable: true });
  });

  it('may be a semitone out', () => expectRightWithB(measureNote(together(A2), { note: 'bb2' }), A2));

  it('is picked out of a chord, which is still one', () => {
    const found = measureNote(together(A2, { f0: 138.6, b: 3e-5, shape: falling(0.25) }), { note: 'C#3' });
    expect(found).toMatchObject({ f0: expect.closeTo(138.6, 1), reliable: false });
    expect(found.reasons.join(' ')).toMatch(/chord/);
  });

  it.each(['A1', 'A3', 'E4', 'F4', 'F2'])('is not believed if it is %s and the sound is A2', (note) => {
    const { reliable, reasons } = measureNote(together(A2), { note });
    expect(reliable).toBe(false);
    expect(reasons[0]).toMatch(new RegExp(`${note}.*A2|A2.*${note}`));
    expect(reasons.join(' ')).not.toContain('chord');
  });

  it.each(['H4', '', 0, NaN, 9000])('cannot be %j', (note) => {
    expect(() => measureNote(together(A2), { note })).toThrow(InputError);
    expect(() => measureNote(together(A2), { note })).toThrow(/note must be a name such as A4/);
  });
});

// `npm run bench:measure` tries every string and fret. At these the open strings ring the most.
describe.each(['steel', 'nylon'] as const)('our own %s guitar', (stringSet) => {
  it.each([
    [0, 0],
    [0, 12],
    [1, 19],
    [2, 14],
    [3, 9],
    [4, 5],
    [5, 0],
    [5, 7],
    [5, 12],
    [5, 20],
  ])('on string %d at fret %d', (string, fret) => {
    const pluck = { type: 'pluck', string, fret, strength: 0.5, position: 0.15 } as const;
    const found = measureNote({ samples: renderGuitar({ stringSet }, [pluck], 1.6, sampleRate), sampleRate });
    expect(found.reliable, found.reasons.join(' ')).toBe(true);
    expect(
      Math.abs(centsBetween(found.f0, noteFrequency(TUNINGS.standard[string])) - 100 * fret),
    ).toBeLessThan(10);
  });
});
