import { displacementAfter, velocityAfter, type Oscillator } from '../oscillator.ts';
import type { Fraction } from '../units.ts';
import { Galerkin } from './galerkin.ts';

/**
 * Steps the Galerkin equations by fourth-order Runge–Kutta with an integrating factor: each mode's own swing and loss
 * are exact, and only the bridge's coupling is approximated. Plain Runge–Kutta would bleed the high modes.
 */
export class WrappedStepper {
  /** β and β̇. */
  readonly modes: Float64Array;
  readonly rates: Float64Array;
  private readonly galerkin: Galerkin;
  private readonly interval: number;
  /** For each mode, the 2 × 2 matrix of half a step of free motion. */
  private readonly halfStep: Float64Array;
  /** The state at which the coupling is next wanted, and the coupling there. */
  private readonly trialModes: Float64Array;
  private readonly trialRates: Float64Array;
  private readonly push: Float64Array;
  /** The weighted sum of the stages so far, as a state in the middle of the step. */
  private readonly sumModes: Float64Array;
  private readonly sumRates: Float64Array;

  /** `oscillators` and `interval` are in the model's own time. */
  constructor(width: Fraction, oscillators: readonly Oscillator[], interval: number) {
    const perMode = (): Float64Array => new Float64Array(oscillators.length);
    this.modes = perMode();
    this.rates = perMode();
    this.trialModes = perMode();
    this.trialRates = perMode();
    this.push = perMode();
    this.sumModes = perMode();
    this.sumRates = perMode();
    this.galerkin = new Galerkin(width, oscillators.length);
    this.interval = interval;
    this.halfStep = Float64Array.from(
      oscillators.flatMap((mode) =>
        [displacementAfter, velocityAfter].flatMap((after) => [
          after(mode, 1, 0, interval / 2),
          after(mode, 0, 1, interval / 2),
        ]),
      ),
    );
  }

  step(): void {
    const { modes, rates, trialModes, trialRates, push, sumModes, sumRates, galerkin, halfStep } = this;
    const count = modes.length;
    const h = this.interval;
    galerkin.coupling(modes, rates, push);
    for (let i = 0; i < count; i++) {
      const mode = halfStep[4 * i] * modes[i] + halfStep[4 * i + 1] * rates[i];
      const rate = halfStep[4 * i + 2] * modes[i] + halfStep[4 * i + 3] * rates[i];
      const modeGain = h * halfStep[4 * i + 1] * push[i];
      const rateGain = h * halfStep[4 * i + 3] * push[i];
      modes[i] = mode;
      rates[i] = rate;
      trialModes[i] = mode + modeGain / 2;
      trialRates[i] = rate + rateGain / 2;
      sumModes[i] = mode + modeGain * (1 / 6);
      sumRates[i] = rate + rateGain * (1 / 6);
    }
    galerkin.coupling(trialModes, trialRates, push);
    for (let i = 0; i < count; i++) {
      trialRates[i] = rates[i] + (h / 2) * push[i];
      sumRates[i] += (h / 3) * push[i];
    }
    galerkin.coupling(modes, trialRates, push);
    for (let i = 0; i < count; i++) {
      const rate = rates[i] + h * push[i];
      trialModes[i] = halfStep[4 * i] * modes[i] + halfStep[4 * i + 1] * rate;
      trialRates[i] = halfStep[4 * i + 2] * modes[i] + halfStep[4 * i + 3] * rate;
      sumRates[i] += (h / 3) * push[i];
    }
    galerkin.coupling(trialModes, trialRates, push);
    for (let i = 0; i < count; i++) {
      modes[i] = halfStep[4 * i] * sumModes[i] + halfStep[4 * i + 1] * sumRates[i];
      rates[i] = halfStep[4 * i + 2] * sumModes[i] + halfStep[4 * i + 3] * sumRates[i] + (h / 6) * push[i];
    }
  }
}
