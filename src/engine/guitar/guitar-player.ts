import { transfer, wrap, type Remote } from 'comlink';
import { cuesOf, neckOf } from '../../model/guitar/events.ts';
import { buildKey, type GuitarSettings } from '../../model/guitar/settings.ts';
import { readPlayback, type CuedPiece } from '../../model/guitar/transport.ts';
import type { GuitarEvent, GuitarFrame, Playback } from '../../model/guitar/types.ts';
import { LiveNotes, type NoteBend, type NoteStart, type NoteStop } from '../../model/score/live-notes.ts';
import { fretboardOf } from '../../model/score/shapes.ts';
import { faded, type Stereo } from '../../model/sound/chunks.ts';
import type { FretRatios } from '../../model/sounding-string.ts';
import type { GuitarDesign } from '../../physics/guitar/design.ts';
import type { Seconds } from '../../physics/units.ts';
import { loadWorklet } from '../audio/worklet.ts';
import { PendingCalls } from '../threads/pending-calls.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { GuitarAudioApi } from './guitar-audio-worker.ts';
import workletUrl from './guitar-audio-worker.ts?worker&url';
import type { DesignApi } from './guitar-design-worker.ts';
import designWorkerUrl from './guitar-design-worker.ts?worker&url';

/** A take ends here by itself. */
export const RECORDING_LIMIT: Seconds = 300;
/** A take may begin and end in the middle of a note. */
const TAKE_FADES = { fadeIn: 0.01, fadeOut: 0.05 };
/** Time constant with which a guitar that is put away fades: too slow to click. */
const RELEASE: Seconds = 0.005;
const RELEASE_WAIT_MS = 100;

const designer = new WorkerHandle<DesignApi>(designWorkerUrl, 15_000);

/** How many guitars the designer is working on. */
let designing = 0;

async function designFor(
  settings: GuitarSettings,
  sampleRate: number,
  frets: FretRatios,
): Promise<GuitarDesign> {
  designing++;
  return designer.call((api) => api.design(settings, sampleRate, frets)).finally(() => designing--);
}

interface Processor {
  readonly node: AudioWorkletNode;
  readonly api: Remote<GuitarAudioApi>;
  readonly pending: PendingCalls;
}

/** A page's hold on the guitar in the audio thread. A processor that dies fails its calls, and the next starts another. */
export class GuitarPlayer {
  private readonly context: BaseAudioContext;
  private readonly fader: GainNode;
  private settings: GuitarSettings;
  private design: GuitarDesign;
  /** What `design` was made for. */
  private designKey: string;
  private configurations = 0;
  private processor: Processor | undefined;
  private disposed = false;
  private readonly notes: LiveNotes;
  private notesChanged = false;

  private constructor(
    context: BaseAudioContext,
    settings: GuitarSettings,
    design: GuitarDesign,
    key: string,
  ) {
    this.context = context;
    this.fader = new GainNode(context);
    this.settings = settings;
    this.design = design;
    this.designKey = key;
    this.notes = new LiveNotes(fretboardOf(settings), () => context.currentTime);
  }

  /** Frees the designer's thread, where no other guitar is likely to be needed. */
  static rest(): void {
    if (designing === 0) designer.stop();
  }

  static async create(
    context: BaseAudioContext,
    output: AudioNode,
    settings: GuitarSettings,
    frets: FretRatios,
  ): Promise<GuitarPlayer> {
    const [design] = await Promise.all([
      designFor(settings, context.sampleRate, frets),
      loadWorklet(context, workletUrl),
    ]);
    const player = new GuitarPlayer(context, settings, design, designKeyOf(settings, frets));
    player.fader.connect(output);
    await player.frame();
    return player;
  }

  /** Says whether it has become another guitar, at rest and with no finger on it. Of several calls under way, the last counts. */
  async configure(settings: GuitarSettings, frets: FretRatios): Promise<boolean> {
    const turn = ++this.configurations;
    const key = designKeyOf(settings, frets);
    const design =
      key === this.designKey ? undefined : await designFor(settings, this.context.sampleRate, frets);
    if (turn !== this.configurations || this.disposed) return false;
    this.settings = settings;
    this.design = design ?? this.design;
    this.designKey = key;
    if (design) this.notes.restart(fretboardOf(settings));
    await this.call((api) => api.configure(settings, design));
    return design !== undefined;
  }

  /** @throws InputError for an event that cannot be played. */
  send(...events: GuitarEvent[]): void {
    const cues = cuesOf(events, neckOf(this.design));
    this.tell((api) => api.send(transfer(cues, [cues.buffer])));
  }

  start(note: NoteStart): (time?: Seconds) => void {
    if (this.disposed) throw new Error('The guitar has been put away.');
    const stop = this.changeNotes(() => this.notes.start(note));
    return (time) => this.changeNotes(() => stop(time));
  }

  stop(which: NoteStop): void {
    this.changeNotes(() => this.notes.stop(which));
  }

  bend(bend: NoteBend): void {
    this.changeNotes(() => this.notes.bend(bend));
  }

  /** Forgets the events that have been sent and are still waiting. */
  cancel(): void {
    this.tell((api) => api.cancel());
  }

  setPlayback(changes: Partial<Playback>, piece?: CuedPiece): void {
    const read = readPlayback(changes);
    this.tell((api) => api.setPlayback(read, piece && { cues: piece.cues, duration: piece.duration }));
  }

  /** Settles once the audio thread has all that it has been told. */
  async delivered(): Promise<void> {
    this.sendNotes();
    await this.call((api) => api.listening()).catch(() => undefined);
  }

  frame(): Promise<GuitarFrame> {
    return this.call((api) => api.frame());
  }

  /**
   * Gives the take, with ends that do not click, once it is stopped or has reached the limit.
   * The audio thread is lent the whole tape, so it needs neither memory nor the page while it records.
   */
  async record(): Promise<Stereo[]> {
    const { sampleRate } = this.context;
    const tape: Stereo = [
      new Float32Array(RECORDING_LIMIT * sampleRate),
      new Float32Array(RECORDING_LIMIT * sampleRate),
    ];
    const [left, right] = await this.call((api) =>
      api.record(
        transfer(
          tape,
          tape.map(({ buffer }) => buffer),
        ),
      ),
    );
    return [
      ...faded<Stereo>([[left.slice(), right.slice()]], left.length / sampleRate, sampleRate, TAKE_FADES),
    ];
  }

  stopRecording(): void {
    this.tell((api) => api.stopRecording());
  }

  /** Settles once it has faded. */
  async dispose(): Promise<void> {
    this.disposed = true;
    this.fader.gain.setTargetAtTime(0, this.context.currentTime, RELEASE);
    await new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS));
    void this.processor?.api.end();
    this.drop('The guitar has been put away.');
    this.fader.disconnect();
  }

  /** All that one turn of the event loop asks for goes together, so that a chord is fingered as one. */
  private changeNotes<Result>(change: () => Result): Result {
    if (!this.notesChanged) queueMicrotask(() => this.sendNotes());
    this.notesChanged = true;
    return change();
  }

  private sendNotes(): void {
    if (!this.notesChanged) return;
    this.notesChanged = false;
    const changes = this.notes.take();
    this.tell((api) => api.changeNotes(transfer(changes, [changes.cues.buffer])));
  }

  /** For calls with no answer. A failure shows in the next frame. */
  private tell(use: (api: Remote<GuitarAudioApi>) => Promise<void>): void {
    this.call(use).catch(() => undefined);
  }

  private call<Result>(use: (api: Remote<GuitarAudioApi>) => Promise<Result>): Promise<Result> {
    if (this.disposed) return Promise.reject(new Error('The guitar has been put away.'));
    const { api, pending } = (this.processor ??= this.connect());
    return pending.watch(use(api));
  }

  private connect(): Processor {
    const node = new AudioWorkletNode(this.context, 'monochord-guitar', {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { design: this.design, settings: this.settings },
    });
    node.onprocessorerror = (): void =>
      this.drop('The guitar stopped in the audio thread. Play again to restart it.');
    node.connect(this.fader);
    return { node, api: wrap<GuitarAudioApi>(node.port), pending: new PendingCalls() };
  }

  private drop(reason: string): void {
    const { processor } = this;
    this.processor = undefined;
    processor?.node.disconnect();
    processor?.pending.fail(reason);
  }
}

function designKeyOf(settings: GuitarSettings, frets: FretRatios): string {
  return JSON.stringify([buildKey(settings), frets]);
}
