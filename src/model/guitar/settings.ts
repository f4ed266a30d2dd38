// The whole guitar's settings, each defined once. The panel, links, flags and validation come from here.
import { InputError } from '../../physics/input-error.ts';
import { quote, toggle } from '../schema/field.ts';
import {
  initialValues,
  mapValues,
  readValues,
  type Naming,
  type Schema,
  type ValuesOf,
} from '../schema/schema.ts';
import type { DescriptionInput, GuitarDescription } from './description.ts';
import { GUITARS, readGuitar, type GuitarName } from './guitars.ts';
import { restring, retune, stringSetOf, tuningOf, type StringSet } from './restring.ts';

/** Which guitar it is. The last two change the first, and only where they are given. */
export const INSTRUMENT_SETTINGS = {
  guitar: {
    label: 'Guitar',
    choices: mapValues(GUITARS, ({ name }) => name),
    initial: 'steel',
    help: 'A built-in guitar, or a description of your own: in the library an object, on the command line a JSON file.',
  },
  stringSet: {
    label: 'Strings',
    choices: { steel: 'Steel', nylon: 'Nylon' },
    help: 'Restrings it with light steel strings or with nylon ones, and moves the saddle and nut to suit.',
  },
  tuning: {
    label: 'Tuning',
    choices: { standard: 'Standard', 'drop-d': 'Drop D', dadgad: 'DADGAD', 'open-g': 'Open G' },
    tidy: (text: string): string => text.trim(),
    help: 'Retunes it, by name or to notes from the low string up, such as "C G D G B D".',
  },
} satisfies Schema;

/** How it is played and heard. */
export const PLAYING_SETTINGS = {
  capo: {
    label: 'Capo',
    unit: '',
    min: 0,
    max: 11,
    integer: true,
    initial: 0,
    help: 'Holds all the strings at this fret, from which the others are then counted.',
  },
  stringAge: {
    label: 'String age',
    choices: { new: 'New', old: 'Old' },
    initial: 'new',
    help: 'Dirt in old strings takes their treble sooner.',
  },
  pluckWith: {
    label: 'Pluck with',
    choices: { usual: 'The usual', pick: 'A pick', nail: 'A nail', fingertip: 'A fingertip' },
    initial: 'usual',
    help: 'A wider one sounds rounder. The usual is a nail on nylon, a fingertip on a bass and else a pick.',
  },
  room: toggle('Room', true, 'A little of a small room.'),
  seed: {
    label: 'Seed',
    unit: '',
    min: 0,
    max: 1e9,
    integer: true,
    initial: 1,
    help: 'No two strokes are quite alike, but the same seed gives the same ones again. With 0 they are all exact.',
  },
  selector: {
    label: 'Pickups',
    choices: {
      neck: 'Neck',
      'neck-middle': 'Neck and middle',
      middle: 'Middle',
      'middle-bridge': 'Middle and bridge',
      bridge: 'Bridge',
      'neck-bridge': 'Neck and bridge',
    },
    initial: 'neck-bridge',
    help: 'On an electric guitar, the pickups that are on.',
  },
  coils: {
    label: 'Coils',
    choices: { single: 'Single', humbucker: 'Humbucker' },
    initial: 'single',
    help: 'A humbucker senses more of the string and resonates lower, so it is louder and darker.',
  },
  tone: {
    label: 'Tone',
    unit: '',
    min: 0,
    max: 1,
    initial: 1,
    help: 'An electric guitar’s tone control. 1 is fully open.',
  },
  drive: {
    label: 'Drive',
    unit: '',
    min: 0,
    max: 1,
    initial: 0,
    help: 'How hard the amplifier is driven. 0 is clean.',
  },
  direct: toggle(
    'Direct signal',
    false,
    'An electric guitar’s own signal, with no amplifier, cabinet or room.',
  ),
  body: toggle(
    'Body',
    true,
    'The saddle rides on a resonating body, heard through microphones. Off, the saddle is rigid and its force is heard.',
  ),
  sympathy: toggle('Sympathy', true, 'The moving saddle sets the other strings ringing. It needs the body.'),
  polarisations: toggle(
    'Two polarisations',
    true,
    'Each string swings both into the top and along it, so a note decays twice and beats.',
  ),
  tensionModulation: toggle(
    'Tension modulation',
    true,
    'A swinging string is stretched, so a hard pluck starts sharp and glides down.',
  ),
} satisfies Schema;

/**
 * The choices, label and help of each of the whole guitar's settings, by its key.
 * @example
 * Object.keys(GUITAR_SETTINGS.stringSet.choices); // ['steel', 'nylon']
 */
export const GUITAR_SETTINGS = { ...INSTRUMENT_SETTINGS, ...PLAYING_SETTINGS };

export type Playing = Readonly<ValuesOf<typeof PLAYING_SETTINGS>>;

/** A guitar, and how it is played and heard. */
export interface GuitarSettings extends Playing {
  /** As it has been restrung and retuned. */
  readonly guitar: GuitarDescription;
  /** The set that it is strung with, if it is one of these. */
  readonly stringSet?: StringSet;
  /** Its tuning's name, or else its notes. */
  readonly tuning: string;
}

/** Any of the guitar's settings, with numbers also as typed text. */
export type GuitarInput = {
  readonly [Key in keyof GuitarSettings]?: Key extends 'guitar'
    ? GuitarName | DescriptionInput
    : GuitarSettings[Key] extends number
      ? number | string
      : GuitarSettings[Key];
};

export function playingOf(settings: GuitarSettings): Playing {
  return mapValues(PLAYING_SETTINGS, (_, key) => settings[key]) as Playing;
}

export function settingsFor(guitar: GuitarDescription, playing: Playing): GuitarSettings {
  return Object.freeze({ ...playing, guitar, stringSet: stringSetOf(guitar), tuning: tuningOf(guitar) });
}

export const DEFAULT_GUITAR: GuitarSettings = settingsFor(GUITARS.steel, initialValues(PLAYING_SETTINGS));

/**
 * Checks `input` and lays it over `base`.
 * @throws InputError for an unknown key or value.
 */
export function resolveGuitar(
  input: unknown,
  base: GuitarSettings = DEFAULT_GUITAR,
  nameOf: Naming = (key) => key,
): GuitarSettings {
  if (typeof input !== 'object' || input === null)
    throw new InputError(`Settings must be an object, not ${quote(input)}.`);
  const { guitar: given, ...rest } = input as GuitarInput;
  const { stringSet, tuning, ...playing } = readValues(
    GUITAR_SETTINGS,
    rest,
    'The guitar has no setting',
    nameOf,
  );
  let guitar = given === undefined ? base.guitar : readGuitar(given);
  if (stringSet) guitar = restring(guitar, stringSet, nameOf('stringSet'));
  if (tuning !== undefined) guitar = retune(guitar, tuning, nameOf('tuning'));
  return settingsFor(guitar, { ...base, ...playing });
}

/** All the settings that a guitar's stencils depend on, as text. */
export function buildKey({ guitar, capo, stringAge }: GuitarSettings): string {
  return JSON.stringify([guitar, capo, stringAge]);
}
