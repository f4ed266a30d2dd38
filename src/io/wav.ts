import createEncoder from '@audio/encode-wav';
import { channelsOf, type Stereo } from '../model/sound/chunks.ts';
import { InputError } from '../physics/input-error.ts';
import type { Hertz } from '../physics/units.ts';

/** Where the encoder's header holds the size of the rest of the file and that of the samples, and where it ends. */
const HEADER = { restSize: 4, dataSize: 40, end: 44 };

/** Of a sample. */
export type BitDepth = 16 | 24 | 32;

/**
 * A WAV file: 16-bit integers, which every player opens, 24-bit ones, or 32-bit floats, which keep any scale. It is in stereo if each
 * chunk is a pair of channels.
 * @example
 * const bytes = await encodeWav(audibleNote(createString({}, 48000), 1), 48000, 16);
 * bytes.length; // 96044
 */
export async function encodeWav(
  chunks: Iterable<Float32Array | Stereo>,
  sampleRate: Hertz,
  bitDepth: BitDepth,
): Promise<Uint8Array<ArrayBuffer>> {
  // It writes 24 bits too, though its types leave that out.
  const encoder = await createEncoder({ sampleRate, bitDepth: bitDepth as 16 | 32 });
  for (const chunk of chunks) encoder.encode([...channelsOf(chunk)]);
  return encoder.flush() as Uint8Array<ArrayBuffer>;
}

/** The same file piece by piece, for chunks that hold `samples` in all, so that it need never be whole in memory. */
export async function* wavPieces(
  chunks: Iterable<Float32Array | Stereo> | AsyncIterable<Stereo>,
  samples: number,
  sampleRate: Hertz,
  bitDepth: BitDepth,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let headerSent = false;
  for await (const chunk of chunks) {
    const file = await encodeWav([chunk], sampleRate, bitDepth);
    if (samples * channelsOf(chunk).length * (bitDepth / 8) > 2 ** 32 - HEADER.end)
      throw new InputError('The sound would be over 4 GB, which is more than a WAV file can hold.');
    const view = new DataView(file.buffer);
    const channels = channelsOf(chunk);
    const toCome = ((samples - channels[0].length) * channels.length * bitDepth) / 8;
    for (const field of [HEADER.restSize, HEADER.dataSize])
      view.setUint32(field, view.getUint32(field, true) + toCome, true);
    // The header goes with the first samples: sox cannot tell a pipe's format from a header alone.
    yield headerSent ? file.subarray(HEADER.end) : file;
    headerSent = true;
  }
}
