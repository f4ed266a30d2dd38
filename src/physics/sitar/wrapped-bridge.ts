// Mandal and Wahi's bridge (Nonlinear Dynamics 112, 2024), without dimensions: the string's length and wave speed are 1,
// and the bridge is y = αx(b − x), of width b and height 1. The string lies on it up to γ and leaves on a tangent.
// Its modes β are those of the free part, over the straight line from there to the nut.
import { pluckAmplitude } from '../pluck.ts';
import type { Fraction } from '../units.ts';

/** α. */
export function curvature(width: Fraction): number {
  return 4 / width ** 2;
}

export function wrappedSurface(width: Fraction, x: Fraction): number {
  return curvature(width) * x * (width - x);
}

/** The length of the free part at rest, 1 − γ, so that mode n has the angular frequency nπ over it. */
export function restingSpan(width: Fraction): Fraction {
  return Math.sqrt(1 - width);
}

/** γ, from the condition that the string leaves on a tangent; NaN if it cannot. */
export function contactPoint(width: Fraction, modes: Float64Array): Fraction {
  let slope = 0;
  for (let i = 0; i < modes.length; i++) slope += (i + 1) * Math.PI * modes[i];
  return 1 - Math.sqrt(1 - width + slope / curvature(width));
}

export function isOnBridge(width: Fraction, contact: Fraction): boolean {
  return contact > 0 && contact < width;
}

/** A string held at `position` of its free part, `depth` toward the bridge: its γ, and its first `count` modes. */
export function wrappedPluck(
  width: Fraction,
  position: Fraction,
  depth: number,
  count: number,
): { contact: Fraction; modes: Float64Array } {
  const alpha = curvature(width);
  const held = 1 - position - depth;
  // aγ² − bγ + c = 0, in whichever form does not divide 0 by 0.
  const a = alpha * (2 * position - 1);
  const b = alpha * (width * position + 2 * position - width);
  const c = alpha * width * position - held;
  const root = Math.sqrt(b * b - 4 * a * c);
  const contact = b > 0 ? (2 * c) / (b + root) : (b - root) / (2 * a);
  const pluck = { position, height: held - wrappedSurface(width, contact) * (1 - position), softness: 0 };
  return { contact, modes: new Float64Array(count).map((_, i) => pluckAmplitude(pluck, i + 1)) };
}

/** The string's height at `x`, when it leaves the bridge at `contact`. */
export function wrappedHeight(width: Fraction, modes: Float64Array, contact: Fraction, x: Fraction): number {
  if (x <= contact) return wrappedSurface(width, x);
  const along = (x - contact) / (1 - contact);
  // Clenshaw's recurrence sums the series with one sine and one cosine.
  const twiceCos = 2 * Math.cos(Math.PI * along);
  let sum = 0;
  for (let i = modes.length - 1, last = 0; i >= 0; i--) {
    const next = modes[i] + twiceCos * sum - last;
    last = sum;
    sum = next;
  }
  return wrappedSurface(width, contact) * (1 - along) + sum * Math.sin(Math.PI * along);
}
