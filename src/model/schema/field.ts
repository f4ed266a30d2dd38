// What a row of a settings table looks like, and how a value given for it is read.
import { InputError } from '../../physics/input-error.ts';
import { noteFrequency } from '../../physics/temperament.ts';
import { readNumber, unitsFor } from './read-number.ts';

export type Value = number | string | boolean;

interface FieldBase<Held extends Value> {
  /** The value that it has until another is given. */
  readonly initial?: Held;
  /** Plain words first, the symbol second. */
  readonly label: string;
  readonly help: string;
}

export interface NumberField extends FieldBase<number> {
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly integer?: boolean;
  /** Whether a note name such as A2 stands for its frequency. */
  readonly notes?: boolean;
  /** The part of the range that the slider spans. A logarithmic one ends in 0 where 0 is allowed. */
  readonly slider?: { readonly min: number; readonly max: number; readonly log?: boolean };
}

export interface ChoiceField<Choice extends string = string> extends FieldBase<NoInfer<Choice>> {
  /** Each value with the words shown for it. */
  readonly choices: Readonly<Record<Choice, string>>;
}

export interface ToggleField extends FieldBase<boolean> {
  readonly toggle: true;
}

export interface TextField extends FieldBase<string> {
  /** Gives text in its usual form, or refuses it with an InputError. */
  readonly tidy: (text: string, name?: string) => string;
}

export type Field = NumberField | ChoiceField | ToggleField | TextField;

/** The field that describes a value of this type. */
export type FieldFor<Held> = [Held] extends [string]
  ? string extends Held
    ? TextField
    : ChoiceField<Held>
  : [Held] extends [boolean]
    ? ToggleField
    : NumberField;

const SWITCH_WORDS: Readonly<Record<string, boolean>> = {
  on: true,
  true: true,
  1: true,
  off: false,
  false: false,
  0: false,
};

export function toggle(label: string, initial: boolean, help: string): ToggleField {
  return { label, help, initial, toggle: true };
}

/** A number within the field's range, given as a number or as typed text. `name` is what messages call it. */
export function readNumberField(field: NumberField, given: unknown, name: string): number {
  let value = typeof given === 'number' ? given : NaN;
  if (typeof given === 'string') {
    const note = field.notes ? noteFrequency(given.trim()) : NaN;
    value = Number.isNaN(note) ? readNumber(given, field.unit, name) : note;
  }
  if (Number.isNaN(value)) {
    const wanted = `a number${field.unit && ` in ${field.unit}`}${field.notes ? ' or a note such as A2' : ''}`;
    const units = unitsFor(field.unit);
    const advice = field.unit && units.length > 1 ? ` These units work: ${units.join(', ')}.` : '';
    throw new InputError(`${name} must be ${wanted}, not ${quote(given)}.${advice}`);
  }
  if (value < field.min || value > field.max) {
    throw new InputError(`${name} must be from ${describeRange(field)}, not ${String(given).trim()}.`);
  }
  if (field.integer && !Number.isInteger(value)) {
    throw new InputError(`${name} must be a whole number, not ${value}.`);
  }
  return value;
}

/** One of the field's choices, in any case. */
export function readChoiceField<Choice extends string>(
  field: ChoiceField<Choice>,
  given: unknown,
  name: string,
): Choice {
  const choices = Object.keys(field.choices) as Choice[];
  const choice = choices.find((each) => typeof given === 'string' && each === given.trim().toLowerCase());
  if (choice === undefined) {
    throw new InputError(
      `${name} must be ${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}; not ${quote(given)}.`,
    );
  }
  return choice;
}

/** A switch, given as a boolean, or as text the way a flag or a link has it. */
export function readToggle(given: unknown, name: string): boolean {
  if (typeof given === 'boolean') return given;
  const word = typeof given === 'string' ? given.trim().toLowerCase() : '';
  if (Object.hasOwn(SWITCH_WORDS, word)) return SWITCH_WORDS[word];
  throw new InputError(
    `${name} must be one of on, off${typeof given === 'string' ? '' : ', true, false'}; not ${quote(given)}.`,
  );
}

/** Refuses a mistyped key, which would be ignored without a word. `lack` is how the message starts. */
export function checkKeys(given: object, known: readonly string[], lack: string): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new InputError(`${lack} ${quote(unknown)}. There are: ${known.join(', ')}.`);
}

/** The field with only these of its choices, in this order. */
export function narrowed<Choice extends string>(
  field: ChoiceField<Choice>,
  allowed: readonly Choice[],
): ChoiceField<Choice> {
  return {
    ...field,
    choices: Object.fromEntries(allowed.map((choice) => [choice, field.choices[choice]])) as Record<
      Choice,
      string
    >,
  };
}

export function readField(field: Field, given: unknown, name: string): Value {
  if ('toggle' in field) return readToggle(given, name);
  if ('tidy' in field) return field.tidy(String(given), name);
  return 'choices' in field ? readChoiceField(field, given, name) : readNumberField(field, given, name);
}

/** What a field allows, such as "0.05 to 10 m" or "tuned, textbook". */
export function describeRange(field: Field): string {
  if ('toggle' in field) return 'on, off';
  if ('tidy' in field)
    return 'choices' in field ? `${Object.keys(field.choices as object).join(', ')}, or text` : 'text';
  return 'choices' in field
    ? Object.keys(field.choices).join(', ')
    : `${field.min} to ${field.max} ${field.unit}`.trim();
}

/** Keeps a message on one line whatever was typed. */
export function quote(given: unknown): string {
  return typeof given === 'string' ? JSON.stringify(given) : String(given);
}
