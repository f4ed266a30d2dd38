// The panel's rows for a string's settings.
import { batch } from '@preact/signals-core';
import { narrowed } from '../../model/schema/field.ts';
import type { SettingGroup } from '../../model/settings/common.ts';
import { presetMaterial, type PresetName } from '../../model/settings/presets.ts';
import { PRESET_FIELD } from '../../model/settings/resolve.ts';
import {
  applies,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from '../../model/settings/table.ts';
import { gaugeFor, kindOf, type StringKind } from '../../physics/string-kinds.ts';
import { modeFrequency } from '../../physics/string.ts';
import { GRAVITY } from '../../physics/units.ts';
import { plainWireOf, wireDiameter, type Material } from '../../physics/wire.ts';
import type { Control, ValueControl } from '../panel/controls.ts';
import { display } from '../state/preferences.ts';
import type { StringLab } from './lab.ts';
import { formatPlace } from './places.ts';
import { fieldIn } from './rules.ts';

export function presetControls(lab: StringLab): Control[] {
  return [
    {
      id: 'preset',
      field: narrowed(PRESET_FIELD, lab.rules.presets),
      read: () => lab.preset.value,
      write: (name) => lab.choosePreset(name as PresetName),
    },
    {
      id: 'back-to-preset',
      label: 'Back to preset',
      run: () =>
        batch(() => {
          lab.viewing.restore({});
          lab.restore({ preset: lab.preset.peek() });
        }),
    },
  ];
}

export function settingControl(lab: StringLab, key: SettingKey): ValueControl {
  return {
    id: key,
    field: fieldIn(lab.rules, key),
    read: () => lab.settings.value[key as keyof Settings],
    write: (given) => lab.change({ [key]: given }),
    shown: () => applies(key, lab.settings.value),
    ...particulars(lab)[key],
  };
}

/** A control for each setting of a group that offers any choice. */
export function settingControls(lab: StringLab, group: SettingGroup): ValueControl[] {
  return SETTING_KEYS.filter((key) => SETTINGS[key].group === group)
    .map((key) => settingControl(lab, key))
    .filter(({ field }) => !('choices' in field) || Object.keys(field.choices).length > 1);
}

export function toMillihertz(frequency: number): string {
  return frequency.toFixed(3);
}

/** The conveniences are not stored, so they are read back from the settings that they set. */
function particulars(lab: StringLab): Partial<Record<SettingKey, Partial<ValueControl>>> {
  const wire = (): ReturnType<typeof plainWireOf> => plainWireOf(lab.settings.value);
  const wound = (): ReturnType<typeof kindOf> => kindOf(lab.settings.value);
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
    kind: {
      read: () => wound()?.kind,
      otherwise: 'None of these',
      write: (given) =>
        lab.change({
          kind: given as StringKind,
          gauge: wound()?.gauge ?? gaugeFor(given as StringKind, lab.settings.value.density),
        }),
    },
    gauge: {
      read: () => wound()?.gauge,
      write: (given) =>
        lab.change({ kind: wound()?.kind ?? 'bronze-wound', gauge: given as number | string }),
    },
    fret: { shown: () => lab.guitarString.value !== undefined || lab.settings.value.fret > 0 },
    position: { format: formatPlace },
    pickupPosition: { format: formatPlace },
  };
}
