// What a long command owes its user: progress, little memory, and no half-written file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { audibleNote, createString } from '../../src/index.ts';
import { encodeWav } from '../../src/node.ts';
import { MAIN, runMonochord, PRINT_PEAK_BYTES } from './run-monochord.ts';
import { scratchFolder } from './scratch.ts';

const AS_TERMINAL = 'process.stderr.isTTY = true;';
const ERASE_LINE = '\r\u001B[K';

it.each([
  [['render', '-o', 'note.wav', '--seconds', '0.4'], 'Rendering 50 %'],
  [['strum', '022100', '-o', 'note.wav', '--seconds', '0.4'], 'Rendering 50 %'],
  [['check', '--json'], 'Checking 2 of '],
  [['frets', resolve('assets/guitar/guitar.glb'), '--json'], 'Measuring the frets'],
  [['measure', resolve('tests/io/measure/fixtures/steel-a.flac'), '--json'], 'Measuring 1 of 1'],
])('%j shows progress on a terminal, erases it, and shows none in a pipe', (args, line) => {
  const cwd = scratchFolder();
  const [shown, piped] = [AS_TERMINAL, undefined].map((prelude) => runMonochord(args, { cwd, prelude }));
  expect(shown.stderr).toContain(line);
  expect(shown.stderr.endsWith(ERASE_LINE)).toBe(true);
  expect(piped).toMatchObject({ status: 0, stderr: '', stdout: shown.stdout });
});

it('an error on the way replaces the progress', () => {
  const flags = '--bridge wrapped --bridge-width 0.15 --bridge-modes 3 --depth 6 --position 0.9'.split(' ');
  const { stderr } = runMonochord(['render', '-o', 'note.wav', ...flags], {
    cwd: scratchFolder(),
    prelude: AS_TERMINAL,
  });
  expect(stderr.split(ERASE_LINE).at(-1)).toMatch(/^monochord: The contact point/);
});

it.each(['render --damping 50', 'strum x,x,x,x,x,20 --string-set nylon --raw'])(
  'the memory for ten minutes of %s grows by less than the file',
  (command) => {
    const cwd = scratchFolder();
    const [short, long] = ['1', '600'].map((seconds) => {
      const args = [...command.split(' '), '--rate', '96000', '--seconds', seconds, '-o', 'note.wav'];
      return Number(runMonochord(args, { cwd, prelude: PRINT_PEAK_BYTES }).stderr);
    });
    expect(short).toBeGreaterThan(0);
    expect(long - short).toBeLessThan(statSync(join(cwd, 'note.wav')).size);
  },
);

it('a file written piece by piece is the one that the library makes whole', async () => {
  const cwd = scratchFolder();
  runMonochord(['render', '-o', 'note.wav', '--seconds', '0.5'], { cwd });
  const whole = await encodeWav(audibleNote(createString(), 0.5), 48_000, 16);
  expect(readFileSync(join(cwd, 'note.wav')).equals(whole)).toBe(true);
});

it.skipIf(process.platform === 'win32')('Ctrl-C leaves the earlier file, and no draft', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'note.wav'), 'earlier');
  const args = ['render', '-o', 'note.wav', '--preset', 'sitar', '--seconds', '600'];
  const render = spawn(process.execPath, [MAIN, ...args], { cwd });
  onTestFinished(() => void render.kill());
  await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(2), 30_000);
  render.kill('SIGINT');
  expect(await once(render, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cwd)).toEqual(['note.wav']);
  expect(readFileSync(join(cwd, 'note.wav'), 'utf8')).toBe('earlier');
});
