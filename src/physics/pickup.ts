import { halfWaves, isClamped, modeShape } from './ends.ts';
import { angularFrequency, type StiffString } from './string.ts';
import type { Fraction } from './units.ts';

/** The unit of each pickup's signal. */
export const PICKUP_UNITS = { magnetic: 'm/s', displacement: 'm', bridge: 'N' } as const;

export type PickupKind = keyof typeof PICKUP_UNITS;

export interface Pickup {
  readonly kind: PickupKind;
  /** Past 1 it lies behind the finger on a fretted string, where nothing moves. */
  readonly position: Fraction;
}

/** How much of a mode's displacement and of its velocity reaches the signal. */
export interface ModeWeight {
  readonly displacement: number;
  readonly velocity: number;
}

/** What a pickup hears of mode n. */
export function pickupWeight(string: StiffString, { kind, position }: Pickup, n: number): ModeWeight {
  const shape = position < 1 ? modeShape(string, n, position) : 0;
  return weightOf(string, kind, shape, halfWaves(string, n) * Math.PI);
}

/** What it hears of the near end's own displacement, by the line in which the string would then rest. */
export function restLineWeight(string: StiffString, { kind, position }: Pickup): ModeWeight {
  const slope = isClamped(string) ? -1 : 0;
  return weightOf(string, kind, position < 1 ? 1 + slope * position : 0, slope);
}

/** For a shape of this height at the pickup, and this rise over the string's length at the saddle. */
function weightOf(string: StiffString, kind: PickupKind, shape: number, slope: number): ModeWeight {
  switch (kind) {
    case 'magnetic':
      return { displacement: 0, velocity: shape };
    case 'displacement':
      return { displacement: shape, velocity: 0 };
    case 'bridge':
      // The tension's pull alone: shear would add a factor 1 + Bn², which diverges for a sharp pluck.
      return { displacement: (string.tension * slope) / string.length, velocity: 0 };
  }
}

/** The signal that one metre of swing in mode 1 gives at best. */
export function pickupScale(string: StiffString, kind: PickupKind): number {
  const { displacement, velocity } = pickupWeight(string, { kind, position: 0.5 }, 1);
  return displacement + velocity * angularFrequency(string, 1);
}
