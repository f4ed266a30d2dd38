import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { measurePartial } from '../../src/index.ts';
import { midiFrequency } from '../../src/physics/temperament.ts';
import { midiFile } from '../support/scores.ts';
import { cents } from '../support/strings.ts';
import { runMonochord } from './run-monochord.ts';
import { scratchFolder } from './scratch.ts';

function folder() {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'air.mid'),
    midiFile({
      notes: [
        [0, 1, 38],
        [1, 1, 57],
        [2, 1, 69],
      ],
    }),
  );
  return { cwd, play: (line: string) => runMonochord(['play', ...line.split(' ')], { cwd }) };
}

it('play lists the notes that its 24-bit stereo file holds', () => {
  const { cwd, play } = folder();
  const { stdout, stderr } = play('air.mid -o air.wav --json --bits 24 --speed 0.5 --guitar electric');
  const { notes, guitar, tuning } = JSON.parse(stdout);
  expect([guitar, tuning, notes[0]]).toEqual([
    'Electric',
    'drop-d',
    { time: 0, duration: 1, pitch: 38, string: 0, fret: 0 },
  ]);
  expect(stderr).toMatch(/tuned to D2/);
  const wav = readFileSync(join(cwd, 'air.wav'));
  expect([wav.length, wav.readUInt16LE(22), wav.readUInt16LE(34), wav.readUInt32LE(40)]).toEqual([
    44 + 6 * 192_000,
    2,
    24,
    6 * 192_000,
  ]);
  for (const { time, pitch } of notes) {
    const samples = Float32Array.from({ length: 24_000 }, (_, i) =>
      wav.readIntLE(44 + 6 * (48_000 * time + 20_000 + i), 3),
    );
    const { frequency } = measurePartial({ samples, sampleRate: 48_000 }, midiFrequency(pitch), 0.3);
    expect(Math.abs(cents(frequency, midiFrequency(pitch)))).toBeLessThan(6);
  }
});

it.each([
  ['air.mid', /-o, or ask for --json/],
  ['none.mid -o air.wav', /no file none.mid/],
  ['air.mid -o air.mid', /score itself/],
  ['air.mid -o air.wav --track 2', /no track 2/],
  ['air.mid -o air.wav --transpose 1.5', /--transpose must be a whole/],
  ['air.mid -o air.wav --bits 8', /--bits must be one of 16, 24/],
])('play %s is refused, and writes nothing', (line, message) => {
  const { cwd, play } = folder();
  expect(play(line)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, 'air.wav'))).toBe(false);
});
