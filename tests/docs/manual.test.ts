import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { inharmonicity, modeFrequency, PRESETS, SETTINGS } from '../../src/index.ts';
import { formatNumber } from '../../src/model/format.ts';
import { describeRange, type Field } from '../../src/model/settings/field.ts';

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
