import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { NoteMeasurement, Stretch } from '../../../analysis/measure/types.ts';
import { encodeWav } from '../../../io/wav.ts';
import { checkGuitar } from '../../../model/measure/guitar-check.ts';
import { measuredKeys, stretchPiano } from '../../../model/measure/piano.ts';
import { summaryOf, type Summary } from '../../../model/measure/summary.ts';
import { PRESETS } from '../../../model/settings/presets.ts';
import { messageOf } from '../../../physics/input-error.ts';
import { CONCERT_A, midiFrequency, midiName, midiNumber } from '../../../physics/temperament.ts';
import type { Hertz } from '../../../physics/units.ts';
import type { LinkReader } from '../../links/reader.ts';

import { KeptRows } from '../../state/kept-rows.ts';
import { createOptions, valuesOf } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { fitView } from '../../string/fit-view.ts';
import { StringLab } from '../../string/lab.ts';
import { STRING_PRESETS } from '../../string/rules.ts';
import { frets, guitar } from '../../workshop/state.ts';
import { fitModel, type Build } from './fitted-settings.ts';
import { Listener } from './listener.ts';
import { MEASURE_OPTIONS, type Job } from './options.ts';
import { isMeasured, MOST_ROWS, NOTES_FORMAT, outcomeOf, type MeasuredRow, type NoteRow } from './rows.ts';
import { Sources, type Arrival } from './sources.ts';

const LONGEST_TAG = 60;
/** No more can be told apart in one plot. */
export const MOST_COMPARED = 6;
export const PLOTS_OF = {
  piano: ['stiffness', 'tuning', 'stretch'],
  others: ['spectrum', 'stretch', 'decay'],
};

/** What a row has only until the page is left. */
type Sound = Pick<Arrival, 'sound' | 'outline'> & { readonly spectrum?: NoteMeasurement['spectrum'] };
type Said = Pick<NoteRow, 'played' | 'build'>;

/** The table of notes, and what is made of it. Its string is the one that is fitted to the chosen note. */
export class MeasureLab extends StringLab {
  override readonly options = createOptions(MEASURE_OPTIONS);
  readonly table = new KeptRows(NOTES_FORMAT);
  readonly sources = new Sources({
    room: () => MOST_ROWS - this.table.rows.peek().length,
    expected: () => (this.row.peek() ? undefined : this.saidFirst.peek().played),
    receive: (arrivals) => this.receive(arrivals),
  });
  readonly listener = new Listener({
    aimFor: (pitch) => this.aimFor(pitch),
    onNote: (samples, sampleRate) => this.addPluck(samples, sampleRate),
  });
  readonly chosen = signal<string | undefined>(undefined);
  readonly row = computed(() => this.table.rows.value.find(({ id }) => id === this.chosen.value));
  readonly sounds = signal<ReadonlyMap<string, Sound>>(new Map());
  /** What is said while no note is chosen is meant for the next. */
  private readonly saidFirst = signal<Said>({ build: {} });
  readonly said = computed((): Said => this.row.value ?? this.saidFirst.value);
  /** The rows that have been corrected, and wait to be measured again. */
  private readonly stale = new Set<string>();
  private readonly measuring = signal(false);

  readonly recording = computed(() => this.sounds.value.get(this.row.value?.id ?? ''));
  readonly measurement = computed(() => this.row.value?.found);
  private readonly build = computed(() => this.said.value.build);
  /** What is under way. */
  readonly activity = computed(
    () => this.sources.activity.value ?? (this.measuring.value ? 'Measuring…' : undefined),
  );
  readonly fitted = computed(() => fitModel(this.measurement.value, this.build.value));
  /** The preset whose length and density those given are, if any. */
  readonly knownPreset = computed(() =>
    STRING_PRESETS.find(
      (name) =>
        PRESETS[name].settings.length === this.build.value.length &&
        PRESETS[name].settings.density === this.build.value.density,
    ),
  );
  /** The note's name as part of a file's, so that what is exported says where it came from. */
  readonly fileTag = computed(
    () =>
      (this.row.value?.name ?? 'no recording')
        .match(/[\p{L}\p{N}#♯♭]+/gu)
        ?.join('-')
        .slice(0, LONGEST_TAG) ?? 'recording',
  );
  /** The notes in the plots: those that are ticked, and the chosen one unless two are. */
  readonly plotted = computed(() => {
    const ticked = this.table.rows.value.filter(({ compared }) => compared).filter(isMeasured);
    const row = this.row.value;
    return ticked.length < 2 && row && isMeasured(row)
      ? [...new Set([...ticked, row])]
      : ticked.slice(-MOST_COMPARED);
  });

  private readonly trusted = computed(() =>
    this.table.rows.value.filter(isMeasured).filter(({ found }) => found.reliable),
  );
  readonly check = computed(() => checkGuitar(guitar.value, this.trusted.value, frets.value));
  readonly pianoKeys = computed(() => measuredKeys(this.trusted.value.map((row) => this.summaryOf(row))));
  readonly piano = computed(() =>
    stretchPiano(this.pianoKeys.value, this.options.octave.value, this.options.concertA.value),
  );

  constructor(viewing: Viewing) {
    super(viewing, { preset: 'steel-a', presets: STRING_PRESETS, starts: ['pluck'], bridges: ['rigid'] });
    effect(() => this.showFitted());
  }

  /** Reads the table that the browser has kept. A link's own string is not replaced by one of its notes'. */
  connect(): void {
    this.table.open();
    if (!this.options.modelString.peek()) this.chosen.value = this.table.rows.peek().at(-1)?.id;
  }

  summaryOf({ found, played }: MeasuredRow): Summary {
    return summaryOf(found, this.options.concertA.value, played);
  }

  /** Call it inside the tap. */
  takeUp(job: Job): void {
    const { options, viewing } = this;
    batch(() => {
      if ((job === 'piano') !== (options.job.peek() === 'piano'))
        viewing.plots.value = PLOTS_OF[job === 'piano' ? job : 'others'];
      options.job.value = job;
    });
    if (job === 'tuner') this.listen();
    else this.listener.stop();
  }

  listen(): void {
    this.sources.take.peek()?.abort();
    this.listener.start();
  }

  changeRow(id: string, changes: Partial<NoteRow>): void {
    this.table.change((row) => (row.id === id ? { ...row, ...changes } : row));
  }

  /** Takes rows out, and chooses another if the chosen one is among them. */
  remove(action: 'delete' | 'clear', rows: readonly NoteRow[]): void {
    batch(() => {
      this.table.remove(action, ({ id }) => rows.some((row) => row.id === id));
      if (!this.row.peek()) this.chosen.value = this.table.rows.peek().at(-1)?.id;
    });
  }

  undo(): void {
    batch(() => {
      this.chosen.value = this.table.removals.peek().at(-1)?.rows.at(-1)?.[1].id;
      this.table.undo();
    });
  }

  setBuild(build: Build): void {
    this.say({ build });
  }

  setPlayed(played: Hertz | undefined): void {
    this.say({ played });
    void this.measureAgain();
  }

  setStretch(changes: Stretch): void {
    const row = this.row.peek();
    if (row) this.changeRow(row.id, { stretch: { ...row.stretch, ...changes } });
    void this.measureAgain();
  }

  override fromLink(link: LinkReader): void {
    // A link from before there were jobs has nothing to show but its string.
    const isOnlyString = link.has('preset') && !link.has('job');
    super.fromLink(link);
    const { modelString, job } = this.options;
    if (isOnlyString) modelString.value = true;
    if (modelString.peek()) this.chosen.value = undefined;
    if (job.peek() === 'piano' && this.viewing.plots.peek() === this.viewing.first.plots)
      this.viewing.plots.value = PLOTS_OF.piano;
    this.listener.stop();
    untracked(() => this.showFitted());
  }

  override leftOut(): string[] {
    return this.table.rows.peek().length > 0 ? ['the table of notes, and so the plots'] : [];
  }

  private say(said: Partial<Said>): void {
    const row = this.row.peek();
    if (row) this.changeRow(row.id, said);
    else this.saidFirst.value = { ...this.saidFirst.peek(), ...said };
  }

  private receive(arrivals: readonly Arrival[]): void {
    const sounds = new Map(this.sounds.peek());
    const build = this.row.peek() ? {} : this.saidFirst.peek().build;
    const rows = arrivals.map(({ offered, name, sound, outline, span, played, result }, i): NoteRow => {
      const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
      sounds.set(id, { sound, outline, spectrum: typeof result === 'string' ? undefined : result.spectrum });
      const outcome = outcomeOf(result);
      const named =
        offered.isOneNote && outcome.found
          ? midiName(summaryOf(outcome.found, this.options.concertA.peek()).key)
          : name;
      return {
        id,
        name: named,
        file: offered.file,
        span,
        played,
        stretch: {},
        build: i === 0 ? build : {},
        compared: offered.compared,
        ...outcome,
      };
    });
    batch(() => {
      // Ticks that were made for other notes would hide the new ones from the plots.
      if (!rows[0].compared)
        this.table.change((row) =>
          row.compared && this.plotted.peek().length > 1 ? { ...row, compared: false } : row,
        );
      this.sounds.value = sounds;
      this.saidFirst.value = { build: {} };
      this.table.add(...rows);
      this.chosen.value = rows[rows.length - 1].id;
    });
  }

  /** Of the corrections that a dragged slider makes meanwhile, only the last is measured. */
  private async measureAgain(): Promise<void> {
    this.stale.add(this.chosen.peek() ?? '');
    if (this.measuring.peek()) return;
    for (const id of this.stale) {
      this.stale.delete(id);
      const [row, recording] = [
        this.table.rows.peek().find((each) => each.id === id),
        this.sounds.peek().get(id),
      ];
      if (!row || !recording) continue;
      this.measuring.value = true;
      const result = await recording.sound
        .measure({ ...row.stretch, note: row.played }, row.span)
        .catch(messageOf);
      const spectrum = typeof result === 'string' ? undefined : result.spectrum;
      batch(() => {
        this.sounds.value = new Map(this.sounds.peek()).set(id, { ...recording, spectrum });
        this.changeRow(id, outcomeOf(result));
      });
    }
    this.measuring.value = false;
  }

  private aimFor(pitch: Hertz): { key: number; frequency: Hertz } {
    const { concertA, aim, job } = this.options;
    const ratio = concertA.peek() / CONCERT_A;
    const stretched = aim.peek() === 'piano' && job.peek() === 'tuner' ? this.piano.peek() : [];
    const off = ({ frequency }: { frequency: Hertz }): number => Math.abs(Math.log(frequency / pitch));
    const key = midiNumber(pitch / ratio);
    return (
      stretched.toSorted((a, b) => off(a) - off(b)).at(0) ?? { key, frequency: ratio * midiFrequency(key) }
    );
  }

  private addPluck(samples: Float32Array<ArrayBuffer>, sampleRate: Hertz): void {
    if (this.options.job.peek() === 'tuner' && !this.options.addPlucks.peek()) return;
    const blob = encodeWav([samples], sampleRate, 32).then((bytes) => new Blob([bytes]));
    this.sources.offer({ file: 'From the microphone', name: 'Pluck', blob, isOneNote: true });
  }

  /** Beside a note the string is its fitted one, or else the tab's own: never another note's, or a link's. */
  private showFitted(): void {
    if (this.chosen.value === undefined) return;
    const { settings } = this.fitted.value;
    const preset = (settings && this.knownPreset.value) ?? this.rules.preset;
    untracked(() =>
      batch(() => {
        this.restore({
          preset,
          settings,
          options: { ...valuesOf(this.options), ...fitView(settings ?? PRESETS[preset].settings) },
        });
        this.clock.restart();
      }),
    );
  }
}
