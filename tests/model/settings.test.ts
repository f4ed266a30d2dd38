import { describe, expect, it } from 'vitest';
import {
  createString,
  InputError,
  modeFrequency,
  PRESETS,
  resolveSettings,
  soundingString,
} from '../../src/index.ts';

describe('typed values', () => {
  it.each([
    0.65,
    '0.65',
    '0,65',
    ' .65 ',
    '+0.65',
    '6.5E-1',
    '0.65 m',
    '65 cm',
    '650mm',
    '13/20',
    '0,650',
    '0.65\u00a0m',
  ])('%j is 0.65 m', (length) => {
    expect(resolveSettings({ length }).length).toBe(0.65);
  });

  it.each([
    '25.5 in',
    '25.5"',
    '25.5”',
    "25.5''",
    '25 1/2 in',
    '25-1/2"',
    '25½ inches',
    '25,5 IN.',
    '2.125 ft',
  ])('%j is 0.6477 m', (length) => expect(resolveSettings({ length }).length).toBe(0.6477));

  it.each([
    [{ tension: '17 lb' }, 'tension', 75.61977],
    [{ tension: '17lbs' }, 'tension', 75.61977],
    [{ tension: '7.5 kgf' }, 'tension', 73.549875],
    [{ tension: '7.5 kg' }, 'tension', 73.549875],
    [{ mass: '17 lb' }, 'tension', 75.61977],
    [{ density: '3.2 g/m' }, 'density', 0.0032],
    [{ density: '3.2 g / m' }, 'density', 0.0032],
    [{ density: '0.00018 lb/in' }, 'density', 0.003214434],
    [{ material: 'steel', diameter: '.012 in' }, 'density', 5.727821e-4],
    [{ height: '-1 1/2 mm' }, 'height', -0.0015],
    [{ stiffness: '3e-4 N m²' }, 'stiffness', 3e-4],
    [{ damping: '2 1/s' }, 'damping', 2],
  ] as const)('%j gives its %s', (typed, key, value) => {
    expect(resolveSettings(typed)[key] / value).toBeCloseTo(1, 6);
  });

  it('a refusal names the units that work', () => {
    expect(() => resolveSettings({ tension: '2 stone' })).toThrow('These units work: N, mN, daN, kgf, lb.');
  });

  it('reads a typographic minus, fractions, per cent and choices in any case', () => {
    const typed = {
      height: '−2 mm',
      position: '1/3',
      pickupPosition: '25 %',
      pickup: ' Bridge',
      density: '5 g/m',
    };
    expect(resolveSettings(typed as never)).toMatchObject({
      height: -0.002,
      position: 1 / 3,
      pickupPosition: 0.25,
      pickup: 'bridge',
      density: 0.005,
    });
  });

  it.each([
    [{ length: 'long' }, 'length must be a number in m, not "long".'],
    [{ length: '' }, 'length must be a number in m, not "".'],
    [{ length: '0.6x' }, 'must be a number'],
    [{ length: '0.6.5' }, 'must be a number'],
    [{ length: '0x1' }, 'must be a number'],
    [{ length: '1 2' }, 'must be a number'],
    [{ length: '2²' }, 'must be a number'],
    [{ length: '1 kg' }, 'must be a number in m'],
    [{ length: null }, 'must be a number'],
    [{ damping: NaN }, 'must be a number'],
    [{ damping: true }, 'must be a number'],
    [{ length: 11 }, 'length must be from 0.05 to 10 m, not 11.'],
    [{ tension: Infinity }, 'must be from'],
    [{ tension: '1,200' }, '1,200 could mean 1200 or 1.200'],
    [{ fret: 1.5 }, 'whole number'],
    [{ pickup: 'laser' }, 'pickup must be one of magnetic, displacement, bridge; not "laser".'],
    [{ preset: 'constructor' }, 'preset must be one of steel-low-e, steel-a,'],
    [{ lenght: 1 }, 'There is no setting "lenght"'],
    [{ pitch: 'H2' }, 'or a note such as A2'],
    [{ pitch: 'A2', tension: 100 }, 'Give either pitch or tension'],
    [{ pitch: 'A6' }, 'needs a tension of 34090 N'],
    [{ pitch: 5, stiffness: 1 }, 'too stiff to sound as low as 5 Hz'],
    [{ material: 'steel' }, 'material and diameter must be given together'],
    [{ material: 'steel', diameter: 0.02 }, 'needs a density of'],
    [{ length: 0.05, density: 1e-4 }, 'above the limit of 5000 Hz'],
    ['steel-a', 'Settings must be an object'],
  ])('refuses %j in words, and changes nothing', (input, message) => {
    const string = createString();
    const { solver } = string;
    expect(() => string.set(input as never)).toThrow(InputError);
    expect(() => string.set(input as never)).toThrow(message);
    expect(string.settings).toEqual(PRESETS['steel-a'].settings);
    expect(string.solver).toBe(solver);
  });
});

it('pitch puts partial 1, not f0, on the note', () => {
  expect(modeFrequency(resolveSettings({ preset: 'piano', pitch: 'A3' }), 1)).toBeCloseTo(220, 10);
});

it('a plain steel wire of 0.016 inch is the B string of the published set', () => {
  const wire = resolveSettings({ material: 'steel', diameter: '0.4064 mm', pitch: 'B3' });
  for (const key of ['density', 'stiffness', 'tension']) {
    expect(wire[key] / PRESETS['steel-b'].settings[key]).toBeCloseTo(1, 1);
  }
});

it('a fret shortens the string, to its measured place if there is one', () => {
  const settings = resolveSettings({ fret: 1 });
  expect(soundingString({ ...settings, fret: 12 }).length).toBeCloseTo(0.6477 / 2, 12);
  expect(soundingString(settings, [1, 0.9]).length).toBeCloseTo(0.6477 * 0.9, 12);
});

it.each(Object.entries(PRESETS))(
  'the preset %s is allowed and meets the accuracy targets',
  (_, { settings }) => {
    expect(createString(settings).accuracy.shortfall).toBeLessThan(1);
  },
);
