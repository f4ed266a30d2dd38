import { Biquad } from '../biquad.ts';
import { narrowedTo, Resampler, type StepSource } from '../resampler.ts';
import type { Hertz, Seconds } from '../units.ts';

/** Clipping makes harmonics far above the signal, so it is done at this many times the rate. */
const OVERSAMPLING = 8;
const FILTER = { passband: 0.3, cutoff: 0.5, reach: 8 };
/** The gain before the clipper, in 1/V: with no drive, and how many times that with all of it. */
const CLEAN_GAIN = 0.2;
const MOST_DRIVE = 2000;
/** A signal of this many volts keeps its loudness at any drive. */
const USUAL_LEVEL = 0.09;
/** The time constant with which the drive follows its control. */
const GLIDE: Seconds = 0.02;

/** One stage that clips softly, and a cabinet. Its output is on the scale of its input. */
export class Amplifier implements StepSource {
  /** From 0 to 1. */
  drive = 0;
  /** Whether the signal passes it untouched. */
  bypassed = false;
  private readonly source: StepSource;
  private readonly up = new Resampler(1 / OVERSAMPLING, FILTER);
  private readonly down = new Resampler(OVERSAMPLING, narrowedTo(OVERSAMPLING, FILTER));
  private readonly clipped: StepSource = { run: (output, from, to) => this.clip(output, from, to) };
  private readonly cabinet: readonly Biquad[];
  private readonly glide: number;
  private gain = NaN;
  private lastInput = 0;

  constructor(source: StepSource, [lowest, highest]: readonly [Hertz, Hertz], step: Seconds) {
    this.source = source;
    this.glide = step / OVERSAMPLING / GLIDE;
    this.cabinet = [
      new Biquad('high', step).tune(lowest, 1),
      new Biquad('low', step).tune(highest, 1.3),
      new Biquad('low', step).tune(highest, 0.55),
    ];
  }

  stop(): void {
    this.up.restart();
    this.down.restart();
    this.gain = NaN;
    this.lastInput = 0;
    for (let i = 0; i < this.cabinet.length; i++) this.cabinet[i].stop();
  }

  run(output: Float64Array, from: number, to: number): void {
    this.down.render(this.clipped, output, from, to);
    if (!this.bypassed)
      for (let i = 0; i < this.cabinet.length; i++) this.cabinet[i].filter(output, from, to);
  }

  /** Each value is the mean of x / √(1 + x²) since the last one, which folds back far less than the curve's own value. */
  private clip(values: Float64Array, from: number, to: number): void {
    this.up.render(this.source, values, from, to);
    if (this.bypassed) return;
    const wanted = CLEAN_GAIN * MOST_DRIVE ** this.drive;
    let gain = this.gain || wanted;
    let before = this.lastInput;
    let rootBefore = Math.sqrt(1 + before * before);
    for (let i = from; i < to; i++) {
      gain += this.glide * (wanted - gain);
      const input = gain * values[i];
      const root = Math.sqrt(1 + input * input);
      values[i] = ((input + before) * (1 + gain * USUAL_LEVEL)) / ((root + rootBefore) * gain);
      before = input;
      rootBefore = root;
    }
    this.gain = gain;
    this.lastInput = before;
  }
}
