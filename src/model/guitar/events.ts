import type { GuitarDesign } from '../../physics/guitar/design.ts';
import { InputError } from '../../physics/input-error.ts';
import { checkKeys, quote, readToggle } from '../schema/field.ts';

import { DEFAULT_STROKE } from './chord.ts';
import { packCues, type Cues } from './cues.ts';
import type { GuitarEvent } from './types.ts';

/** In semitones. */
export const BEND_RANGE = { min: -12, max: 4 };
export const HIGHEST_HARMONIC = 8;

/** What there is to play on. */
export interface Neck {
  readonly strings: number;
  /** Counted from the capo. */
  readonly lastFret: number;
}

export function neckOf({ strings }: GuitarDesign): Neck {
  return { strings: strings.length, lastFret: strings[0].frets.length - 1 };
}

/** Gives the value that was meant, or refuses it. */
type Reader = (value: unknown, key: string, neck: Neck) => number | boolean;

function number(min: number, max: number, whole = false): Reader {
  return (value, key) => {
    if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value)))
      return value;
    throw new InputError(
      `${key} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${quote(value)}.`,
    );
  };
}

function optional(read: Reader, usual: number | boolean): Reader {
  return (value, ...rest) => read(value ?? usual, ...rest);
}

const string: Reader = (value, key, neck) => number(0, neck.strings - 1, true)(value, key, neck);
const fret: Reader = (value, key, neck) => number(0, neck.lastFret, true)(value, key, neck);
const strength = optional(number(0, 1), DEFAULT_STROKE.strength);
const time = optional(number(0, 10), 0.1);
const delay = optional(number(0, 3600), 0);
const direction: Reader = (value, key) => {
  if (value === 1 || value === -1) return value;
  throw new InputError(`${key} must be 1 or -1, not ${quote(value)}.`);
};

const FIELDS: Readonly<Record<GuitarEvent['type'], Readonly<Record<string, Reader>>>> = {
  pluck: {
    string,
    fret,
    strength: number(0, 1),
    position: number(0, 1),
    direction: optional(direction, 1),
    palm: optional(readToggle, false),
    delay,
  },
  dead: {
    string,
    strength,
    position: optional(number(0, 1), DEFAULT_STROKE.position),
    direction: optional(direction, 1),
    delay,
  },
  hammer: { string, fret, strength, delay },
  pull: { string, fret, strength, delay },
  fret: { string, fret, delay },
  slide: { string, fret, time, delay },
  bend: { string, semitones: number(BEND_RANGE.min, BEND_RANGE.max), time, delay },
  vibrato: { string, depth: optional(number(0, 2), 0.4), rate: optional(number(0.5, 12), 5.5), delay },
  lift: { string, delay },
  damp: { string, hold: optional(readToggle, false), delay },
  palm: { on: readToggle, delay },
  touch: { string, harmonic: number(2, HIGHEST_HARMONIC, true), delay },
};

/** @throws InputError if a guitar with this neck could not play one of them. */
export function cuesOf(events: readonly GuitarEvent[], neck: Neck): Cues {
  return packCues(events.map((event) => readEvent(event, neck)));
}

/**
 * A copy of the event, with every field that its type has.
 * @throws InputError if a guitar with this neck could not play it.
 */
function readEvent(event: GuitarEvent, neck: Neck): Required<GuitarEvent> {
  if (!Object.hasOwn(FIELDS, event?.type))
    throw new InputError(
      `An event's type must be one of ${Object.keys(FIELDS).join(', ')}; not ${quote(event?.type)}.`,
    );
  const fields = FIELDS[event.type];
  checkKeys(event, ['type', ...Object.keys(fields)], `A ${event.type} event has no field`);
  const values = Object.entries(fields).map(([key, read]) => [key, read(Reflect.get(event, key), key, neck)]);
  return Object.fromEntries([['type', event.type], ...values]) as Required<GuitarEvent>;
}
