import type { Metres } from '../../physics/units.ts';
import type { Frame } from '../picture/frame.ts';

/** With this share of the squared swing in one mode, its nodes stand out. */
const CLEAR_SHARE = 0.9;

/** What a student reads off the driven string: its widest swing, and its loops if they are clear. */
export function readLoops({ amplitudes, sweep }: Frame): { loops: number | undefined; swing: Metres } {
  const strongest = Math.max(...amplitudes);
  const total = amplitudes.reduce((sum, amplitude) => sum + amplitude ** 2, 0);
  const swing = sweep ? Math.max(...sweep.high.map((high, j) => high - sweep.low[j])) / 2 : strongest;
  return {
    loops: strongest ** 2 > CLEAR_SHARE * total ? amplitudes.indexOf(strongest) + 1 : undefined,
    swing,
  };
}
