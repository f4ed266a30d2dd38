import type { ExciterName } from '../../model/exciters/excitation.ts';
import { narrowed, type Field, type NumberField } from '../../model/schema/field.ts';
import { PRESETS, type PresetName } from '../../model/settings/presets.ts';
import {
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
