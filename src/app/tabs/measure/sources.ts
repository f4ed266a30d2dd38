// Where notes come from: files, a take, the tuner or the example.
import { computed, signal } from '@preact/signals-core';
import type { NoteMeasurement, NoteSpan } from '../../../analysis/measure/types.ts';
import { recordMicrophone } from '../../../engine/audio/microphone.ts';
import { Recording } from '../../../engine/measure/recordings.ts';
import { noteAsWav } from '../../../engine/string/jobs.ts';
import type { Outline } from '../../../model/readings/fresh-pluck.ts';
import { resolveSettings } from '../../../model/settings/resolve.ts';
import { DEFAULT_SAMPLE_RATE } from '../../../model/simulation.ts';
import { messageOf } from '../../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../../physics/units.ts';
import { notice, showError } from '../../state/notice.ts';
import { speaker } from '../../state/sound.ts';

export const LONGEST_TAKE: Seconds = 180;
const FAULTS_NAMED = 3;
/** Notes are handed on together at most this often, since the whole table is stored and drawn each time. */
const BATCH_MS = 300;
const EXAMPLE = {
  file: 'An example, rendered by our own model',
  seconds: 5,
  settings: { preset: 'steel-d', pickup: 'bridge', position: 0.13, softness: 0.004 },
  strings: { 'Old string': { friction: 9e-8, damping: 1.6 }, 'New string': {} },
} as const;

/** A sound that is to be measured. */
export interface Offered {
  readonly file: string;
  readonly name?: string;
  readonly blob: Blob | Promise<Blob>;
  readonly compared?: boolean;
  /** Whether only the last note that begins in it is wanted, under that note's name. */
  readonly isOneNote?: boolean;
}

export interface Arrival {
  readonly offered: Offered;
  readonly name: string;
  readonly sound: Recording;
  readonly outline: Outline;
  readonly span?: NoteSpan;
  readonly played?: Hertz;
  /** Or why there is none. */
  readonly result: NoteMeasurement | string;
}

interface Table {
  /** How many more rows it can take, and the note to expect in the next. */
  room(): number;
  expected(): Hertz | undefined;
  receive(arrivals: Arrival[]): void;
}

export class Sources {
  /** Aborting it ends the microphone's take. */
  readonly take = signal<AbortController | undefined>(undefined);
  private readonly recording = signal(false);
  private readonly progress = signal<string | undefined>(undefined);
  private readonly table: Table;
  private waiting: Offered[] = [];
  private arrived: Arrival[] = [];
  private lastBatch = 0;
  private isWorking = false;
  private cancels = 0;

  readonly activity = computed(() =>
    this.recording.value ? 'Recording: pluck each note and let it ring.' : this.progress.value,
  );
  readonly busy = computed(() => this.progress.value !== undefined);

  constructor(table: Table) {
    this.table = table;
  }

  /** In the order of their names, as a person would count. */
  openFiles(files: readonly File[]): void {
    const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    notice.value = undefined;
    this.offer(...sorted.map((blob) => ({ file: blob.name, blob })));
  }

  /** The example goes the same way as any files, and the analysis is told nothing about it. */
  openExample(): void {
    for (const [name, changes] of Object.entries(EXAMPLE.strings)) {
      const setup = { settings: resolveSettings({ ...EXAMPLE.settings, ...changes }) };
      const wav = noteAsWav(
        { setup, sampleRate: DEFAULT_SAMPLE_RATE, duration: EXAMPLE.seconds },
        DEFAULT_SAMPLE_RATE / 2,
      );
      this.offer({ file: EXAMPLE.file, name, blob: wav.then((bytes) => new Blob([bytes])), compared: true });
    }
  }

  async toggleTake(): Promise<void> {
    if (this.take.peek()) return this.take.peek()?.abort();
    const controller = (this.take.value = new AbortController());
    speaker.stop();
    try {
      const blob = await recordMicrophone(controller.signal, () => {
        this.recording.value = true;
        setTimeout(() => controller.abort(), 1000 * LONGEST_TAKE);
      });
      if (blob) this.offer({ file: 'From the microphone', name: 'Take', blob });
    } finally {
      this.take.value = undefined;
      this.recording.value = false;
    }
  }

  offer(...sounds: Offered[]): void {
    this.waiting.push(...sounds);
    if (!this.isWorking) void this.work();
  }

  /** What has been measured stays. */
  cancel(): void {
    this.waiting = [];
    this.cancels++;
  }

  /** A file that cannot be read is named, and does not stop the others. */
  private async work(): Promise<void> {
    this.isWorking = true;
    const faults: string[] = [];
    let done = 0;
    for (let next = this.waiting.shift(); next; next = this.waiting.shift(), done++) {
      const total = done + 1 + this.waiting.length;
      this.progress.value = total > 1 ? `Reading ${done + 1} of ${total}…` : 'Reading…';
      await this.measure(next).catch((error: unknown) => faults.push(messageOf(error)));
    }
    this.handOn();
    this.isWorking = false;
    this.progress.value = undefined;
    const more = faults.length > FAULTS_NAMED ? ` And ${faults.length - FAULTS_NAMED} more.` : '';
    if (faults.length > 0) showError(faults.slice(0, FAULTS_NAMED).join(' ') + more);
  }

  private async measure(offered: Offered): Promise<void> {
    const { cancels } = this;
    const sound = new Recording(offered.file, await offered.blob);
    const outline = await sound.outline();
    const found = await sound.split(offered.isOneNote ? 1 : 2);
    const spans = found.length === 0 ? [undefined] : offered.isOneNote ? found.slice(-1) : found;
    const base = offered.name ?? offered.file.replace(/(?<=.)\.\w{1,4}$/, '');
    for (const [i, span] of spans.entries()) {
      if (cancels !== this.cancels) return;
      if (this.table.room() <= this.arrived.length) {
        this.cancel();
        throw new Error(
          `The table is full, so from ${offered.file} on nothing was added. Export it, and clear some rows.`,
        );
      }
      if (spans.length > 1) this.progress.value = `Measuring note ${i + 1} of ${spans.length}…`;
      const played = spans.length > 1 || this.arrived.length > 0 ? undefined : this.table.expected();
      const result = await sound.measure({ note: played }, span).catch(messageOf);
      this.arrived.push({
        offered,
        name: spans.length > 1 ? `${base} ${i + 1}` : base,
        sound,
        outline,
        span,
        played,
        result,
      });
      if (performance.now() > this.lastBatch + BATCH_MS) this.handOn();
    }
  }

  private handOn(): void {
    this.lastBatch = performance.now();
    if (this.arrived.length > 0) this.table.receive(this.arrived.splice(0));
  }
}
