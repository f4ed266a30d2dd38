// Where a recording comes from: a file, the microphone or the example.
import { batch, computed, signal } from '@preact/signals-core';
import { recordMicrophone } from '../../../engine/audio/microphone.ts';
import { Recording } from '../../../engine/measure/recordings.ts';
import { noteAsWav } from '../../../engine/string/jobs.ts';
import type { Outline } from '../../../model/readings/fresh-pluck.ts';
import { resolveSettings } from '../../../model/settings/resolve.ts';
import { DEFAULT_SAMPLE_RATE } from '../../../model/simulation.ts';
import type { Seconds } from '../../../physics/units.ts';
import { notice, showError } from '../../state/notice.ts';
import { speaker } from '../../state/sound.ts';

export const LONGEST_TAKE: Seconds = 20;
/** Why a take was ended, if it was not to measure it. */
const SET_ASIDE = 'another recording was opened';
const EXAMPLE = {
  name: 'An example, rendered by our own model',
  seconds: 5,
  settings: { preset: 'steel-d', pickup: 'bridge', position: 0.13, softness: 0.004 },
} as const;

export interface OpenedRecording {
  readonly sound: Recording;
  readonly outline: Outline;
}

export class Sources {
  /** Aborting it ends the microphone's take. */
  readonly take = signal<AbortController | undefined>(undefined);
  /** It exists nowhere else, so it is kept while a file is open in its place. */
  readonly lastTake = signal<Recording | undefined>(undefined);
  private readonly listening = signal(false);
  /** The opening that is under way. A later one takes its place. */
  private readonly reading = signal<symbol | undefined>(undefined);
  private readonly onOpened: (opened: OpenedRecording) => void;

  readonly activity = computed(() => {
    if (this.listening.value) return 'Recording: pluck one note and let it ring.';
    return this.reading.value ? 'Reading…' : undefined;
  });

  constructor(onOpened: (opened: OpenedRecording) => void) {
    this.onOpened = onOpened;
  }

  /** It ends any take, which is kept. */
  openFile(name: string, file: Blob | Promise<Blob>): void {
    this.take.peek()?.abort(SET_ASIDE);
    void this.open(async () => new Recording(name, await file));
  }

  openLastTake(): void {
    const sound = this.lastTake.peek();
    if (sound) void this.open(() => sound);
  }

  /** The example goes the same way as any file, and the analysis is told nothing about it. */
  openExample(): void {
    const setup = { settings: resolveSettings(EXAMPLE.settings) };
    const wav = noteAsWav(
      { setup, sampleRate: DEFAULT_SAMPLE_RATE, duration: EXAMPLE.seconds },
      DEFAULT_SAMPLE_RATE / 2,
    );
    this.openFile(
      EXAMPLE.name,
      wav.then((bytes) => new Blob([bytes])),
    );
  }

  async toggleTake(): Promise<void> {
    if (this.take.peek()) return this.take.peek()?.abort();
    const controller = (this.take.value = new AbortController());
    speaker.stop();
    try {
      const file = await recordMicrophone(controller.signal, () => {
        this.listening.value = true;
        setTimeout(() => controller.abort(), 1000 * LONGEST_TAKE);
      });
      // Stopped while the browser was still asking for leave, it holds nothing.
      if (!this.listening.peek()) return;
      this.lastTake.value = new Recording('From the microphone', file);
      if (controller.signal.reason !== SET_ASIDE) this.openLastTake();
    } finally {
      this.take.value = undefined;
      this.listening.value = false;
    }
  }

  /** A file that cannot be read leaves the last recording in place. */
  private async open(source: () => Recording | Promise<Recording>): Promise<void> {
    const opening = (this.reading.value = Symbol());
    try {
      const sound = await source();
      const outline = await sound.outline();
      if (this.reading.peek() !== opening) return;
      batch(() => {
        notice.value = this.reading.value = undefined;
        this.onOpened({ sound, outline });
      });
    } catch (error) {
      if (this.reading.peek() !== opening) return;
      this.reading.value = undefined;
      showError(error);
    }
  }
}
