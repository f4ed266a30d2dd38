import { InputError } from '../../physics/input-error.ts';
import { tensionForPitch } from '../../physics/string.ts';
import { GRAVITY } from '../../physics/units.ts';
import { plainWire } from '../../physics/wire.ts';
import type { FretRatios } from '../sounding-string.ts';
import { lockHolds, startsLocked } from './bridge-rows.ts';
import { checkKeys, describeRange, quote, readChoiceField, readField, type ChoiceField } from './field.ts';
import { DEFAULT_PRESET, PRESETS, type PresetName } from './presets.ts';
import { checkSolvable, hertz } from './solvable.ts';
import {
  fretField,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  type SettingValues,
} from './table.ts';

/** Any of the settings, with numbers also as typed text, over an optional preset. */
export type SettingsInput = { readonly preset?: PresetName } & {
  readonly [Key in SettingKey]?: SettingValues[Key] extends number ? number | string : SettingValues[Key];
};

/** What messages call a setting: its key, its flag or its label. */
export type Naming = (key: SettingKey | 'preset') => string;

export const PRESET_FIELD: ChoiceField<PresetName> = {
  label: 'Preset',
  help: 'A ready-made string, which other settings then change.',
  choices: Object.fromEntries(Object.entries(PRESETS).map(([name, { label }]) => [name, label])) as Record<
    PresetName,
    string
  >,
};

/**
 * Checks `input` and lays it over its preset, or else over `base`. A guitar's `frets` may allow a higher one than usual.
 * @throws InputError for an unknown key, a value out of range or a string that cannot be solved.
 */
export function resolveSettings(
  input: SettingsInput = {},
  base: Settings = PRESETS[DEFAULT_PRESET].settings,
  nameOf: Naming = (key) => key,
  frets?: FretRatios,
): Settings {
  if (typeof input !== 'object' || input === null) {
    throw new InputError(`Settings must be an object such as { preset: 'steel-a' }, not ${quote(input)}.`);
  }
  checkKeys(input, ['preset', ...SETTING_KEYS], 'There is no setting');
  const { preset } = input;
  const start =
    preset === undefined ? base : PRESETS[readChoiceField(PRESET_FIELD, preset, nameOf('preset'))].settings;
  const { pitch, mass, material, diameter, ...given } = readValues(input, nameOf, frets);
  let settings: Settings = { ...start, ...given };
  if (startsLocked(settings) && !startsLocked(start))
    settings = { ...settings, ...lockHolds(settings), ...given };

  const derive = (key: 'density' | 'stiffness' | 'tension', value: number, cause: string): void => {
    const field = SETTINGS[key];
    if (key in given) throw new InputError(`Give either ${cause} or ${nameOf(key)}: the one sets the other.`);
    if (value < field.min || value > field.max) {
      const needed = `${key} of ${Number(value.toPrecision(4))} ${field.unit}`;
      throw new InputError(`That ${cause} needs a ${needed}, but it must be from ${describeRange(field)}.`);
    }
    settings = { ...settings, [key]: value };
  };

  if (material !== undefined && diameter !== undefined) {
    const wire = plainWire(material, diameter);
    const cause = `${nameOf('material')} with ${nameOf('diameter')}`;
    derive('density', wire.density, cause);
    derive('stiffness', wire.stiffness, cause);
  } else if (material !== undefined || diameter !== undefined) {
    throw new InputError(`${nameOf('material')} and ${nameOf('diameter')} must be given together.`);
  }
  if (mass !== undefined && pitch !== undefined) {
    throw new InputError(`Give either ${nameOf('mass')} or ${nameOf('pitch')}: both set the tension.`);
  }
  if (mass !== undefined) derive('tension', mass * GRAVITY, nameOf('mass'));
  if (pitch !== undefined) {
    const tension = tensionForPitch(settings, pitch);
    if (tension < 0)
      throw new InputError(`The string is too stiff to sound as low as ${hertz(pitch)}, even when slack.`);
    derive('tension', tension, nameOf('pitch'));
  }

  checkSolvable(settings);
  return Object.freeze(settings);
}

function readValues(input: SettingsInput, nameOf: Naming, frets: FretRatios): Partial<SettingValues> {
  const values: Record<string, number | string> = {};
  for (const key of SETTING_KEYS) {
    const given = input[key];
    if (key === 'pickup' && String(given).trim().toLowerCase() === 'microphone') {
      throw new InputError(
        'A microphone with no body hears nothing: one string alone hardly moves the air. Play the whole guitar, or choose another pickup.',
      );
    }
    if (given !== undefined)
      values[key] = readField(key === 'fret' ? fretField(frets) : SETTINGS[key], given, nameOf(key));
  }
  return values;
}
