// Keeping sound under full scale and free of clicks.

/** Samples are untouched up to here, and a soft knee keeps any higher peak under 1. */
export const KNEE = 0.85;
const CEILING = 0.98;

export function softLimit(value: number): number {
  const over = Math.abs(value) - KNEE;
  return over <= 0
    ? value
    : Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

/** A fade's gain, as its progress goes from 0 to 1 and beyond. */
export function ease(progress: number): number {
  return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}
