// Closed-form theory of a string pushed by a coil with the force F cos Ωt.
import { forcedResponse, lastingDecay, type Phasor } from '../oscillator.ts';
import { pickupWeight, type Pickup } from '../pickup.ts';
import { modePush, type Pluck } from '../pluck.ts';
import {
  angularFrequency,
  decayRate,
  modeNumber,
  modeFrequency,
  modeOscillator,
  type StiffString,
} from '../string.ts';
import type { Hertz, Newtons, Seconds } from '../units.ts';

/** A point force's series falls only as 1/n², so it takes this many modes to be right between the peaks. */
const MODES = 400;

export interface Drive {
  readonly driveFrequency: Hertz;
  /** The peak of the coil's force. */
  readonly driveForce: Newtons;
}

/**
 * The steady signal of a pickup for each newton at the coil, as a function of the frequency. Modes add with their phases.
 * @example
 * const settings = resolveSettings({ preset: 'steel-a', position: 0.5 });
 * const responseAt = steadyResponse(settings, settings, { kind: 'displacement', position: 0.5 });
 * const { re, im } = responseAt(110);
 * Math.hypot(re, im); // 0.4218
 */
export function steadyResponse(
  string: StiffString,
  coil: Pluck,
  pickup: Pickup,
): (frequency: Hertz) => Phasor {
  const modes = Array.from({ length: MODES }, (_, i) => ({
    oscillator: modeOscillator(string, i + 1),
    push: modePush(string, coil, i + 1),
    weight: pickupWeight(string, pickup, i + 1),
  }));
  return (frequency) => {
    const omega = 2 * Math.PI * frequency;
    let re = 0;
    let im = 0;
    for (const { oscillator, push, weight } of modes) {
      const response = forcedResponse(oscillator, omega);
      re += push * (weight.displacement * response.re - weight.velocity * omega * response.im);
      im += push * (weight.displacement * response.im + weight.velocity * omega * response.re);
    }
    return { re, im };
  };
}

/** The mode whose natural frequency lies nearest. */
export function nearestMode(string: StiffString, frequency: Hertz): number {
  return Math.max(1, Math.round(modeNumber(string, frequency)));
}

/**
 * The width of mode n's peak between the points of half power.
 * @example
 * halfPowerWidth(PRESETS['steel-a'].settings, 1); // 0.2569
 */
export function halfPowerWidth(string: StiffString, n: number): Hertz {
  return decayRate(string, n) / Math.PI;
}

/** Whether a drive lies within mode n's points of half power; for a peak narrower than can be typed, within a millihertz. */
export function isOnPeak(string: StiffString, n: number, frequency: Hertz): boolean {
  return Math.abs(frequency - modeFrequency(string, n)) <= Math.max(0.001, halfPowerWidth(string, n) / 2);
}

/**
 * Q, mode n's frequency over the width of its peak.
 * @example
 * qualityFactor(PRESETS['steel-a'].settings, 1); // 428.1
 */
export function qualityFactor(string: StiffString, n: number): number {
  return modeFrequency(string, n) / halfPowerWidth(string, n);
}

/** Amplitude of mode n, in m, after it has been driven from rest at its own frequency for `time`. */
export function resonantAmplitude(
  string: StiffString,
  coil: Pluck & Drive,
  n: number,
  time: Seconds,
): number {
  const rate = decayRate(string, n);
  const growth = rate > 0 ? -Math.expm1(-rate * time) / rate : time;
  return (Math.abs(coil.driveForce * modePush(string, coil, n)) * growth) / (2 * angularFrequency(string, n));
}

/** How long the start takes to die away to a ten-thousandth; infinite without loss. */
export function settlingTime(string: StiffString): Seconds {
  return Math.log(1e4) / lastingDecay(modeOscillator(string, 1));
}
