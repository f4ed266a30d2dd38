// Windows shells hand a pattern such as takes\*.wav to the program as it is.
import { existsSync } from 'node:fs';
import { isAbsolute, normalize, sep } from 'node:path';

/** Each pattern's files, sorted. A name that exists or matches nothing stays as it is, as in a Unix shell. */
export async function expandWildcards(names: readonly string[]): Promise<string[]> {
  const expanded = await Promise.all(
    names.map(async (name) => {
      if (!/[*?]/.test(name) || existsSync(name)) return [name];
      const { glob } = await import('tinyglobby');
      const files = await glob(toPattern(name), {
        absolute: isAbsolute(name),
        expandDirectories: false,
        caseSensitiveMatch: sep === '/',
      });
      return files.length > 0 ? files.map(normalize).sort() : [name];
    }),
  );
  return expanded.flat();
}

/** Only * and ? are wild: brackets are common in the names of takes. */
export function toPattern(name: string, separator: string = sep): string {
  return name.replaceAll(separator, '/').replaceAll(/[()[\]{}!+@|]/g, String.raw`\$&`);
}
