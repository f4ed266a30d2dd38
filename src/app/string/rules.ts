import { exciterOf, type ExciterName } from '../../model/exciters/excitation.ts';
import { narrowed, type Field, type NumberField } from '../../model/schema/field.ts';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../model/settings/presets.ts';
import {
  belongsTo,
  bridgeOf,
  lastFret,
  SETTINGS,
  type BridgeName,
  type SettingKey,
  type Settings,
} from '../../model/settings/table.ts';
import type { FarEnd } from '../../physics/ends.ts';
import { fretRatios } from '../mesh/state.ts';

/** What a tab allows its string to be. */
export interface StringRules {
  /** The one that it opens with, among those that it offers. */
  readonly preset: PresetName;
  readonly presets: readonly PresetName[];
  readonly starts: readonly ExciterName[];
  readonly bridges: readonly BridgeName[];
  /** Without these the far end is fixed. */
  readonly ends?: readonly FarEnd[];
  /** The only settings that it has, each with its own field. Without these it has all but the knot's. */
  readonly fields?: Partial<Record<SettingKey, Field>>;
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

/** Whether a tab knows this setting at all. */
export function offers({ ends, fields }: StringRules, key: SettingKey): boolean {
  const { group } = SETTINGS[key];
  return fields ? key in fields : group === 'end' ? ends !== undefined : group !== 'knot';
}

/** Whether a tab has any use for a setting. */
export function usesSetting(rules: StringRules, key: SettingKey): boolean {
  return offers(rules, key) && belongsTo(key, rules.starts, rules.bridges);
}

/** A setting's field, with only the values that a tab allows. */
export function fieldIn({ starts, bridges, ends = ['fixed'], fields }: StringRules, key: SettingKey): Field {
  const own: Partial<Record<SettingKey, Field>> = {
    fret: FRET_FIELD,
    excite: narrowed(SETTINGS.excite, starts),
    farEnd: narrowed(SETTINGS.farEnd, ends),
    bridge: narrowed(SETTINGS.bridge, bridges),
    ...fields,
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
