// Ranges, and the round numbers that end them.

/** Finer than 1, 2, 5, for a range that should not be left half empty. */
export const ROUND_STEPS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The least of 1, 2, 5, 10, 20… times a power of ten that is not under `value`. */
export function niceCeiling(value: number, steps: readonly number[] = [1, 2, 5, 10]): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return Number((power * (steps.find((step) => step * power >= value * (1 - 1e-9)) ?? 10)).toPrecision(3));
}
