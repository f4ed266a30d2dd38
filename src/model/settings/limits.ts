// Strings that are refused, each in words and with a way out.
import { isClamped } from '../../physics/ends.ts';
import { InputError } from '../../physics/input-error.ts';
import { modeFrequency, type StiffString } from '../../physics/string.ts';
import type { Hertz } from '../../physics/units.ts';
import { hasKnot } from '../../physics/waves/rope.ts';
import type { Bridge } from '../bridges/bridge.ts';
import { exciterOf, leadingMode, type Excitation } from '../exciters/excitation.ts';
import type { CommonSettings } from './common.ts';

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

/** What a far end that moves, or a knot, cannot go with. */
export function refuseEndsAndKnots(
  settings: CommonSettings & Excitation,
  bridge: Pick<Bridge, 'mixesModes' | 'words'>,
): void {
  const { farEnd, fret } = settings;
  const { pushes, words } = exciterOf(settings);
  if (bridge.mixesModes && (!isClamped(settings) || hasKnot(settings))) {
    const what = hasKnot(settings) ? 'a junction' : `a far end that is ${farEnd}`;
    throw new InputError(`A string on a ${bridge.words.name} bridge cannot have ${what}. Use the rigid one.`);
  }
  if (fret > 0 && !isClamped(settings))
    throw new InputError(`Fret ${fret} holds the far end, so that cannot be ${farEnd}. Use the open string.`);
  if (pushes && hasKnot(settings)) {
    throw new InputError(
      `A ${words.noun} needs a string of one density. With a junction, use a pluck, a pulse or a shake.`,
    );
  }
}

export function refuseMissingMode(excitation: Excitation, bridgeName: string, modes: number): void {
  if (leadingMode(excitation) > modes)
    throw new InputError(`On this ${bridgeName} bridge the string has ${modes} modes. Choose a lower mode.`);
}
