import { batch, computed, signal } from '@preact/signals-core';
import { exciterOf } from '../../model/exciters/excitation.ts';
import type { CarriedMotion, Frame } from '../../model/picture/frame.ts';
import {
  DEFAULT_PRESET,
  PRESETS,
  type GuitarString,
  type Preset,
  type PresetName,
} from '../../model/settings/presets.ts';
import { resolveSettings, type SettingsInput } from '../../model/settings/resolve.ts';
import {
  lastFret,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  type Setup,
} from '../../model/settings/table.ts';
import { holdingOf } from '../../model/simulation.ts';
import { soundingString } from '../../model/sounding-string.ts';
import type { Metres } from '../../physics/units.ts';
import type { TabModel } from '../links/link.ts';
import { LinkReader } from '../links/reader.ts';
import type { LinkValues } from '../links/text.ts';
import { fretRatios } from '../mesh/state.ts';
import { Clock, type ClockState } from '../state/clock.ts';
import { attempt } from '../state/notice.ts';
import { createOptions, resetOptions, valuesOf, type Options } from '../state/options.ts';
import { Viewing } from '../state/viewing.ts';
import { fitView } from './fit-view.ts';
import { stringFromLink, stringToLink, type Kept, type StringState } from './link.ts';
import { STRING_OPTIONS } from './options.ts';
import { presetSettings, type StringRules } from './rules.ts';

/** Outside these lengths, or with a free end, a string lies on the sounding box, whatever its preset. */
const GUITAR_LENGTHS: readonly [Metres, Metres] = [0.3, 1.2];

/** A frame with the setup that it shows. */
export interface Snapshot {
  readonly frame: Frame;
  readonly setup: Setup;
}

/** The state of a tab with one string: the string, what is kept beside it, and the latest picture of it. */
export class StringLab implements TabModel {
  readonly viewing: Viewing;
  readonly clock: Clock;
  readonly rules: StringRules;
  readonly preset = signal<PresetName>(DEFAULT_PRESET);
  readonly settings = signal(PRESETS[DEFAULT_PRESET].settings);
  readonly options: Options<typeof STRING_OPTIONS> = createOptions(STRING_OPTIONS);
  readonly kept = signal<Kept | undefined>(undefined);

  readonly snapshot = signal<Snapshot | undefined>(undefined);
  /** The last snapshot in which a mode's amplitude had visibly changed. */
  readonly lastChanged = signal<Snapshot | undefined>(undefined);
  /** What the plots of the modes show: they are spared most frames while the clock runs. */
  readonly levels = computed(() => (this.clock.running.value ? this.lastChanged : this.snapshot).value);
  /** From 0, a sharp string, to 1, only the blur of its sweep. */
  readonly blur = signal(0);
  /** The motion that a take has carried over from an earlier string. */
  readonly carriedIn = signal<{ readonly take: number; readonly motion: CarriedMotion } | undefined>(
    undefined,
  );

  readonly guitarString = computed((): GuitarString | undefined => {
    const { guitarString }: Preset = PRESETS[this.preset.value];
    const { length, farEnd } = this.settings.value;
    const fits = length >= GUITAR_LENGTHS[0] && length <= GUITAR_LENGTHS[1];
    return fits && farEnd === 'fixed' ? guitarString : undefined;
  });
  /** The frets of the guitar that the string lies on, if it lies on one. */
  readonly neck = computed(() => (this.guitarString.value ? fretRatios.value : undefined));
  /** Frets matter only once one is used, so a guitar that arrives late sets nothing off. */
  private readonly frets = computed(() => (this.settings.value.fret > 0 ? this.neck.value : undefined));
  readonly setup = computed((): Setup => ({ settings: this.settings.value, frets: this.frets.value }));
  readonly string = computed(() => soundingString(this.settings.value, this.frets.value));
  readonly keptSetup = computed((): Setup | undefined => {
    const kept = this.kept.value;
    return (
      kept && {
        settings: kept.settings,
        frets: kept.settings.fret > 0 ? (kept.frets ?? fretRatios.value) : undefined,
      }
    );
  });

  constructor(viewing: Viewing, rules: StringRules) {
    this.viewing = viewing;
    this.clock = viewing.clock;
    this.rules = rules;
    // A guitar that arrives late moves the fret a little. That is no change of string: it is as if it had always been there.
    fretRatios.subscribe(() => {
      if (this.frets.peek()) this.resume(this.clock.state.peek(), this.carried);
    });
    this.neck.subscribe((neck) => {
      if (this.settings.peek().fret > lastFret(neck)) this.change({ fret: lastFret(neck) });
    });
  }

  get carried(): CarriedMotion | undefined {
    const carried = this.carriedIn.value;
    return carried?.take === this.clock.take.value ? carried.motion : undefined;
  }

  toLink(): LinkValues {
    const { clock } = this;
    return stringToLink(this.rules, {
      preset: this.preset.value,
      settings: this.settings.value,
      options: valuesOf(this.options),
      kept: this.kept.value,
      resting: clock.state.value === 'resting',
      // A link to a string that is running plucks it afresh.
      carried: clock.paused.value ? this.carried : undefined,
    });
  }

  fromLink(link: LinkReader): void {
    const state = stringFromLink(this.rules, this.options, link);
    this.restore(state);
    this.resume(state.resting ? 'resting' : 'free', state.carried);
  }

  leftOut(): string[] {
    return [];
  }

  /** What is not given is as the preset has it, at a speed and size that suit the string. */
  restore({
    preset,
    settings = presetSettings(this.rules, preset),
    options,
    kept,
  }: Pick<StringState, 'preset'> & Partial<StringState>): void {
    batch(() => {
      this.preset.value = preset;
      this.settings.value = settings;
      resetOptions(this.options, { ...fitView(settings), ...options });
      this.kept.value = kept;
    });
  }

  /**
   * A change to the start, the bridge or the far end starts the string afresh; any other carries the motion on.
   * Bad input is explained and changes nothing.
   */
  change(input: SettingsInput): boolean {
    return attempt(() => {
      const before = this.settings.peek();
      const after = resolveSettings(
        input,
        before,
        (key) => SETTINGS[key as SettingKey]?.label ?? key,
        this.neck.peek(),
      );
      const changed = SETTING_KEYS.filter(
        (key) => before[key as keyof Settings] !== after[key as keyof Settings],
      );
      if (changed.length === 0) return;
      // Any change switches a resting coil on again.
      const startsAfresh =
        holdingOf(before) !== holdingOf(after) ||
        (exciterOf(after).sustains
          ? this.clock.state.peek() === 'resting'
          : changed.some((key) => SETTINGS[key].group === 'start'));
      batch(() => {
        this.settings.value = after;
        if (startsAfresh) this.clock.restart();
      });
    });
  }

  /** A new string, plucked afresh at a speed and size that suit it. Layers and plots stay. */
  choosePreset(preset: PresetName): void {
    const settings = presetSettings(this.rules, preset);
    batch(() => {
      this.restore({
        preset,
        settings,
        options: { ...valuesOf(this.options), ...fitView(settings) },
        kept: this.kept.peek(),
      });
      this.viewing.lesson.value = undefined;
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

  /** Has the solver come to the present time anew: from the start, or from this motion. */
  private resume(state: ClockState, motion: CarriedMotion | undefined): void {
    batch(() => {
      this.clock.restart(this.clock.time.peek(), state);
      this.carriedIn.value = motion && { take: this.clock.take.peek(), motion };
    });
  }
}
