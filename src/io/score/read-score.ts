// Any score, by what is in the file and not by its name. A reader is loaded only when a file needs it.
import { checkLength, checkScoreSize } from '../../model/score/limits.ts';
import { endOf, type Score } from '../../model/score/types.ts';
import { InputError } from '../../physics/input-error.ts';
import { readMidi } from './midi.ts';
import { readTablature } from './tablature/read.ts';
import { decodeText, tidyName } from './text.ts';

/** Enough to reach past a long comment at the top of an XML file. */
const HEAD = 1 << 14;

interface Format {
  readonly name: string;
  /** How it begins, with a letter for each byte. */
  readonly mark: RegExp;
  readonly read: (bytes: Uint8Array, mark: RegExpExecArray) => Score | Promise<Score>;
}

async function readNotation(bytes: Uint8Array): Promise<Score> {
  return (await import('./notation.ts')).readNotation(bytes);
}

const FORMATS: readonly Format[] = [
  {
    name: 'MIDI',
    mark: /^(RIFF.{4}RMIDdata.{4})?(?=MThd)/s,
    read: (bytes, [wrap]) => readMidi(bytes.subarray(wrap.length)),
  },
  { name: 'Guitar Pro', mark: /^(.FICHIER GUITAR PRO|BCF[ZS])/s, read: readNotation },
  { name: 'Guitar Pro or compressed MusicXML', mark: /^PK\p{Cc}/u, read: readNotation },
  {
    name: 'MusicXML',
    mark: /<\0?s\0?c\0?o\0?r\0?e\0?-\0?[pt]/,
    read: (bytes) => readNotation(new TextEncoder().encode(decodeText(bytes))),
  },
];

/**
 * Reads Guitar Pro 3 to 8, MusicXML, MIDI or text tablature. `name` is what messages call it.
 * @throws InputError if it is none of these, is damaged, has no pitched notes or is too long.
 * @example
 * const score = await readScore('G|-----|\nD|---2-|\nA|-0---|\nE|-----|');
 * score.tracks[0].notes.map(({ pitch }) => pitch); // [33, 40]
 */
export async function readScore(
  source: Uint8Array | ArrayBuffer | string,
  name: string = 'The score',
): Promise<Score> {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : new Uint8Array(source);
  checkScoreSize(name, bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, HEAD));
  const format = FORMATS.find(({ mark }) => mark.test(head));
  const mark = format?.mark.exec(head);
  try {
    if (bytes.length === 0) throw new InputError('it is empty.');
    const score = await (format && mark
      ? format.read(bytes, mark)
      : readTablature(typeof source === 'string' ? source : decodeText(bytes)));
    checkLength(score.tracks.reduce((end, { notes }) => Math.max(end, endOf(notes)), score.duration));
    if (score.tracks.some(({ notes }) => notes.length > 0)) return score;
    throw new InputError(
      score.tracks.some(({ drums }) => drums)
        ? 'it has only drums, and no pitched track.'
        : 'it has no notes.',
    );
  } catch (error) {
    // The libraries throw whatever they stumble over, some of it plain strings. A reader that cannot be fetched is no fault of the file's.
    if (error instanceof TypeError && /import|module/i.test(error.message)) throw error;
    const cause =
      error instanceof InputError
        ? error.message
        : `it begins like ${format?.name ?? 'text'}, but is damaged, cut short or not a score.`;
    throw new InputError(`${tidyName(name)}: ${cause}`);
  }
}
