// One description of a guitar, for every tab, the command line and the library. docs/setup.md has its file.
import { InputError } from '../../physics/input-error.ts';
import { openTension } from '../../physics/setup/intonation.ts';
import { fretPlace, gapUnder, type StringOnNeck } from '../../physics/setup/neck.ts';
import { STRING_KINDS, type StringKind, type Wire } from '../../physics/string-kinds.ts';
import { midiNumber, nearestNote } from '../../physics/temperament.ts';
import type { Hertz, Metres } from '../../physics/units.ts';
import { formatNumber } from '../format.ts';
import { quote, type ChoiceField, type NumberField, type TextField } from '../schema/field.ts';
import { readValues } from '../schema/schema.ts';
import { COMMON_ROWS } from '../settings/common.ts';
import { soundingRatio, type FretRatios } from '../sounding-string.ts';

export type BodyName = 'steel' | 'classical' | 'electric';

/** One string of a guitar, in SI units. A measured density, stiffness or axial stiffness replaces what kind and gauge imply. */
export interface StringDescription extends Partial<Wire> {
  readonly pitch: Hertz;
  readonly kind: StringKind;
  readonly gauge: Metres;
  /** The length that its frets are laid out for. */
  readonly scale: Metres;
  /** The open string's gap over fret 12, and over fret 1. */
  readonly action: Metres;
  readonly nutAction: Metres;
  /** How far each end is moved from where the scale puts it. Positive lengthens the string. */
  readonly saddleSetback: Metres;
  readonly nutSetback: Metres;
}

/** A guitar and its set-up, in SI units, with its lowest string first. */
export interface GuitarDescription {
  readonly version: 1;
  readonly name: string;
  readonly body: BodyName;
  readonly frets: number;
  /** The gap at mid-span under a string that is held at fret 1 and at the neck's joint. */
  readonly relief: Metres;
  /** How far a finger pushes the string under the frets' tops. */
  readonly press: Metres;
  readonly strings: readonly StringDescription[];
}

type Typed<Values> = {
  readonly [Key in keyof Values]?: Values[Key] extends number | undefined ? number | string : Values[Key];
};

/** A description as it may be given: with numbers as typed text, and with the usual for what it leaves out. */
export type DescriptionInput = Typed<Omit<GuitarDescription, 'strings'>> & {
  readonly strings: readonly Typed<StringDescription>[];
};

export const STRING_COUNTS = { min: 4, max: 8 };
const VERSION = 1;
const MAX_NAME = 60;
const MAX_TENSION = 2000;
/** Of √(EI/T) over the length at the top fret. Past it the string is more a bar, and the formulas do not hold. */
const MAX_STIFFNESS = 0.12;

/** The fret at which the neck meets each body, and its usual action and nut action. */
const BODIES: Readonly<Record<BodyName, { joint: number; action: Metres; nutAction: Metres }>> = {
  steel: { joint: 14, action: 2.2e-3, nutAction: 0.5e-3 },
  classical: { joint: 12, action: 3.5e-3, nutAction: 0.7e-3 },
  electric: { joint: 17, action: 1.8e-3, nutAction: 0.4e-3 },
};

function length(label: string, min: Metres, max: Metres, help: string): NumberField {
  return { label, unit: 'm', min, max, help };
}

export const GUITAR_FIELDS = {
  version: { label: 'Version', unit: '', min: 1, max: VERSION, integer: true, help: 'Of the format.' },
  name: {
    label: 'Name',
    tidy(text: string): string {
      const name = text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
      if (name.length > MAX_NAME) throw new InputError(`name can have ${MAX_NAME} letters at most.`);
      return name || 'Guitar';
    },
    help: 'What it is called.',
  } satisfies TextField,
  body: {
    label: 'Body',
    choices: { steel: 'Steel-string', classical: 'Classical', electric: 'Electric' },
    help: 'It decides the sound, and the fret at which the neck is joined: 14, 12 or 17.',
  } satisfies ChoiceField<BodyName>,
  frets: { label: 'Frets', unit: '', min: 12, max: 27, integer: true, help: 'How many frets it has.' },
  relief: length(
    'Relief',
    -5e-4,
    2e-3,
    'The gap at mid-span under a string that is held at fret 1 and at the neck’s joint.',
  ),
  press: length(
    'Finger pressure',
    0,
    1.5e-3,
    'How far a finger pushes the string under the frets’ tops. At 0 it lies right on its fret.',
  ),
};

export const STRING_FIELDS = {
  pitch: {
    label: 'Pitch',
    unit: 'Hz',
    min: 20,
    max: 1000,
    notes: true,
    help: 'Of the open string: a note such as A2, or Hz.',
  },
  kind: COMMON_ROWS.kind,
  gauge: COMMON_ROWS.gauge,
  scale: length('Scale', 0.3, 1.1, 'The length that the frets are laid out for.'),
  action: length('Action', 1e-4, 0.01, 'The open string’s gap over fret 12.'),
  nutAction: length('Nut action', 2e-5, 3e-3, 'The open string’s gap over fret 1.'),
  saddleSetback: length(
    'Saddle setback',
    -0.01,
    0.03,
    'How far the saddle lies beyond the end of the scale.',
  ),
  nutSetback: length(
    'Nut setback',
    -8e-3,
    8e-3,
    'How far the nut lies behind the scale’s zero. A compensated one is negative.',
  ),
  density: COMMON_ROWS.density,
  stiffness: COMMON_ROWS.stiffness,
  axialStiffness: {
    label: 'Axial stiffness EA',
    unit: 'N',
    min: 0,
    max: 1e6,
    help: 'Resistance to stretching.',
  },
};

/** Each string as physics takes it. Measured `frets` replace the equal-tempered ones, and may be more. */
export function stringsOnNeck(guitar: GuitarDescription, frets?: FretRatios): StringOnNeck[] {
  const { relief, press, body } = guitar;
  const count = Math.max(guitar.frets + 1, frets?.length ?? 0);
  const ratios = Array.from({ length: count }, (_, fret) => soundingRatio({ fret }, frets));
  return guitar.strings.map((string) => {
    const { pitch, scale, action, nutAction, saddleSetback, nutSetback } = string;
    const implied = STRING_KINDS[string.kind].wire(string.gauge);
    const {
      density = implied.density,
      stiffness = implied.stiffness,
      axialStiffness = implied.axialStiffness,
    } = string;
    const { joint } = BODIES[body];
    return {
      pitch,
      scale,
      action,
      nutAction,
      saddleSetback,
      nutSetback,
      density,
      stiffness,
      axialStiffness,
      relief,
      press,
      joint,
      ratios,
    };
  });
}

/** @throws InputError, naming the string and the field, for what cannot be a guitar. */
export function readDescription(given: unknown): GuitarDescription {
  const { strings, ...rest } = fieldsOf(given, 'A guitar');
  if (Number(rest.version) > VERSION)
    throw new InputError(
      `This guitar has version ${Number(rest.version)}, so it was saved by a newer Monochord.`,
    );
  const read = readValues(GUITAR_FIELDS, rest, 'Besides its strings, a guitar has no field');
  const { name = 'Guitar', body = 'steel', frets = 20, relief = 0, press = 0 } = read;
  const { min, max } = STRING_COUNTS;
  if (!Array.isArray(strings) || strings.length < min || strings.length > max)
    throw new InputError(
      `strings must list ${min} to ${max} strings, lowest first${Array.isArray(strings) ? `, not ${strings.length}` : ''}.`,
    );
  const guitar: GuitarDescription = {
    version: VERSION,
    name,
    body,
    frets,
    relief,
    press,
    strings: strings.map((string, i) => about(i, string, () => readString(string, body))),
  };
  stringsOnNeck(guitar).forEach((string, i) => about(i, strings[i], () => checkPlayable(string)));
  return Object.freeze(guitar);
}

/** As MIDI numbers. */
export function openPitches({ strings }: GuitarDescription): number[] {
  return strings.map(({ pitch }) => midiNumber(pitch));
}

/** A note's name, or else Hz. */
export function writePitch(pitch: Hertz): string | Hertz {
  const { name, cents } = nearestNote(pitch);
  return Math.abs(cents) < 1e-6 ? name.replace('♯', '#').replace('♭', 'b') : pitch;
}

/** As it is saved. */
export function plainDescription(guitar: GuitarDescription): DescriptionInput {
  return {
    ...guitar,
    strings: guitar.strings.map((string) => ({ ...string, pitch: writePitch(string.pitch) })),
  };
}

export function isSameGuitar(a: GuitarDescription, b: GuitarDescription): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A field that is null counts as left out. */
function fieldsOf(given: unknown, what: string): Record<string, unknown> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError(
      `${what} must be an object with named fields, not ${Array.isArray(given) ? 'a list' : quote(given)}.`,
    );
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

function readString(given: unknown, body: BodyName): StringDescription {
  const read = readValues(STRING_FIELDS, fieldsOf(given, 'it'), 'there is no field');
  const needed = <Key extends keyof typeof read>(key: Key): NonNullable<(typeof read)[Key]> => {
    const value = read[key];
    if (value === undefined) throw new InputError(`${key} is missing.`);
    return value;
  };
  const {
    action = BODIES[body].action,
    nutAction = BODIES[body].nutAction,
    saddleSetback = 0,
    nutSetback = 0,
  } = read;
  const measured = (['density', 'stiffness', 'axialStiffness'] as const).filter((key) => key in read);
  return Object.freeze({
    pitch: needed('pitch'),
    kind: needed('kind'),
    gauge: needed('gauge'),
    scale: needed('scale'),
    action,
    nutAction,
    saddleSetback,
    nutSetback,
    ...Object.fromEntries(measured.map((key) => [key, read[key]])),
  });
}

function checkPlayable(string: StringOnNeck): void {
  const tension = openTension(string);
  const last = string.ratios.length - 1;
  if (!(Math.sqrt(string.stiffness / tension) < MAX_STIFFNESS * (string.scale - fretPlace(string, last))))
    throw new InputError(
      'at this pitch it would be too slack and stiff to be a string. Raise its pitch or scale, or take another gauge or kind.',
    );
  if (tension > MAX_TENSION)
    throw new InputError(
      `this pitch needs a tension of ${formatNumber(tension, 3)} N. Lower its pitch, gauge or scale.`,
    );
  for (let held = 0; held < last; held++) {
    const gapAt = gapUnder(string, held);
    for (let fret = held + 1; fret <= last; fret++) {
      if (gapAt(fretPlace(string, fret)) > 0) continue;
      const remedy =
        string.relief < 0 ? 'its action or the relief' : 'its action, or lower its nutAction or the relief';
      throw new InputError(
        `${held === 0 ? 'open' : `held at fret ${held}`}, it would lie under the top of fret ${fret}. Raise ${remedy}.`,
      );
    }
  }
}

/** Names the string in whatever is refused. */
function about<Result>(index: number, given: unknown, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const pitch: unknown = Reflect.get(Object(given), 'pitch');
    const note = typeof pitch === 'number' && pitch > 0 ? nearestNote(pitch).name : pitch;
    const named = typeof note === 'string' && /^\S{1,8}$/.test(note) ? ` (${note})` : '';
    throw new InputError(`String ${index + 1} from the lowest${named}: ${error.message}`);
  }
}
