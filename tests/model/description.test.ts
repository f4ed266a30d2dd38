// A guitar's description: its file, what is refused, restringing and retuning.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  createGuitar,
  GUITARS,
  InputError,
  readGuitar,
  resolveSettings,
  setupReport,
} from '../../src/index.ts';
import { guitarJson, parseGuitar } from '../../src/model/guitar/file.ts';
import { CHORDS, fingeringOf } from '../../src/model/guitar/fingering.ts';
import { notesOf } from '../../src/model/guitar/restring.ts';
import { resolveGuitar } from '../../src/model/guitar/settings.ts';
import { kindOf } from '../../src/physics/string-kinds.ts';
import { noteNumber } from '../../src/physics/temperament.ts';
import { peak } from '../support/strings.ts';

const FILE = readFileSync('tests/model/fixtures/guitar-1.json', 'utf8');
const withString = (changes, rest = {}) => {
  const guitar = { ...JSON.parse(FILE), ...rest };
  return { ...guitar, strings: guitar.strings.with(1, { ...guitar.strings[1], ...changes }) };
};

it('a file of format 1 opens whole, and is the same once saved', () => {
  const guitar = parseGuitar('baritone.json', FILE);
  expect(guitar).toMatchObject({ name: 'Baritone', body: 'electric', frets: 24, relief: 2.5e-4, press: 0 });
  expect(notesOf(guitar)).toBe('B1 E2 A2 146.5 F#3 B3');
  expect(guitar.strings[0]).toEqual({
    pitch: expect.closeTo(61.735, 3),
    kind: 'nickel-wound',
    gauge: 0.0015748,
    scale: 0.6858,
    action: 0.002,
    nutAction: 5e-4,
    saddleSetback: 0.005,
    nutSetback: 0,
  });
  expect(guitar.strings.slice(2, 5)).toMatchObject([
    { stiffness: 3e-4 },
    { action: 0.001984375, nutAction: 4e-4 },
    { action: 0.0018 },
  ]);
  for (const each of [guitar, ...Object.values(GUITARS)])
    expect(parseGuitar('', guitarJson(each))).toEqual(each);
});

it.each([
  [withString({ gauge: 0 }), 'String 2 from the lowest (E2): gauge must be from'],
  [withString({ gauge: 46 }), '(E2): gauge must be from 0.0001 to 0.005 m, not 46'],
  [withString({ gauge: undefined }), '(E2): gauge is missing'],
  [withString({ colour: 'red' }), '(E2): there is no field "colour"'],
  [withString({ kind: 'gut' }), '(E2): kind must be one of'],
  [withString({ action: '-1 mm' }), '(E2): action must be from'],
  [
    withString({ action: '0.3 mm', nutAction: '1 mm' }),
    /\(E2\): open, it would lie under the top of fret \d+\. Raise its action/,
  ],
  [withString({ action: '0.5 mm' }, { relief: '-0.4 mm' }), /\(E2\): held at fret 1, .* the relief/],
  [
    withString({ pitch: 'E1', kind: 'plain-steel', gauge: '2 mm' }),
    '(E1): at this pitch it would be too slack',
  ],
  [withString({ pitch: 'E5' }), '(E5): this pitch needs a tension'],
  [withString({}, { frets: 28 }), 'frets must be from 12 to 27'],
  [withString({}, { neck: 'maple' }), 'no field "neck"'],
  [withString({}, { version: 2, neck: 'maple' }), 'newer Monochord'],
  [{ ...GUITARS.bass, strings: GUITARS.bass.strings.slice(1) }, '4 to 8 strings, lowest first, not 3'],
  [{ strings: [1, 2, 3, 4] }, 'String 1 from the lowest: it must be an object'],
  [[], 'not a list'],
  ['lute', 'guitar must be one of steel, classical'],
])('what cannot be a guitar is refused, by string and field: %#', (guitar, words) => {
  expect(() => createGuitar({ guitar })).toThrow(words);
  expect(() => readGuitar(guitar)).toThrow(InputError);
});

it.each([
  ['steel', 'drop-d', 'D2 A2 D3 G3 B3 E4'],
  ['steel', 'Open G', 'D2 G2 D3 G3 B3 D4'],
  ['steel', 'C G D G B D', 'C2 G2 D3 G3 B3 D4'],
  ['steel', 'eadgbe', 'E2 A2 D3 G3 B3 E4'],
  ['steel', 'EbAbDbGbBbEb', 'Eb2 G#2 C#3 F#3 Bb3 Eb4'],
  ['steel', 'B-E-A-D-F♯-B', 'B1 E2 A2 D3 F#3 B3'],
  ['steel', 'E3, A2, D3, G3, B3, E4', 'E3 A2 D3 G3 B3 E4'],
  ['bass', 'DADG', 'D1 A1 D2 G2'],
])('the %s is retuned by %j', (guitar, tuning, notes) => {
  expect(notesOf(resolveGuitar({ guitar, tuning }).guitar)).toBe(notes);
});

it('a restring and a retune apply only when given, and only where they fit', () => {
  expect(resolveGuitar({ guitar: 'classical' })).toMatchObject({
    guitar: GUITARS.classical,
    stringSet: 'nylon',
    tuning: 'standard',
  });
  expect(resolveGuitar({ guitar: 'bass' })).toMatchObject({
    guitar: GUITARS.bass,
    stringSet: undefined,
    tuning: 'E1 A1 D2 G2',
  });
  expect(() => resolveGuitar({ guitar: 'bass', tuning: 'dadgad' })).toThrow(
    'has 6 notes, and this guitar has 4 strings',
  );
  expect(() => resolveGuitar({ guitar: 'bass', stringSet: 'nylon' })).toThrow('a set of six');
  expect(() => resolveGuitar({ tuning: 'nashville' })).toThrow('tuning must be one of standard');
  const nylon = resolveGuitar({ stringSet: 'nylon', tuning: 'drop-d' });
  expect(resolveGuitar(nylon)).toEqual(nylon);
  expect(resolveGuitar({ stringSet: 'steel', tuning: 'standard' }, nylon).guitar).toEqual(GUITARS.steel);
  expect(peak(setupReport({ stringSet: 'nylon' }).strings.flatMap(({ cents }) => cents))).toBeLessThan(3);
});

it('each chord has its own notes, over its root, on any guitar', () => {
  const classes = (chord, guitar) =>
    fingeringOf(chord, guitar).flatMap((fret, i) =>
      fret === null ? [] : [(noteNumber(guitar.strings[i].pitch) + fret) % 12],
    );
  for (const guitar of [
    ...Object.values(GUITARS),
    parseGuitar('', FILE),
    resolveGuitar({ tuning: 'E B E G# B E' }).guitar,
  ]) {
    for (const chord of Object.keys(CHORDS)) {
      const [usual, own] = [classes(chord, GUITARS.steel), classes(chord, guitar)];
      expect([own[0], own.filter((note) => !usual.includes(note))]).toEqual([usual[0], []]);
    }
  }
});

it('a single string can be given by kind and gauge', () => {
  const settings = resolveSettings({ kind: 'nickel-wound', gauge: '0.046 in', pitch: 'E2' });
  expect(settings.tension / 4.448).toBeCloseTo(17.5, -0.2);
  expect(kindOf(settings)).toEqual({ kind: 'nickel-wound', gauge: expect.closeTo(0.046 * 0.0254, 9) });
  expect(() => resolveSettings({ kind: 'nylon' })).toThrow('kind and gauge must be given together');
});
