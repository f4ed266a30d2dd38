import { InputError } from '../../physics/input-error.ts';

/** Other units in which people think of a quantity, as powers of ten of its own. */
const OTHER_UNITS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  m: { cm: -2, mm: -3 },
  s: { ms: -3 },
  Hz: { khz: 3 },
  kg: { g: -3 },
  N: { mn: -3 },
  'kg/m': { 'g/m': -3 },
  '1/s': { '/s': 0 },
  'N·m²': { nm2: 0, 'nm²': 0, 'nm^2': 0 },
  'N·s': { ns: 0 },
  '×': { x: 0 },
  '': { '%': -2 },
};

const DECIMAL = String.raw`[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?`;
const TYPED_NUMBER = new RegExp(String.raw`^(${DECIMAL})(?:\s*/\s*(${DECIMAL}))?\s*(.*)$`);
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Reads "0.65", "0,65", "6.5e-1", "1/3" or "65 cm" as a number in `unit`; NaN if it is none of these. */
export function readNumber(text: string, unit: string, name: string): number {
  const match = TYPED_NUMBER.exec(text.trim().toLowerCase().replaceAll('−', '-'));
  if (!match) return NaN;
  const [, numerator, denominator = '1', suffix] = match;
  const powers = new Map(Object.entries({ ...OTHER_UNITS[unit], '': 0, [unit.toLowerCase()]: 0 }));
  const power = powers.get(suffix.replaceAll(' ', '')) ?? NaN;
  const value = readDecimal(numerator, name) / readDecimal(denominator, name);
  // Dividing keeps "65 cm" at exactly the number that "0.65" gives.
  return power < 0 ? value / 10 ** -power : value * 10 ** power;
}

function readDecimal(text: string, name: string): number {
  if (THOUSANDS_OR_DECIMAL.test(text)) {
    throw new InputError(
      `${name}: ${text} could mean ${text.replace(',', '')} or ${text.replace(',', '.')}. Type one of those.`,
    );
  }
  return Number(text.replace(',', '.'));
}
