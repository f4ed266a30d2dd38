// Numbers as text, the same on the page and in the terminal.
import type { CheckResult } from './checks/check.ts';

/** At most `digits` significant figures, with an exponent where zeros would pile up: 0.6477, 133.2, 6.9e-5. */
export function formatNumber(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-3 || size >= 1e7)
    ? rounded.toExponential().replace('e+', 'e')
    : String(rounded);
}

/** A fixed number of decimals and always a sign, but for what rounds to zero. */
export function formatSigned(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** A value to the last decimal of its error, which has `digits` figures: 131.8 ± 0.3. */
export function formatUncertain(value: number, error: number, digits: number): string {
  const power = Math.floor(Math.log10(Number(error.toPrecision(digits))));
  const decimals = Math.min(6, Math.max(0, digits - 1 - power));
  return `${value.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

/** Measured, expected and tolerance, each with its unit and enough figures to compare them. */
export function formatReading({
  measured,
  expected,
  tolerance,
  unit,
}: CheckResult): [string, string, string] {
  const digits = expected === 0 ? 2 : Math.ceil(Math.log10(Math.abs(expected) / tolerance)) + 2;
  const withUnit = (text: string): string => `${text} ${unit}`.trim();
  return [
    Number.isNaN(measured) ? 'not found' : withUnit(formatNumber(measured, digits)),
    withUnit(formatNumber(expected, digits)),
    withUnit(`±${formatNumber(tolerance, 2)}`),
  ];
}
