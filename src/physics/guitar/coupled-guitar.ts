import type { Support } from '../interactions/moving-end.ts';
import type { Joules, Newtons, Seconds } from '../units.ts';
import { Body } from './body.ts';
import type { GuitarDesign } from './design.ts';
import { PlayedString, SILENCE, STEPS_BETWEEN_UPDATES, type Conditions } from './played-string.ts';
import type { Polarisation } from './polarisation.ts';

/** The time constant with which a jump in the strings' force reaches the saddle. */
const HAND_RELEASE: Seconds = 0.01;
const NO_FORCE: Newtons = 1e-12;
/** How long the body takes to be joined or taken away. */
const BODY_FADE: Seconds = 0.02;

/** Strings and a body that share one saddle and one step. Once built, it allocates nothing. */
export class CoupledGuitar {
  readonly strings: readonly PlayedString[];
  /** Change these, or play a string, only between `beginChange` and `endChange`. */
  readonly conditions: Conditions;
  /** The output is the microphone's signal times the first, or with no body the saddle's force times the second. */
  readonly gains = { microphone: 1, force: 1 };
  silent = true;
  private readonly step: Seconds;
  private readonly body: Body;
  private readonly saddle: Support = { now: 0, before: 0 };
  private readonly planes: readonly Polarisation[];
  /** How firmly the saddle is joined to the body, from 0 to 1. */
  private joint = 0;
  /**
   * A hand pulls a string aside gradually, but here its state is replaced at once. This force cancels the jump and
   * then fades, so the body feels a release and no click.
   */
  private held: Newtons = 0;
  private stepsToUpdate = STEPS_BETWEEN_UPDATES;

  constructor(design: GuitarDesign, conditions: Conditions) {
    this.conditions = conditions;
    this.step = design.step;
    this.body = new Body(design.bodyModes, design.step);
    this.strings = design.strings.map(
      (string) => new PlayedString(string, design.planes, this.saddle, conditions),
    );
    this.planes = this.strings.flatMap(({ across, along }) => [across, along]);
  }

  /** Of strings and body at this instant: without loss or tension modulation it is constant. */
  energy(): Joules {
    const parts = [this.body, ...this.planes];
    for (const part of parts) part.measure();
    return parts.reduce((sum, { energy }) => sum + energy, 0);
  }

  beginChange(): void {
    for (let i = 0; i < this.strings.length; i++) this.held += this.strings[i].saddleForce();
  }

  endChange(): void {
    if (this.silent) this.joint = this.conditions.body ? 1 : 0;
    this.update();
    for (let i = 0; i < this.strings.length; i++) this.held -= this.strings[i].saddleForce();
  }

  /** Fills output[from…to), one step for each. */
  run(output: Float64Array, from: number, to: number): void {
    let done = from;
    while (done < to && !this.silent) {
      const count = Math.min(to - done, this.stepsToUpdate);
      this.advance(output, done, done + count);
      done += count;
      this.stepsToUpdate -= count;
      if (this.stepsToUpdate > 0) continue;
      this.stepsToUpdate = STEPS_BETWEEN_UPDATES;
      for (let i = 0; i < this.strings.length; i++) this.strings[i].wait();
      this.update();
    }
    output.fill(0, done, to);
  }

  private advance(output: Float64Array, from: number, to: number): void {
    const { planes, body, saddle, gains } = this;
    const release = 1 - this.step / HAND_RELEASE;
    const fade = (this.conditions.body ? this.step : -this.step) / BODY_FADE;
    let pull = 0;
    for (let i = 0; i < planes.length; i++) if (planes[i].awake) pull += planes[i].end.force;
    for (let sample = from; sample < to; sample++) {
      const force = this.held + pull;
      this.held *= release;
      this.joint = Math.min(1, Math.max(0, this.joint + fade));
      body.force = this.joint * force;
      body.step();
      saddle.before = saddle.now;
      saddle.now = this.joint * body.saddle;
      pull = 0;
      for (let i = 0; i < planes.length; i++) {
        const plane = planes[i];
        if (!plane.awake) continue;
        // The strings have no pickup of their own, so their samples are written over.
        plane.string.grid.run(output, sample, sample + 1, 1);
        pull += plane.end.force;
      }
      output[sample] = gains.microphone * body.sound + gains.force * (1 - this.joint) * force;
    }
  }

  private update(): void {
    const { strings, body, saddle } = this;
    body.settle();
    body.measure();
    let { energy } = body;
    for (let i = 0; i < strings.length; i++) {
      strings[i].update();
      energy += strings[i].energy;
    }
    if (Math.abs(this.held) < NO_FORCE) this.held = 0;
    this.silent = energy < SILENCE && this.held === 0;
    if (!this.silent) return;
    for (let i = 0; i < strings.length; i++) strings[i].stop();
    body.stop();
    saddle.now = saddle.before = 0;
  }
}
