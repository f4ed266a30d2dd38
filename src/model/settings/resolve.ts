import { InputError } from '../../physics/input-error.ts';
import { BAND_LIMIT } from '../../physics/solver/accuracy.ts';
import { STRING_KINDS } from '../../physics/string-kinds.ts';
import { tensionForPitch } from '../../physics/string.ts';
import { GRAVITY } from '../../physics/units.ts';
import { lighterString } from '../../physics/waves/rope.ts';
import { plainWire } from '../../physics/wire.ts';
import { exciterOf, leadingMode } from '../exciters/excitation.ts';
import { describeRange, type ChoiceField } from '../schema/field.ts';
import { mapValues, readValues, type Naming } from '../schema/schema.ts';
import { solvedString } from '../simulation.ts';
import type { FretRatios } from '../sounding-string.ts';
import { MAX_PITCH } from './common.ts';
import { hertz, refuseAbove, refuseEndsAndKnots } from './limits.ts';
import { DEFAULT_PRESET, PRESETS, type PresetName } from './presets.ts';
import { bridgeOf, lastFret, SETTINGS, type SettingKey, type Settings, type SettingValues } from './table.ts';

/** Any of the settings, with numbers and lists of them also as typed text, over an optional preset. */
export type SettingsInput = { readonly preset?: PresetName } & {
  readonly [Key in SettingKey]?: SettingValues[Key] extends number
    ? number | string
    : string extends SettingValues[Key]
      ? string | ArrayLike<number>
      : SettingValues[Key];
};

export const PRESET_FIELD: ChoiceField<PresetName> = {
  label: 'Preset',
  help: 'A ready-made string, which other settings then change.',
  choices: mapValues(PRESETS, ({ label }) => label),
};

/**
 * Checks `input` and lays it over its preset, or else over `base`. A guitar's `frets` may allow a higher one than usual.
 * @throws InputError for an unknown key, a value out of range or a string that cannot be solved.
 * @example
 * resolveSettings({ preset: 'steel-a', length: '25.5 in', pitch: 'G2' }).tension; // 105.7
 */
export function resolveSettings(
  input: SettingsInput = {},
  base: Settings = PRESETS[DEFAULT_PRESET].settings,
  nameOf: Naming = (key) => key,
  frets?: FretRatios,
): Settings {
  if (String(input?.pickup).trim().toLowerCase() === 'microphone') {
    throw new InputError(
      'A microphone with no body hears nothing: one string alone hardly moves the air. Play the whole guitar, or choose another pickup.',
    );
  }
  const schema = { preset: PRESET_FIELD, ...SETTINGS, fret: { ...SETTINGS.fret, max: lastFret(frets) } };
  const { preset, pitch, mass, material, diameter, kind, gauge, ...given } = readValues(
    schema,
    input,
    'There is no setting',
    nameOf,
  );
  const start = preset === undefined ? base : PRESETS[preset].settings;
  let settings: Settings = { ...start, ...given };
  settings = { ...settings, ...bridgeOf(settings).suit?.(settings, start), ...given };

  const derive = (key: 'density' | 'stiffness' | 'tension', value: number, cause: string): void => {
    const field = SETTINGS[key];
    if (key in given) throw new InputError(`Give either ${cause} or ${nameOf(key)}: the one sets the other.`);
    if (value < field.min || value > field.max) {
      const needed = `${key} of ${Number(value.toPrecision(4))} ${field.unit}`;
      throw new InputError(`That ${cause} needs a ${needed}, but it must be from ${describeRange(field)}.`);
    }
    settings = { ...settings, [key]: value };
  };

  const deriveWire = <Stuff>(
    [stuffKey, stuff]: [string, Stuff | undefined],
    [sizeKey, size]: [string, number | undefined],
    wireOf: (stuff: Stuff, size: number) => Pick<Settings, 'density' | 'stiffness'>,
  ): void => {
    if (stuff === undefined && size === undefined) return;
    if (stuff === undefined || size === undefined)
      throw new InputError(`${nameOf(stuffKey)} and ${nameOf(sizeKey)} must be given together.`);
    for (const key of ['density', 'stiffness'] as const)
      derive(key, wireOf(stuff, size)[key], `${nameOf(stuffKey)} with ${nameOf(sizeKey)}`);
  };

  if (material !== undefined && kind !== undefined)
    throw new InputError(`Give either ${nameOf('material')} or ${nameOf('kind')}: both set the density.`);
  deriveWire(['material', material], ['diameter', diameter], plainWire);
  deriveWire(['kind', kind], ['gauge', gauge], (each, size) => STRING_KINDS[each].wire(size));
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

/** @throws InputError if no solver can follow this string. */
function checkSolvable(settings: Settings): void {
  const string = solvedString(settings);
  const [exciter, bridge] = [exciterOf(settings), bridgeOf(settings)];
  refuseEndsAndKnots(settings, bridge);
  refuseAbove(
    lighterString(string, settings),
    1,
    MAX_PITCH,
    'Make the string longer, heavier, slacker or less stiff.',
  );
  refuseAbove(string, leadingMode(settings), BAND_LIMIT, 'Choose a lower mode.');
  if (((exciter.drive ?? exciter.movesEnd) && bridge.mixesModes) || (exciter.interaction && bridge.modal)) {
    const what = exciter.words.handle.toLowerCase();
    throw new InputError(
      `A ${what} cannot drive a string on a ${bridge.words.name} bridge. Use the rigid one.`,
    );
  }
  bridge.check?.({ settings });
}
