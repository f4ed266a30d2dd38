// d'Alembert's solution for an ideal string, with no stiffness, no loss and a sharp start: two shapes that
// travel in opposite directions, and whose sum is the string.
import { halfWaves } from './ends.ts';
import { waveSpeed, type StiffString } from './string.ts';
import type { Seconds } from './units.ts';

/** +1 travels toward the nut, −1 toward the saddle. */
export type Direction = 1 | -1;

/** Where a wave that leaves `from` toward the nut is after `time`. The string and its mirror images repeat with mode 1: −1…1, or −2…2 with a free end. */
export function travelled(string: StiffString, from: number, time: Seconds): number {
  const at = from + (waveSpeed(string) * time) / string.length;
  const period = 2 / halfWaves(string, 1);
  return at - period * Math.round(at / period);
}
