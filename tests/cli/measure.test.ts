import { writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { expect, it } from 'vitest';
import { toPattern } from '../../src/cli/wildcards.ts';
import { PRESETS } from '../../src/index.ts';
import { encodeWav } from '../../src/node.ts';
import { inTurn, pianoNote, RATE } from '../support/instruments.ts';
import { runMonochord } from './run-monochord.ts';
import { scratchFolder } from './scratch.ts';

const NOTE = 'tests/io/measure/fixtures/steel-a.flac';

const measure = (...args: string[]) => runMonochord(['measure', ...args]);

it('measure prints the figures and a table of partials', () => {
  const { status, stdout, stderr } = measure(NOTE, '--length', '647.7mm', '--density', '0.006558');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^B +6\.9e-5 ± /m);
  expect(stdout).toMatch(/^Tension +133\.2 N/m);
  expect(stdout).toMatch(/^ ?2 +220\.02\d +\+0\.\d\d /m);
});

it('measure goes on past a bad file, and exits with 1', () => {
  const { status, stdout, stderr } = measure(
    'package.json',
    NOTE,
    '--json',
    '--preset',
    'steel-a',
    '--from',
    '0.1',
    '--to',
    '0.9',
  );
  const [bad, good] = JSON.parse(stdout);
  expect(bad).toEqual({ file: 'package.json', error: expect.stringMatching(/not a WAV/) });
  expect({ status, stderr }).toEqual({ status: 1, stderr: `monochord: ${bad.error}\n` });
  expect(good).toMatchObject({ file: NOTE, reliable: true, from: 0.1, to: 0.9 });
  expect(good.stiffness / PRESETS['steel-a'].settings.stiffness).toBeCloseTo(1, 1);
  expect(good.partials[0]).toMatchObject({
    n: 1,
    frequency: expect.closeTo(110, 1),
    t60: expect.closeTo(8.56, 0),
  });
});

it('measure expands wildcards itself, and is told the note to expect', () => {
  const { stdout } = measure(
    'tests/io/*/fixtures/steel-?.[fm]*',
    'tests/io/*/fixtures/steel-?.*g',
    'none*.wav',
    '--note',
    'E4',
    '--json',
  );
  const [bracketed, ogg, none] = JSON.parse(stdout);
  expect(bracketed.error).toMatch(/no file at .*\[fm\]/);
  expect(ogg).toMatchObject({ file: normalize('tests/io/measure/fixtures/steel-a.ogg'), reliable: false });
  expect(ogg.reasons[0]).toMatch(/E4/);
  expect(none).toEqual({ file: 'none*.wav', error: 'There is no file at none*.wav.' });
});

it('measure --split gives each note of a take, as lines, JSON or CSV', async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, '=take.wav'),
    await encodeWav(
      [
        inTurn(
          [45, 66].map((key) => pianoNote(key)),
          1,
        ),
      ],
      RATE,
      16,
    ),
  );
  const run = (...flags: string[]) =>
    runMonochord(['measure', '=take.wav', 'none.wav', '--split', ...flags], { cwd });
  expect(run()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^file .*\n=take.wav +0\.5\d +A2 .*\n=take.wav +1\.5\d +F♯4 .*\n$/),
  });
  expect(JSON.parse(run('--json').stdout)).toMatchObject([
    { from: expect.closeTo(0.52, 1), to: expect.closeTo(1.46, 1), settledPitch: expect.closeTo(110, 2) },
    { from: expect.closeTo(1.52, 1), reliable: true },
    { file: 'none.wav' },
  ]);
  const [header, first, , missing] = run('--csv').stdout.split('\r\n');
  expect([header, first, missing]).toEqual(
    [/Name,File,From/, /^"'=take","'=take.wav",.*,A2,.*,yes,/, /^none,.*,no,There is no file/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  expect(missing.split(',')).toHaveLength(header.split(',').length);
});

it('a Windows pattern keeps its folders, and its brackets are not wild', () => {
  expect(toPattern(String.raw`C:\Takes (2)\*.wav`, '\\')).toBe(String.raw`C:/Takes \(2\)/*.wav`);
});

it.each([
  ['--length 0.65', /both --length and --density/],
  ['--preset steel-a --length 0.65', /cannot be used with/],
  ['--preset banjo', /--preset must be one of/],
  ['--note H4', /--note must be .* a note such as/],
  ['--from 2 --to 1', /later than --from/],
])('measure refuses %s in one line', (flags, cause) => {
  const { status, stdout, stderr } = measure(NOTE, ...flags.split(' '));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
});
