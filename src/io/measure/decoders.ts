// From bytes to samples, a little at a time. Each decoder is loaded only when a file needs it.
import { AudioSampleSink, EncodedPacketSink, type AudioCodec, type InputAudioTrack } from 'mediabunny';
import type { Hertz, Seconds } from '../../physics/units.ts';

/** Silence packs so well that more than this could unpack to minutes. */
const PIECE_BYTES = 4096;
const PIECE: Seconds = 0.25;

export interface Piece {
  readonly channelData: readonly Float32Array[];
  readonly sampleRate: Hertz;
}

interface PacketDecoder {
  decode(packets: Uint8Array[]): Piece | Promise<Piece>;
  free(): void;
}

type OpenPacketDecoder = (channels: number) => Promise<PacketDecoder>;

export const PACKET_DECODERS: Partial<Record<AudioCodec, OpenPacketDecoder>> = {
  async flac() {
    const decoder = new (await import('@wasm-audio-decoders/flac')).FLACDecoder();
    await decoder.ready;
    return { decode: (packets) => quietly(() => decoder.decodeFrames(packets)), free: () => decoder.free() };
  },
  async mp3() {
    const decoder = await (await import('@audio/decode-mp3')).decoder();
    return {
      decode: (packets) => decoder.decode(joined(packets)),
      free: () => decoder.free(),
    };
  },
  async opus(channels) {
    const decoder = await (await import('@audio/decode-opus/core')).createOpusDecoder();
    decoder.configure({ channels });
    return { decode: (packets) => decoder.decodeFrames(packets), free: () => decoder.free() };
  },
};

/** The FLAC decoder prints its own codes for a frame that is cut short, which we put in words. */
function quietly<Result>(run: () => Result): Result {
  const { error } = console;
  console.error = (): void => undefined;
  try {
    return run();
  } finally {
    console.error = error;
  }
}

export async function* decodePackets(track: InputAudioTrack, open: OpenPacketDecoder): AsyncGenerator<Piece> {
  const decoder = await open(await track.getNumberOfChannels());
  // What a codec needs to warm up on lies before time 0.
  let leadIn = Math.max(0, Math.round(-(await track.getFirstTimestamp()) * (await track.getSampleRate())));
  try {
    for await (const packets of batches(track)) {
      const { channelData, sampleRate } = await decoder.decode(packets);
      yield { channelData: channelData.map((samples) => samples.subarray(leadIn)), sampleRate };
      leadIn = Math.max(0, leadIn - (channelData[0]?.length ?? 0));
    }
  } finally {
    decoder.free();
  }
}

async function* batches(track: InputAudioTrack): AsyncGenerator<Uint8Array[]> {
  let packets: Uint8Array[] = [];
  let end = PIECE;
  for await (const { data, timestamp } of new EncodedPacketSink(track).packets()) {
    packets.push(data);
    if (timestamp < end) continue;
    yield packets;
    packets = [];
    end = timestamp + PIECE;
  }
  if (packets.length > 0) yield packets;
}

function joined(packets: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(packets.reduce((total, { length }) => total + length, 0));
  let offset = 0;
  for (const packet of packets) {
    bytes.set(packet, offset);
    offset += packet.length;
  }
  return bytes;
}

export async function* decodePcm(track: InputAudioTrack): AsyncGenerator<Piece> {
  for await (const sample of new AudioSampleSink(track).samples()) {
    const { numberOfChannels, numberOfFrames, sampleRate } = sample;
    const woven = new Float32Array(numberOfChannels * numberOfFrames);
    sample.copyTo(woven, { planeIndex: 0, format: 'f32' });
    sample.close();
    const channelData = Array.from({ length: numberOfChannels }, (_, channel) => {
      const samples = new Float32Array(numberOfFrames);
      for (let i = 0; i < numberOfFrames; i++) samples[i] = woven[i * numberOfChannels + channel];
      return samples;
    });
    yield { channelData, sampleRate };
  }
}

export async function* decodeOggVorbis(file: Uint8Array): AsyncGenerator<Piece> {
  yield* decodeStream(file, await (await import('@audio/decode-vorbis')).decoder());
}

export async function* decodeWav(file: Uint8Array): AsyncGenerator<Piece> {
  yield* decodeStream(file, (await import('@audio/decode-wav')).decoder());
}

/** In one piece: fed by parts, this decoder takes the tags after the sound for more sound. */
export async function* decodeAiff(file: Uint8Array): AsyncGenerator<Piece> {
  yield (await import('@audio/decode-aiff')).default(file);
}

function* decodeStream(
  file: Uint8Array,
  decoder: { decode(bytes: Uint8Array): Piece; flush(): Piece; free(): void },
): Generator<Piece> {
  try {
    // Copies, since these decoders expect `slice` to copy and a Buffer's does not.
    for (let start = 0; start < file.length; start += PIECE_BYTES)
      yield decoder.decode(new Uint8Array(file.subarray(start, start + PIECE_BYTES)));
    yield decoder.flush();
  } finally {
    decoder.free();
  }
}
