import { batch, computed, signal } from '@preact/signals-core';
import { bridgesDiffer } from '../../model/bridges.ts';
import type { Frame } from '../../model/picture/frame.ts';
import { narrowed, type Field, type NumberField } from '../../model/settings/field.ts';
import { PRESETS, type GuitarString, type Preset, type PresetName } from '../../model/settings/presets.ts';
import { resolveSettings, type Naming, type SettingsInput } from '../../model/settings/resolve.ts';
import {
  lastFret,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from '../../model/settings/table.ts';
import type { Setup } from '../../model/simulation.ts';
import { soundingString } from '../../model/sounding-string.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Metres, Seconds } from '../../physics/units.ts';
import type { CameraPose, CameraView } from '../../views/stage/camera.ts';
import { Clock } from './clock.ts';
import { fitView } from './fit-view.ts';
import { fretRatios } from './guitar.ts';
import { attempt } from './notice.ts';
import { createOptions, setValues, TAB_OPTIONS, valuesOf, type TabValues } from './options.ts';

/** Outside these lengths a string lies on the sounding box, whatever its preset. */
const GUITAR_LENGTHS: readonly [Metres, Metres] = [0.3, 1.2];

/** All of a tab's state that a link carries. */
export interface LabState {
  readonly preset: PresetName;
  readonly settings: Settings;
  readonly options: TabValues;
  readonly plots: readonly string[];
  readonly camera: CameraView | CameraPose;
  readonly pausedAt: Seconds | undefined;
  /** The string kept for comparison. */
  readonly kept: Settings | undefined;
  /** The lesson that set this up. */
  readonly lesson?: string;
}

/** A frame with the setup that it shows. */
export interface Shot {
  readonly frame: Frame;
  readonly setup: Setup;
}

/** What is kept for comparison. */
export interface Kept {
  readonly setup: Setup;
  /** Those on the screen when it was kept, if the string was swinging. */
  readonly amplitudes?: Float32Array;
}

/** What a tab allows its string to be. */
export interface LabRules {
  readonly id: string;
  /** The one that it opens with, among those that it offers. */
  readonly preset: PresetName;
  readonly presets: readonly PresetName[];
  readonly starts: readonly Settings['excite'][];
  readonly bridges: readonly Settings['bridge'][];
  /** The view that it opens with, if not the whole instrument. */
  readonly camera?: CameraView;
  /** Fits a preset to this tab's experiment. */
  readonly adapt?: (preset: Settings) => Settings;

  readonly plots: Readonly<Record<string, unknown>>;
  readonly lessons: Readonly<Record<string, unknown>>;
  readonly firstPlots: readonly string[];
}

/** Its range follows the guitar that is shown. */
const FRET_FIELD: NumberField = {
  ...SETTINGS.fret,
  get max(): number {
    return lastFret(fretRatios.value);
  },
};

/** A setting's field, with only the choices that a tab allows. */
export function fieldIn({ starts, bridges }: LabRules, key: SettingKey): Field {
  if (key === 'fret') return FRET_FIELD;
  if (key === 'excite') return narrowed(SETTINGS.excite, starts);
  return key === 'bridge' ? narrowed(SETTINGS.bridge, bridges) : SETTINGS[key];
}

export function presetSettings({ adapt }: LabRules, preset: PresetName): Settings {
  return adapt?.(PRESETS[preset].settings) ?? PRESETS[preset].settings;
}

/** A preset, or these settings, as a tab first shows it. */
export function freshState(
  rules: LabRules,
  preset: PresetName,
  settings: Settings = presetSettings(rules, preset),
): LabState {
  const options = { ...valuesOf(createOptions(TAB_OPTIONS)), ...fitView(settings) };
  return {
    preset,
    settings,
    options,
    plots: rules.firstPlots,
    camera: rules.camera ?? 'whole',
    pausedAt: undefined,
    kept: undefined,
  };
}

/** One tab's string, and how it is being looked at. */
export class Lab {
  readonly rules: LabRules;
  readonly preset = signal<PresetName>('steel-a');
  readonly settings = signal(PRESETS['steel-a'].settings);
  readonly options = createOptions(TAB_OPTIONS);
  readonly plots = signal<readonly string[]>([]);
  readonly camera = signal<CameraView | CameraPose>('whole');
  readonly lesson = signal<string | undefined>(undefined);
  readonly clock = new Clock();
  /** Counts the resets, each of which ends any drag. */
  readonly resets = signal(0);
  /** The model time of the last change of settings in this take. */
  changedAt: Seconds = 0;

  readonly shot = signal<Shot | undefined>(undefined);
  /** The solver has yet to reach the clock's time, so the clock waits. */
  readonly behind = signal(false);
  /** From 0, a sharp string, to 1, only the blur of its sweep. */
  readonly blur = signal(0);
  /** The last shot in which a mode's amplitude had visibly changed. */
  readonly levels = signal<Shot | undefined>(undefined);
  /** The string as it was when plucked. Theory's curves apply only while it stays so. */
  readonly pluckedString = signal<StiffString | undefined>(undefined);
  readonly kept = signal<Kept | undefined>(undefined);

  readonly guitarString = computed((): GuitarString | undefined => {
    const { guitarString }: Preset = PRESETS[this.preset.value];
    const { length } = this.settings.value;
    return length >= GUITAR_LENGTHS[0] && length <= GUITAR_LENGTHS[1] ? guitarString : undefined;
  });
  /** The frets of the guitar that the string lies on, if it lies on one. */
  readonly neck = computed(() => (this.guitarString.value ? fretRatios.value : undefined));
  /** Frets matter only once one is used, so a guitar that arrives late sets nothing off. */
  private readonly frets = computed(() => (this.settings.value.fret > 0 ? this.neck.value : undefined));
  readonly setup = computed((): Setup => ({ settings: this.settings.value, frets: this.frets.value }));
  readonly string = computed(() => soundingString(this.settings.value, this.frets.value));

  constructor(rules: LabRules, state: LabState) {
    this.rules = rules;
    this.restore(state);
    this.clock.take.subscribe(() => (this.changedAt = 0));
    // A guitar that arrives late moves the fret a little. That is no change of string: it is as if it had always been there.
    fretRatios.subscribe(() => {
      if (this.frets.peek()) this.clock.restart(this.clock.time.peek(), this.clock.state.peek());
    });
    this.neck.subscribe((neck) => {
      if (this.settings.peek().fret > lastFret(neck)) this.change({ fret: lastFret(neck) });
    });
  }

  get state(): LabState {
    const options = valuesOf(this.options);
    const pausedAt = this.clock.paused.value ? this.clock.time.value : undefined;
    return {
      preset: this.preset.value,
      settings: this.settings.value,
      options,
      plots: this.plots.value,
      camera: this.camera.value,
      kept: this.kept.value?.setup.settings,
      lesson: this.lesson.value,
      pausedAt,
    };
  }

  restore({ preset, settings, options, plots, camera, pausedAt, kept, lesson }: LabState): void {
    batch(() => {
      this.preset.value = preset;
      this.settings.value = settings;
      this.setOptions(options);
      this.plots.value = plots;
      this.camera.value = camera;
      this.lesson.value = lesson;
      this.kept.value = kept && { setup: { settings: kept } };
      this.clock.paused.value = pausedAt !== undefined;
      this.clock.restart(pausedAt);
      this.noteReset();
    });
  }

  noteReset(): void {
    this.resets.value = this.resets.peek() + 1;
  }

  setOptions(values: Partial<TabValues>): void {
    setValues(this.options, values);
  }

  /**
   * A change to the pluck or the bridge plucks again; any other carries the motion on.
   * Bad input is explained and changes nothing.
   */
  change(input: SettingsInput): boolean {
    return attempt(() => {
      const before = this.settings.peek();
      const labelOf: Naming = (key) => (key === 'preset' ? key : SETTINGS[key].label);
      const after = resolveSettings(input, before, labelOf, this.neck.peek());
      const changed = SETTING_KEYS.filter(
        (key) => before[key as keyof Settings] !== after[key as keyof Settings],
      );
      if (changed.length === 0) return;
      batch(() => {
        this.settings.value = after;
        // Any change switches a resting coil on again.
        const startsAfresh =
          after.excite === 'drive'
            ? this.clock.state.peek() === 'resting'
            : bridgesDiffer(before, after) || changed.some((key) => SETTINGS[key].group === 'Pluck');
        this.changedAt = this.clock.time.peek();
        if (startsAfresh) this.clock.restart();
      });
    });
  }

  /** A new string, plucked afresh at a speed and size that suit it. Layers and plots stay. */
  choosePreset(preset: PresetName): void {
    const settings = presetSettings(this.rules, preset);
    batch(() => {
      this.preset.value = preset;
      this.settings.value = settings;
      this.setOptions(fitView(settings));
      this.lesson.value = undefined;
      this.clock.restart();
    });
  }

  /** Another of the guitar's six strings, plucked and heard as the last one was. */
  chooseString(name: GuitarString): void {
    const preset = `steel-${name}` as const;
    if (name === this.guitarString.peek()) return;
    // From another family, its pickup, speed and scale would not suit.
    if (!this.preset.peek().startsWith('steel-')) return this.choosePreset(preset);
    const { length, tension, density, stiffness, damping, friction } = PRESETS[preset].settings;
    batch(() => {
      if (!this.change({ length, tension, density, stiffness, damping, friction, fret: 0 })) return;
      this.preset.value = preset;
      this.clock.restart();
    });
  }
}
