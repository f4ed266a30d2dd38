import type { Metres } from '../units.ts';
import { BRIDGE_LENGTH, curvedSurface, type CurvedBridge } from './curved-bridge.ts';
import type { Profile } from './profile.ts';

/** The contact point is found to this share of the bridge. */
const CONTACT_STEPS = 500;

/** A smooth string through the grid's `points`, beside its bridge. */
export function curvedProfile(points: Float64Array, length: Metres, bridge: CurvedBridge): Profile {
  const intervals = points.length - 1;
  const spacing = length / intervals;
  const reflected = (j: number): Metres =>
    j < 0 ? -points[-j] : j > intervals ? -points[2 * intervals - j] : points[j];
  const surfaceAt = (x: Metres): Metres => curvedSurface(bridge, x);
  const stringAt = (x: Metres): Metres => {
    const j = Math.min(intervals - 1, Math.floor(x / spacing));
    const t = x / spacing - j;
    // The cubic through four points, which follows the bridge's parabola exactly where they lie on it.
    const bend = (2 - t) * secondDifference(j) + (1 + t) * secondDifference(j + 1);
    const height = (1 - t) * points[j] + t * points[j + 1] - (t * (1 - t) * bend) / 6;
    return x <= BRIDGE_LENGTH ? Math.max(height, surfaceAt(x)) : height;
  };
  const secondDifference = (j: number): Metres => reflected(j - 1) - 2 * points[j] + reflected(j + 1);
  // The grid cannot tell a gap smaller than the bridge's own rise between two of its points.
  const tolerance = spacing ** 2 / (8 * bridge.radius);
  const touchesAt = (x: Metres): boolean => x > 0 && stringAt(x) - surfaceAt(x) <= tolerance;

  let last = CONTACT_STEPS;
  while (last > 0 && !touchesAt(BRIDGE_LENGTH * (last / CONTACT_STEPS))) last--;
  const contact = last > 0 ? BRIDGE_LENGTH * (last / CONTACT_STEPS) : NaN;
  return { bridgeEnd: BRIDGE_LENGTH, contact, surfaceAt, stringAt, restAt: () => 0 };
}
