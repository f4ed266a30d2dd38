// The whole guitar's settings, each defined once. The panel, links, flags and validation come from here.
import { InputError } from '../../physics/input-error.ts';
import {
  checkKeys,
  quote,
  readChoiceField,
  readToggle,
  type ChoiceField,
  type ToggleField,
} from '../settings/field.ts';

export interface GuitarSettings {
  readonly stringSet: 'steel' | 'nylon';
  readonly tuning: 'standard' | 'drop-d' | 'dadgad' | 'open-g';
  readonly body: boolean;
  readonly sympathy: boolean;
  readonly polarisations: boolean;
  readonly tensionModulation: boolean;
}

type Row<Value> = ([Value] extends [string] ? ChoiceField<Value> : ToggleField) & { readonly initial: Value };

/** The open strings' notes, low string first. */
export const TUNINGS: Readonly<Record<GuitarSettings['tuning'], readonly string[]>> = {
  standard: ['E2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  'drop-d': ['D2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  dadgad: ['D2', 'A2', 'D3', 'G3', 'A3', 'D4'],
  'open-g': ['D2', 'G2', 'D3', 'G3', 'B3', 'D4'],
};

export const GUITAR_SETTINGS: { readonly [Key in keyof GuitarSettings]: Row<GuitarSettings[Key]> } = {
  stringSet: {
    label: 'Strings',
    choices: { steel: 'Steel', nylon: 'Nylon' },
    initial: 'steel',
    help: 'Light steel strings, or the nylon ones of a classical guitar.',
  },
  tuning: {
    label: 'Tuning',
    choices: { standard: 'Standard', 'drop-d': 'Drop D', dadgad: 'DADGAD', 'open-g': 'Open G' },
    initial: 'standard',
    help: 'The notes of the open strings. Each is tuned by its first partial.',
  },
  body: {
    label: 'Body',
    toggle: true,
    initial: true,
    help: 'The saddle rides on a resonating body, heard through a microphone. Off, the saddle is rigid and its force is heard.',
  },
  sympathy: {
    label: 'Sympathy',
    toggle: true,
    initial: true,
    help: 'The moving saddle sets the other strings ringing. It needs the body.',
  },
  polarisations: {
    label: 'Two polarisations',
    toggle: true,
    initial: true,
    help: 'Each string swings both into the top and along it, so a note decays twice and beats.',
  },
  tensionModulation: {
    label: 'Tension modulation',
    toggle: true,
    initial: true,
    help: 'A swinging string is stretched, so a hard pluck starts sharp and glides down.',
  },
};

export const GUITAR_KEYS = Object.keys(GUITAR_SETTINGS) as (keyof GuitarSettings)[];

export const DEFAULT_GUITAR: GuitarSettings = resolveGuitar({});

/**
 * Checks `input` and lays it over `base`, or else the defaults. A switch may also be given as "on" or "off".
 * @throws InputError for an unknown key or value.
 */
export function resolveGuitar(
  input: Readonly<Partial<Record<keyof GuitarSettings, unknown>>>,
  nameOf: (key: string) => string = (key) => key,
  base?: GuitarSettings,
): GuitarSettings {
  if (typeof input !== 'object' || input === null)
    throw new InputError(`Settings must be an object such as { tuning: 'drop-d' }, not ${quote(input)}.`);
  checkKeys(input, GUITAR_KEYS, 'The guitar has no setting');
  const values = GUITAR_KEYS.map((key) => {
    const row = GUITAR_SETTINGS[key];
    const given = input[key] ?? base?.[key] ?? row.initial;
    return [
      key,
      'choices' in row ? readChoiceField<string>(row, given, nameOf(key)) : readToggle(given, nameOf(key)),
    ];
  });
  return Object.freeze(Object.fromEntries(values) as GuitarSettings);
}
