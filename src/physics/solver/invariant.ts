import type { TimeLevels } from './grid.ts';
import { stencilWeights, type Stencil } from './stencil.ts';

/** ½|u − u⁻|² + ½⟨u, G u⁻⟩, in m²: the grid's own energy, which a lossless step keeps to rounding. */
export function leapfrogInvariant({ intervals, restoring }: Stencil, { now, before }: TimeLevels): number {
  const weights = stencilWeights(restoring);
  const reflected = (j: number): number =>
    j < 0 ? -reflected(-j) : j > intervals ? -reflected(2 * intervals - j) : before[j];
  let sum = 0;
  for (let j = 1; j < intervals; j++) {
    let restored = 0;
    for (let offset = -4; offset <= 4; offset++)
      restored += weights[Math.abs(offset)] * reflected(j + offset);
    sum += (now[j] - before[j]) ** 2 + now[j] * restored;
  }
  return sum / 2;
}
