// Strings that are refused, each in words and with a way out.
import { InputError } from '../../physics/input-error.ts';
import { modeFrequency, type StiffString } from '../../physics/string.ts';
import type { Hertz } from '../../physics/units.ts';
import { leadingMode, type Excitation } from '../exciters/excitation.ts';

export function hertz(frequency: Hertz): string {
  return `${Number(frequency.toPrecision(5))} Hz`;
}

export function refuseAbove(string: StiffString, n: number, limit: Hertz, remedy: string): void {
  const frequency = modeFrequency(string, n);
  // The margin lets a pitch of exactly the limit survive its trip through the tension.
  if (frequency <= limit * (1 + 1e-12)) return;
  throw new InputError(
    `Partial ${n} would be at ${hertz(frequency)}, above the limit of ${limit} Hz. ${remedy}`,
  );
}

export function refuseMissingMode(excitation: Excitation, bridgeName: string, modes: number): void {
  if (leadingMode(excitation) > modes)
    throw new InputError(`On this ${bridgeName} bridge the string has ${modes} modes. Choose a lower mode.`);
}
