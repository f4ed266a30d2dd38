// The user's guitars as the browser keeps them: format 1 is { version, chosen, guitars }.
import { plainDescription, readDescription, type GuitarDescription } from '../../model/guitar/description.ts';

const VERSION = 1;

export interface Shelf {
  /** The one that was last in use, which may be a built-in one. */
  readonly chosen: GuitarDescription | undefined;
  readonly guitars: readonly GuitarDescription[];
  /** What could not be read is written back as it was. */
  readonly unread: readonly unknown[];
}

export const EMPTY_SHELF: Shelf = { chosen: undefined, guitars: [], unread: [] };

/** Undefined for text that is damaged or of a later format, which must then be left alone. */
export function readShelf(text: string | undefined): Shelf | undefined {
  if (text === undefined) return EMPTY_SHELF;
  const stored = orUndefined(
    () => JSON.parse(text) as { version?: unknown; chosen?: unknown; guitars?: unknown } | null,
  );
  if (stored?.version !== VERSION || !Array.isArray(stored.guitars)) return undefined;
  const read = (given: unknown): GuitarDescription | undefined => orUndefined(() => readDescription(given));
  const guitars = stored.guitars.map(read);
  return {
    chosen: read(stored.chosen),
    guitars: guitars.filter((guitar) => guitar !== undefined),
    unread: stored.guitars.filter((_, i) => !guitars[i]),
  };
}

export function writeShelf({ chosen, guitars, unread }: Shelf): string {
  return JSON.stringify({
    version: VERSION,
    chosen: chosen && plainDescription(chosen),
    guitars: [...guitars.map(plainDescription), ...unread],
  });
}

function orUndefined<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
