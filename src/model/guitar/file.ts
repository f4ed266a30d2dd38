// A guitar's description as a JSON file.
import { InputError, messageOf } from '../../physics/input-error.ts';
import { plainDescription, readDescription, type GuitarDescription } from './description.ts';

/** A hundred times what eight strings take. */
const MAX_GUITAR_BYTES = 300_000;

export function guitarJson(guitar: GuitarDescription): string {
  return `${JSON.stringify(plainDescription(guitar), null, 2)}\n`;
}

/** @throws InputError, starting with the file's name, if this is too large to be a guitar's. */
export function checkGuitarSize(name: string, bytes: number): void {
  if (bytes > MAX_GUITAR_BYTES)
    throw new InputError(
      `${name} is too large to be a guitar’s description, which is a JSON file of a few kB.`,
    );
}

/** @throws InputError, starting with the file's name. */
export function parseGuitar(name: string, text: string): GuitarDescription {
  try {
    return readDescription(JSON.parse(text));
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? `it is not JSON in UTF-8 (${error.message}).` : messageOf(error);
    throw new InputError(`${name}: ${cause}`);
  }
}
