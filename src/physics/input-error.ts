/** Input that cannot be used. Its message is one line that names the cause, written for the person who gave it. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The words to show for anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
