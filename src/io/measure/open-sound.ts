// Tells by its content what a sound file holds, and picks the decoder for it.
import audioType, { skipId3 } from 'audio-type';
import {
  ADTS,
  BufferSource,
  EncodedPacketSink,
  FLAC,
  Input,
  Logging,
  LogLevel,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WAVE,
  WEBM,
  type InputAudioTrack,
} from 'mediabunny';
import { checkRecordingSize, MAX_RECORDING_SECONDS } from '../../analysis/measure/limits.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { isShorterThanStated, lacksLastPage } from './cut-short.ts';
import {
  decodeWav,
  decodeAiff,
  decodeOggVorbis,
  decodePackets,
  decodePcm,
  PACKET_DECODERS,
  type Piece,
} from './decoders.ts';

const CONTAINERS = [WAVE, FLAC, OGG, MP4, QTFF, WEBM, MATROSKA, MP3, ADTS];
/** A lossy codec's padding can account for this much. */
const LENGTH_SLACK: Seconds = 0.06;
const SIGNATURE_BYTES = 4096;
export const CONVERT = 'Save it as WAV or FLAC, with Audacity or ffmpeg for example.';
const CODEC_NAMES: Readonly<Record<string, string>> = {
  alac: 'Apple Lossless (ALAC)',
  vorbis: 'Vorbis outside an Ogg file',
};

// What it would warn of, our own messages say.
Logging.level = LogLevel.Silent;

/** A browser's own decoder, for the codecs that we cannot ship. It gives the whole file's channels, or undefined. */
export type HostDecoder = (sampleRate: Hertz) => Promise<Float32Array[] | undefined>;

export interface Sound {
  /** From the start, each time that it is called. */
  pieces(): AsyncIterable<Piece>;
  /** Whether the file promises more, given the length that it decoded to. */
  endsEarly(decoded: Seconds): boolean;
}

/** `name` is for the messages. */
export async function openSound(name: string, bytes: Uint8Array, host?: HostDecoder): Promise<Sound> {
  if (bytes.length === 0) throw new InputError(`${name} is empty.`);
  const file = withoutTags(bytes);
  const kind = audioType(new Uint8Array(file.subarray(0, SIGNATURE_BYTES)));
  if (kind === 'aiff') return { pieces: () => decodeAiff(file), endsEarly: () => isShorterThanStated(file) };

  const input = new Input({ source: new BufferSource(file), formats: CONTAINERS });
  if (!(await input.canRead()))
    throw new InputError(
      kind === undefined || kind === 'mid'
        ? `${name} is not a WAV, AIFF, FLAC, MP3, Ogg or other known sound file.`
        : `${name} is ${kind.toUpperCase()} of a kind that cannot be read here, or is damaged. ${CONVERT}`,
    );
  const format = await input.getFormat();
  if (format === WAVE) return openWav(name, file, input);

  const track = await input.getPrimaryAudioTrack();
  if (!track)
    throw new InputError(`${name} holds no sound that can be read, or is cut short before it. ${CONVERT}`);
  await checkLength(name, track);
  // An MP3 file that states no lead-in has no stated length either, only a guess from its first frame.
  const stated =
    format === MP3 && (await track.getFirstTimestamp()) >= 0 ? null : await track.getDurationFromMetadata();
  const codec = await track.getCodec();
  const openDecoder = codec && PACKET_DECODERS[codec];
  return {
    pieces() {
      if (openDecoder) return decodePackets(track, openDecoder);
      if (codec === 'vorbis' && format === OGG) return decodeOggVorbis(file);
      return codec?.startsWith('pcm') ? decodePcm(track) : decodeByHost(name, track, host);
    },
    endsEarly: (decoded) => (format === OGG ? lacksLastPage(file) : decoded < (stated ?? 0) - LENGTH_SLACK),
  };
}

/** The container library refuses ADPCM, and finds no sound where a recorder never came back to write the sizes. */
async function openWav(name: string, file: Uint8Array, input: Input): Promise<Sound> {
  const endsEarly = (): boolean => isShorterThanStated(file);
  const track = await input.getPrimaryAudioTrack().catch(() => null);
  if (!track || (await track.computeDuration()) === 0) return { pieces: () => decodeWav(file), endsEarly };
  await checkLength(name, track);
  return { pieces: () => decodePcm(track), endsEarly };
}

/** Editors put ID3 tags before any kind of file, and may pad them with zeros. */
function withoutTags(file: Uint8Array): Uint8Array {
  while (skipId3(file) > 0) {
    const rest = file.subarray(skipId3(file));
    file = rest.subarray(Math.max(0, rest.findIndex(Boolean)));
  }
  return file;
}

/** Refuses a long file before any of it is decoded. A header may be left from before a cut, so the packets decide. */
async function checkLength(name: string, track: InputAudioTrack): Promise<void> {
  if (((await track.getDurationFromMetadata()) ?? Infinity) <= MAX_RECORDING_SECONDS) return;
  const start = await track.getFirstTimestamp();
  const last = await new EncodedPacketSink(track).getPacket(start + MAX_RECORDING_SECONDS + 1, {
    metadataOnly: true,
  });
  checkRecordingSize(name, { seconds: (last?.timestamp ?? start) - start });
}

async function* decodeByHost(
  name: string,
  track: InputAudioTrack,
  host?: HostDecoder,
): AsyncGenerator<Piece> {
  const sampleRate = await track.getSampleRate();
  const channelData = await host?.(sampleRate);
  if (!channelData) {
    const codec = String((await track.getCodec()) ?? (await track.getInternalCodecId()));
    const where = host ? 'this browser cannot decode' : 'cannot be decoded here';
    throw new InputError(
      `${name} is ${CODEC_NAMES[codec] ?? codec.toUpperCase()}, which ${where}. ${CONVERT}`,
    );
  }
  yield { channelData, sampleRate };
}
