import { ringingFrequency, type Oscillator } from '../oscillator.ts';
import { pickupWeight, type Pickup } from '../pickup.ts';
import { ALIAS_LIMIT, REST_THRESHOLD, type ModalState, type Solver } from '../solver/solver.ts';
import { angularFrequency, modeOscillator } from '../string.ts';
import type { Hertz, PerSecond, Seconds } from '../units.ts';
import { contactPoint, isOnBridge } from './wrapped-bridge.ts';
import { timeScale, type WrappedModel } from './wrapped-model.ts';
import { WrappedStepper } from './wrapped-stepper.ts';

/** The most that the top mode may turn in a step, in radians. */
const MAX_TURN = 0.7;
/** The modes' energy wavers with the contact point, but grows by this factor only where the equations have failed. */
const MAX_GROWTH = 2;
/** A string that has to stop fades from its last sample at this rate, so that it does not click. */
const FADE: PerSecond = 500;

export const WRAPPED_REMEDY = 'Use less depth, a narrower bridge or a pluck nearer the middle.';
const LEFT_BRIDGE = `The contact point has run off the bridge, where the wrapped model ends. ${WRAPPED_REMEDY}`;
const BROKE_DOWN = `The contact point moves too fast for the wrapped model to follow. ${WRAPPED_REMEDY}`;

/** Mandal and Wahi's ideal string, which wraps on a parabola and unwraps. */
export class WrappedString implements Solver {
  readonly leaps = false;
  readonly poles: readonly Oscillator[];
  readonly step: Seconds;
  atRest = true;
  trouble: string | undefined;
  private readonly model: WrappedModel;
  private readonly stepper: WrappedStepper;
  private readonly oversampling: number;
  /** The m/s in a unit of β̇. */
  private readonly speedUnit: number;
  /** The signal for a unit of each mode's β and β̇, side by side. */
  private readonly weights: Float64Array;
  /** The last state that the model could vouch for. */
  private readonly modes: Float64Array;
  private readonly rates: Float64Array;
  private readonly fadePerSample: number;
  private lastSample = 0;
  private energyLimit = 0;

  constructor(model: WrappedModel, sampleRate: Hertz, pickup: Pickup) {
    const { string, modes, bridgeHeight } = model;
    const scale = timeScale(model);
    this.model = model;
    this.poles = Array.from({ length: modes }, (_, i) => modeOscillator(string, i + 1));
    this.oversampling = Math.ceil(angularFrequency(string, modes) / (sampleRate * MAX_TURN));
    this.step = 1 / (sampleRate * this.oversampling);
    const scaled = this.poles.map(({ decayRate, ringingSquared }) => ({
      decayRate: decayRate / scale,
      ringingSquared: ringingSquared / scale ** 2,
    }));
    this.stepper = new WrappedStepper(model.width, scaled, this.step * scale);
    this.speedUnit = bridgeHeight * scale;
    this.weights = new Float64Array(2 * modes);
    this.poles.forEach((pole, i) => {
      if (ringingFrequency(pole) > ALIAS_LIMIT * sampleRate) return;
      const { displacement, velocity } = pickupWeight(string, pickup, i + 1);
      this.weights.set([displacement * bridgeHeight, velocity * this.speedUnit], 2 * i);
    });
    this.modes = new Float64Array(modes);
    this.rates = new Float64Array(modes);
    this.fadePerSample = Math.exp(-FADE / sampleRate);
  }

  getModes(): ModalState {
    return {
      displacement: this.modes.map((mode) => mode * this.model.bridgeHeight),
      velocity: this.rates.map((rate) => rate * this.speedUnit),
    };
  }

  setModes({ displacement, velocity }: ModalState): void {
    const { modes, rates } = this.stepper;
    for (let i = 0; i < modes.length; i++) {
      modes[i] = (displacement[i] ?? 0) / this.model.bridgeHeight;
      rates[i] = (velocity[i] ?? 0) / this.speedUnit;
    }
    this.stop();
    this.atRest = false;
    this.trouble = undefined;
    this.energyLimit = MAX_GROWTH * this.stepperEnergy();
    this.accept();
  }

  advance(steps: number): void {
    for (let i = 0; i < steps && !this.atRest; i++) {
      this.stepper.step();
      this.accept();
    }
  }

  render(output: Float32Array | Float64Array): void {
    const { modes, rates, weights } = this;
    for (let sample = 0; sample < output.length; sample++) {
      let signal = 0;
      if (!this.atRest) {
        for (let i = 0; i < modes.length; i++)
          signal += weights[2 * i] * modes[i] + weights[2 * i + 1] * rates[i];
      } else if (Math.abs(this.lastSample) > REST_THRESHOLD) signal = this.lastSample * this.fadePerSample;
      output[sample] = this.lastSample = signal;
      this.advance(this.oversampling);
    }
  }

  /** Takes over the stepper's state if it is one that the model describes, and stops otherwise. */
  private accept(): void {
    const { width, bridgeHeight } = this.model;
    const { modes, rates } = this.stepper;
    const energy = this.stepperEnergy();
    if (!isOnBridge(width, contactPoint(width, modes))) this.trouble = LEFT_BRIDGE;
    else if (!(energy <= this.energyLimit)) this.trouble = BROKE_DOWN;
    if (this.trouble) this.atRest = true;
    else if (energy * bridgeHeight ** 2 < REST_THRESHOLD ** 2) this.stop();
    else {
      for (let i = 0; i < modes.length; i++) {
        this.modes[i] = modes[i];
        this.rates[i] = rates[i];
      }
    }
  }

  private stop(): void {
    this.modes.fill(0);
    this.rates.fill(0);
    this.atRest = true;
  }

  /** Σ β̇² + ω²β². */
  private stepperEnergy(): number {
    const { modes, rates } = this.stepper;
    const firstSquared = Math.PI ** 2 / (1 - this.model.width);
    let sum = 0;
    for (let i = 0; i < modes.length; i++) sum += rates[i] ** 2 + firstSquared * ((i + 1) * modes[i]) ** 2;
    return sum;
  }
}
