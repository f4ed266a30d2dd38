import { CoupledGuitar, type StringSignals } from '../../physics/guitar/coupled-guitar.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import { Pickups } from '../../physics/guitar/pickups.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Hertz, Joules, Seconds } from '../../physics/units.ts';
import { checkBlock } from '../create-string.ts';
import type { Cues } from './cues.ts';
import { cuesOf, neckOf, type Neck } from './events.ts';
import { Hands } from './hands.ts';
import { GuitarOutput } from './output.ts';
import { Schedule } from './schedule.ts';
import { buildKey, resolveGuitar, type GuitarInput, type GuitarSettings } from './settings.ts';
import { readPlayback, Transport, type CuedPiece } from './transport.ts';
import type { GuitarEvent, Playback, StringFrame } from './types.ts';

const FRAME_MODES = 24;
/** Whether it has fallen silent is asked every so many samples, so that the sound does not depend on the blocks. */
const SILENCE_TESTS = 128;

/**
 * Strings on a body, played by events. Only `render` belongs in an audio callback, and it allocates nothing.
 * @example
 * const guitar = createGuitar();
 * guitar.send({ type: 'pluck', string: 0, fret: 5, strength: 0.5, position: 0.2 });
 * guitar.render(new Float32Array(128));
 * guitar.strings()[0].fret; // 5
 */
export class LiveGuitar {
  readonly sampleRate: Hertz;
  private readonly guitar: CoupledGuitar;
  private readonly neck: Neck;
  private readonly hands: Hands;
  private readonly pickups: Pickups | undefined;
  private readonly output: GuitarOutput;
  /** The sample at which the sound last began, and the steps taken since. Undefined during silence. */
  private began: number | undefined;
  private stepped = 0;
  private readonly schedule: Schedule;
  private transport: Transport;
  private current: GuitarSettings;
  private rendered = 0;

  /** With `raw` the output is in its own unit, with no gain or limit. */
  constructor(design: GuitarDesign, settings: GuitarSettings, sampleRate: Hertz, raw: boolean) {
    this.sampleRate = sampleRate;
    this.current = settings;
    this.neck = neckOf(design);
    this.pickups = design.electrics && new Pickups(design.electrics, design.step);
    const { body, sympathy, polarisations, tensionModulation } = settings;
    this.guitar = new CoupledGuitar(
      design,
      { body, sympathy, polarisations, tensionModulation, palm: false },
      this.pickups,
    );
    this.hands = new Hands(this.guitar, design);
    this.schedule = new Schedule(sampleRate);
    this.transport = new Transport(sampleRate);
    this.output = new GuitarOutput(
      design,
      { play: (count) => this.run(count) },
      this.pickups,
      sampleRate,
      raw,
    );
    this.configure(settings);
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
    return this.began === undefined && this.due === Infinity;
  }

  /** How its piece is being played. */
  get playback(): Playback {
    return this.transport.stateAt(this.rendered);
  }

  /** The sample of the next event. */
  private get due(): number {
    return Math.min(this.schedule.due, this.transport.due);
  }

  /** In the strings and the body. */
  energy(): Joules {
    return this.guitar.energy();
  }

  /**
   * Plays events at once, or after their delays. While strings ring, at once is within 1.5 ms.
   * @throws InputError, having played none.
   */
  send(...events: readonly GuitarEvent[]): void {
    this.sendAll(events);
  }

  /** The same, for a list that may be too long to spread into a call. */
  sendAll(events: readonly GuitarEvent[]): void {
    this.sendCues(cuesOf(events, this.neck));
  }

  /** Forgets the events that are still waiting. */
  cancel(): void {
    this.schedule.clear();
  }

  /** @internal The cues' times count from `origin`. */
  sendCues(cues: Cues, origin: Seconds = this.time): void {
    this.schedule.add(cues, Math.round(origin * this.sampleRate));
    this.playDue();
  }

  /** @internal These numbered notes will not begin. */
  cancelNotes(notes: readonly number[]): void {
    for (const note of notes) this.hands.cancelled.add(note);
  }

  /**
   * Starts, pauses, moves, slows or loops its piece. A `piece` that has been arranged for this guitar takes its place.
   * @throws InputError, having changed nothing.
   */
  setPlayback(changes: Partial<Playback>, piece?: CuedPiece): void {
    this.transport.set(this.rendered, readPlayback(changes), piece);
    this.playDue();
  }

  /** @internal Puts its clock on to this sample, with no sound made meanwhile. */
  skipTo(sample: number): void {
    if (sample <= this.rendered) return;
    if (this.began !== undefined) this.began += sample - this.rendered;
    this.rendered = sample;
    this.playDue();
  }

  /** @internal Goes on with another guitar's clock and piece. */
  takeOver({ rendered, transport }: LiveGuitar): void {
    this.transport = transport;
    this.rendered = rendered;
  }

  /**
   * Changes how it is played and heard, while the strings ring.
   * @throws InputError, having changed nothing.
   */
  set(changes: GuitarInput): void {
    const { guitar, current } = this;
    const next = resolveGuitar(changes, current);
    if (buildKey(next) !== buildKey(current))
      throw new InputError(
        'Only the switches and the sound can be set. Create another guitar for other strings, another tuning or a capo.',
      );
    guitar.beginChange();
    this.configure(next);
    if (next.selector !== current.selector || next.coils !== current.coils)
      for (const string of guitar.strings) string.reload();
    guitar.endChange();
  }

  /** Fills `block` with the next samples: in mono, or as the left channel if it is given a `right` of the same length. */
  render(block: Float32Array | Float64Array, right?: Float32Array | Float64Array): void {
    checkBlock(block);
    if (right !== undefined && !(ArrayBuffer.isView(right) && right.length === block.length))
      throw new InputError('The right channel must be an array like the left, and as long.');
    for (let done = 0; done < block.length;) {
      let count = Math.min(
        block.length - done,
        SILENCE_TESTS - (this.rendered % SILENCE_TESTS),
        this.output.samplesAtOnce,
      );
      if (this.began === undefined) {
        if (this.due < this.rendered + count) count = Math.max(0, this.due - this.rendered);
        block.fill(0, done, done + count);
        right?.fill(0, done, done + count);
      } else this.output.render(block, right, done, count);
      done += count;
      this.rendered += count;
      if (this.rendered % SILENCE_TESTS === 0 && this.guitar.silent && this.output.quiet)
        this.began = undefined;
      this.playDue();
    }
  }

  /** Each string's fret, energy and lowest modes. */
  strings(): StringFrame[] {
    return this.guitar.strings.map(({ fret, finger, energy, across, along }) => {
      const plane = along.awake ? along : across;
      const { frequencies } = plane.string.modes;
      const count = Math.min(FRAME_MODES, frequencies.length);
      const lowest = (values: Float64Array): Float32Array => new Float32Array(values.subarray(0, count));
      const rise = Math.sqrt(plane.adjustment.tension);
      plane.project();
      return {
        fret,
        bend: finger.semitones,
        buzzing: across.awake && across.buzzing,
        energy,
        displacement: lowest(plane.modes.displacement),
        velocity: lowest(plane.modes.velocity),
        frequencies: lowest(frequencies).map((frequency) => frequency * rise),
      };
    });
  }

  private configure(settings: GuitarSettings): void {
    const { body, sympathy, polarisations, tensionModulation } = (this.current = settings);
    Object.assign(this.guitar.conditions, { body, sympathy, polarisations, tensionModulation });
    this.hands.configure(settings);
    this.pickups?.choose(settings);
    this.output.configure(settings);
  }

  private run(steps: number): StringSignals {
    for (let done = 0; done < steps;) {
      const count = Math.min(steps - done, this.stepsUntilDue()) | 0;
      this.guitar.run(done, done + count);
      done += count;
      this.stepped += count;
      this.playDue();
    }
    return this.guitar.signals;
  }

  private playDue(): void {
    const { schedule, transport } = this;
    if (this.stepsUntilDue() > 0) return;
    this.guitar.beginChange();
    while (this.stepsUntilDue() <= 0)
      (transport.due < schedule.due ? transport : schedule).playNext(this.hands);
    this.guitar.endChange();
    if (this.began !== undefined || this.guitar.silent) return;
    this.began = this.rendered;
    this.stepped = 0;
    this.output.restart();
  }

  private stepsUntilDue(): number {
    const { due } = this;
    if (this.began === undefined) return due - this.rendered;
    return Math.round((due - this.began) * this.output.oversampling) - this.stepped;
  }
}
