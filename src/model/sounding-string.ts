// From settings, which describe the open string, to the part of it that sounds.
import type { Pickup } from '../physics/pickup.ts';
import { inharmonicity, type StiffString } from '../physics/string.ts';
import { equalTemperedRatio } from '../physics/temperament.ts';
import type { Settings } from './settings/table.ts';

/** For each fret, 0 first, the share of the open string that sounds. Where absent or NaN, frets are equal-tempered. */
export type FretRatios = readonly number[] | undefined;

function soundingRatio({ fret }: Settings, frets?: FretRatios): number {
  return frets?.[fret] || equalTemperedRatio(fret);
}

export function soundingString(settings: Settings, frets?: FretRatios): StiffString {
  const { length, tension, density, stiffness, damping, friction } = settings;
  return { length: length * soundingRatio(settings, frets), tension, density, stiffness, damping, friction };
}

/** The pickup keeps its distance from the saddle when the string is stopped. */
export function soundingPickup(settings: Settings, frets?: FretRatios): Pickup {
  return { kind: settings.pickup, position: settings.pickupPosition / soundingRatio(settings, frets) };
}

/** The string that the bridge's model solves. The wrapped one has no stiffness, and the tension that keeps its pitch. */
export function solvedString(settings: Settings, frets?: FretRatios): StiffString {
  const string = soundingString(settings, frets);
  if (settings.bridge !== 'wrapped') return string;
  return { ...string, stiffness: 0, tension: string.tension * (1 + inharmonicity(string)) };
}
