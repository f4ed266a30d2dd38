import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { NoteMeasurement, Stretch } from '../../../analysis/measure/types.ts';
import type { Recording } from '../../../engine/measure/recordings.ts';
import { latestOnly } from '../../../engine/threads/latest-only.ts';
import type { Schema } from '../../../model/schema/schema.ts';
import { PRESETS } from '../../../model/settings/presets.ts';
import { messageOf } from '../../../physics/input-error.ts';
import type { Hertz } from '../../../physics/units.ts';
import type { LinkReader } from '../../links/reader.ts';
import { showError } from '../../state/notice.ts';
import { createOptions } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { StringLab } from '../../string/lab.ts';
import { MODE_COUNT, STRING_OPTIONS } from '../../string/options.ts';
import { STRING_PRESETS } from '../../string/rules.ts';
import { fitModel, type Build } from './fitted-settings.ts';
import { Sources, type OpenedRecording } from './sources.ts';

const MEASURE_OPTIONS = { ...STRING_OPTIONS, modeCount: MODE_COUNT } satisfies Schema;
const LONGEST_TAG = 60;

interface Choices extends Stretch {
  readonly note?: Hertz;
}

/** The recording that is being measured, and what has been found in it. The string on the stage is the fitted one. */
export class MeasureLab extends StringLab {
  override readonly options = createOptions(MEASURE_OPTIONS);
  readonly sources = new Sources((opened) => this.replaceRecording(opened));
  readonly recording = signal<OpenedRecording | undefined>(undefined);
  /** What the user has chosen of the stretch and the note to analyse; the rest is found. */
  readonly choices = signal<Choices>({});
  readonly build = signal<Build>({});
  readonly measurement = signal<NoteMeasurement | undefined>(undefined);
  /** Why there is no measurement of the recording. */
  readonly failure = signal<string | undefined>(undefined);
  private readonly measuring = signal(false);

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
  /** The recording's name as part of a file's, so that what is exported says where it came from. */
  readonly fileTag = computed(() => {
    const name = this.recording.value?.sound.name.replace(/\.\w{1,4}$/, '') ?? 'no recording';
    const words = name.match(/[\p{L}\p{N}#♯♭]+/gu);
    return words?.join('-').slice(0, LONGEST_TAG) ?? 'recording';
  });

  private readonly measure = latestOnly(async ([sound, chosen]: [Recording, Choices]) => {
    const found = await sound.measure(chosen).catch(messageOf);
    if (sound !== this.recording.peek()?.sound) return;
    batch(() => {
      this.measurement.value = typeof found === 'string' ? undefined : found;
      this.failure.value = typeof found === 'string' ? found : undefined;
      this.measuring.value = chosen !== this.choices.peek();
    });
  }, showError);

  constructor(viewing: Viewing) {
    super(viewing, { preset: 'steel-a', presets: STRING_PRESETS, starts: ['pluck'], bridges: ['rigid'] });
    effect(() => this.showFitted());
  }

  choose(changes: Choices): void {
    const chosen = (this.choices.value = { ...this.choices.peek(), ...changes });
    const sound = this.recording.peek()?.sound;
    if (!sound) return;
    this.measuring.value = true;
    this.measure([sound, chosen]);
  }

  override fromLink(link: LinkReader): void {
    super.fromLink(link);
    untracked(() => this.showFitted());
  }

  override leftOut(): string[] {
    return this.recording.peek() ? ['the recording and its plots'] : [];
  }

  private replaceRecording(opened: OpenedRecording): void {
    // What was said of one recording must not pass for another's. What was said before the first is meant for it.
    if (this.recording.peek()) this.choices.value = this.build.value = {};
    this.recording.value = opened;
    this.measurement.value = this.failure.value = undefined;
    this.choose({});
  }

  /** Beside a recording the stage has its fitted string, or else the tab's own: never another recording's, or a link's. */
  private showFitted(): void {
    if (!this.recording.value) return;
    const { settings } = this.fitted.value;
    const preset = (settings && this.knownPreset.value) ?? this.rules.preset;
    untracked(() =>
      batch(() => {
        this.restore({ preset, settings });
        this.clock.restart();
      }),
    );
  }
}
