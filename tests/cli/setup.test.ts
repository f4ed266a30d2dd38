import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { cleanPlucks, parseChord, renderGuitar, setupReport, strumEvents } from '../../src/index.ts';
import { runMonochord } from './run-monochord.ts';
import { scratchFolder } from './scratch.ts';

const FILE = resolve('tests/model/fixtures/guitar-1.json');
const BARITONE = JSON.parse(readFileSync(FILE, 'utf8'));

let folder: string;
beforeEach(() => void (folder = scratchFolder()));

const monochord = (...args: string[]) => runMonochord(args, { cwd: folder });

it('setup --json gives the library’s figures, and a description that opens as the same guitar', () => {
  const { stdout } = monochord('setup', '--guitar', FILE, '--json');
  const printed = JSON.parse(stdout);
  expect(printed).toMatchObject(JSON.parse(JSON.stringify(setupReport({ guitar: BARITONE }))));
  expect(printed.strings.map((string) => string.cleanPlucks)).toEqual(cleanPlucks({ guitar: BARITONE }));
  writeFileSync(
    join(folder, 'again.json'),
    `\ufeff${JSON.stringify(printed.guitar, null, 1).replaceAll('\n', '\r\n')}`,
  );
  expect(monochord('setup', '--guitar', 'again.json', '--json').stdout).toBe(stdout);
});

it('setup lists tensions in pounds, and warns of a string that is near breaking', () => {
  const tuning = 'E2 A2 D3 G3 B3 A4';
  const { status, stdout, stderr } = monochord(
    'setup',
    '--guitar',
    'electric',
    '--tuning',
    tuning,
    '--units',
    'imperial',
  );
  expect(status).toBe(0);
  expect(stdout).toContain((setupReport({ guitar: 'electric', tuning }).tension / 4.448222).toFixed(1));
  expect(stderr).toMatch(/A4 string is at 9\d %/);
});

it('strum --raw on a guitar from a file is the library’s direct signal', () => {
  monochord('strum', '022100', '--guitar', FILE, '--drive', '1', '--raw', '--seconds', '0.2', '-o', 'a.wav');
  const samples = new Float32Array(Uint8Array.from(readFileSync(join(folder, 'a.wav')).subarray(44)).buffer);
  expect(samples).toEqual(
    renderGuitar({ guitar: BARITONE }, strumEvents(parseChord('022100')), 0.2, 48_000, { raw: true }),
  );
});

it.each([
  ['lute', /one of steel, classical.*no file "lute"/],
  ['zero.json', /zero\.json: .*string 3.*gauge/i],
  ['cut.json', /cut\.json: it is not JSON/],
])('--guitar %s is refused in one line', (guitar, words) => {
  const strings = BARITONE.strings.with(2, { ...BARITONE.strings[2], gauge: 0 });
  writeFileSync(join(folder, 'zero.json'), JSON.stringify({ ...BARITONE, strings }));
  writeFileSync(join(folder, 'cut.json'), JSON.stringify(BARITONE).slice(0, 200));
  const { status, stdout, stderr } = monochord('setup', '--guitar', guitar);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(words)]]);
});
