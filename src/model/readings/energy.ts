import { envelope } from '../../physics/oscillator.ts';
import { modeEnergy } from '../../physics/pluck.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import { modeOscillator, type StiffString } from '../../physics/string.ts';
import type { Joules, Metres } from '../../physics/units.ts';

/** The energy of a string whose modes swing with these amplitudes, and each mode's share of it. */
export function energyShares(
  string: StiffString,
  amplitudes: ArrayLike<Metres>,
): { total: Joules; shares: number[] } {
  const energies = Array.from(amplitudes, (amplitude, i) => modeEnergy(string, i + 1, amplitude));
  return { total: energies.reduce((sum, energy) => sum + energy, 0), shares: sharesOf(energies) };
}

/** Each mode's share of the energy of a string in this state. */
export function modeShares(string: StiffString, { displacement, velocity }: ModalState): number[] {
  const amplitudes = displacement.map((value, i) =>
    envelope(modeOscillator(string, i + 1), value, velocity[i]),
  );
  return energyShares(string, amplitudes).shares;
}

/** Each energy over their sum; all 0 if there is none. */
export function sharesOf(energies: readonly number[]): number[] {
  const total = energies.reduce((sum, energy) => sum + energy, 0);
  return energies.map((energy) => (total > 0 ? energy / total : 0));
}
