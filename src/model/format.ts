// Numbers as text, the same on the page and in the terminal.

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

/** Seconds as 2:05. */
export function formatMinutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
