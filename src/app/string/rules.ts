import { exciterOf, type ExciterName } from '../../model/exciters/excitation.ts';
import { narrowed, type Field, type NumberField } from '../../model/schema/field.ts';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../model/settings/presets.ts';
import {
  bridgeOf,
  lastFret,
  SETTINGS,
  type BridgeName,
  type SettingKey,
  type Settings,
} from '../../model/settings/table.ts';
import { fretRatios } from '../mesh/state.ts';

/** What a tab allows its string to be. */
export interface StringRules {
  /** The one that it opens with, among those that it offers. */
  readonly preset: PresetName;
  readonly presets: readonly PresetName[];
  readonly starts: readonly ExciterName[];
  readonly bridges: readonly BridgeName[];
  /** Fits a preset to this tab's experiment. */
  readonly adapt?: (preset: Settings) => Settings;
}

/** Its range follows the guitar that is shown. */
const FRET_FIELD: NumberField = {
  ...SETTINGS.fret,
  get max(): number {
    return lastFret(fretRatios.value);
  },
};

/** A setting's field, with only the values that a tab allows. */
export function fieldIn({ starts, bridges }: StringRules, key: SettingKey): Field {
  const own: Partial<Record<SettingKey, Field>> = {
    fret: FRET_FIELD,
    excite: narrowed(SETTINGS.excite, starts),
    bridge: narrowed(SETTINGS.bridge, bridges),
  };
  return own[key] ?? SETTINGS[key];
}

export function presetSettings({ adapt }: StringRules, preset: PresetName): Settings {
  return adapt?.(PRESETS[preset].settings) ?? PRESETS[preset].settings;
}

/** Those that are left to ring by themselves. */
export const PLAIN_PRESETS = PRESET_NAMES.filter((name) => {
  const { settings } = PRESETS[name];
  return !exciterOf(settings).sustains && !bridgeOf(settings).mixesModes;
});

/** Of those, the ones that are a string of their own, and not a way of starting one. */
export const STRING_PRESETS = PLAIN_PRESETS.filter((name) => name !== 'node-pluck' && name !== 'pure-mode');
