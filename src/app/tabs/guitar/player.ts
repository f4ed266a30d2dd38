// The live guitar: what the hands hold, and the worklet that sounds it.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Output } from '../../../engine/audio/speaker.ts';
import { GuitarPlayer } from '../../../engine/guitar/guitar-player.ts';
import { latestOnly } from '../../../engine/threads/latest-only.ts';
import { parseChord, writeChord } from '../../../model/guitar/chord.ts';
import { GUITAR_SETTINGS, type GuitarSettings } from '../../../model/guitar/settings.ts';
import type { GuitarEvent, GuitarFrame } from '../../../model/guitar/types.ts';
import { mapValues } from '../../../model/schema/schema.ts';
import { lastFret } from '../../../model/settings/table.ts';
import type { StringPluck } from '../../../views/stage/actions.ts';
import type { TabModel } from '../../links/link.ts';
import { LinkReader } from '../../links/reader.ts';
import type { LinkValues } from '../../links/text.ts';
import { fretRatios } from '../../mesh/state.ts';
import { showError } from '../../state/notice.ts';
import { createOptions, resetOptions, valuesOf } from '../../state/options.ts';
import { speaker } from '../../state/sound.ts';
import { Viewing } from '../../state/viewing.ts';
import { OPEN, type Fingering } from './chords.ts';
import { History } from './history.ts';
import { PLAY_OPTIONS } from './options.ts';

/** A strum by button or key. */
const STRUM = { position: 0.17, strength: 0.55, gap: 0.014 };

/** The audio device and a change of settings may take this long, in s, to let a note through. */
const WAKE_TIME = 1;

/** A damping hand has lifted after this long, in s. */
const STILLING_TIME = 0.3;

/** The Play tab's state. */
export class Player implements TabModel {
  readonly viewing: Viewing;
  readonly options = createOptions(PLAY_OPTIONS);
  readonly shape: ReadonlySignal<Fingering>;
  /** The strings that were last plucked, in turn. */
  readonly plucked = signal<readonly number[]>([]);
  readonly palm = signal(false);
  /** The harmonic whose node a finger touches at each pluck, or 0. */
  readonly harmonic = signal(0);
  readonly frame = signal<GuitarFrame | undefined>(undefined);
  readonly settings: ReadonlySignal<GuitarSettings>;
  readonly history = new History();

  /** Everything that is sent waits its turn on this, so that events follow the settings before them. */
  private engine: Promise<GuitarPlayer> | undefined;
  private output: Output | undefined;
  /** Until then, in ms, sound that has been asked for may be yet to come. */
  private awaited = 0;

  constructor(viewing: Viewing) {
    const { options } = this;
    this.viewing = viewing;
    this.settings = computed(
      () => mapValues(GUITAR_SETTINGS, (_, key) => options[key].value) as GuitarSettings,
    );
    this.shape = computed(() => parseChord(options.chord.value, Infinity));
  }

  toLink(): LinkValues {
    return valuesOf(this.options);
  }

  fromLink(link: LinkReader): void {
    resetOptions(this.options, link.takeOptions(this.options));
  }

  leftOut(): string[] {
    return this.history.moments.peek().length > 0 ? ['what has been played, and so the plots’ curves'] : [];
  }

  /** Starts the guitar in the audio thread, and keeps it in step from here on. */
  connect(): void {
    // On a shorter neck a finger goes to the last fret.
    fretRatios.subscribe((frets) =>
      this.hold(this.shape.peek().map((fret) => fret && Math.min(fret, lastFret(frets)))),
    );
    effect(() => {
      const [settings, frets] = [this.settings.value, fretRatios.value];
      this.engine = this.engine?.then(async (engine) => {
        await engine.configure(settings, frets).catch(showError);
        return engine;
      });
    });
    let before = this.shape.peek();
    // Only the fingers that need to move do; the other strings ring on.
    this.shape.subscribe((shape) => {
      if (shape !== before) this.send(...fingering(before, shape));
      before = shape;
    });
    this.palm.subscribe((on) => this.use((engine) => engine.send({ type: 'palm', on })));
    this.followClock();
  }

  use(action: (engine: GuitarPlayer) => unknown): void {
    this.running().then(action).catch(showError);
  }

  /** Opens or resumes the audio device. Call it inside the tap or key press. */
  wake(): Output {
    const output = speaker.wake();
    if (output !== this.output) this.moveTo(output);
    return output;
  }

  /** Call it inside the tap or key press. */
  send(...events: GuitarEvent[]): void {
    this.wake();
    this.use((engine) => engine.send(...events));
    this.awaited =
      performance.now() + 1000 * (WAKE_TIME + Math.max(0, ...events.map(({ delay = 0 }) => delay)));
    this.viewing.clock.paused.value = false;
    this.viewing.clock.state.value = 'free';
  }

  /** Plucks the strings that the shape holds. */
  play(strokes: readonly StringPluck[]): void {
    const harmonic = this.harmonic.peek();
    this.plucked.value = strokes.map(({ string }) => string);
    this.send(
      ...strokes.flatMap((stroke): GuitarEvent[] => {
        const fret = this.shape.peek()[stroke.string];
        if (fret === null) return [];
        const touch: GuitarEvent[] = harmonic
          ? [{ type: 'touch', string: stroke.string, harmonic, delay: stroke.delay }]
          : [];
        return [{ type: 'pluck', ...stroke, fret }, ...touch];
      }),
    );
  }

  pluck(string: number, position: number = STRUM.position): void {
    this.play([{ string, position, strength: STRUM.strength, direction: -1, delay: 0 }]);
  }

  strum(down: boolean): void {
    const strings = [0, 1, 2, 3, 4, 5].filter((string) => this.shape.peek()[string] !== null);
    const order = down ? strings : strings.toReversed();
    this.play(
      order.map((string, i) => ({
        string,
        position: STRUM.position,
        strength: STRUM.strength,
        direction: down ? -1 : 1,
        delay: i * STRUM.gap,
      })),
    );
  }

  hold(shape: Fingering): void {
    this.options.chord.value = writeChord(shape);
  }

  /** Plays these events on a guitar that has first been stilled and let go of. */
  perform(events: readonly GuitarEvent[]): void {
    const wait = this.frame.peek()?.silent === false ? STILLING_TIME : 0;
    const fretOf = (string: number): number =>
      events
        .flatMap((event) => (event.type === 'pluck' && event.string === string ? [event.fret] : []))
        .at(0) ?? 0;
    this.palm.value = false;
    this.hold(OPEN.map((_, string) => fretOf(string)));
    if (wait) this.silence();
    this.send(...events.map((event) => ({ ...event, delay: wait + (event.delay ?? 0) })));
  }

  silence(): void {
    this.send(
      ...this.shape
        .peek()
        .map((fret, string): GuitarEvent => ({ type: 'damp', string, hold: fret === null })),
    );
  }

  /** The browser has closed the old device, which will never answer the calls that are under way. */
  private moveTo(output: Output): void {
    this.engine?.then((engine) => engine.dispose()).catch(() => undefined);
    this.engine = undefined;
    this.output = output;
  }

  /** A guitar that could not be started is tried again at the next note. */
  running(): Promise<GuitarPlayer> {
    const { context, volume } = (this.output ??= speaker.wake());
    return (this.engine ??= GuitarPlayer.create(
      context,
      volume,
      this.settings.peek(),
      fretRatios.peek(),
    ).then(
      (engine) => {
        engine.send(...fingering(OPEN, this.shape.peek()), { type: 'palm', on: this.palm.peek() });
        return engine;
      },
      (error: unknown) => {
        this.engine = undefined;
        throw error;
      },
    ));
  }

  /** The stage's clock asks for a frame each time it ticks, and rests once the guitar is silent. */
  private followClock(): void {
    const { clock } = this.viewing;
    const fetchFrame = latestOnly(
      async () => {
        const engine = this.running();
        const { output } = this;
        const frame = await (await engine).frame().catch((error: unknown) => {
          if (output === this.output) throw error;
        });
        if (!frame || !output) return;
        this.history.add(frame, output.context.sampleRate);
        this.frame.value = frame;
        if (frame.silent && performance.now() > this.awaited) clock.state.value = 'resting';
      },
      (error) => {
        clock.state.value = 'resting';
        showError(error);
      },
    );
    clock.time.subscribe(() => fetchFrame(undefined));
  }
}

function fingering(from: Fingering, to: Fingering): GuitarEvent[] {
  return to.flatMap((fret, string): GuitarEvent[] =>
    fret === from[string]
      ? []
      : [fret === null ? { type: 'damp', string, hold: true } : { type: 'fret', string, fret }],
  );
}
