import type { Hertz, PerSecond, RadiansPerSecond, Seconds } from './units.ts';

/** q̈ + 2σ q̇ + ω² q = 0. */
export interface Oscillator {
  readonly decayRate: PerSecond;
  /** ω′² = ω² − σ², in (rad/s)²; negative where the oscillator is overdamped. */
  readonly ringingSquared: number;
}

/** Where an oscillator is after `time`, from this displacement and velocity. */
export function displacementAfter(
  { decayRate, ringingSquared }: Oscillator,
  displacement: number,
  velocity: number,
  time: Seconds,
): number {
  const rate = Math.sqrt(Math.abs(ringingSquared));
  const push = velocity + decayRate * displacement;
  if (ringingSquared > 0) {
    const phase = rate * time;
    return Math.exp(-decayRate * time) * (displacement * Math.cos(phase) + (push / rate) * Math.sin(phase));
  }
  // cosh and sinh, with the slower exponential taken out so that neither overflows.
  const sinhOverRate = rate === 0 ? time : -Math.expm1(-2 * rate * time) / (2 * rate);
  return Math.exp((rate - decayRate) * time) * (displacement + (push - rate * displacement) * sinhOverRate);
}

/** Its velocity then, which obeys the same equation. */
export function velocityAfter(
  oscillator: Oscillator,
  displacement: number,
  velocity: number,
  time: Seconds,
): number {
  const acceleration = -2 * oscillator.decayRate * velocity - naturalSquared(oscillator) * displacement;
  return displacementAfter(oscillator, velocity, acceleration, time);
}

/** How far the oscillator would swing with all its energy as displacement: steady while the displacement swings. */
export function envelope(oscillator: Oscillator, displacement: number, velocity: number): number {
  return Math.sqrt(displacement ** 2 + velocity ** 2 / naturalSquared(oscillator));
}

/** A sinusoid's size and phase, as the complex number that multiplies e^(iΩt). */
export interface Phasor {
  readonly re: number;
  readonly im: number;
}

/** The steady displacement under the acceleration cos Ωt. */
export function forcedResponse(oscillator: Oscillator, omega: RadiansPerSecond): Phasor {
  const elastic = naturalSquared(oscillator) - omega ** 2;
  const lossy = 2 * oscillator.decayRate * omega;
  const squared = elastic ** 2 + lossy ** 2;
  return { re: elastic / squared, im: -lossy / squared };
}

/** The rate at which its motion dies in the end. Once overdamped, more loss makes it creep back more slowly. */
export function lastingDecay(oscillator: Oscillator): PerSecond {
  const { decayRate, ringingSquared } = oscillator;
  return ringingSquared < 0
    ? naturalSquared(oscillator) / (decayRate + Math.sqrt(-ringingSquared))
    : decayRate;
}

/** The frequency at which it rings; 0 where it only creeps back to rest. */
export function ringingFrequency({ ringingSquared }: Oscillator): Hertz {
  return Math.sqrt(Math.max(ringingSquared, 0)) / (2 * Math.PI);
}

/** ω², the square of its undamped angular frequency. */
export function naturalSquared({ decayRate, ringingSquared }: Oscillator): number {
  return ringingSquared + decayRate ** 2;
}
