// What the panel can show, made from the tables of settings and options.
import { narrowed, type Field, type ToggleField } from '../../model/settings/field.ts';
import { presetMaterial, type PresetName } from '../../model/settings/presets.ts';
import { PRESET_FIELD } from '../../model/settings/resolve.ts';
import {
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRole,
  type Settings,
} from '../../model/settings/table.ts';
import { modeFrequency } from '../../physics/string.ts';
import { GRAVITY } from '../../physics/units.ts';
import { plainWireOf, wireDiameter, type Material } from '../../physics/wire.ts';
import { toggleKept } from '../state/actions.ts';
import { fieldIn, freshState, type Lab } from '../state/lab.ts';
import { attempt } from '../state/notice.ts';
import { readOption, type Option, type OptionValue, type TextField } from '../state/options.ts';
import { formatPlace } from '../state/places.ts';
import { display } from '../state/preferences.ts';

export interface ValueControl {
  readonly field: Field | ToggleField | TextField;
  /** Undefined where the state has no such value; a menu then shows `otherwise`. */
  readonly read: () => OptionValue | undefined;
  /** Takes a value or typed text, and explains itself if it cannot. */
  readonly write: (given: OptionValue) => void;
  readonly otherwise?: string;
  readonly format?: (value: number) => string;
  readonly shown?: () => boolean;
}

export interface ActionControl {
  readonly label: string;
  readonly run: () => void;
  readonly shown?: () => boolean;
}

export type Control = ValueControl | ActionControl;

export interface Section {
  /** Without one, its controls stand at the top of the panel. */
  readonly title?: string;
  readonly open?: boolean;
  readonly controls: readonly Control[];
}

export function optionControl(
  option: Option,
  more: Pick<ValueControl, 'shown' | 'format'> = {},
): ValueControl {
  const { row } = option;
  return {
    field: row,
    read: () => option.value,
    write: (given) => attempt(() => (option.value = readOption(row, given, row.label))),
    ...more,
  };
}

export function presetControls(lab: Lab): Control[] {
  return [
    {
      field: narrowed(PRESET_FIELD, lab.rules.presets),
      read: () => lab.preset.value,
      write: (name) => lab.choosePreset(name as PresetName),
    },
    { label: 'Back to preset', run: () => lab.restore(freshState(lab.rules, lab.preset.peek())) },
  ];
}

export function keepControls(lab: Lab): Control[] {
  return [
    { label: 'Keep for comparison', run: () => toggleKept(lab), shown: () => !lab.kept.value },
    { label: 'Forget the comparison', run: () => toggleKept(lab), shown: () => lab.kept.value !== undefined },
  ];
}

export function settingControl(lab: Lab, key: SettingKey): ValueControl {
  return {
    field: fieldIn(lab.rules, key),
    read: () => lab.settings.value[key as keyof Settings],
    write: (given) => lab.change({ [key]: given }),
    shown: () => SETTINGS[key].applies?.(lab.settings.value) ?? true,
    ...particulars(lab)[key],
  };
}

/** A control for each setting of a group that offers any choice. */
export function settingControls(lab: Lab, group: SettingRole['group']): ValueControl[] {
  return SETTING_KEYS.filter((key) => SETTINGS[key].group === group)
    .map((key) => settingControl(lab, key))
    .filter(({ field }) => !('choices' in field) || Object.keys(field.choices).length > 1);
}

export function toMillihertz(frequency: number): string {
  return frequency.toFixed(3);
}

/** The conveniences are not stored, so they are read back from the settings that they set. */
function particulars(lab: Lab): Partial<Record<SettingKey, Partial<ValueControl>>> {
  const wire = (): ReturnType<typeof plainWireOf> => plainWireOf(lab.settings.value);
  return {
    pitch: { read: () => modeFrequency(lab.settings.value, 1), shown: () => !display.hideTheory.value },
    mass: { read: () => lab.settings.value.tension / GRAVITY },
    driveFrequency: { format: toMillihertz },
    material: {
      read: () => wire()?.material,
      otherwise: 'Wound or other',
      write(given) {
        const material = given as Material;
        lab.change({
          material,
          diameter: wire()?.diameter ?? wireDiameter(material, lab.settings.value.density),
        });
      },
    },
    diameter: {
      read: () => wire()?.diameter,
      write: (given) =>
        lab.change({
          material: wire()?.material ?? presetMaterial(lab.preset.peek()),
          diameter: given as number | string,
        }),
    },
    fret: { shown: () => lab.guitarString.value !== undefined || lab.settings.value.fret > 0 },
    position: { format: formatPlace },
    pickupPosition: { format: formatPlace },
  };
}
