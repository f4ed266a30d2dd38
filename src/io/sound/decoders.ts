// Node's decoders, each loaded only when a file needs it. The page uses the browser's.
import type { Hertz } from '../../physics/units.ts';
import type { SoundFormat } from './formats.ts';

export interface DecodedSound {
  readonly channelData: Float32Array[];
  readonly sampleRate: Hertz;
}

export interface Decoder {
  decode(bytes: Uint8Array): DecodedSound;
  flush?(): DecodedSound;
  free(): void;
}

export const DECODERS: Readonly<
  Record<SoundFormat['name'], () => Promise<{ decoder(): Decoder | Promise<Decoder> }>>
> = {
  WAV: () => import('@audio/decode-wav'),
  FLAC: () => import('@audio/decode-flac'),
  MP3: () => import('@audio/decode-mp3'),
  'Ogg Vorbis': () => import('@audio/decode-vorbis'),
};
