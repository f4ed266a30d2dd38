// The shared guitar's part of a link.
import { isSameGuitar, plainDescription, type GuitarDescription } from '../../model/guitar/description.ts';
import { parseGuitar } from '../../model/guitar/file.ts';
import { builtInName, GUITAR_NAMES, GUITARS, type GuitarName } from '../../model/guitar/guitars.ts';
import { resolveGuitar, settingsFor, DEFAULT_GUITAR } from '../../model/guitar/settings.ts';
import { quote } from '../../model/schema/field.ts';
import { InputError } from '../../physics/input-error.ts';
import type { LinkReader } from '../links/reader.ts';
import { packBytes, unpackBytes, type LinkValues } from '../links/text.ts';
import { resetOptions, valuesOf } from '../state/options.ts';
import { before, builtInSource, guitar, showGuitar, workshopOptions } from './state.ts';

/** How `{"` begins in base64. */
const PACKED = 'eyJ';

/** With `compared`, it also holds the guitar as it was before, if that differs. */
export function guitarToLink(compared: boolean): LinkValues {
  const differs = compared && !isSameGuitar(before.value, guitar.value);
  return {
    ...keysFor(guitar.value, ''),
    ...(differs && keysFor(before.value, 'before.')),
    ...valuesOf(workshopOptions),
  };
}

/** A link that names no guitar, strings or tuning leaves the one that is in use. */
export function guitarFromLink(link: LinkReader): void {
  const [shown, earlier] = ['', 'before.'].map((prefix) => guitarIn(link, prefix));
  const options = link.takeOptions(workshopOptions);
  if (link.isResumed) return;
  if (shown) showGuitar(shown, earlier);
  if (shown ?? 'meshFrets' in options) resetOptions(workshopOptions, options);
}

function keysFor(described: GuitarDescription, prefix: string): LinkValues {
  const values = builtInSource(described) ?? {
    guitar: packBytes(new TextEncoder().encode(JSON.stringify(plainDescription(described)))),
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));
}

function guitarIn(link: LinkReader, prefix: string): GuitarDescription | undefined {
  let described = link.take(`${prefix}guitar`, readLinked);
  for (const key of ['stringSet', 'tuning']) {
    const base = settingsFor(described ?? GUITARS.steel, DEFAULT_GUITAR);
    described = link.take(prefix + key, (given) => resolveGuitar({ [key]: given }, base).guitar) ?? described;
  }
  return described;
}

function readLinked(given: string, key: string): GuitarDescription {
  if (given.startsWith(PACKED)) return parseGuitar(key, new TextDecoder().decode(unpackBytes(given, key)));
  const name: GuitarName | undefined = builtInName(given);
  if (!name) throw new InputError(`${key} must be one of ${GUITAR_NAMES.join(', ')}; not ${quote(given)}.`);
  return GUITARS[name];
}
