// d'Alembert's solution for an ideal string, with no stiffness, no loss and a sharp start: two shapes that
// travel in opposite directions, and whose sum is the string.
import { reach, triangle, type Excitation } from './excitation.ts';
import { waveSpeed, type StiffString } from './string.ts';
import type { Fraction, Metres, Seconds } from './units.ts';

/** +1 travels toward the nut, −1 toward the saddle. */
export type Direction = 1 | -1;

/** Displacement of one half wave at the place `at`. */
export function halfWave(
  string: StiffString,
  excitation: Excitation,
  direction: Direction,
  at: Fraction,
  time: Seconds,
): Metres {
  const origin = wrap(at - direction * travelled(string, time));
  const folded = Math.abs(origin);
  switch (excitation.excite) {
    case 'pluck':
      return (Math.sign(origin) * triangle(excitation, folded)) / 2;
    case 'mode':
      return (excitation.height * Math.sin(excitation.mode * Math.PI * origin)) / 2;
    case 'drive':
      return 0;
    case 'strike':
      // The integral of the blow: two steps, which cancel until they part.
      return direction * reach(string, excitation) * (folded < excitation.position ? 0.5 : -0.5);
  }
}

/** Where the kinks of one half wave are on the string: none, one or two. */
export function kinks(
  string: StiffString,
  excitation: Excitation,
  direction: Direction,
  time: Seconds,
): Fraction[] {
  if (excitation.excite === 'mode') return [];
  return [excitation.position, -excitation.position]
    .map((corner) => wrap(corner + direction * travelled(string, time)))
    .filter((at) => at >= 0);
}

function travelled(string: StiffString, time: Seconds): Fraction {
  return (waveSpeed(string) * time) / string.length;
}

/** Into −1…1: the string and its mirror image repeat every two lengths. */
function wrap(at: number): number {
  return at - 2 * Math.round(at / 2);
}
