import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { SoundFile } from '../../../src/io/measure/sound-file.ts';
import { measureNote } from '../../../src/index.ts';
import { encodeWav, measureFile } from '../../../src/node.ts';
import { syntheticNote } from '../../analysis/measure/synthetic-note.ts';
import { fixture, flacStating, rf64, silentFlac, wavOf, withChunk } from './odd-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { samples, sampleRate } = syntheticNote({ f0: 110, b: 6.9e-5, seconds: 1 });
const wav = Buffer.from(await encodeWav([samples], sampleRate, 16));
const id3Tag = Buffer.concat([Buffer.from('ID3\u0003\0\0\0\0\u0001\0'), Buffer.alloc(128, 'x')]);

function saved(bytes: Uint8Array | string): string {
  const path = join(folder, 'take.dat');
  writeFileSync(path, bytes);
  return path;
}

it.each([
  ['16-bit WAV', wav],
  ['float WAV', await encodeWav([samples], sampleRate, 32)],
  ['64-bit WAV', wavOf([samples], sampleRate)],
  ['WAV with a chunk of odd size', withChunk(wav, 'bext', 603)],
  [
    'WAV whose sizes were never written',
    Buffer.from(wav)
      .fill(0, 40, 44)
      .fill(Buffer.of(36, 0, 0, 0), 4, 8),
  ],
  ['RF64', rf64(wav)],
  ['ADPCM', fixture('-adpcm.wav')],
  ['AIFF', fixture('.aiff')],
  ['Opus', fixture('.opus')],
  ['FLAC that states no length', flacStating(0)],
  ['FLAC after a padded tag', Buffer.concat([id3Tag, Buffer.alloc(5000), fixture('.flac')])],
  ['FLAC', fixture('.flac')],
  ['FLAC with a tag at its end', Buffer.concat([fixture('.flac'), Buffer.from('TAG'.padEnd(128))])],
  ['Ogg Vorbis', fixture('.ogg')],
  ['MP3', fixture('.mp3')],
  ['tagged MP3', Buffer.concat([id3Tag, fixture('.mp3')])],
  ['MP3 with two tags', Buffer.concat([id3Tag, id3Tag, fixture('.mp3')])],
])('measures %s, whatever the file is called', async (_, bytes) => {
  const { f0, inharmonicity, damping, reliable, reasons } = await measureFile(saved(bytes));
  expect(reliable).toBe(true);
  expect(reasons.join(' ')).not.toContain('ends early');
  expect(f0).toBeCloseTo(110, 1);
  expect(Number(inharmonicity) / 6.9e-5).toBeCloseTo(1, 1);
  expect(damping).toBeCloseTo(0.8, 1);
});

it.each([
  ['part of a WAV', wav.subarray(0, 60_001)],
  ['part of an RF64', rf64(wav).subarray(0, 60_000)],
  ['part of an AIFF', fixture('.aiff').subarray(0, 11_000)],
  ['part of a FLAC', fixture('.flac').subarray(0, 12_500)],
  ['part of an MP3', fixture('-gapless.mp3').subarray(0, 4500)],
  ['part of an Ogg', fixture('.opus').subarray(0, -100)],
  ['a FLAC cut out of an hour', flacStating(3600)],
])('measures %s as far as it goes, and says so', async (_, bytes) => {
  const printed = vi.spyOn(console, 'error');
  const { f0, reliable, reasons } = await measureFile(saved(bytes));
  expect({ f0, reliable }).toEqual({ f0: expect.closeTo(110, 1), reliable: true });
  expect(reasons.at(-1)).toMatch(/^The file ends early, at [01]\.\d\d s/);
  expect(printed).not.toHaveBeenCalled();
});

it.each<[string, Uint8Array | string, RegExp]>([
  ['nothing', '', /take.dat is empty/],
  ['text', 'a shopping list', /not a WAV, AIFF, FLAC, MP3, Ogg or other/],
  ['half a WAV header', wav.subarray(0, 30), /cut short/],
  ['half a FLAC header', fixture('.flac').subarray(0, 30), /take.dat is damaged/],
  ['GSM in a WAV', Buffer.from(wav).fill(0x31, 20, 21), /cannot be decoded: .* Save it as WAV or FLAC/],
  ['AAC', fixture('-aac.m4a'), /take.dat is AAC, .* Save it as WAV or FLAC/],
  ['ALAC', fixture('-alac.m4a'), /take.dat is Apple Lossless \(ALAC\), .* Save it as WAV or FLAC/],
  ['hours of FLAC with no stated length', silentFlac(7200, 8000), /take.dat is over 10 minutes/],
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

it('decodes all of a FLAC, an MP3 and an Opus file, with no lead-in', async () => {
  const read = (ending: string) => SoundFile.read(ending, fixture(ending));
  const [flac, ...lossy] = await Promise.all(['.flac', '-gapless.mp3', '.opus'].map(read));
  const start = ({ envelope }: SoundFile) =>
    envelope.step * envelope.powers.findIndex((power) => power > 1e-3);
  expect(flac.envelope.duration).toBe(1.2);
  for (const file of lossy) {
    expect(file.envelope.duration).toBeGreaterThan(1.195);
    expect(start(file)).toBeCloseTo(start(flac), 2);
  }
});

it('takes the channel that is loudest over the whole file, not at its start', async () => {
  const late = new Float32Array(20_000 + samples.length).map((_, i) => samples[i - 20_000] ?? 0);
  const hiss = late.map((_, i) => (i < 20_000 ? 0.01 * Math.sin(i * i) : 0));
  const file = await SoundFile.read('stereo', wavOf([hiss, late], sampleRate));
  expect((await file.signal(20_000 / sampleRate, Infinity)).samples).toEqual(samples);
});

it('gives for a note late in a long file just what its samples give', async () => {
  const long = syntheticNote({ f0: 110, b: 6.9e-5, seconds: 1, lead: 100 });
  const file = await SoundFile.read('long', await encodeWav([long.samples], sampleRate, 32));
  expect(await file.measure()).toEqual(measureNote(long));
  await expect(file.measure({ to: 5 })).rejects.toThrow(/only silence/);
  expect(await file.measure({ from: 100.2 })).toEqual(measureNote(long, { from: 100.2 }));
});

it("asks the host for what it cannot decode, at the file's own rate", async () => {
  const host = async (rate: number) => [
    syntheticNote({ f0: 110, b: 6.9e-5, seconds: 1.2, sampleRate: rate }).samples,
  ];
  const file = await SoundFile.read('memo.m4a', fixture('-aac.m4a'), host);
  expect(file.envelope.sampleRate).toBe(22_050);
  expect((await file.measure()).f0).toBeCloseTo(110, 2);
});
