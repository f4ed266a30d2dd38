// The combinations of settings that are refused, each in words and with a way out.
import { BRIDGE_LENGTH, MAX_CONTACT_INTERVALS, stableIntervals } from '../../physics/bridge/curved-bridge.ts';
import { WRAPPED_REMEDY } from '../../physics/bridge/wrapped-string.ts';
import { InputError } from '../../physics/input-error.ts';
import { BAND_LIMIT } from '../../physics/solver/accuracy.ts';
import { modeFrequency, type StiffString } from '../../physics/string.ts';
import type { Hertz, Metres } from '../../physics/units.ts';
import { formatNumber } from '../format.ts';
import { leadingMode, LOWEST_AUDIBLE } from '../simulation.ts';
import { startsOnBridge } from '../sitar/wrapped-setup.ts';
import { solvedString } from '../sounding-string.ts';
import { MAX_PITCH, type Settings } from './table.ts';

/** The wrapped string's work grows with its top mode's frequency, and above this nobody hears it. */
const HIGHEST_WRAPPED: Hertz = 20_000;
const SHORTEST_CURVED: Metres = 4 * BRIDGE_LENGTH;
/** With fewer grid points over it, a bridge has no curve. */
const POINTS_ON_BRIDGE = 4;

/** @throws InputError if no solver can follow this string. */
export function checkSolvable(settings: Settings): void {
  const string = solvedString(settings);
  refuseAbove(string, 1, MAX_PITCH, 'Make the string longer, heavier, slacker or less stiff.');
  if (settings.excite === 'mode') refuseAbove(string, settings.mode, BAND_LIMIT, 'Choose a lower mode.');
  if (settings.bridge === 'rigid') return;
  if (settings.excite === 'drive')
    throw new InputError(`A coil cannot drive a string on a ${settings.bridge} bridge. Use the rigid one.`);
  (settings.bridge === 'wrapped' ? checkWrapped : checkCurved)(settings, string);
}

export function hertz(frequency: Hertz): string {
  return `${Number(frequency.toPrecision(5))} Hz`;
}

function checkWrapped(settings: Settings, string: StiffString): void {
  refuseAbove(string, settings.bridgeModes, HIGHEST_WRAPPED, 'Give the wrapped string fewer modes.');
  refuseMissingMode(settings, settings.bridgeModes);
  if (!startsOnBridge({ settings }))
    throw new InputError(`The contact point would start off the bridge. ${WRAPPED_REMEDY}`);
}

function checkCurved(settings: Settings, string: StiffString): void {
  if (string.length < SHORTEST_CURVED || modeFrequency(string, 1) < LOWEST_AUDIBLE) {
    throw new InputError(
      `A curved bridge needs a string that sounds over at least ${SHORTEST_CURVED} m, at ${LOWEST_AUDIBLE} Hz or more.`,
    );
  }
  const needed = (POINTS_ON_BRIDGE * string.length) / BRIDGE_LENGTH;
  if (needed > MAX_CONTACT_INTERVALS) {
    const longest = formatNumber((string.length * MAX_CONTACT_INTERVALS) / needed);
    throw new InputError(
      `A string over ${longest} m needs too large a grid for a curved bridge. Shorten it.`,
    );
  }
  const intervals = stableIntervals(string, settings.bridgeSteps);
  if (intervals < needed) {
    throw new InputError(
      "This string's grid is too coarse to feel a curved bridge. Raise the grid's fineness, or lower the stiffness, friction or tension.",
    );
  }
  // Half of the grid's modes, so that the tuned stencil, which may be coarser, holds it too.
  refuseMissingMode(settings, intervals >> 1);
}

function refuseMissingMode(settings: Settings, modes: number): void {
  if (leadingMode(settings) > modes)
    throw new InputError(
      `On this ${settings.bridge} bridge the string has ${modes} modes. Choose a lower mode.`,
    );
}

function refuseAbove(string: StiffString, n: number, limit: Hertz, remedy: string): void {
  const frequency = modeFrequency(string, n);
  // The margin lets a pitch of exactly the limit survive its trip through the tension.
  if (frequency <= limit * (1 + 1e-12)) return;
  throw new InputError(
    `Partial ${n} would be at ${hertz(frequency)}, above the limit of ${limit} Hz. ${remedy}`,
  );
}
