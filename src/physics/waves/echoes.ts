// The ideal rope's motion as a sum of echoes: what the hand did, delayed and scaled once for each way that a wave can take.
import { waveSpeed } from '../string.ts';
import type { Fraction, Seconds } from '../units.ts';
import { END_ECHOES, farString, hasKnot, knotEcho, type Rope } from './rope.ts';

/** A knot doubles the ways at each meeting, so they are followed only this far. */
const MOST_LEGS = 1200;
const NEGLIGIBLE = 1e-4;

export interface Arrival {
  readonly delay: Seconds;
  readonly size: number;
}

/** One crossing of one of the two strings. `delay` is when it starts. */
interface Leg extends Arrival {
  readonly part: number;
  readonly direction: 1 | -1;
}

/**
 * What reaches the place `at`, of a wave of size 1 that leaves the hand; and for how long that list is complete.
 * It takes in the damping, but neither stiffness nor friction.
 */
export function arrivalsAt(rope: Rope, at: Fraction): { arrivals: Arrival[]; until: Seconds } {
  const edges = hasKnot(rope) ? [0, rope.junction, 1] : [0, 1];
  const slowness = [rope, farString(rope, rope)].map((string) => rope.length / waveSpeed(string));
  const arrivals: Arrival[] = [];
  let legs: Leg[] = [{ delay: 0, size: 1, part: 0, direction: 1 }];
  for (let count = 0; legs.length > 0 && count < MOST_LEGS; count += legs.length) {
    // Ways that differ only in their order arrive together.
    const next = new Map<string, Leg>();
    for (const leg of legs) {
      const [near, far] = [edges[leg.part], edges[leg.part + 1]];
      const after = (distance: Fraction): Seconds => leg.delay + distance * slowness[leg.part];
      if (at >= near && at < far) {
        const delay = after(leg.direction > 0 ? at - near : far - at);
        arrivals.push({ delay, size: leg.size * Math.exp(-rope.damping * delay) });
      }
      for (const onward of legsAfter(rope, { ...leg, delay: after(far - near) })) {
        const key = `${onward.part} ${onward.direction} ${onward.delay.toFixed(9)}`;
        next.set(key, { ...onward, size: onward.size + (next.get(key)?.size ?? 0) });
      }
    }
    legs = [...next.values()].filter(({ size }) => Math.abs(size) > NEGLIGIBLE);
  }
  return { arrivals, until: Math.min(...legs.map(({ delay }) => delay)) };
}

/** What a wave becomes at the end of its leg. The hand is a fixed end to what comes back. */
function legsAfter(rope: Rope, leg: Leg): Leg[] {
  const { part, direction, size } = leg;
  const echo = (share: number): Leg => ({ ...leg, direction: direction > 0 ? -1 : 1, size: share * size });
  if (direction < 0 && part === 0) return [echo(-1)];
  if (direction > 0 && (part === 1 || !hasKnot(rope))) return [echo(END_ECHOES[rope.farEnd])];
  const r = direction * knotEcho(rope.densityRatio);
  return [echo(r), { ...leg, part: part + direction, size: (1 + r) * size }];
}
