// From settings, which describe the open string, to the part of it that sounds.
import { InputError } from '../physics/input-error.ts';
import type { Pickup } from '../physics/pickup.ts';
import type { StiffString } from '../physics/string.ts';
import { equalTemperedRatio } from '../physics/temperament.ts';
import type { Rope } from '../physics/waves/rope.ts';
import type { CommonSettings } from './settings/common.ts';

/** For each fret, 0 first, the share of the open string that sounds. Where absent or NaN, frets are equal-tempered. */
export type FretRatios = readonly number[] | undefined;

/** @throws InputError if these are not shares of a string. */
export function checkFretRatios(frets: FretRatios): void {
  if (frets?.some((ratio) => ratio < 0.1 || ratio > 1))
    throw new InputError('frets must hold the share of the string that sounds at each fret, from 0.1 to 1.');
}

export function soundingRatio({ fret }: Pick<CommonSettings, 'fret'>, frets?: FretRatios): number {
  return frets?.[fret] || equalTemperedRatio(fret);
}

/**
 * The part of the string between its fret and the saddle, which is what theory's functions take.
 * @example
 * soundingString(resolveSettings({ length: 0.65, fret: 12 })).length; // 0.325
 */
export function soundingString(settings: CommonSettings, frets?: FretRatios): StiffString {
  const { length, tension, density, stiffness, damping, friction, farEnd } = settings;
  return {
    length: length * soundingRatio(settings, frets),
    tension,
    density,
    stiffness,
    damping,
    friction,
    farEnd,
  };
}

/** The same, with its knot. */
export function soundingRope(settings: CommonSettings, frets?: FretRatios): Rope {
  const { farEnd, junction, densityRatio } = settings;
  return { ...soundingString(settings, frets), farEnd, junction, densityRatio };
}

/** The pickup keeps its distance from the saddle when the string is stopped. */
export function soundingPickup(settings: CommonSettings, frets?: FretRatios): Pickup {
  return { kind: settings.pickup, position: settings.pickupPosition / soundingRatio(settings, frets) };
}
