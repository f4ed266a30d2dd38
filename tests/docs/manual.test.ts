import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import {
  GUITAR_SETTINGS,
  GUITARS,
  inharmonicity,
  modeFrequency,
  PRESETS,
  SETTINGS,
} from '../../src/index.ts';
import { formatNumber } from '../../src/model/format.ts';
import { describeRange, type Field } from '../../src/model/schema/field.ts';
import { notesOf } from '../../src/model/guitar/restring.ts';
import { gaugeFigure } from '../../src/model/setup/units.ts';
import { runMonochord } from '../cli/run-monochord.ts';
import { scratchFolder } from '../cli/scratch.ts';

const table = (rows: string[][]) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n');
const shown = (value) => (typeof value === 'number' ? formatNumber(value) : value ? `\`${value}\`` : '');

it('docs/settings.md has the tables that the code has ("npm run docs" rewrites them)', async () => {
  const tables = {
    settings: table([
      ['Key', 'Allowed', 'Default', 'Meaning'],
      ...Object.entries<Field>(SETTINGS).map(([key, field]) => [
        `\`${key}\``,
        describeRange(field),
        shown(PRESETS['steel-a'].settings[key]),
        field.help,
      ]),
    ]),
    guitar: table([
      ['Key', 'Allowed', 'Default', 'Meaning'],
      ...Object.entries<Field>(GUITAR_SETTINGS).map(([key, field]) => [
        `\`${key}\``,
        describeRange(field),
        shown(typeof field.initial === 'boolean' ? ['off', 'on'][Number(field.initial)] : field.initial),
        field.help,
      ]),
    ]),
    guitars: table([
      ['Name', 'Body', 'Frets', 'Scale, mm', 'Notes', 'Gauges, in'],
      ...Object.entries(GUITARS).map(([name, guitar]) => [
        shown(name),
        shown(guitar.body),
        shown(guitar.frets),
        shown(1000 * guitar.strings[0].scale),
        notesOf(guitar),
        guitar.strings.map(({ gauge }) => gaugeFigure(gauge)).join(' '),
      ]),
    ]),
    presets: table([
      ['Name', 'Partial 1, Hz', 'L, m', 'T, N', 'μ, kg/m', 'B', 'σ₀, 1/s', 'σ₂, s'],
      ...Object.entries(PRESETS).map(([name, { settings: s }]) =>
        [
          name,
          modeFrequency(s, 1),
          s.length,
          s.tension,
          s.density,
          inharmonicity(s),
          s.damping,
          s.friction,
        ].map(shown),
      ),
    ]),
  };
  const page = readFileSync('docs/settings.md', 'utf8').replaceAll(
    /<!-- (\w+) -->[^]*?<!-- end -->/g,
    (_, name) => `<!-- ${name} -->\n\n${tables[name]}\n\n<!-- end -->`,
  );
  await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot('../../docs/settings.md');
});

it('the examples in docs/library.md run on the built package and print what they say', () => {
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n([^]*?)```/g)].map(
    ([, code]) => code,
  );
  expect(examples.length).toBeGreaterThan(1);
  for (const code of examples) {
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      input: code,
      encoding: 'utf8',
    });
    const promised = [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line);
    expect({ stderr, printed: stdout.trimEnd().split('\n') }).toEqual({ stderr: '', printed: promised });
  }
});

const commands = ['command-line', 'frets'].flatMap((page) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^monochord (.*?) *(?:#.*)?$/gm)].map(
    ([, line]) => line,
  ),
);

/** The files that the examples name, and what stands in for each. */
const INPUTS = {
  'low-e.wav': 'tests/io/measure/fixtures/steel-a.ogg',
  'takes/first.flac': 'tests/io/measure/fixtures/steel-a.flac',
  'baritone.json': 'tests/model/fixtures/guitar-1.json',
  'blues.txt': 'assets/pieces/blues.txt',
  'guitar.glb': 'assets/guitar/guitar.glb',
};

it.each(commands)('the example "monochord %s" runs without a complaint', (line) => {
  const cwd = scratchFolder();
  for (const [name, source] of Object.entries(INPUTS)) cpSync(source, join(cwd, name));
  const args = line.replace('*', 'first').split(' ');
  const { status, stdout, stderr } = runMonochord(args, { cwd });
  // Only `play` always has something to say about its input.
  const complaint = args[0] === 'play' ? stderr.replaceAll(/^monochord: note: .*\n/gm, '') : stderr;
  expect({ status, complaint }).toEqual({ status: 0, complaint: '' });
  const size = args.includes('-o') ? statSync(join(cwd, args[args.indexOf('-o') + 1])).size : stdout.length;
  expect(size).toBeGreaterThan(500);
});
