// Sound files as recorders and editors write them.
// The fixtures are `monochord render --preset steel-a --seconds 1.2 --rate 22050`, converted by ffmpeg, some cut shorter.
import { readFileSync } from 'node:fs';

export const fixture = (ending: string) => readFileSync(`tests/io/measure/fixtures/steel-a${ending}`);

function chunk(name: string, body: Buffer): Buffer {
  const head = Buffer.from(`${name}....`);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

const riff = (...parts: Buffer[]) => chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...parts]));

/** In 64-bit floats. */
export function wavOf(channels: Float32Array[], sampleRate: number): Buffer {
  const { length } = channels;
  const format = Buffer.from(Uint16Array.of(3, length, 0, 0, 0, 0, 8 * length, 64).buffer);
  format.writeUInt32LE(sampleRate, 4);
  format.writeUInt32LE(8 * length * sampleRate, 8);
  const woven = new Float64Array(length * channels[0].length).map(
    (_, i) => channels[i % length][Math.floor(i / length)],
  );
  return riff(chunk('fmt ', format), chunk('data', Buffer.from(woven.buffer)));
}

export function withChunk(wav: Buffer, name: string, size: number): Buffer {
  return riff(chunk(name, Buffer.alloc(size, 'x')), wav.subarray(12));
}

/** From a WAV file with the plain header of 44 bytes. */
export function rf64(wav: Buffer): Buffer {
  const sizes = Buffer.alloc(28);
  sizes.writeUInt32LE(wav.length + 28, 0);
  sizes.writeUInt32LE(wav.length - 44, 8);
  const file = riff(chunk('ds64', sizes), wav.subarray(12));
  file.write('RF64');
  return file.fill(0xff, 4, 8).fill(0xff, 76, 80);
}

/** The FLAC fixture, with another length in its header. */
export function flacStating(seconds: number): Buffer {
  const file = fixture('.flac');
  file.writeUInt32BE(seconds * 22_050, 22);
  return file;
}

function checksum(bytes: number[], bits: 8 | 16): number {
  const polynomial = bits === 8 ? 0x107 : 0x1_80_05;
  return bytes.reduce((sum, byte) => {
    sum ^= byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++) sum = sum >> (bits - 1) ? (sum << 1) ^ polynomial : sum << 1;
    return sum;
  }, 0);
}

/** Silence in 16-bit stereo, and then `sound`, in a FLAC file that states no length. The rate is in whole kHz. */
export function silentFlac(
  seconds: number,
  sampleRate: number,
  sound: Float32Array = new Float32Array(),
): Buffer {
  const block = 4096;
  const head = Buffer.alloc(42);
  head.write('fLaC\u0080\0\0\u0022\u0010\0\u0010\0', 'latin1');
  head.writeUInt32BE(sampleRate * 4096 + 0x2_f0, 18);
  const silent = Math.ceil((seconds * sampleRate) / block);
  const frames = Array.from({ length: silent + Math.floor(sound.length / block) }, (_, frame) => {
    // Frames are numbered in UTF-8, in which a surrogate takes three bytes like its neighbours.
    const isSurrogate = frame >> 11 === 0x1b;
    const number = [...Buffer.from(String.fromCodePoint(isSurrogate ? frame - 0x10_00 : frame))];
    if (isSurrogate) number[0]++;
    const header = [0xff, 0xf8, 0xcc, 0x18, ...number, sampleRate / 1000];
    const part =
      frame < silent ? [] : [...sound.subarray((frame - silent) * block, (frame - silent + 1) * block)];
    const words = part.flatMap((sample) => [((sample * 32_767) >> 8) & 0xff, (sample * 32_767) & 0xff]);
    const body = [...header, checksum(header, 8), ...(words.length > 0 ? [2, ...words] : [0, 0, 0]), 0, 0, 0];
    const sum = checksum(body, 16);
    return Buffer.from([...body, sum >> 8, sum & 0xff]);
  });
  return Buffer.concat([head, ...frames]);
}
