import { forcedResponse } from '../oscillator.ts';
import { pickupWeight, type Pickup } from '../pickup.ts';
import { modePush, type Pluck } from '../pluck.ts';
import { angularFrequency, modeOscillator, type StiffString } from '../string.ts';
import type { Seconds } from '../units.ts';
import { resonantAmplitude, type Drive } from './response.ts';

const MODES = 100;
/** What the bound is scaled to. On resonance the bound is about twice the true peak. */
const BOUND_LEVEL = 0.7;

/**
 * The gain for a driven note, which is loudest at its end, so that it is under full scale throughout.
 * A note off resonance is quieter, by half as many decibels as it truly is: it can be heard, and so can the difference.
 */
export function drivenGain(
  string: StiffString,
  settings: Pluck & Drive,
  pickup: Pickup,
  duration: Seconds,
): number {
  const omega = 2 * Math.PI * settings.driveFrequency;
  let bound = 0;
  let loudest = 0;
  for (let n = 1; n <= MODES; n++) {
    const { displacement, velocity } = pickupWeight(string, pickup, n);
    const heard = Math.abs(displacement) + Math.abs(velocity) * Math.max(omega, angularFrequency(string, n));
    const { re, im } = forcedResponse(modeOscillator(string, n), omega);
    const steady = Math.abs(settings.driveForce * modePush(string, settings, n)) * Math.hypot(re, im);
    const resonant = resonantAmplitude(string, settings, n, duration);
    // The start can double the steady swing, and nothing outgrows twice the resonant one. NaN is 0/0 on a lossless resonance.
    bound += 2 * heard * (steady < resonant ? steady : resonant);
    loudest = Math.max(loudest, 2 * heard * resonant);
  }
  return bound > 0 ? BOUND_LEVEL / Math.sqrt(bound * Math.max(bound, loudest)) : 0;
}
