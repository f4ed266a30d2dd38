// The fixtures are `monochord render --preset steel-a --seconds 1.2 --rate 22050`, compressed.
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { decodeSound } from '../../../src/io/sound/decode-sound.ts';
import { encodeWav, measureFile } from '../../../src/node.ts';
import { syntheticNote } from '../../analysis/note/synthetic-note.ts';

const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (extension: string) => readFileSync(`tests/io/sound/fixtures/steel-a.${extension}`);
const { samples, sampleRate } = syntheticNote({ f0: 110, b: 6.9e-5, seconds: 1 });
const wav = await encodeWav([samples], sampleRate, 16);
const id3Tag = Buffer.concat([Buffer.from('ID3\u0003\0\0\0\0\u0001\0'), Buffer.alloc(128, 'x')]);

function saved(bytes: Uint8Array | string): string {
  const path = join(folder, 'take.dat');
  writeFileSync(path, bytes);
  return path;
}

it.each([
  ['16-bit WAV', wav],
  ['float WAV', await encodeWav([samples], sampleRate, 32)],
  ['FLAC', fixture('flac')],
  ['FLAC with a tag at its end', Buffer.concat([fixture('flac'), Buffer.from('TAG'.padEnd(128))])],
  ['Ogg Vorbis', fixture('ogg')],
  ['MP3', fixture('mp3')],
  ['tagged MP3', Buffer.concat([id3Tag, fixture('mp3')])],
])('measures %s, whatever the file is called', async (_, bytes) => {
  const { f0, inharmonicity, damping, reliable } = await measureFile(saved(bytes));
  expect(reliable).toBe(true);
  expect(f0).toBeCloseTo(110, 1);
  expect(Number(inharmonicity) / 6.9e-5).toBeCloseTo(1, 1);
  expect(damping).toBeCloseTo(0.8, 1);
});

it.each<[string, Uint8Array | string, RegExp]>([
  ['nothing', '', /take.dat is empty/],
  ['text', 'a shopping list', /not a WAV, FLAC, MP3 or Ogg Vorbis/],
  ['half a WAV header', wav.subarray(0, 30), /cut short/],
  ['part of a WAV', wav.subarray(0, 60_000), /cut short/],
  ['part of a FLAC', fixture('flac').subarray(0, 9000), /cut short/],
  ['part of an Ogg', fixture('ogg').subarray(0, -100), /cut short/],
  ['no samples', await encodeWav([], sampleRate, 16), /no sound/],
  ['silence', await encodeWav([new Float32Array(9000)], 8000, 16), /take.dat: There is only silence/],
  [
    'over ten minutes',
    await encodeWav([new Float32Array(601 * 4000)], 4000, 16),
    /take.dat is over 10 minutes/,
  ],
])('names the cause for a file that holds %s', async (_, bytes, cause) => {
  await expect(measureFile(saved(bytes))).rejects.toThrow(cause);
});

it('refuses a huge file, a folder and a missing file', async () => {
  const huge = saved(wav);
  truncateSync(huge, 101e6);
  await expect(measureFile(huge)).rejects.toThrow(/over 100 MB/);
  await expect(measureFile(folder)).rejects.toThrow(/folder/);
  await expect(measureFile(join(folder, 'gone.wav'))).rejects.toThrow(/no file at/);
});

it('decodes all of a FLAC in which a frame begins just before 64 kB', async () => {
  const flac = fixture('flac');
  const afterStreamInfo = 42;
  const sync = Buffer.of(0xff, 0xf8);
  const secondFrame = flac.indexOf(sync, flac.indexOf(sync, afterStreamInfo) + 2);
  const padding = Buffer.alloc(65_536 - 3 - secondFrame);
  padding.writeUInt32BE((1 << 24) + padding.length - 4);
  const padded = Buffer.concat([flac.subarray(0, afterStreamInfo), padding, flac.subarray(afterStreamInfo)]);
  expect(await decodeSound('padded', padded)).toEqual(await decodeSound('plain', flac));
});

it('takes the channel that is loudest over the whole file, not at its start', async () => {
  const hiss = (i: number) => (i < 20_000 ? 0.01 * Math.sin(i * i) : 0);
  const late = (i: number) => samples[i - 20_000] ?? 0;
  const interleaved = new Float32Array(2 * (20_000 + samples.length)).map((_, i) =>
    (i % 2 ? late : hiss)(i >> 1),
  );
  const stereo = Buffer.from(await encodeWav([interleaved], sampleRate, 32));
  stereo.writeUInt16LE(2, 22);
  stereo.writeUInt16LE(8, 32);
  expect((await decodeSound('stereo', stereo)).samples.subarray(20_000)).toEqual(samples);
});
