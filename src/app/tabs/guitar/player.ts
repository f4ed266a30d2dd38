// The live guitar: what the hands hold, and the worklet that sounds it.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Output } from '../../../engine/audio/speaker.ts';
import { GuitarPlayer } from '../../../engine/guitar/guitar-player.ts';
import { latestOnly } from '../../../engine/threads/latest-only.ts';
import { DEFAULT_STROKE, parseChord, writeChord } from '../../../model/guitar/chord.ts';
import { CHORDS, fingeringOf, openStrings, type Fingering } from '../../../model/guitar/fingering.ts';
import {
  PLAYING_SETTINGS,
  settingsFor,
  type GuitarSettings,
  type Playing,
} from '../../../model/guitar/settings.ts';
import type { GuitarEvent, GuitarFrame } from '../../../model/guitar/types.ts';
import { mapValues } from '../../../model/schema/schema.ts';

import type { StringPluck } from '../../../views/stage/actions.ts';
import type { TabModel } from '../../links/link.ts';
import { LinkReader } from '../../links/reader.ts';
import type { LinkValues } from '../../links/text.ts';
import { pieceFromLink, pieceLeftOut, pieceToLink } from '../../score/link.ts';
import { Piece } from '../../score/piece.ts';

import { showError } from '../../state/notice.ts';
import { createOptions, resetOptions, valuesOf } from '../../state/options.ts';
import { speaker } from '../../state/sound.ts';
import { Viewing } from '../../state/viewing.ts';
import { guitarFromLink, guitarToLink } from '../../workshop/link.ts';
import { frets, guitar, lastFret } from '../../workshop/state.ts';
import { History } from './history.ts';
import { LeftHand } from './left-hand.ts';
import { PLAY_OPTIONS } from './options.ts';

/** A note that has been asked for shows in a frame within this long, in ms. */
const FRAME_DELAY_MS = 300;

/** The audio device may take this long, in s, to let a note through. */
const WAKE_TIME = 1;

/** A damping hand has lifted after this long, in s. */
const STILLING_TIME = 0.3;

/** The Play tab's state. */
export class Player implements TabModel {
  readonly viewing: Viewing;
  readonly options = createOptions(PLAY_OPTIONS);
  /** Counted from the capo. */
  readonly lastFret = computed(() => lastFret.value - this.options.capo.value);
  /** On a guitar with another number of strings they are open, and on a shorter neck a finger goes to the last fret. */
  readonly shape = computed((): Fingering => {
    const typed = this.options.chord.value;
    const count = typed.includes(',') ? typed.split(',').length : typed.length;
    if (count !== guitar.value.strings.length) return openStrings(guitar.value);
    return parseChord(typed, Infinity, count).map((fret) => fret && Math.min(fret, this.lastFret.value));
  });
  /** The name by which a chord was last asked for. */
  private readonly named = signal<string | undefined>(undefined);
  private readonly namedShapes = computed(() =>
    [this.named.value ?? [], Object.keys(CHORDS)]
      .flat()
      .map((name) => ({ name, frets: fingeringOf(name, guitar.value).join() })),
  );
  /** Of the chord that is held, if it has one. */
  readonly chordName = computed(
    () => this.namedShapes.value.find(({ frets }) => frets === this.shape.value.join())?.name,
  );
  readonly leftHand: LeftHand = new LeftHand(this);
  readonly piece: Piece = new Piece(this);
  /** The strings that were last plucked, in turn. */
  readonly plucked = signal<readonly number[]>([]);
  readonly palm = signal(false);
  /** The harmonic whose node a finger touches at each pluck, or 0. */
  readonly harmonic = signal(0);
  readonly frame = signal<GuitarFrame | undefined>(undefined);
  readonly settings: ReadonlySignal<GuitarSettings>;
  readonly history = new History();
  /** Whether its tab is. */
  readonly shown = signal(true);

  /** Everything that is sent waits its turn on this, so that events follow the settings before them. */
  private engine: Promise<GuitarPlayer> | undefined;
  private output: Output | undefined;
  /** Until then, in ms, sound that has been asked for may be yet to come. */
  private awaited = 0;
  private lastPluck = -Infinity;
  /** Where the guitar in the audio thread has been told that the fingers are. */
  private fingered: Fingering = [];

  constructor(viewing: Viewing) {
    const { options } = this;
    this.viewing = viewing;
    this.settings = computed(() =>
      settingsFor(guitar.value, mapValues(PLAYING_SETTINGS, (_, key) => options[key].value) as Playing),
    );
  }

  toLink(): LinkValues {
    const chord = writeChord(this.shape.value);
    return { ...guitarToLink(false), ...valuesOf(this.options), chord, ...pieceToLink(this.piece) };
  }

  fromLink(link: LinkReader): void {
    const namesGuitar = link.has('guitar') && !link.isResumed;
    guitarFromLink(link);
    resetOptions(this.options, link.takeOptions(this.options));
    this.named.value = undefined;
    pieceFromLink(this.piece, link, namesGuitar ? this.options.capo.peek() : undefined);
  }

  leftOut(): string[] {
    const played =
      this.history.moments.peek().length > 0 ? ['what has been played, and so the plots’ curves'] : [];
    return [...pieceLeftOut(this.piece), ...played];
  }

  /** Starts the guitar in the audio thread, and keeps it in step from here on. */
  connect(): void {
    this.fingered = this.shape.peek();
    effect(() => {
      const [settings, ratios] = [this.settings.value, frets.value];
      // Another tab may drag the guitar's set-up through many values that are never played.
      if (!this.shown.value) return;
      this.engine = this.engine?.then(async (engine) => {
        if (await engine.configure(settings, ratios).catch(showError)) this.placeHands(engine, settings);
        return engine;
      });
    });
    // Only the fingers that need to move do; the other strings ring on.
    this.shape.subscribe((shape) => {
      const events = shape.length === this.fingered.length ? fingering(this.fingered, shape) : [];
      this.fingered = shape;
      if (events.length > 0 && this.shown.peek()) this.send(...events);
    });
    this.palm.subscribe((on) => this.use((engine) => engine.send({ type: 'palm', on })));
    this.followClock();
    this.piece.connect();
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
    this.act((engine) => engine.send(...events));
  }

  /** For what makes a sound, which the stage then follows. */
  act(action: (engine: GuitarPlayer) => unknown): void {
    this.wake();
    const expectSound = (): number => (this.awaited = performance.now() + 1000 * WAKE_TIME);
    expectSound();
    this.use((engine) => {
      // Again, since the guitar may have taken any time to start.
      expectSound();
      return action(engine);
    });
    this.viewing.clock.paused.value = false;
    this.viewing.clock.state.value = 'free';
  }

  /** Plucks the strings that the shape holds. */
  play(strokes: readonly StringPluck[]): void {
    const harmonic = this.harmonic.peek();
    this.plucked.value = strokes.map(({ string }) => string);
    this.lastPluck = performance.now();
    this.send(
      ...strokes.flatMap((stroke): GuitarEvent[] => {
        const fret = this.shape.peek()[stroke.string];
        if (fret === null) return [];
        if (this.leftHand.dead.peek()) return [{ type: 'dead', ...stroke }];
        const touch: GuitarEvent[] = harmonic
          ? [{ type: 'touch', string: stroke.string, harmonic, delay: stroke.delay }]
          : [];
        return [{ type: 'pluck', ...stroke, fret }, ...touch];
      }),
    );
  }

  /** Whether a note has been plucked that the last frame may not show. */
  isWaking(): boolean {
    return performance.now() < this.lastPluck + FRAME_DELAY_MS;
  }

  pluck(string: number, position: number = DEFAULT_STROKE.position): void {
    if (string < this.shape.peek().length)
      this.play([{ string, position, strength: DEFAULT_STROKE.strength, direction: -1, delay: 0 }]);
  }

  strum(down: boolean): void {
    const { position, strength, spacing } = DEFAULT_STROKE;
    const strings = this.shape.peek().flatMap((fret, string) => (fret === null ? [] : [string]));
    const order = down ? strings : strings.toReversed();
    this.play(
      order.map((string, i) => ({
        string,
        position,
        strength,
        direction: down ? -1 : 1,
        delay: i * spacing,
      })),
    );
  }

  /** With `played`, the event that takes the fingers there is the caller's to send. */
  hold(shape: Fingering, played: boolean = false): void {
    if (played) this.fingered = shape;
    this.options.chord.value = writeChord(shape);
  }

  /** With no name, the open strings. @throws InputError if there is no such chord. */
  holdNamed(name: string | undefined): void {
    this.hold(name ? fingeringOf(name, guitar.peek()) : openStrings(guitar.peek()));
    this.named.value = name;
  }

  /** Takes both hands off, for a piece or a keyboard. */
  letGo(): void {
    this.holdNamed(undefined);
    this.palm.value = false;
    this.harmonic.value = 0;
  }

  /** Plays these events on a guitar that has first been stilled and let go of. */
  perform(events: readonly GuitarEvent[]): void {
    const wait = this.frame.peek()?.silent === false ? STILLING_TIME : 0;
    const fretOf = (string: number): number =>
      events
        .flatMap((event) => (event.type === 'pluck' && event.string === string ? [event.fret] : []))
        .at(0) ?? 0;
    this.palm.value = false;
    this.hold(this.shape.peek().map((_, string) => fretOf(string)));
    if (wait) this.silence();
    this.send(...events.map((event) => ({ ...event, delay: wait + (event.delay ?? 0) })));
  }

  silence(): void {
    this.piece.pause();
    this.act((engine) => engine.cancel());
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
    const settings = this.settings.peek();
    return (this.engine ??= GuitarPlayer.create(context, volume, settings, frets.peek()).then(
      (engine) => {
        this.placeHands(engine, settings);
        return engine;
      },
      (error: unknown) => {
        this.engine = undefined;
        throw error;
      },
    ));
  }

  /** On a guitar that has just been made, unless yet another is on its way. */
  private placeHands(engine: GuitarPlayer, settings: GuitarSettings): void {
    const { guitar: described, capo } = this.settings.peek();
    if (settings.guitar !== described || settings.capo !== capo) return;
    engine.send(...fingering(openStrings(described), this.shape.peek()), {
      type: 'palm',
      on: this.palm.peek(),
    });
  }

  /** The stage's clock asks for a frame each time it ticks, and rests once the guitar is silent. */
  private followClock(): void {
    const { clock } = this.viewing;
    const fetchFrame = latestOnly(
      async () => {
        const engine = this.running();
        const { output } = this;
        const { commands } = this.piece;
        const frame = await (await engine).frame().catch((error: unknown) => {
          if (output === this.output) throw error;
        });
        if (!frame || !output) return;
        this.history.add(frame, output.context.sampleRate);
        this.frame.value = frame;
        this.piece.follow(frame.playback, commands);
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
