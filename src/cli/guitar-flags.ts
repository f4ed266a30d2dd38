import { readFile, stat } from 'node:fs/promises';
import type { GuitarDescription } from '../model/guitar/description.ts';
import { checkGuitarSize, parseGuitar } from '../model/guitar/file.ts';
import { builtInName, GUITAR_NAMES, GUITARS } from '../model/guitar/guitars.ts';
import {
  GUITAR_SETTINGS,
  resolveGuitar,
  type GuitarInput,
  type GuitarSettings,
} from '../model/guitar/settings.ts';
import { quote } from '../model/schema/field.ts';
import { InputError } from '../physics/input-error.ts';
import { flagOf, flagsFor, type Flags } from './setting-flags.ts';

/** The guitar that the flags describe. `--guitar` is a built-in one's name, or else a file. */
export async function guitarFromFlags(flags: Flags): Promise<GuitarSettings> {
  return resolveGuitar(await guitarInput(flags), undefined, flagOf);
}

/** Only what the flags give, unchecked. */
export async function guitarInput(flags: Flags): Promise<GuitarInput> {
  const guitar = typeof flags.guitar === 'string' ? await guitarNamed(flags.guitar) : undefined;
  return { ...flagsFor(GUITAR_SETTINGS, flags), guitar };
}

async function guitarNamed(given: string): Promise<GuitarDescription> {
  const name = builtInName(given);
  if (name) return GUITARS[name];
  const found = await stat(given).catch(() => undefined);
  if (!found || found.isDirectory() || found.isCharacterDevice())
    throw new InputError(
      `--guitar must be one of ${GUITAR_NAMES.join(', ')}, or a guitar’s JSON file; there is no file ${quote(given)}.`,
    );
  checkGuitarSize(given, found.size);
  return parseGuitar(given, new TextDecoder().decode(await readFile(given)));
}
