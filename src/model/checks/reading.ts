import { formatNumber } from '../format.ts';

/** `tolerance` is absolute, in the same unit as the other two. */
export interface Reading {
  readonly measured: number;
  readonly expected: number;
  readonly tolerance: number;
}

/** Measured, expected and tolerance, each with its unit and enough figures to compare them. */
export function formatReading({
  measured,
  expected,
  tolerance,
  unit,
}: Reading & { readonly unit: string }): [string, string, string] {
  const digits = expected === 0 ? 2 : Math.ceil(Math.log10(Math.abs(expected) / tolerance)) + 2;
  const withUnit = (text: string): string => `${text} ${unit}`.trim();
  return [
    Number.isNaN(measured) ? 'not found' : withUnit(formatNumber(measured, digits)),
    withUnit(formatNumber(expected, digits)),
    withUnit(`±${formatNumber(tolerance, 2)}`),
  ];
}
