import { expect, it } from 'vitest';
import { SoundFile } from '../../src/io/measure/sound-file.ts';
import { GUITARS, readGuitar, setupReport } from '../../src/index.ts';
import { resolveGuitar } from '../../src/model/guitar/settings.ts';
import { asMeasured, checkGuitar } from '../../src/model/measure/guitar-check.ts';
import { measuredKeys, stretchPiano } from '../../src/model/measure/piano.ts';
import { compareNotes } from '../../src/model/measure/summary.ts';
import { encodeWav } from '../../src/node.ts';
import { midiFrequency } from '../../src/physics/temperament.ts';
import { seededRandom } from '../analysis/measure/synthetic-note.ts';
import { checkTake, misplaced, pianoB, RATE } from '../support/instruments.ts';
import { cents } from '../support/strings.ts';

async function plucksOf(settings) {
  const file = await SoundFile.read('take', await encodeWav([checkTake(settings)], RATE, 16));
  const plucks = [];
  for (const span of await file.split()) plucks.push({ found: await file.measure({}, span) });
  return plucks.filter(({ found }) => found.reliable);
}

it.each([
  ['steel', { body: false, tensionModulation: false }, 0.3],
  ['steel', {}, 1],
  ['classical', {}, 1],
  ['electric', {}, 1],
] as const)(
  'the advice for a %s with %j whose saddles are up to 2 mm off is within %d mm',
  async (name, switches, within) => {
    const guitar = misplaced(name);
    const checks = checkGuitar(GUITARS[name], await plucksOf({ guitar, ...switches }));
    setupReport({ guitar }).strings.forEach(({ octaveSetback }, i) => {
      const truth = octaveSetback - guitar.strings[i].saddleSetback;
      expect(1000 * Math.abs((checks[i].move ?? NaN) - truth), `string ${i}`).toBeLessThan(within);
    });
  },
);

it('a description with the measured stiffness and saddles predicts every other fret', async () => {
  const off = misplaced('steel');
  const guitar = {
    ...off,
    strings: off.strings.map((string, i) => (i < 2 ? { ...string, stiffness: 8e-4 } : string)),
  };
  const checks = checkGuitar(
    GUITARS.steel,
    await plucksOf({ guitar, body: false, tensionModulation: false }),
  );
  const fitted = readGuitar(asMeasured(GUITARS.steel, checks));
  const [real, foretold] = [guitar, fitted].map((each) =>
    setupReport({ guitar: each }).strings.flatMap((string) => string.cents),
  );
  expect((fitted.strings[0].stiffness ?? 0) / 8e-4).toBeCloseTo(1, 1);
  expect(Math.max(...real.map((value, i) => Math.abs(value - foretold[i])))).toBeLessThan(1);
});

const pluck = (key, off = 0) => ({
  found: { settledPitch: midiFrequency(key) * 2 ** (off / 1200), inharmonicity: null },
});

it('the scatter of repeated plucks says which differences count', () => {
  const once = [pluck(40), pluck(52, 1), pluck(45), pluck(57, 6), pluck(41)];
  expect(checkGuitar(GUITARS.steel, once)[0]).toMatchObject({
    sharp: expect.closeTo(1, 6),
    margin: undefined,
  });
  const [low, a, d] = checkGuitar(GUITARS.steel, [
    ...once,
    pluck(40, 1),
    pluck(52, 2),
    pluck(45, -1),
    pluck(57, 5),
  ]);
  // Student's t for four degrees of freedom, times the pooled deviation.
  expect([low.margin, low.sharp, a.sharp]).toEqual([
    expect.closeTo(2.78 * Math.SQRT1_2, 6),
    expect.closeTo(1, 6),
    expect.closeTo(6, 6),
  ]);
  expect(d).toEqual({ open: [], twelfth: [] });
});

it('in DADGAD, where a note can be two strings’, the order of playing tells', () => {
  const checks = checkGuitar(
    resolveGuitar({ tuning: 'dadgad' }).guitar,
    [38, 45, 50, 55, 57, 62].flatMap((key, i) => [pluck(key), pluck(key + 12, i)]),
  );
  expect(checks.map(({ sharp }) => sharp)).toEqual(
    [0, 1, 2, 3, 4, 5].map((value) => expect.closeTo(value, 6)),
  );
});

const DOZEN = [21, 29, 37, 45, 53, 61, 69, 77, 85, 93, 101, 108];
const measured = (keys, b = pianoB) => measuredKeys(keys.map((key) => ({ key, inharmonicity: b(key) })));

it.each([
  ['2:1', 1],
  ['4:2', 2],
  ['6:3', 3],
] as const)('from a dozen keys, every %s octave of the real strings is within 0.2 cent', (kind, upper) => {
  const keys = stretchPiano(measured(DOZEN), kind, 442);
  const partial = ({ key, frequency }, n) =>
    n * frequency * Math.sqrt((1 + pianoB(key) * n * n) / (1 + pianoB(key)));
  const misses = keys
    .slice(12)
    .map((key, i) => Math.abs(cents(partial(key, upper), partial(keys[i], 2 * upper))));
  expect([keys.length, keys[48].frequency]).toEqual([88, expect.closeTo(442, 9)]);
  expect(Math.max(...misses)).toBeLessThan(0.2);
  // No step shows where one octave joins the next.
  const bends = keys
    .slice(2, 70)
    .map((key, i) => Math.abs(key.cents - 2 * keys[i + 1].cents + keys[i].cents));
  expect(Math.max(...bends)).toBeLessThan(0.1 * upper ** 2);
});

it('scattered readings are smoothed, a wild one is left out, and eleven keys are too few', () => {
  const random = seededRandom(2);
  const every = Array.from({ length: 30 }, (_, i) => 21 + 3 * i);
  const keys = stretchPiano(
    measured(every, (key) => pianoB(key) * (key === 60 ? 5 : 0.85 + 0.3 * random())),
    '4:2',
  );
  expect(keys.filter(({ isStray }) => isStray).map(({ key }) => key)).toEqual([60]);
  expect(
    Math.max(...keys.map(({ key, inharmonicity }) => Math.abs(Math.log(inharmonicity / pianoB(key))))),
  ).toBeLessThan(0.15);
  expect(stretchPiano(measured(DOZEN.slice(1)), '4:2')).toEqual([]);
});

it('notes are compared in one sentence', () => {
  const named = (name, sustain, brightness, inharmonicity) => ({
    name,
    summary: { key: 40, cents: 0, sustain, brightness, inharmonicity },
  });
  expect(compareNotes([named('old', 3, 2, 1e-4), named('new', 6, 3, 1.05e-4)])).toBe(
    '“new” rings 2 times as long as “old”, it is 1.5 times as bright, and their stretch is much the same.',
  );
  expect(compareNotes([named('a', null, 2, 1e-4), named('b', 6, 2, null), named('c', null, 2.1, 4e-4)])).toBe(
    'Their sustain could not be compared, their brightness is much the same, and “c” is stretched 4 times as much as “a”.',
  );
});
