import { InputError } from '../../physics/input-error.ts';
import { checkKeys, quote, readToggle } from '../settings/field.ts';
import { GUITAR_STRINGS } from '../settings/presets.ts';
import type { GuitarEvent } from './types.ts';

/** Gives the value that was meant, or refuses it. */
type Reader = (value: unknown, key: string, lastFret: number) => number | boolean;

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

const string = number(0, GUITAR_STRINGS.length - 1, true);
const fret: Reader = (value, key, lastFret) => number(0, lastFret, true)(value, key, lastFret);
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
    delay,
  },
  fret: { string, fret, delay },
  damp: { string, hold: optional(readToggle, false), delay },
  palm: { on: readToggle, delay },
  touch: { string, harmonic: number(2, 6, true), delay },
};

/**
 * A copy of the event, with every field that its type has.
 * @throws InputError if a guitar with this many frets could not play it.
 */
export function readEvent(event: GuitarEvent, lastFret: number): Required<GuitarEvent> {
  if (!Object.hasOwn(FIELDS, event?.type))
    throw new InputError(
      `An event's type must be one of ${Object.keys(FIELDS).join(', ')}; not ${quote(event?.type)}.`,
    );
  const fields = FIELDS[event.type];
  checkKeys(event, ['type', ...Object.keys(fields)], `A ${event.type} event has no field`);
  const values = Object.entries(fields).map(([key, read]) => [
    key,
    read(Reflect.get(event, key), key, lastFret),
  ]);
  return Object.fromEntries([['type', event.type], ...values]) as Required<GuitarEvent>;
}
