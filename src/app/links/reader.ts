import { readField, type Field, type Value } from '../../model/schema/field.ts';
import { InputError } from '../../physics/input-error.ts';
import type { AnyOptions } from '../state/options.ts';

/** Hands out a link's values, crossing each off, and gathers what is wrong with them. */
export class LinkReader {
  readonly problems: string[] = [];
  private readonly pairs: URLSearchParams;
  /** Whether Share wrote it, so that a switch which it lacks is off. */
  private readonly isWhole: boolean;

  /** Whether it only takes a tab back to how it was left, so that what the tabs share stays as it is now. */
  isResumed = false;

  constructor(pairs: URLSearchParams, isWhole: boolean) {
    this.pairs = pairs;
    this.isWhole = isWhole;
  }

  has(key: string): boolean {
    return this.pairs.has(key);
  }

  /** Undefined if the key is absent, or its value bad. */
  take<Held>(key: string, read: (given: string, key: string) => Held): Held | undefined {
    const given = this.pairs.get(key);
    this.pairs.delete(key);
    return given === null ? undefined : this.attempt(() => read(given, key));
  }

  takeField(key: string, field: Field): Value | undefined {
    if (this.isWhole && 'toggle' in field && !this.pairs.has(key)) return false;
    return this.take(key, (given) => readField(field, given, key));
  }

  /** The values that it has for these options. */
  takeOptions(options: AnyOptions): Record<string, Value> {
    const entries = Object.entries(options).map(([key, { field }]) => [key, this.takeField(key, field)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Record<string, Value>;
  }

  attempt<Held>(read: () => Held): Held | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(error.message);
      return undefined;
    }
  }

  untaken(): string[] {
    return [...this.pairs.keys()];
  }
}
