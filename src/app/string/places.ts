// Places along the string, and the simple fractions among them.
import { formatNumber } from '../../model/format.ts';
import { SETTINGS } from '../../model/settings/table.ts';
import type { Fraction } from '../../physics/units.ts';
import { clamp } from '../../views/scale.ts';

const SNAP_REACH = 0.01;

/** The fractions to which a drag snaps, by name. */
export const FRACTIONS = new Map(
  [
    [1, 2],
    [1, 3],
    [2, 3],
    [1, 4],
    [3, 4],
    [1, 5],
    [1, 10],
    [9, 10],
  ].map(([above, below]) => [`${above}/${below}`, above / below]),
);

/** A place along the string as a setting allows it, snapped to a simple fraction if it is near one. */
export function placeAt(position: Fraction, snap: boolean): Fraction {
  const near = snap
    ? [...FRACTIONS.values()].find((fraction) => Math.abs(fraction - position) <= SNAP_REACH)
    : undefined;
  return near ?? clamp(Number(position.toFixed(3)), SETTINGS.position.min, SETTINGS.position.max);
}

/** 1/3 has no exact decimals, so it is shown as it would be typed. */
export function formatPlace(position: number): string {
  return [...FRACTIONS].find(([, value]) => value === position)?.[0] ?? formatNumber(position);
}
