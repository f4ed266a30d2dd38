// One table of fields gives a set of values their types, defaults, checks, panel rows, flags, link keys and docs.
import { InputError } from '../../physics/input-error.ts';
import {
  checkKeys,
  quote,
  readField,
  type Field,
  type FieldFor,
  type TextField,
  type ToggleField,
} from './field.ts';

export type Schema = Readonly<Record<string, Field>>;

type ValueOf<Row> = Row extends TextField
  ? string
  : Row extends { choices: infer Choices }
    ? keyof Choices
    : Row extends ToggleField
      ? boolean
      : number;

export type ValuesOf<Table> = { -readonly [Key in keyof Table]: ValueOf<Table[Key]> };
export type SchemaOf<Values> = { readonly [Key in keyof Values]: FieldFor<Values[Key]> };

/** One type with the members of all of a table's. */
export type AllOf<Table> = { [Key in keyof Table]: (each: Table[Key]) => void }[keyof Table] extends (
  all: infer All,
) => void
  ? All
  : never;

export function mapValues<Key extends string, From, To>(
  table: Readonly<Record<Key, From>>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(table).map(([key, value]) => [key, convert(value, key as Key)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

/** The values of those fields that have an initial one. */
export function initialValues<Table extends Schema>(schema: Table): ValuesOf<Table> {
  const entries = Object.entries(schema).flatMap(([key, { initial }]) =>
    initial === undefined ? [] : [[key, initial]],
  );
  return Object.fromEntries(entries) as ValuesOf<Table>;
}

/** What messages call a value: its key, its flag or its label. */
export type Naming = (key: string) => string;

/**
 * The values that `input` gives, each read by its field. `lack` starts the message for a key that the schema does not have.
 * @throws InputError for such a key, or a bad value.
 */
export function readValues<Table extends Schema>(
  schema: Table,
  input: unknown,
  lack: string,
  nameOf: Naming = (key) => key,
): Partial<ValuesOf<Table>> {
  if (typeof input !== 'object' || input === null)
    throw new InputError(`Settings must be an object, not ${quote(input)}.`);
  checkKeys(input, Object.keys(schema), lack);
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, readField(schema[key], value, nameOf(key))]),
  ) as Partial<ValuesOf<Table>>;
}
