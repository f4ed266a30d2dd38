import { displacementAfter, forcedResponse, velocityAfter, type Oscillator } from '../oscillator.ts';
import type { RadiansPerSecond, Seconds } from '../units.ts';

/** A lossless mode on resonance has no steady state to subtract. This Q gives it one that takes weeks to reach. */
const HIGHEST_Q = 1e9;

/** A sinusoidal force on the string. */
export interface Coil {
  readonly angularFrequency: RadiansPerSecond;
  /** Peak acceleration of mode n, in m/s². */
  readonly pushOf: (n: number) => number;
}

/** A mode's displacement and velocity after `time` under the acceleration push · cos(phase + Ωt). */
export function drivenAfter(
  mode: Oscillator,
  [displacement, velocity]: readonly [number, number],
  { push, omega, phase }: { push: number; omega: RadiansPerSecond; phase: number },
  time: Seconds,
): [number, number] {
  const oscillator = { ...mode, decayRate: Math.max(mode.decayRate, omega / (2 * HIGHEST_Q)) };
  const { re, im } = forcedResponse(oscillator, omega);
  const steady = (angle: number): [number, number] => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [push * (re * cos - im * sin), -push * omega * (re * sin + im * cos)];
  };
  // What is not steady moves freely.
  const [before, after] = [steady(phase), steady(phase + omega * time)];
  const free = [displacement - before[0], velocity - before[1], time] as const;
  return [after[0] + displacementAfter(oscillator, ...free), after[1] + velocityAfter(oscillator, ...free)];
}
