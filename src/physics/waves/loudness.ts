// The level of a string that a hand moves. It is known beforehand, since a wave may take long to reach the pickup.
import { halfWaves } from '../ends.ts';
import type { PickupKind } from '../pickup.ts';
import { decayRate, idealFundamental, modeNumber } from '../string.ts';
import type { Hertz, Metres, RadiansPerSecond, Seconds } from '../units.ts';
import { END_ECHOES, hasKnot, impedance, knotEcho, type Rope } from './rope.ts';

/** What the highest peak that can be expected is scaled to. */
const PEAK_LEVEL = 0.8;

/** The gain for waves of this height, whose steepest part moves at `omega` times that. */
export function waveGain(rope: Rope, pickup: PickupKind, height: Metres, omega: RadiansPerSecond): number {
  const signal = { displacement: 1, magnetic: omega, bridge: omega * impedance(rope) }[pickup];
  // A wave and its echo add up, and a knot can pass on more than it is given.
  const peak = 2 * (1 + Math.abs(knotEcho(rope.densityRatio))) * Math.abs(height) * signal;
  return peak > 0 ? PEAK_LEVEL / peak : 0;
}

/** At most how many times higher than the hand's own a wave grows in `duration`, as each round trip adds to the last. */
export function buildUpFactor(rope: Rope, frequency: Hertz, duration: Seconds): number {
  const n = modeNumber(rope, frequency);
  const trips = idealFundamental(rope) / halfWaves(rope, 1);
  const echo = Math.abs(END_ECHOES[rope.farEnd] || knotEcho(rope.densityRatio));
  const kept = echo * Math.exp(-decayRate(rope, n) / trips);
  // With a knot the resonances lie elsewhere, so this may be one.
  const turn = hasKnot(rope) ? 0 : 2 * Math.PI * n;
  const shortfall = Math.hypot(1 - kept * Math.cos(turn), kept * Math.sin(turn));
  return Math.min(1 + trips * duration, (1 + kept) / shortfall);
}
