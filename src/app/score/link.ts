// A piece's part of a link.
import { deflateSync, inflateSync } from 'fflate';
import { notesOf } from '../../model/guitar/restring.ts';
import { PIECE_TIME, readPlayback } from '../../model/guitar/transport.ts';
import { readChoiceField, readNumberField } from '../../model/schema/field.ts';
import { mapValues } from '../../model/schema/schema.ts';
import { ARRANGING_SETTINGS } from '../../model/score/arrange.ts';
import { InputError } from '../../physics/input-error.ts';
import type { LinkReader } from '../links/reader.ts';
import { packBytes, unpackBytes, type LinkValues } from '../links/text.ts';
import { valuesOf } from '../state/options.ts';
import { guitar } from '../workshop/state.ts';
import type { Piece, Source } from './piece.ts';
import { PIECES } from './pieces.ts';

/** In bytes: of the text, and of that compressed. */
const MOST = { text: 500_000, packed: 20_000 };
const PIECE_FIELD = { label: '', help: '', choices: mapValues(PIECES, ({ label }) => label) };

const packed = new WeakMap<Source, LinkValues | undefined>();

/** Undefined for a file, and for a text that is too long. */
function keysOf(source: Source): LinkValues | undefined {
  if ('file' in source) return undefined;
  if (source.id) return { piece: source.id };
  if (!packed.has(source)) {
    const text = new TextEncoder().encode(source.text);
    const bytes = text.length < MOST.text ? deflateSync(text, { level: 9 }) : undefined;
    packed.set(source, bytes && bytes.length < MOST.packed ? { tablature: packBytes(bytes) } : undefined);
  }
  return packed.get(source);
}

export function pieceToLink({ source, track, loop, options }: Piece): LinkValues {
  const keys = source.value && keysOf(source.value);
  return keys ? { ...keys, track: track.value, ...valuesOf(options), loop: loop.value?.join('_') } : {};
}

export function pieceLeftOut({ source }: Piece): string[] {
  const opened = source.peek();
  if (!opened || keysOf(opened)) return [];
  return ['file' in opened ? 'the score that you opened' : 'the tablature, which is too long for a link'];
}

/** With `capo`, the link has named the guitar, and that is kept as it is. */
export function pieceFromLink(piece: Piece, link: LinkReader, capo: number | undefined): void {
  const id = link.take('piece', (given, key) => readChoiceField(PIECE_FIELD, given, key));
  const text = link.take('tablature', unpackText) ?? (id && PIECES[id].text);
  const track = link.take('track', (given, key) => readNumberField(ARRANGING_SETTINGS.track, given, key));
  const loop = link.take('loop', (given, key) => {
    const [from, to] = given.split('_').map((time) => readNumberField(PIECE_TIME, time, key));
    return readPlayback({ loop: [from, to] }).loop;
  });
  const asked = capo === undefined ? {} : { guitar: guitar.peek(), tuning: notesOf(guitar.peek()), capo };
  const values = link.takeOptions(piece.options);
  piece.restore(text ? { text, id: id && text === PIECES[id].text ? id : undefined } : undefined, {
    asked,
    track,
    loop,
    values,
  });
}

function unpackText(given: string, key: string): string {
  const bytes = unpackBytes(given, key);
  try {
    return new TextDecoder().decode(inflateSync(bytes, { out: new Uint8Array(MOST.text) }));
  } catch {
    throw new InputError(`${key} is damaged.`);
  }
}
