// The sound formats, told apart by content. Headers are read only for what the decoders keep to themselves:
// how long the sound should be, and where it may be cut.
import { InputError } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';

export interface SoundFormat {
  readonly name: 'WAV' | 'FLAC' | 'MP3' | 'Ogg Vorbis';
  matches(bytes: Uint8Array): boolean;
  /** The length, where a header gives it and decoding that far would be slow. */
  statedSeconds?(bytes: Uint8Array): Seconds;
  /** The first place from `from` on where the decoder's input may be cut, if not anywhere. */
  nextCut?(bytes: Uint8Array, from: number): number;
  /** `decoded` is the length that it decoded to. */
  isCutShort(bytes: Uint8Array, decoded: Seconds): boolean;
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
const ID3_TRAILER_SIZE = 128;
const OGG_FIRST_BYTE = 'O'.charCodeAt(0);
/** A browser that resamples may lose this much at the end. */
const RESAMPLING_SLACK: Seconds = 0.005;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function textOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

/** The rate takes 20 bits. */
function flacSeconds(bytes: Uint8Array): Seconds {
  return viewOf(bytes).getUint32(FLAC_HEADER.frames) / (viewOf(bytes).getUint32(FLAC_HEADER.rate) >>> 12);
}

/** Before a frame's sync code. The decoder misses a frame whose header is cut in two, and ends a frame short. */
function nextFlacFrame(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && !(bytes[at] === 0xff && (bytes[at + 1] & 0xfe) === 0xf8)) at++;
  return at;
}

function hasText(bytes: Uint8Array, offset: number, text: string): boolean {
  return textOf(bytes.subarray(offset, offset + text.length)) === text;
}

/** The file without its ID3 tags. One at the end would cost a FLAC its last frame. */
export function withoutTags(file: Uint8Array): Uint8Array {
  const bytes = afterLeadingTag(file);
  const isTagged = hasText(bytes, 0, 'fLaC') && hasText(bytes, -ID3_TRAILER_SIZE, 'TAG');
  return isTagged ? bytes.subarray(0, -ID3_TRAILER_SIZE) : bytes;
}

/** The tag's size is written seven bits to a byte, and zeros may pad it. */
function afterLeadingTag(bytes: Uint8Array): Uint8Array {
  if (!hasText(bytes, 0, 'ID3')) return bytes;
  const size = bytes.subarray(6, ID3_HEADER_SIZE).reduce((total, byte) => total * 128 + byte, 0);
  const rest = bytes.subarray(ID3_HEADER_SIZE + size);
  return rest.subarray(Math.max(0, rest.findIndex(Boolean)));
}

function wavIsCutShort(bytes: Uint8Array): boolean {
  for (let offset = 12; offset + 8 <= bytes.length;) {
    const size = viewOf(bytes).getUint32(offset + 4, true);
    if (hasText(bytes, offset, 'data')) return size < UNKNOWN_WAV_SIZE && offset + 8 + size > bytes.length;
    offset += 8 + size + (size % 2);
  }
  return true;
}

function lastOggPage(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(
    bytes.findLastIndex((byte, at) => byte === OGG_FIRST_BYTE && hasText(bytes, at, 'OggS')),
  );
}

function oggSeconds(bytes: Uint8Array): Seconds {
  if (oggIsCutShort(bytes) || bytes.length < VORBIS_RATE_OFFSET + 4) return 0;
  return (
    Number(viewOf(lastOggPage(bytes)).getBigInt64(OGG_HEADER.position, true)) /
    viewOf(bytes).getUint32(VORBIS_RATE_OFFSET, true)
  );
}

function oggIsCutShort(bytes: Uint8Array): boolean {
  const page = lastOggPage(bytes);
  const bodyStart = OGG_HEADER.size + page[OGG_HEADER.segments];
  const size = page
    .subarray(OGG_HEADER.size, bodyStart)
    .reduce((total, segment) => total + segment, bodyStart);
  return !(page[OGG_HEADER.flags] & OGG_HEADER.endOfStream && size <= page.length);
}

function mp3IsCutShort(bytes: Uint8Array): boolean {
  const tag = textOf(bytes.subarray(0, XING.within)).search(/Xing|Info/);
  if (tag < 0 || bytes.length < tag + 16) return false;
  const flags = viewOf(bytes).getUint32(tag + 4);
  const promised =
    flags & XING.hasBytes ? viewOf(bytes).getUint32(tag + (flags & XING.hasFrames ? 12 : 8)) : 0;
  return bytes.length < XING_SLACK * promised;
}

export const SOUND_FORMATS: readonly SoundFormat[] = [
  {
    name: 'WAV',
    matches: (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WAVE'),
    isCutShort: wavIsCutShort,
  },
  {
    name: 'FLAC',
    matches: (bytes) => hasText(bytes, 0, 'fLaC') && bytes.length >= FLAC_HEADER.size,
    statedSeconds: flacSeconds,
    nextCut: nextFlacFrame,
    isCutShort: (bytes, decoded) => decoded < flacSeconds(bytes) - RESAMPLING_SLACK,
  },
  {
    name: 'MP3',
    // Eleven set bits, then the two that mean layer III.
    matches: (bytes) => bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2,
    isCutShort: mp3IsCutShort,
  },
  {
    name: 'Ogg Vorbis',
    matches: (bytes) => hasText(bytes, 0, 'OggS') && hasText(bytes, OGG_HEADER.size + 2, 'vorbis'),
    statedSeconds: oggSeconds,
    isCutShort: oggIsCutShort,
  },
];

/** @throws InputError if the file holds less sound than it promises. Formats that are not known here pass. */
export function checkWhole(name: string, file: Uint8Array, decoded: Seconds): void {
  const bytes = withoutTags(file);
  if (SOUND_FORMATS.find((format) => format.matches(bytes))?.isCutShort(bytes, decoded)) {
    throw new InputError(
      `${name} is cut short or damaged: part of its sound is missing. Copy or save it again.`,
    );
  }
}
