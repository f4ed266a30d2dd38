// The rope that is watched and handled. It takes the same steps however its time is cut into frames.
import { isClamped } from '../../physics/ends.ts';
import { Hand } from '../../physics/interactions/hand.ts';
import { naturalSquared } from '../../physics/oscillator.ts';
import type { LeapfrogString } from '../../physics/solver/leapfrog-string.ts';
import { REST_THRESHOLD, stillModes, type ModalState } from '../../physics/solver/solver.ts';
import { waveSpeed } from '../../physics/string.ts';
import type { Hertz, Metres, Seconds } from '../../physics/units.ts';
import { ropeOnGrid } from '../../physics/waves/on-grid.ts';
import { impedance, lighterString } from '../../physics/waves/rope.ts';
import { rigidStencil } from '../bridges/rigid.ts';
import type { CarriedMotion } from '../picture/frame.ts';
import type { Settings } from '../settings/table.ts';
import { viewingRate } from '../simulation.ts';
import { EchoMeter, fitsBetweenEchoes, type Echoes } from './echo-meter.ts';
import { HandMotion, type Pulse } from './hand-motion.ts';
import { drawnShape, energiesOf, travellingWaves, type Energies, type RopeState } from './readings.ts';

/** Even in slow motion each frame then takes a step. */
const SLOWEST_STEPS: Hertz = 2400;
const FEWEST_POINTS = 8;
export const RECORD_INTERVAL: Seconds = 0.01;
/** How far back the records go. */
export const RECORDED: Seconds = 8;

export interface RopeRecord extends Energies {
  /** Its time, in record intervals. */
  readonly index: number;
  readonly shape: Float32Array;
}

export class RopeRun {
  readonly hand: HandMotion;
  /** Oldest first. */
  readonly records: RopeRecord[] = [];
  /** Whether all that it has done follows from its settings and its pulses. */
  scripted = true;
  /** The furthest that it has been from its rest line. */
  widest: Metres = 0;
  private settings: Settings;
  private string: LeapfrogString;
  private end: Hand;
  /** The time at which the grid's state was last set, and the steps that it has taken since. */
  private origin: Seconds = 0;
  private steps = 0;
  private nextRecord: number;
  /** What the rope has given the hand, in N·s, without the steady pull on a hand that is held aside. */
  private impulse = 0;
  private meter: EchoMeter | undefined;

  /** It starts still at time 0, or goes on from `carried`. */
  constructor(settings: Settings, pulses: readonly Pulse[], carried?: CarriedMotion) {
    this.settings = settings;
    this.hand = new HandMotion(settings, pulses);
    this.end = new Hand(this.hand);
    this.string = this.build();
    const { place = 0, phase = 0, impulse = 0 } = carried?.state.memory ?? {};
    this.hand.restAt(place);
    this.hand.phase = phase;
    this.impulse = impulse;
    this.scripted = !carried;
    this.load(carried?.state ?? stillModes(0), carried?.time ?? 0);
    this.nextRecord = Math.ceil(this.origin / RECORD_INTERVAL);
    this.recordIfDue();
    this.measureFirstPulse();
  }

  /** That of its last step. */
  get time(): Seconds {
    return this.origin + this.steps * this.string.step;
  }

  /** What the first pulse did at the knot or the far end, once it has passed. */
  get echoes(): Echoes | undefined {
    return this.meter?.result;
  }

  /** Whether there is a pulse to measure, or has been. */
  get measures(): boolean {
    return this.meter !== undefined;
  }

  /** Whether the hand's pulse, or half of its wave, spans so few points on the slower rope that false ripples show. */
  get isTooSharp(): boolean {
    const { settings } = this;
    const duration = settings.excite === 'shake' ? 0.5 / settings.driveFrequency : settings.pulseWidth;
    const slowest = waveSpeed(settings) / Math.sqrt(Math.max(1, settings.densityRatio));
    return (slowest * duration * this.string.stencil.intervals) / settings.length < FEWEST_POINTS;
  }

  get shape(): Float32Array {
    return drawnShape(this.string.getPoints().now);
  }

  /** The one that goes right, and the one that goes left. */
  get waves(): [Float32Array, Float32Array] {
    return travellingWaves(this.state, this.impulse);
  }

  /** All that another run needs to go on from here. */
  get motion(): CarriedMotion {
    const { time, hand, impulse, settings } = this;
    const memory = { place: hand.placeAt(time), phase: hand.phase % (2 * Math.PI), impulse };
    return { time, plucked: settings, state: { ...this.string.getModes(), memory } };
  }

  private get state(): RopeState {
    return { ...this.string.getPoints(), rope: this.settings, step: this.string.step };
  }

  /** How far it gets with this much work, counted as points times steps. */
  timeFor(pointSteps: number): Seconds {
    return (pointSteps / this.string.stencil.intervals) * this.string.step;
  }

  advanceTo(time: Seconds): void {
    const { string, hand, end, settings } = this;
    const { grid, step } = string;
    // The margin keeps the rounding of a sum of frames from deciding on a step.
    const due = Math.floor((time - this.origin) / step + 1e-6);
    const restPull = isClamped(settings) ? settings.tension / settings.length : 0;
    const lasting = Math.exp(-settings.damping * step);
    while (this.steps < due) {
      // The end's force leaves out the pull of the rest line, which counts but for the place at which the hand is held.
      const pull = end.force - restPull * (grid.pointAt(0) - hand.placeAt(this.time));
      this.impulse = lasting * this.impulse + pull * step;
      grid.step(false);
      this.steps++;
      this.meter?.watch(grid, this.time);
      this.recordIfDue();
    }
  }

  /** One more pulse, `size` times the height. */
  send(size: number): void {
    this.hand.send(this.time, size);
    if (this.hand.pulses.length === 1) this.measureFirstPulse();
  }

  /** The hand is at this height by the time that `duration` has passed. */
  moveHand(to: Metres, duration: Seconds): void {
    const { step } = this.string;
    this.disturb();
    this.hand.moveTo(this.time, to, Math.max(duration - step, step / 2));
  }

  /** For the same ends and knot. The rope keeps its shape, and each wave its direction. */
  change(settings: Settings): void {
    const { string: old, time, settings: before } = this;
    const { displacement, velocity } = old.getModes();
    // A rope that has not moved yet might always have been the new one.
    if (this.widest > 0 || displacement.some((value) => value !== 0)) this.disturb();
    this.settings = settings;
    this.hand.change(time, settings);
    this.string = this.build();
    const rises = this.string.poles.map((pole, i) =>
      Math.sqrt(naturalSquared(pole) / naturalSquared(old.poles[i] ?? pole)),
    );
    this.impulse *= impedance(settings) / impedance(before);
    this.load({ displacement, velocity: velocity.map((value, i) => value * (rises[i] ?? 0)) }, time);
    // What was measured was another rope.
    this.meter = undefined;
    this.measureFirstPulse();
  }

  private build(): LeapfrogString {
    const { settings } = this;
    const rate = Math.max(
      SLOWEST_STEPS,
      viewingRate({ settings: { ...settings, ...lighterString(settings, settings) } }),
    );
    return ropeOnGrid(settings, rigidStencil({ settings }, rate), () => [this.end]);
  }

  private load(state: ModalState, time: Seconds): void {
    this.origin = time;
    this.steps = 0;
    this.string.setModes({ ...state, memory: { [this.hand.name]: time } });
    this.end.measure(this.string.grid);
  }

  private disturb(): void {
    this.scripted = false;
    if (!this.echoes) this.meter = undefined;
  }

  private measureFirstPulse(): void {
    const { settings } = this;
    const first = this.hand.pulses.at(0);
    if (first && this.scripted && settings.height !== 0 && fitsBetweenEchoes(settings, settings.pulseWidth))
      this.meter = new EchoMeter(settings, this.string.stencil.intervals, first.time, settings.pulseWidth);
  }

  private recordIfDue(): void {
    if (this.time < this.nextRecord * RECORD_INTERVAL - 1e-9) return;
    const { state, records } = this;
    const shape = drawnShape(state.now);
    records.push({ index: this.nextRecord++, shape, ...energiesOf(state) });
    if (records.length > 1 + RECORDED / RECORD_INTERVAL) records.shift();
    for (const height of shape) this.widest = Math.max(this.widest, Math.abs(height));
    // Long before a dying motion could reach the slow denormal numbers.
    this.string.grid.restIfUnder(REST_THRESHOLD ** 2);
  }
}
