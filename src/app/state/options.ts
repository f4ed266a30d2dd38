// A schema's values as signals. The panel, the plots' own menus and links all work from these.
import { batch, signal, type Signal } from '@preact/signals-core';
import type { Field, Value } from '../../model/schema/field.ts';
import { mapValues, type Schema, type ValuesOf } from '../../model/schema/schema.ts';

export type Option<Held = Value> = Signal<Held> & { readonly key: string; readonly field: Field };
export type Options<Table> = { readonly [Key in keyof Table]: Option<ValuesOf<Table>[Key]> };
export type AnyOptions = Readonly<Record<string, Option>>;

/** Every field must have an initial value. */
export function createOptions<Table extends Schema>(schema: Table): Options<Table> {
  return mapValues<string, Field, unknown>(schema, (field, key) =>
    Object.assign(signal(field.initial), { key, field }),
  ) as Options<Table>;
}

export function valuesOf<Table>(options: Options<Table>): ValuesOf<Table> {
  return mapValues(options as AnyOptions, ({ value }) => value) as ValuesOf<Table>;
}

/** Sets them all: to `values`, or else back to their initial ones. */
export function resetOptions(
  options: AnyOptions,
  values: Readonly<Partial<Record<string, Value>>> = {},
): void {
  batch(() => {
    for (const [key, option] of Object.entries(options))
      option.value = values[key] ?? option.field.initial ?? option.peek();
  });
}
