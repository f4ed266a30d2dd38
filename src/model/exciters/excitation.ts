// Any exciter, by its settings; and the theory that follows from how it starts the string.
import { isClamped, modeShape } from '../../physics/ends.ts';
import { travelled, type Direction } from '../../physics/half-waves.ts';
import { displacementAfter, envelope } from '../../physics/oscillator.ts';
import { hasNodeAt, type Pluck } from '../../physics/pluck.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import { modeOscillator, type StiffString } from '../../physics/string.ts';
import type { Fraction, Metres, Seconds } from '../../physics/units.ts';
import type { AllOf } from '../schema/schema.ts';
import type { Exciter } from './exciter.ts';
import { EXCITERS } from './index.ts';

export type ExciterName = keyof typeof EXCITERS;
export type ExciterSettings = AllOf<{
  [Name in ExciterName]: (typeof EXCITERS)[Name] extends Exciter<infer Own> ? Own : never;
}>;

/** How a string is set moving: the name of an exciter, and the settings of all. */
export type Excitation = Pluck & ExciterSettings & { readonly excite: ExciterName };

export function exciterOf({
  excite,
}: Pick<Excitation, 'excite'>): Omit<Exciter<ExciterSettings>, 'rows'> & { readonly rows: object } {
  return EXCITERS[excite];
}

/** The key of the setting that says how hard the start is, and its value. */
export function strengthOf(excitation: Excitation): [key: keyof Excitation, value: number] {
  const key = exciterOf(excitation).strength as keyof Excitation;
  return [key, excitation[key] as number];
}

/** The mode that sets the pace of the swing: the first, or the one that was started alone. */
export function leadingMode(excitation: Excitation): number {
  return exciterOf(excitation).soleMode?.(excitation) ?? 1;
}

/** About how far a string that is left to itself will swing out. */
export function reach(string: StiffString, excitation: Excitation): Metres {
  return exciterOf(excitation).reach(string, excitation);
}

function modeStart(string: StiffString, excitation: Excitation, n: number): [Metres, number] {
  return exciterOf(excitation).start?.(string, excitation, n) ?? [0, 0];
}

/** The start's series, cut at the solver's last mode. A triangle sampled on a grid would refill the missing harmonics. */
export function startingModes(string: StiffString, excitation: Excitation, count: number): ModalState {
  const [displacement, velocity] = [new Float64Array(count), new Float64Array(count)];
  for (let i = 0; i < count; i++) [displacement[i], velocity[i]] = modeStart(string, excitation, i + 1);
  return { displacement, velocity };
}

/**
 * The size of mode n's swing at time 0.
 * @example
 * const settings = resolveSettings({ excite: 'mode', mode: 3, height: 0.001 });
 * startAmplitude(settings, settings, 3); // 0.001
 */
export function startAmplitude(string: StiffString, excitation: Excitation, n: number): Metres {
  return envelope(modeOscillator(string, n), ...modeStart(string, excitation, n));
}

/** Whether the start leaves mode n out altogether, because it has a node there or is not the one chosen. */
export function isLeftOut(excitation: Excitation, n: number): boolean {
  return exciterOf(excitation).leavesOut?.(excitation, n) ?? hasNodeAt(excitation.position, n, excitation);
}

/** Displacement of mode n at `time`. */
export function modeDisplacement(
  string: StiffString,
  excitation: Excitation,
  n: number,
  time: Seconds,
): Metres {
  return displacementAfter(modeOscillator(string, n), ...modeStart(string, excitation, n), time);
}

/**
 * The string's displacement at the place `at`, as the sum of its first `modes` modes.
 * @example
 * const settings = resolveSettings({ position: 0.5, height: 0.002, softness: 0 });
 * modalSum(settings, settings, 0.25, 0, 1000); // 0.001
 */
export function modalSum(
  string: StiffString,
  excitation: Excitation,
  at: Fraction,
  time: Seconds,
  modes: number,
): Metres {
  let sum = 0;
  for (let n = 1; n <= modes; n++)
    sum += modeDisplacement(string, excitation, n, time) * modeShape(string, n, at);
  return sum;
}

/** Displacement of one of the ideal string's two half waves at the place `at`. */
export function halfWave(
  string: StiffString,
  excitation: Excitation,
  direction: Direction,
  at: Fraction,
  time: Seconds,
): Metres {
  return (
    exciterOf(excitation).halfWave?.(
      string,
      excitation,
      direction,
      travelled(string, at, -direction * time),
    ) ?? 0
  );
}

/** Where the kinks of one half wave are on the string: none, one or two. */
export function kinks(
  string: StiffString,
  excitation: Excitation,
  direction: Direction,
  time: Seconds,
): Fraction[] {
  const { position } = excitation;
  const corners = isClamped(string) ? [position] : [position, 2 - position];
  return (exciterOf(excitation).ignores.includes('position') ? [] : corners)
    .flatMap((corner) => [corner, -corner])
    .map((corner) => travelled(string, corner, direction * time))
    .filter((at) => at >= 0 && at <= 1);
}
