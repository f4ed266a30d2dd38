// The whole guitar's settings, each defined once. The panel, links, flags and validation come from here.
import { initialValues, readValues, type Naming, type SchemaOf } from '../schema/schema.ts';

/** The guitar's strings and tuning, and four switches that each add one effect. */
export interface GuitarSettings {
  readonly stringSet: 'steel' | 'nylon';
  readonly tuning: 'standard' | 'drop-d' | 'dadgad' | 'open-g';
  readonly body: boolean;
  readonly sympathy: boolean;
  readonly polarisations: boolean;
  readonly tensionModulation: boolean;
}

/**
 * The open strings' notes, low string first.
 * @example
 * TUNINGS['drop-d'][0]; // 'D2'
 */
export const TUNINGS: Readonly<Record<GuitarSettings['tuning'], readonly string[]>> = {
  standard: ['E2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  'drop-d': ['D2', 'A2', 'D3', 'G3', 'B3', 'E4'],
  dadgad: ['D2', 'A2', 'D3', 'G3', 'A3', 'D4'],
  'open-g': ['D2', 'G2', 'D3', 'G3', 'B3', 'D4'],
};

/**
 * The choices, label and help of each of the whole guitar's settings, by its key.
 * @example
 * Object.keys(GUITAR_SETTINGS.stringSet.choices); // ['steel', 'nylon']
 */
export const GUITAR_SETTINGS: SchemaOf<GuitarSettings> = {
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

export const DEFAULT_GUITAR: GuitarSettings = Object.freeze(initialValues(GUITAR_SETTINGS));

/**
 * Checks `input` and lays it over `base`.
 * @throws InputError for an unknown key or value.
 */
export function resolveGuitar(
  input: unknown,
  base: GuitarSettings = DEFAULT_GUITAR,
  nameOf?: Naming,
): GuitarSettings {
  return Object.freeze({
    ...base,
    ...readValues(GUITAR_SETTINGS, input, 'The guitar has no setting', nameOf),
  });
}
