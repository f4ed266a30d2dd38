import { Amplifier } from '../../physics/guitar/amplifier.ts';
import { MOST_STEPS, type StringSignals } from '../../physics/guitar/coupled-guitar.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import { Microphones } from '../../physics/guitar/microphones.ts';
import type { Pickups } from '../../physics/guitar/pickups.ts';
import { Room } from '../../physics/guitar/room.ts';
import {
  narrowedTo,
  oversamplingFor,
  Resampler,
  type Filter,
  type StepSource,
} from '../../physics/resampler.ts';
import type { Hertz } from '../../physics/units.ts';
import { Limiter } from '../sound/level.ts';
import type { Playing } from './settings.ts';

/** Of full scale: for each m/s² at the microphones, each N on a rigid saddle and each V from the pickups. */
const LISTENING_GAINS = { microphone: 0.075, force: 0.135, pickup: 1.3 };
const RAW_GAINS = { microphone: 1, force: 1, pickup: 1 };
/** Its images are 100 dB down. */
const FILTER: Filter = { passband: 0.38, cutoff: 0.5, reach: 16 };
/** The sound has ended once it has been under this share of full scale for this many steps: longer than any echo takes. */
const QUIET = { level: 1e-6, steps: 2048 };

type Block = Float32Array | Float64Array;

/** Plays the strings for so many steps. */
export interface Strings {
  play(count: number): StringSignals;
}

/** From the strings to samples: through the body or the pickups and the amplifier, and then the room. It allocates nothing. */
export class GuitarOutput {
  readonly oversampling: number;
  /** It renders up to this many samples at a time. */
  readonly samplesAtOnce: number;
  private readonly strings: Strings;
  private readonly gains: typeof LISTENING_GAINS;
  private readonly microphones: Microphones;
  private readonly pickups: Pickups | undefined;
  private readonly amplifier: Amplifier | undefined;
  /** What a raw signal does without. */
  private readonly listening:
    { readonly room: Room; readonly limiter: Limiter; readonly side: Resampler } | undefined;
  private readonly resampler: Resampler;
  /** The two channels, as their mean and half their difference: in steps, and the latter in samples too. */
  private readonly mid = new Float64Array(MOST_STEPS);
  private readonly side = new Float64Array(MOST_STEPS);
  private readonly samples: readonly [Float64Array, Float64Array];
  private quietSteps = 0;
  private readonly direct: StepSource = {
    run: (output, from, to) => this.pickups?.induce(this.strings.play(to - from).flux, output, from, to),
  };
  private readonly midSteps: StepSource = {
    run: (output, from, to) => {
      this.step(to - from);
      for (let i = from; i < to; i++) output[i] = this.mid[i - from];
    },
  };
  private readonly sideSteps: StepSource = {
    run: (output, from, to) => {
      for (let i = from; i < to; i++) output[i] = this.side[i - from];
    },
  };

  constructor(
    design: GuitarDesign,
    strings: Strings,
    pickups: Pickups | undefined,
    sampleRate: Hertz,
    raw: boolean,
  ) {
    const { step, electrics } = design;
    this.oversampling = oversamplingFor(1 / step, sampleRate);
    const resampler = (): Resampler =>
      new Resampler(this.oversampling, narrowedTo(this.oversampling, FILTER));
    this.resampler = resampler();
    this.samplesAtOnce = Math.min(MOST_STEPS, this.resampler.samplesAtOnce);
    this.samples = [new Float64Array(this.samplesAtOnce), new Float64Array(this.samplesAtOnce)];
    this.strings = strings;
    this.gains = raw ? RAW_GAINS : LISTENING_GAINS;
    this.microphones = new Microphones(design.heardModes, step);
    this.pickups = pickups;
    this.amplifier = electrics && !raw ? new Amplifier(this.direct, electrics.cabinet, step) : undefined;
    this.listening = raw
      ? undefined
      : { room: new Room(step), limiter: new Limiter(sampleRate), side: resampler() };
  }

  get quiet(): boolean {
    return this.quietSteps >= QUIET.steps;
  }

  configure({ room, drive, direct }: Playing): void {
    const { amplifier, listening } = this;
    if (listening) listening.room.on = room && !(direct && amplifier);
    if (amplifier) Object.assign(amplifier, { drive, bypassed: direct });
  }

  /** Forgets what has been heard. The strings' next step is the next sample. */
  restart(): void {
    this.quietSteps = 0;
    this.microphones.stop();
    this.pickups?.stop();
    this.amplifier?.stop();
    this.resampler.restart();
    this.listening?.room.stop();
    this.listening?.side.restart();
  }

  /** Fills `count` samples from `from`. With no `right`, `left` is given the mean of the two. */
  render(left: Block, right: Block | undefined, from: number, count: number): void {
    const mid = this.samples[0];
    const side = this.samples[1];
    this.resampler.render(this.midSteps, mid, 0, count);
    this.listening?.side.render(this.sideSteps, side, 0, count);
    for (let i = 0; i < count; i++) {
      const difference = side[i];
      side[i] = mid[i] - difference;
      mid[i] += difference;
    }
    this.listening?.limiter.limit(mid, side, count);
    for (let i = 0; i < count; i++) {
      left[from + i] = right ? mid[i] : (mid[i] + side[i]) / 2;
      if (right) right[from + i] = side[i];
    }
    if (!this.listening) side.fill(0);
  }

  private step(count: number): void {
    const { mid, side, gains } = this;
    if (this.pickups) {
      (this.amplifier ?? this.direct).run(mid, 0, count);
      for (let i = 0; i < count; i++) mid[i] *= gains.pickup;
      side.fill(0, 0, count);
    } else {
      const signals = this.strings.play(count);
      this.microphones.hear(signals, mid, side, count);
      for (let i = 0; i < count; i++) {
        mid[i] = gains.microphone * mid[i] + gains.force * signals.rigid[i];
        side[i] *= gains.microphone;
      }
    }
    this.listening?.room.answer(mid, side, count);
    const least =
      QUIET.level / (this.listening ? 1 : this.pickups ? LISTENING_GAINS.pickup : LISTENING_GAINS.microphone);
    for (let i = 0; i < count; i++)
      this.quietSteps = Math.abs(mid[i]) < least ? Math.min(QUIET.steps, this.quietSteps + 1) : 0;
  }
}
