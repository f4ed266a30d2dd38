// The sound formats, told apart by content. Headers are read only for what the decoders keep to themselves:
// how long the sound should be.
import type { Hertz, Seconds } from '../../physics/units.ts';

export interface DecodedSound {
  readonly channelData: Float32Array[];
  readonly sampleRate: Hertz;
}

export interface Decoder {
  decode(bytes: Uint8Array): DecodedSound;
  flush?(): DecodedSound;
  free(): void;
}

export interface SoundFormat {
  readonly name: string;
  matches(bytes: Buffer): boolean;
  load(): Promise<{ decoder(): Decoder | Promise<Decoder> }>;
  /** The length, where a header gives it and decoding that far would be slow. */
  statedSeconds?(bytes: Buffer): Seconds;
  /** `frames` is how many samples a channel decoded to. */
  isCutShort(bytes: Buffer, frames: number): boolean;
}

/** A WAV file written to a pipe promises this many bytes or more, since its length was not known. */
const UNKNOWN_WAV_SIZE = 0x7f_ff_00_00;
const FLAC_HEADER = { rate: 18, frames: 22, size: 26 };
const VORBIS_RATE_OFFSET = 40;
const OGG_HEADER = { flags: 5, position: 6, segments: 26, size: 27, endOfStream: 4 };
/** The first MP3 frame may hold a Xing or Info tag, with flags for a count of frames and of bytes. */
const XING = { within: 48, hasFrames: 1, hasBytes: 2 };
/** Encoders differ on whether tags count among those bytes. */
const XING_SLACK = 0.95;
const ID3_HEADER_SIZE = 10;

function hasText(bytes: Buffer, offset: number, text: string): boolean {
  return bytes.toString('latin1', offset, offset + text.length) === text;
}

/** The file after any ID3 tag, whose size is written seven bits to a byte, and after the zeros that may pad it. */
export function withoutTag(bytes: Buffer): Buffer {
  if (!hasText(bytes, 0, 'ID3')) return bytes;
  const size = bytes.subarray(6, ID3_HEADER_SIZE).reduce((total, byte) => total * 128 + byte, 0);
  const rest = bytes.subarray(ID3_HEADER_SIZE + size);
  return rest.subarray(Math.max(0, rest.findIndex(Boolean)));
}

function wavIsCutShort(bytes: Buffer): boolean {
  for (let offset = 12; offset + 8 <= bytes.length;) {
    const size = bytes.readUInt32LE(offset + 4);
    if (hasText(bytes, offset, 'data')) return size < UNKNOWN_WAV_SIZE && offset + 8 + size > bytes.length;
    offset += 8 + size + (size % 2);
  }
  return true;
}

function lastOggPage(bytes: Buffer): Buffer {
  return bytes.subarray(bytes.lastIndexOf('OggS'));
}

function oggSeconds(bytes: Buffer): Seconds {
  if (oggIsCutShort(bytes) || bytes.length < VORBIS_RATE_OFFSET + 4) return 0;
  return (
    Number(lastOggPage(bytes).readBigInt64LE(OGG_HEADER.position)) / bytes.readUInt32LE(VORBIS_RATE_OFFSET)
  );
}

function oggIsCutShort(bytes: Buffer): boolean {
  const page = lastOggPage(bytes);
  const bodyStart = OGG_HEADER.size + page[OGG_HEADER.segments];
  const size = page
    .subarray(OGG_HEADER.size, bodyStart)
    .reduce((total, segment) => total + segment, bodyStart);
  return !(page[OGG_HEADER.flags] & OGG_HEADER.endOfStream && size <= page.length);
}

function mp3IsCutShort(bytes: Buffer): boolean {
  const tag = bytes.toString('latin1', 0, XING.within).search(/Xing|Info/);
  if (tag < 0 || bytes.length < tag + 16) return false;
  const flags = bytes.readUInt32BE(tag + 4);
  const promised = flags & XING.hasBytes ? bytes.readUInt32BE(tag + (flags & XING.hasFrames ? 12 : 8)) : 0;
  return bytes.length < XING_SLACK * promised;
}

export const SOUND_FORMATS: readonly SoundFormat[] = [
  {
    name: 'WAV',
    matches: (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WAVE'),
    load: () => import('@audio/decode-wav'),
    isCutShort: wavIsCutShort,
  },
  {
    name: 'FLAC',
    matches: (bytes) => hasText(bytes, 0, 'fLaC') && bytes.length >= FLAC_HEADER.size,
    load: () => import('@audio/decode-flac'),
    // The rate takes 20 bits.
    statedSeconds: (bytes) =>
      bytes.readUInt32BE(FLAC_HEADER.frames) / (bytes.readUInt32BE(FLAC_HEADER.rate) >>> 12),
    isCutShort: (bytes, frames) => frames < bytes.readUInt32BE(FLAC_HEADER.frames),
  },
  {
    name: 'MP3',
    // Eleven set bits, then the two that mean layer III.
    matches: (bytes) => bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2,
    load: () => import('@audio/decode-mp3'),
    isCutShort: mp3IsCutShort,
  },
  {
    name: 'Ogg Vorbis',
    matches: (bytes) => hasText(bytes, 0, 'OggS') && hasText(bytes, OGG_HEADER.size + 2, 'vorbis'),
    load: () => import('@audio/decode-vorbis'),
    statedSeconds: oggSeconds,
    isCutShort: oggIsCutShort,
  },
];
