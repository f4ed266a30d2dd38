import { InputError } from '../../physics/input-error.ts';
import { GRAVITY, INCH, POUND } from '../../physics/units.ts';

/** A unit's size in the field's own, and its spellings. Messages name the first. */
type OtherUnit = readonly [size: number, ...spellings: string[]];

const POUNDS = ['lb', 'lbs', 'pound', 'pounds'];
const LENGTHS: readonly OtherUnit[] = [
  [1, 'm'],
  [1e-2, 'cm'],
  [1e-3, 'mm'],
  [INCH, 'in', 'inch', 'inches', '"', '”', '“', "''", '’’', '′′'],
  [12 * INCH, 'ft', 'foot', 'feet'],
];
const lengthsIn = (unit: number): OtherUnit[] =>
  LENGTHS.map(([size, ...spellings]) => [size / unit, ...spellings]);

const OTHER_UNITS: Readonly<Record<string, readonly OtherUnit[]>> = {
  m: LENGTHS,
  mm: lengthsIn(1e-3),
  in: lengthsIn(INCH),
  cents: [[1, 'cent', 'ct', 'c']],
  s: [[1e-3, 'ms']],
  Hz: [[1e3, 'kHz']],
  kg: [
    [1e-3, 'g'],
    [POUND, ...POUNDS],
    [POUND / 16, 'oz'],
  ],
  // String makers give a tension as the mass whose weight it is.
  N: [
    [1e-3, 'mN'],
    [10, 'daN'],
    [GRAVITY, 'kgf', 'kg', 'kp'],
    [POUND * GRAVITY, ...POUNDS, 'lbf'],
  ],
  'kg/m': [
    [1e-3, 'g/m'],
    [0.1, 'g/cm'],
    [POUND / INCH, 'lb/in', 'lbs/in'],
  ],
  '1/s': [[1, '/s']],
  'N·m²': [[1, 'Nm2', 'Nm^2']],
  'N·s': [[1, 'Ns']],
  '×': [[1, 'x']],
  '': [[1e-2, '%']],
};

const DECIMAL = String.raw`(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?`;
/** A sign; the whole part of 25 1/2; a number; what it is divided by; a unit. */
const TYPED_NUMBER = new RegExp(
  String.raw`^([+-]?)(?:(\d+)[\s-]+(?=\d+\s*/\s*\d))?(${DECIMAL})(?:\s*/\s*(${DECIMAL}))?\s*(.*)$`,
);
const THOUSANDS_OR_DECIMAL = /^[1-9]\d{0,2},\d{3}$/;

/** Reads "0.65", "0,65", "6.5e-1", "1/3", "65 cm" or "25 1/2 in" as a number in `unit`; NaN if it is none of these. */
export function readNumber(text: string, unit: string, name: string): number {
  // A one-letter fraction such as ½ is spelt out. Normalising more would read 10² as 102.
  const plain = text.replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize('NFKC')}`);
  const match = TYPED_NUMBER.exec(plain.replaceAll('⁄', '/').replaceAll('−', '-').trim().toLowerCase());
  if (!match) return NaN;
  const [, sign, whole = '0', numerator, denominator = '1', suffix] = match;
  const number = Number(whole) + readDecimal(numerator, name) / readDecimal(denominator, name);
  const value = sign === '-' ? -number : number;
  const size = sizeOf(suffix, unit);
  // Rounding keeps "65 cm" at exactly the number that "0.65" gives.
  return size === 1 ? value : Number((value * size).toPrecision(15));
}

/** The units in which a quantity can be typed, its own first. */
export function unitsFor(unit: string): string[] {
  return [unit, ...(OTHER_UNITS[unit] ?? []).flatMap(([size, name]) => (size === 1 ? [] : [name]))];
}

function sizeOf(typed: string, unit: string): number {
  const bare = (spelling: string): string =>
    spelling
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[\s·]|\.$/g, '');
  const known: OtherUnit[] = [[1, '', unit], ...(OTHER_UNITS[unit] ?? [])];
  return known.find(([, ...spellings]) => spellings.map(bare).includes(bare(typed)))?.[0] ?? NaN;
}

function readDecimal(text: string, name: string): number {
  if (THOUSANDS_OR_DECIMAL.test(text)) {
    throw new InputError(
      `${name}: ${text} could mean ${text.replace(',', '')} or ${text.replace(',', '.')}. Type one of those.`,
    );
  }
  return Number(text.replace(',', '.'));
}
