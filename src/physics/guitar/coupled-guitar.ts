import { Support } from '../interactions/moving-end.ts';
import type { Joules, Newtons, Seconds } from '../units.ts';
import { Body } from './body.ts';
import type { GuitarDesign } from './design.ts';
import { fluxOf, type Pickups } from './pickups.ts';
import { PlayedString, SILENCE, type Conditions } from './played-string.ts';
import type { Polarisation } from './polarisation.ts';
import { Scrape } from './scrape.ts';

/** The time constant with which a jump in the strings' state reaches the saddle and the pickups. */
const HAND_RELEASE: Seconds = 0.01;
const NO_FORCE: Newtons = 1e-6;
/** How long the body takes to be joined or taken away. */
const BODY_FADE: Seconds = 0.02;
/** The steps for which a bend's tension is held; the energy and the loss; and the choice of grids. */
const GLIDE_STEPS = 8;
const UPDATE_STEPS = 128;
const ECONOMY_STEPS = 2048;
/** The most steps that are taken at once. */
export const MOST_STEPS = 1024;

/** What the strings give at each step. */
export interface StringSignals {
  /** Their force on a saddle that moves, in N: from the plane across the top, and from the one along it. */
  readonly across: Float64Array;
  readonly along: Float64Array;
  /** Their force on a rigid one. */
  readonly rigid: Float64Array;
  /** What the pickups sense of their displacement, in m. */
  readonly flux: Float64Array;
}

type Tally = Record<'across' | 'along' | 'flux', number>;

/** Strings and a body that share one saddle and one step. Once built, it allocates nothing. */
export class CoupledGuitar {
  readonly strings: readonly PlayedString[];
  /** Change these, or play a string, only between `beginChange` and `endChange`. */
  readonly conditions: Conditions;
  readonly signals: StringSignals = {
    across: new Float64Array(MOST_STEPS),
    along: new Float64Array(MOST_STEPS),
    rigid: new Float64Array(MOST_STEPS),
    flux: new Float64Array(MOST_STEPS),
  };
  readonly scrape: Scrape;
  silent = true;
  private readonly step: Seconds;
  private readonly body: Body;
  private readonly hasPickups: boolean;
  private readonly saddle = new Support();
  /** Each string's plane across the top, and then its other. */
  private readonly planes: readonly Polarisation[];
  /** How firmly the saddle is joined to the body, from 0 to 1. */
  private joint = 0;
  /**
   * A hand pulls a string aside gradually, but here its state is replaced at once. These cancel the jump and then fade,
   * so the body feels a release and no click.
   */
  private readonly held: Tally = { across: 0, along: 0, flux: 0 };
  /** What the strings gave before a change, and after it. */
  private readonly given: Tally = { across: 0, along: 0, flux: 0 };
  private readonly changed: Tally = { across: 0, along: 0, flux: 0 };
  /** Whether the last review found next to no energy. */
  private spent = true;
  /** Counts up to ECONOMY_STEPS. */
  private steps = 0;
  private unwaited = 0;

  constructor(design: GuitarDesign, conditions: Conditions, pickups: Pickups | undefined) {
    const { planes } = design;
    this.conditions = conditions;
    this.step = design.step;
    this.body = new Body(design.bodyModes, design.step);
    this.scrape = new Scrape(design.step);
    this.hasPickups = pickups !== undefined;
    this.strings = design.strings.map(
      (string) => new PlayedString(string, { planes, saddle: this.saddle, conditions, pickups }),
    );
    this.planes = this.strings.flatMap(({ across, along }) => [across, along]);
  }

  /** Of strings, frets and body at this instant: without loss or tension modulation it is constant. */
  energy(): Joules {
    const parts = [this.body, ...this.planes];
    for (const part of parts) part.measure();
    return parts.reduce((sum, { energy }) => sum + energy, 0);
  }

  beginChange(): void {
    this.tally(this.given);
    for (let i = 0; i < this.strings.length; i++) this.strings[i].wait(this.unwaited);
    this.unwaited = 0;
  }

  endChange(): void {
    if (this.silent) this.joint = this.conditions.body ? 1 : 0;
    this.review();
    this.holdJump();
  }

  /** Fills each of `signals` from `from` up to `to`. */
  run(from: number, to: number): void {
    let done = from;
    while (done < to && !this.silent) {
      const period = this.isGliding() ? GLIDE_STEPS : UPDATE_STEPS;
      const count = Math.min(to - done, period - (this.steps % period));
      this.advance(done, done + count);
      done += count;
      this.unwaited += count;
      this.steps = (this.steps + count) % ECONOMY_STEPS;
      if (this.steps % period === 0) this.update();
    }
    if (done === to) return;
    const { across, along, rigid, flux } = this.signals;
    for (let i = done; i < to; i++) across[i] = along[i] = rigid[i] = flux[i] = 0;
  }

  private advance(from: number, to: number): void {
    const { planes, body, saddle, held, signals, hasPickups } = this;
    const release = 1 - this.step / HAND_RELEASE;
    const fade = (this.conditions.body ? this.step : -this.step) / BODY_FADE;
    for (let at = from; at < to; at++) {
      let { across, along, flux } = held;
      held.across *= release;
      held.along *= release;
      held.flux *= release;
      for (let i = 0; i < planes.length; i += 2) {
        if (planes[i].awake) across += planes[i].end.force;
        if (planes[i + 1].awake) along += planes[i + 1].end.force;
      }
      const joint = (this.joint = Math.min(1, Math.max(0, this.joint + fade)));
      body.force = joint * (across + along);
      body.step();
      saddle.before = saddle.now;
      saddle.now = joint * body.saddle;
      for (let i = 0; i < planes.length; i++) {
        const plane = planes[i];
        if (!plane.awake) continue;
        const { grid } = plane.string;
        grid.step(hasPickups);
        if (hasPickups) flux += plane.sensed * fluxOf(grid.reading);
      }
      signals.across[at] = joint * across;
      signals.along[at] = joint * along;
      signals.rigid[at] = (1 - joint) * (across + along);
      signals.flux[at] = flux;
    }
    this.scrape.addTo(signals.across, from, to);
  }

  private isGliding(): boolean {
    for (let i = 0; i < this.strings.length; i++) if (this.strings[i].finger.gliding) return true;
    return false;
  }

  private update(): void {
    const { strings, steps } = this;
    this.beginChange();
    if (steps === 0) for (let i = 0; i < strings.length; i++) strings[i].across.economise();
    if (steps % UPDATE_STEPS === 0) this.review();
    else for (let i = 0; i < strings.length; i++) if (strings[i].finger.gliding) strings[i].adjust();
    this.holdJump();
  }

  /** Ends a change. If nothing moves any more, neither does the hand. */
  private holdJump(): void {
    const { held, given, changed, strings, saddle } = this;
    this.tally(changed);
    held.across += given.across - changed.across;
    held.along += given.along - changed.along;
    held.flux += given.flux - changed.flux;
    if (Math.abs(held.across) + Math.abs(held.along) + Math.abs(held.flux) < NO_FORCE ** 2)
      held.across = held.along = held.flux = 0;
    this.silent = this.spent && Math.abs(held.across) + Math.abs(held.along) < NO_FORCE;
    if (!this.silent) return;
    for (let i = 0; i < strings.length; i++) strings[i].stop();
    this.body.stop();
    saddle.now = saddle.before = held.across = held.along = held.flux = this.steps = 0;
  }

  /** Finds what the strings give just now. */
  private tally(into: Tally): void {
    const { planes } = this;
    let across = 0, along = 0, flux = 0; // prettier-ignore
    for (let i = 0; i < planes.length; i++) {
      const { awake, end, string, sensed } = planes[i];
      if (!awake) continue;
      if (i & 1) along += end.force;
      else across += end.force;
      if (!this.hasPickups) continue;
      string.grid.measureReading();
      flux += sensed * fluxOf(string.grid.reading);
    }
    into.across = across;
    into.along = along;
    into.flux = flux;
  }

  private review(): void {
    const { strings, body } = this;
    body.settle();
    body.measure();
    let { energy } = body;
    for (let i = 0; i < strings.length; i++) {
      strings[i].review();
      strings[i].adjust();
      energy += strings[i].energy;
    }
    this.spent = energy < SILENCE;
  }
}
