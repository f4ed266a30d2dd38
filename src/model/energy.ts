import { modeEnergy } from '../physics/excitation.ts';
import type { StiffString } from '../physics/string.ts';
import type { Joules, Metres } from '../physics/units.ts';

/** The energy of a string whose modes swing with these amplitudes, and each mode's share of it. */
export function energyShares(
  string: StiffString,
  amplitudes: ArrayLike<Metres>,
): { total: Joules; shares: number[] } {
  const energies = Array.from(amplitudes, (amplitude, i) => modeEnergy(string, i + 1, amplitude));
  const total = energies.reduce((sum, energy) => sum + energy, 0);
  return { total, shares: energies.map((energy) => (total > 0 ? energy / total : 0)) };
}
