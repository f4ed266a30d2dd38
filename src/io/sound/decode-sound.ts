import { checkRecordingSize } from '../../analysis/note/limits.ts';
import { loudestChannel } from '../../analysis/note/mono.ts';
import type { Signal } from '../../analysis/partial.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import { DECODERS, type DecodedSound, type Decoder } from './decoders.ts';
import { checkWhole, SOUND_FORMATS, withoutTags, type SoundFormat } from './formats.ts';

/** Decoding goes piece by piece, so that a small file of many hours is given up before it fills the memory. */
const PIECE_BYTES = 1 << 16;

/** The loudest channel of a WAV, FLAC, MP3 or Ogg Vorbis file. `name` is for the messages. */
export async function decodeSound(name: string, file: Buffer): Promise<Signal> {
  if (file.length === 0) throw new InputError(`${name} is empty.`);
  const bytes = withoutTags(file);
  const format = SOUND_FORMATS.find((each) => each.matches(bytes));
  if (!format) {
    const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      SOUND_FORMATS.map((each) => each.name),
    );
    throw new InputError(`${name} is not a ${names} sound file.`);
  }
  checkRecordingSize(name, { seconds: format.statedSeconds?.(bytes) });

  const decoder = await (await DECODERS[format.name]()).decoder();
  const pieces: DecodedSound[] = [];
  let frames = 0;
  try {
    for (const piece of decodePieces(decoder, format, bytes)) {
      if (!piece.channelData[0]?.length) continue;
      pieces.push(piece);
      frames += piece.channelData[0].length;
      checkRecordingSize(name, { seconds: frames / piece.sampleRate });
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} cannot be decoded as ${format.name}: ${messageOf(error)}.`);
  } finally {
    decoder.free();
  }
  checkWhole(name, bytes, frames / (pieces.at(0)?.sampleRate ?? 1));
  if (frames === 0) throw new InputError(`${name} holds no sound.`);
  return { samples: joinLoudest(pieces, frames), sampleRate: pieces[0].sampleRate };
}

function* decodePieces(decoder: Decoder, format: SoundFormat, bytes: Uint8Array): Generator<DecodedSound> {
  for (let start = 0; start < bytes.length;) {
    const end = format.nextCut?.(bytes, start + PIECE_BYTES) ?? start + PIECE_BYTES;
    // Copies, since the decoders expect `slice` to copy and a Buffer's does not.
    yield decoder.decode(new Uint8Array(bytes.subarray(start, end)));
    start = end;
  }
  if (decoder.flush) yield decoder.flush();
}

function joinLoudest(pieces: readonly DecodedSound[], frames: number): Float32Array {
  const channel = loudestChannel(pieces.map(({ channelData }) => channelData));
  const joined = new Float32Array(frames);
  let offset = 0;
  for (const { channelData } of pieces) {
    joined.set(channelData[channel] ?? channelData[0], offset);
    offset += channelData[0].length;
  }
  return joined;
}
