import TinyQueue from 'tinyqueue';
import { CoupledGuitar } from '../../physics/guitar/coupled-guitar.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import { InputError } from '../../physics/input-error.ts';
import {
  narrowedTo,
  oversamplingFor,
  Resampler,
  type Filter,
  type StepSource,
} from '../../physics/resampler.ts';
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
/** Its images are 100 dB down. */
const FILTER: Filter = { passband: 0.38, cutoff: 0.5, reach: 16 };
/** Whether it has fallen silent is asked every so many samples, so that the sound does not depend on the blocks. */
const SILENCE_TESTS = 128;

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
  private readonly oversampling: number;
  private readonly resampler: Resampler;
  private readonly steps: StepSource = { run: (output, from, to) => this.run(output, from, to) };
  /** The sample at which the sound last began, and the steps taken since. Undefined during silence. */
  private began: number | undefined;
  private stepped = 0;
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
    this.oversampling = oversamplingFor(1 / design.step, sampleRate);
    this.resampler = new Resampler(this.oversampling, narrowedTo(this.oversampling, FILTER));
    this.limiter = raw ? undefined : new Limiter(sampleRate);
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
    return this.guitar.silent && this.waiting.length === 0 && this.resampler.empty;
  }

  /** In the strings and the body. */
  energy(): Joules {
    return this.guitar.energy();
  }

  /**
   * Plays events at once, or after their delays. While strings ring, at once is within 0.6 ms.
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
    for (let done = 0; done < block.length;) {
      let count = Math.min(block.length - done, SILENCE_TESTS - (this.rendered % SILENCE_TESTS));
      if (this.began === undefined) {
        const next = this.waiting.peek();
        if (next) count = Math.min(count, next.due - this.rendered);
        block.fill(0, done, done + count);
      } else {
        this.resampler.render(this.steps, block, done, done + count);
        this.limiter?.limit(block, done, done + count);
      }
      done += count;
      this.rendered += count;
      if (this.rendered % SILENCE_TESTS === 0 && this.guitar.silent && this.resampler.empty)
        this.began = undefined;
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

  private run(output: Float64Array, from: number, to: number): void {
    for (let done = from; done < to;) {
      const next = this.waiting.peek();
      const count = next ? Math.min(to - done, this.stepsUntil(next)) : to - done;
      this.guitar.run(output, done, done + count);
      done += count;
      this.stepped += count;
      this.playDue();
    }
  }

  private playDue(): void {
    let event = this.takeDue();
    if (!event) return;
    this.guitar.beginChange();
    for (; event; event = this.takeDue()) this.play(event);
    this.guitar.endChange();
    if (this.began !== undefined) return;
    this.began = this.rendered;
    this.stepped = 0;
    this.resampler.restart();
  }

  private stepsUntil({ due }: Waiting): number {
    if (this.began === undefined) return due - this.rendered;
    return Math.round((due - this.began) * this.oversampling) - this.stepped;
  }

  private takeDue(): Required<GuitarEvent> | undefined {
    const next = this.waiting.peek();
    return next && this.stepsUntil(next) <= 0 ? this.waiting.pop()?.event : undefined;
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
