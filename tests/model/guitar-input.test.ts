// Events, chords and options, as a programmer or a guitarist writes them.
import { expect, it } from 'vitest';
import {
  createGuitar,
  createString,
  InputError,
  measurePartial,
  parseChord,
  renderGuitar,
  setupReport,
  strumEvents,
  type GuitarEvent,
} from '../../src/index.ts';
import { record } from '../../src/model/checks/check.ts';
import { cents, peak } from '../support/strings.ts';

const PLUCK = { type: 'pluck', string: 1, fret: 0, strength: 0.5, position: 0.15 } as const;
const BARE = { room: false, seed: 0, body: false, polarisations: false, tensionModulation: false };

it.each(['x32010', 'x 3 2 0 1 0', 'x-3-2-0-1-0', ' X – 3 – 2 – 0 – 1 – 0 ', 'x, 3, 2, 0, 1, 0', '×32010'])(
  '%j is a C chord',
  (text) => {
    expect(parseChord(text)).toEqual([null, 3, 2, 0, 1, 0]);
  },
);

it.each(['x 3 2 0 1', '0,-1,0,0,0,0', 'x3 2010', '-3-2-0-1-0'])('%j is no chord', (text) => {
  expect(() => parseChord(text)).toThrow('A chord is six frets');
});

it.each([
  [{ type: 'damp', string: 0, hold: 1 }, 'hold must be one of on, off, true, false; not 1.'],
  [{ ...PLUCK, direction: 'up' }, 'direction must be 1 or -1, not "up".'],
  [{ ...PLUCK, dealy: 1 }, 'A pluck event has no field "dealy".'],
  [{ type: 'palm' }, 'on must be'],
  [{ ...PLUCK, fret: 21 }, 'fret must be a whole number from 0 to 20, not 21.'],
])('%j is refused, and nothing sent with it is played', (event, words) => {
  const guitar = createGuitar();
  expect(() => guitar.send(PLUCK, event as GuitarEvent)).toThrow(words);
  expect(guitar.silent).toBe(true);
});

it('the palm can be put on and off in words', () => {
  const sound = (on) => renderGuitar(BARE, [{ type: 'palm', on }, PLUCK], 0.05);
  expect([sound('on'), sound('off')]).toEqual([sound(true), sound(false)]);
  expect(sound('off')).not.toEqual(sound('on'));
});

it('a mistyped option is refused, and a stroke may give only what differs', () => {
  expect(() => createGuitar({}, 48_000, { row: true } as never)).toThrow(InputError);
  expect(() => createString({}, 48_000, { fret: [] } as never)).toThrow('no option "fret"');
  expect(() => strumEvents([0], { strenght: 1 } as never)).toThrow('no field "strenght"');
  expect(strumEvents([0], { strength: 1 })[1]).toMatchObject({ strength: 1, position: 0.15 });
});

it('a piece of 200,000 events is played, each at its time', () => {
  const rests = Array.from(
    { length: 200_000 },
    (_, i) => ({ type: 'palm', on: false, delay: (i % 3000) + 1 }) as const,
  );
  const samples = renderGuitar(BARE, [...rests, { ...PLUCK, delay: 0.01 }], 0.02);
  expect(peak(samples.subarray(0, 480))).toBe(0);
  expect(peak(samples.subarray(480))).toBeGreaterThan(0.01);
});

it.each([22, 36])('fret %i of a guitar that has it can be stopped, on one string and on six', (fret) => {
  const frets = Array.from({ length: fret + 1 }, (_, n) => 2 ** (-n / 12));
  const string = createString({ fret, pickup: 'bridge' }, 48_000, { frets });
  const guitar = createGuitar(BARE, 48_000, { frets });
  string.pluck();
  guitar.send({ ...PLUCK, fret, strength: 0.1 });
  const pitch = 110 / frets[fret];
  const centsOn = (source) => cents(measurePartial(record(source, 0.2), pitch, 0.15).frequency, pitch);
  // Stiffness sharpens so short a string by a few cents, and the guitar is not set up for so high a fret.
  expect(Math.abs(centsOn(string))).toBeLessThan(5);
  expect(centsOn(guitar)).toBeCloseTo(setupReport({}, { frets }).strings[1].cents[fret - 1], 1);
  expect(() => string.set({ fret: fret + 1 })).toThrow(`from 0 to ${fret}`);
});
