import TinyQueue from 'tinyqueue';
import { CoupledGuitar } from '../../physics/guitar/coupled-guitar.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import { InputError } from '../../physics/input-error.ts';
import { LowPass } from '../../physics/low-pass.ts';
import type { Hertz, Joules, Metres, Seconds } from '../../physics/units.ts';
import { checkBlock } from '../create-string.ts';
import { Limiter } from '../sound/level.ts';
import { readEvent } from './events.ts';
import { resolveGuitar, type GuitarSettings } from './settings.ts';
import type { GuitarEvent, StringFrame } from './types.ts';

/** How far a pluck of strength 1 pulls an open string. */
export const FULL_PLUCK: Metres = 0.004;
/** Of full scale, for each m/s² at the microphone and each N on a rigid saddle. */
const LISTENING_GAINS = { microphone: 0.03, force: 0.08 };
const FRAME_MODES = 24;
/** A tick is a step or a sample, whichever is shorter. This many are made at a time, at most. */
const TICKS_AT_ONCE = 512;
/** The corner of the filter between steps and samples, as a share of the slower of their rates. */
const CUTOFF = 0.4;

interface Waiting {
  readonly event: Required<GuitarEvent>;
  /** The sample at which it is played. */
  readonly due: number;
  /** Counts the events that were sent. */
  readonly turn: number;
}

/** A touch belongs to the pluck that comes with it, whichever was sent first. */
function soonestFirst(a: Waiting, b: Waiting): number {
  return (
    a.due - b.due || Number(a.event.type === 'touch') - Number(b.event.type === 'touch') || a.turn - b.turn
  );
}

/**
 * Six strings on a body, played by events. Only `render` belongs in an audio callback, and it allocates nothing.
 * @example
 * const guitar = createGuitar();
 * guitar.send({ type: 'pluck', string: 0, fret: 5, strength: 0.5, position: 0.2 });
 * guitar.render(new Float32Array(128));
 * guitar.strings()[0].fret; // 5
 */
export class LiveGuitar {
  readonly sampleRate: Hertz;
  private readonly guitar: CoupledGuitar;
  private readonly limiter: Limiter | undefined;
  /** One of these two is 1. */
  private readonly ticksPerSample: number;
  private readonly ticksPerStep: number;
  private readonly lowPass: LowPass;
  private readonly ticks = new Float64Array(TICKS_AT_ONCE);
  private readonly waiting = new TinyQueue<Waiting>([], soonestFirst);
  private sent = 0;
  private current: GuitarSettings;
  private rendered = 0;

  /** With `raw` the output is in its own unit, with no gain or limit. */
  constructor(design: GuitarDesign, settings: GuitarSettings, sampleRate: Hertz, raw: boolean) {
    this.sampleRate = sampleRate;
    this.current = settings;
    this.guitar = new CoupledGuitar(design, { ...settings, palm: false });
    if (!raw) Object.assign(this.guitar.gains, LISTENING_GAINS);
    const tickRate = Math.max(sampleRate, 1 / design.step);
    this.ticksPerSample = Math.round(tickRate / sampleRate);
    this.ticksPerStep = Math.round(tickRate * design.step);
    this.lowPass = new LowPass(CUTOFF / (this.ticksPerSample * this.ticksPerStep));
    this.limiter = raw ? undefined : new Limiter(tickRate);
  }

  get settings(): GuitarSettings {
    return this.current;
  }

  /** How much has been rendered. */
  get time(): Seconds {
    return this.rendered / this.sampleRate;
  }

  /** Whether nothing moves and no event waits. Rendering then costs nothing. */
  get silent(): boolean {
    return this.guitar.silent && this.waiting.length === 0;
  }

  /** In the strings and the body. */
  energy(): Joules {
    return this.guitar.energy();
  }

  /**
   * Plays events at the next sample, or after their delays.
   * @throws InputError, having played none.
   */
  send(...events: readonly GuitarEvent[]): void {
    this.sendAll(events);
  }

  /** The same, for a list that may be too long to spread into a call. */
  sendAll(events: readonly GuitarEvent[]): void {
    const { lastFret } = this.guitar.strings[0];
    for (const event of events.map((each) => readEvent(each, lastFret)))
      this.waiting.push({
        event,
        due: this.rendered + Math.round(event.delay * this.sampleRate),
        turn: this.sent++,
      });
    this.playDue();
  }

  /**
   * Throws switches while the strings ring. Other strings or another tuning must come with their `design`.
   * @throws InputError, having changed nothing.
   */
  set(changes: Partial<GuitarSettings>, design?: GuitarDesign): void {
    const { guitar, current } = this;
    const next = resolveGuitar(changes, current);
    if (!design && (next.stringSet !== current.stringSet || next.tuning !== current.tuning))
      throw new InputError(
        'Only the switches can be set. Create another guitar for other strings or another tuning.',
      );
    this.current = next;
    guitar.beginChange();
    Object.assign(guitar.conditions, next);
    design?.strings.forEach((string, i) => guitar.strings[i].restring(string));
    guitar.endChange();
  }

  /** Fills `block` with the next samples. */
  render(block: Float32Array | Float64Array): void {
    checkBlock(block);
    const { ticks, ticksPerSample, waiting } = this;
    for (let done = 0; done < block.length;) {
      let count = Math.min(block.length - done, (TICKS_AT_ONCE / ticksPerSample) | 0);
      const next = waiting.peek();
      if (next) count = Math.min(count, next.due - this.rendered);
      if (this.guitar.silent) {
        block.fill(0, done, done + count);
        this.lowPass.restart();
      } else {
        this.fillTicks(count * ticksPerSample);
        for (let i = 0; i < count; i++) block[done + i] = ticks[i * ticksPerSample];
      }
      done += count;
      this.rendered += count;
      this.playDue();
    }
  }

  /** Each string's fret, energy and lowest modes. */
  strings(): StringFrame[] {
    return this.guitar.strings.map(({ fret, energy, across, along }) => {
      const plane = along.awake ? along : across;
      const { frequencies } = plane.string.modes;
      const count = Math.min(FRAME_MODES, frequencies.length);
      const lowest = (values: Float64Array): Float32Array => new Float32Array(values.subarray(0, count));
      const rise = Math.sqrt(plane.adjustment.tension);
      plane.project();
      return {
        fret,
        energy,
        displacement: lowest(plane.modes.displacement),
        velocity: lowest(plane.modes.velocity),
        frequencies: lowest(frequencies).map((frequency) => frequency * rise),
      };
    });
  }

  private fillTicks(count: number): void {
    const { ticks, ticksPerStep, ticksPerSample } = this;
    const firstStep = (ticksPerStep - (this.rendered % ticksPerStep)) % ticksPerStep;
    let steps = ((count - firstStep + ticksPerStep - 1) / ticksPerStep) | 0;
    this.guitar.run(ticks, 0, steps);
    // Steps are spread out with zeros between them, which the filter fills in.
    if (ticksPerStep > 1) {
      for (let i = count - 1; i >= 0; i--)
        ticks[i] = i % ticksPerStep === firstStep ? ticksPerStep * ticks[--steps] : 0;
    }
    if (ticksPerStep * ticksPerSample > 1) this.lowPass.filter(ticks, count);
    this.limiter?.limit(ticks, count);
  }

  private playDue(): void {
    let event = this.takeDue();
    if (!event) return;
    this.guitar.beginChange();
    for (; event; event = this.takeDue()) this.play(event);
    this.guitar.endChange();
  }

  private takeDue(): Required<GuitarEvent> | undefined {
    const next = this.waiting.peek();
    return next && next.due <= this.rendered ? this.waiting.pop()?.event : undefined;
  }

  private play(event: Required<GuitarEvent>): void {
    const { strings, conditions } = this.guitar;
    switch (event.type) {
      case 'pluck': {
        const height = event.direction * FULL_PLUCK * event.strength;
        return strings[event.string].pluck(event.fret, event.position, height);
      }
      case 'fret':
        return strings[event.string].slideTo(event.fret);
      case 'damp':
        return strings[event.string].damp(event.hold);
      case 'touch':
        return strings[event.string].touch(event.harmonic);
      case 'palm':
        conditions.palm = event.on;
    }
  }
}
