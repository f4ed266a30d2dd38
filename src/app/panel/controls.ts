// What the panel can show, made from the tables of settings and options.
import { readField, type Field, type Value } from '../../model/schema/field.ts';
import { attempt } from '../state/notice.ts';
import type { Option } from '../state/options.ts';

export interface ValueControl {
  /** What code and tests know it by: for a setting or an option, its key. */
  readonly id: string;
  readonly field: Field;
  /** Undefined where the state has no such value; a menu then shows `otherwise`. */
  readonly read: () => Value | undefined;
  /** Takes a value or typed text, and explains itself if it cannot. */
  readonly write: (given: Value) => void;
  readonly otherwise?: string;
  readonly format?: (value: number) => string;
  readonly shown?: () => boolean;
}

export interface ActionControl {
  readonly id: string;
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
  const { field } = option;
  return {
    id: option.key,
    field,
    read: () => option.value,
    write: (given) => attempt(() => (option.value = readField(field, given, field.label))),
    ...more,
  };
}
