const BRAND = Symbol.for('monochord.InputError');

/**
 * Input that cannot be used. Its message is one line that names the cause, written for the person who gave it.
 * @example
 * const refusal = await measureFile('missing.wav').catch((error) => error);
 * refusal instanceof InputError; // true
 */
export class InputError extends Error {
  override readonly name = 'InputError';

  get [BRAND](): true {
    return true;
  }

  /** `monochord` and `monochord/node` are built apart, so each has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): value is InputError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** The words to show for anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
