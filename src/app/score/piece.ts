// The piece on the Play tab: what has been opened, how it is arranged, and where it has got to.
import {
  batch,
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals-core';
import type { Output } from '../../engine/audio/speaker.ts';
import type { GuitarPlayer } from '../../engine/guitar/guitar-player.ts';
import { arrange, read } from '../../engine/score/scores.ts';
import { isSameGuitar, type GuitarDescription } from '../../model/guitar/description.ts';
import type { Fingering } from '../../model/guitar/fingering.ts';
import { notesOf } from '../../model/guitar/restring.ts';
import type { GuitarInput } from '../../model/guitar/settings.ts';
import { SHORTEST_LOOP, SPEED_FIELD, type CuedPiece } from '../../model/guitar/transport.ts';
import type { Playback } from '../../model/guitar/types.ts';
import { ARRANGING_SETTINGS, type Arrangement } from '../../model/score/arrange.ts';
import { checkScoreSize } from '../../model/score/limits.ts';
import { notesBetween } from '../../model/score/sounding.ts';
import type { Score } from '../../model/score/types.ts';
import type { Seconds } from '../../physics/units.ts';
import { clamp } from '../../views/scale.ts';
import { notice, showError } from '../state/notice.ts';
import { createOptions, resetOptions } from '../state/options.ts';
import { guitar, showGuitar } from '../workshop/state.ts';

/** An audio device that has not started by then, in ms, waits for a click. A drop is none. */
const START_WAIT_MS = 400;

/** A piece that opens with a longer rest is taken up just before its first note. */
const LONGEST_WAIT: Seconds = 0.2;
const LEAD_IN: Seconds = 0.05;

/** Whose piece it is. */
interface Player {
  readonly options: { readonly capo: Signal<number>; readonly drive: Signal<number> };
  readonly shown: ReadonlySignal<boolean>;
  wake(): Output;
  act(action: (engine: GuitarPlayer) => unknown): void;
  letGo(): void;
}

/** Tablature, which may be one of ours; or a file. */
export type Source = { readonly text: string; readonly id?: string } | { readonly file: File };

/** How a link has a piece. What it leaves out is as for one that has just been opened. */
export interface Kept {
  readonly asked?: GuitarInput;
  readonly track?: number;
  readonly values?: { readonly pace?: number; readonly transpose?: number };
  readonly loop?: Playback['loop'];
}

interface Opened {
  readonly score: Score;
  readonly arrangement: Arrangement;
}

export class Piece {
  readonly options = createOptions({ pace: SPEED_FIELD, transpose: ARRANGING_SETTINGS.transpose });
  readonly source = signal<Source | undefined>(undefined);
  readonly opened = signal<Opened | undefined>(undefined);
  readonly arrangement = computed(() => this.opened.value?.arrangement);
  /** The one that has been chosen, counted from 1. */
  readonly track = signal<number | undefined>(undefined);
  readonly playing = signal(false);
  readonly position = signal<Seconds>(0);
  readonly loop = signal<Playback['loop']>(null);
  /** Whether a score is being read. */
  readonly busy = signal(false);
  /** Where the fingers are at the cursor, while it is paused. */
  readonly fingers = computed((): Fingering | undefined => {
    const arrangement = this.arrangement.value;
    if (!arrangement || this.playing.value || this.position.value === 0) return undefined;
    const now = this.position.value + 1e-6;
    const held = notesBetween(arrangement.notes, now, now);
    return arrangement.settings.guitar.strings.map(
      (_, i) => held.find(({ string }) => string === i)?.fret ?? 0,
    );
  });
  /** Counts what the audio thread has been told, so that a frame from before is known. */
  commands = 0;

  private readonly player: Player;
  /** What the user has chosen for the guitar, in place of what the score asks for. */
  private asked: GuitarInput = {};
  private transposed = 0;
  /** The guitar as it was before any piece, and as the last one left it. */
  private before: { guitar: GuitarDescription; capo: number; drive: number } | undefined;
  private requests = 0;

  constructor(player: Player) {
    this.player = player;
  }

  /** Keeps the arrangement and the audio thread in step with the controls from here on. */
  connect(): void {
    const { options, player } = this;
    effect(() => {
      const [described, capo, transpose] = [guitar.value, player.options.capo.value, options.transpose.value];
      const was = this.arrangement.value?.settings;
      if (!was || !player.shown.value || this.busy.value) return;
      if (isSameGuitar(was.guitar, described) && was.capo === capo && transpose === this.transposed) return;
      const asked = {
        ...this.asked,
        ...(was.capo !== capo && { capo }),
        ...(!isSameGuitar(was.guitar, described) && askedFor(described, was.guitar)),
      };
      untracked(() => this.rearrange(asked, this.track.peek()));
    });
    options.pace.subscribe((speed) => this.tell({ speed }));
    player.shown.subscribe((shown) => shown || this.pause());
  }

  /** Opens a score and plays it, and says whether it could. If not, the present one stays. Call it inside the tap. */
  async open(source: Source): Promise<boolean> {
    const { context } = this.player.wake();
    const started = Promise.race([
      context.resume().then(
        () => true,
        () => false,
      ),
      new Promise((resolve) => setTimeout(resolve, START_WAIT_MS, false)),
    ]);
    // The guitar is made ready while the score is read.
    this.player.act(() => undefined);
    if (!(await this.load(source, {}))) return false;
    const first = this.arrangement.peek()?.notes.at(0)?.time ?? 0;
    if (first > LONGEST_WAIT) this.seek(first - LEAD_IN);
    if ((await started) && this.source.peek() === source && this.player.shown.peek()) this.play();
    return true;
  }

  /** For a link. The guitar is already the link's. */
  restore(source: Source | undefined, kept: Kept): void {
    this.before = undefined;
    this.close();
    if (!source) return;
    this.take(source, kept);
    void this.load(source, kept).then((loaded) => loaded || this.source.peek() !== source || this.close());
  }

  /** A guitar that has not been changed since goes back to what it was before the piece. */
  close(): void {
    const { before, player } = this;
    const settings = this.arrangement.peek()?.settings;
    this.requests++;
    this.pause();
    batch(() => {
      this.take(undefined, {});
      this.opened.value = undefined;
      this.busy.value = false;
      if (
        !before ||
        !settings ||
        Object.keys(this.asked).length > 0 ||
        !isSameGuitar(settings.guitar, guitar.peek())
      )
        return;
      showGuitar(before.guitar);
      [player.options.capo.value, player.options.drive.value] = [before.capo, before.drive];
      player.letGo();
    });
    this.before = undefined;
  }

  chooseTrack(track: number | undefined): void {
    this.rearrange({}, track);
  }

  /** Call it inside the tap or key press. */
  play(): void {
    const arrangement = this.arrangement.peek();
    if (!arrangement) return;
    if (this.position.peek() >= arrangement.duration) this.position.value = 0;
    this.playing.value = true;
    this.player.letGo();
    // With the piece again, since the audio thread may have been started afresh.
    this.tell(
      {
        playing: true,
        position: this.position.peek(),
        speed: this.options.pace.peek(),
        loop: this.loop.peek(),
      },
      arrangement,
    );
  }

  pause(): void {
    this.tell({ playing: false });
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  /** A place outside the loop ends the loop. */
  seek(time: Seconds): void {
    const position = clamp(time, 0, this.arrangement.peek()?.duration ?? 0);
    const [from, to] = this.loop.peek() ?? [0, Infinity];
    if (position < from || position >= to) this.loop.value = null;
    this.position.value = position;
    this.tell({ position, loop: this.loop.peek() });
  }

  setLoop(passage: Playback['loop']): void {
    const to = Math.min(passage?.[1] ?? 0, this.arrangement.peek()?.duration ?? 0);
    const loop = passage && to - passage[0] > SHORTEST_LOOP ? ([passage[0], to] as const) : null;
    this.loop.value = loop;
    if (loop && !(this.position.peek() >= loop[0] && this.position.peek() < to))
      this.position.value = loop[0];
    this.tell({ loop });
  }

  /** Takes the audio thread's word for where it is, from a frame that was asked for after so many commands. */
  follow({ playing, position }: Playback, commands: number): void {
    if (commands !== this.commands || !this.playing.peek()) return;
    batch(() => {
      this.playing.value = playing;
      this.position.value = position;
    });
  }

  private tell(changes: Partial<Playback>, piece?: CuedPiece): void {
    if (!this.playing.peek()) return;
    this.commands++;
    this.player.act((engine) => engine.setPlayback(changes, piece));
  }

  private take(source: Source | undefined, { track, values, loop = null }: Kept): void {
    batch(() => {
      this.source.value = source;
      this.track.value = track;
      this.loop.value = loop;
      this.position.value = loop?.[0] ?? 0;
      resetOptions(this.options, values);
    });
  }

  private load(source: Source, kept: Kept): Promise<boolean> {
    const { asked = {}, track, values } = kept;
    const transpose = values?.transpose ?? 0;
    return this.attempt(async () => {
      if ('file' in source) checkScoreSize(source.file.name, source.file.size);
      const score = await ('file' in source
        ? read(source.file, source.file.name)
        : read(source.text, 'The text'));
      const arrangement = await arrange(score, { ...asked, track, transpose });
      return () => {
        this.pause();
        this.take(source, kept);
        this.show({ score, arrangement }, asked, transpose);
        this.setLoop(this.loop.peek());
        if (notice.peek()?.isError && !kept.values) notice.value = undefined;
      };
    });
  }

  private rearrange(asked: GuitarInput, track: number | undefined): void {
    const score = this.opened.peek()?.score;
    const [transpose, described, capo] = [
      this.options.transpose.peek(),
      guitar.peek(),
      this.player.options.capo.peek(),
    ];
    if (!score) return;
    void this.attempt(async () => {
      const arrangement = await arrange(score, { ...asked, track, transpose });
      // What has been changed meanwhile is not put back: the next arrangement follows it.
      if (described !== guitar.peek() || capo !== this.player.options.capo.peek()) return () => undefined;
      return () => {
        const isSameTrack = track === this.track.peek();
        this.track.value = track;
        this.show({ score, arrangement }, asked, transpose, isSameTrack);
        queueMicrotask(() => this.tell({}, arrangement));
      };
    }, true);
  }

  /** Of several that are under way, the last counts. With `isVital`, one that fails closes the piece. */
  private async attempt(work: () => Promise<() => void>, isVital: boolean = false): Promise<boolean> {
    const request = ++this.requests;
    this.busy.value = true;
    try {
      const finish = await work();
      if (request !== this.requests) return false;
      batch(() => {
        finish();
        this.busy.value = false;
      });
      return true;
    } catch (error) {
      if (request !== this.requests) return false;
      showError(error);
      if (isVital) this.close();
      this.busy.value = false;
      return false;
    }
  }

  private show(
    opened: Opened,
    asked: GuitarInput,
    transpose: number,
    keepsDrive: boolean = 'guitar' in asked,
  ): void {
    const { capo, drive } = this.player.options;
    const { settings } = opened.arrangement;
    this.before ??= { guitar: guitar.peek(), capo: capo.peek(), drive: drive.peek() };
    [this.asked, this.transposed] = [asked, transpose];
    if (!isSameGuitar(settings.guitar, guitar.peek())) showGuitar(settings.guitar);
    capo.value = settings.capo;
    if (!keepsDrive) drive.value = settings.drive;
    this.opened.value = opened;
    this.player.letGo();
  }
}

/** Another guitar is tuned for the piece. This one keeps the tuning that it has after a change to its set-up or its pegs. */
function askedFor(guitar: GuitarDescription, was: GuitarDescription): GuitarInput {
  const gaugesOf = ({ strings }: GuitarDescription): string => strings.map(({ gauge }) => gauge).join();
  const isSame = notesOf(guitar) === notesOf(was) || gaugesOf(guitar) === gaugesOf(was);
  return { guitar, tuning: isSame ? notesOf(guitar) : undefined };
}
