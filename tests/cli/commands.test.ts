import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { toneAmplitude } from '../../src/analysis/partial.ts';
import { measurePartial, setupReport } from '../../src/index.ts';
import { MAIN, runMonochord } from './run-monochord.ts';
import { scratchFolder } from './scratch.ts';
import { peak, plucked } from '../support/strings.ts';

let folder: string;
beforeEach(() => void (folder = scratchFolder()));

const monochord = (...args: string[]) => runMonochord(args, { cwd: folder });

const render = (...args: string[]) => sound('render', ...args);

function sound(command: string, ...args: string[]) {
  expect(monochord(command, '-o', 'note.wav', ...args)).toMatchObject({ status: 0, stderr: '' });
  const wav = readFileSync(join(folder, 'note.wav'));
  const [format, channels, sampleRate] = [wav.readUInt16LE(20), wav.readUInt16LE(22), wav.readUInt32LE(24)];
  const data = Uint8Array.from(wav.subarray(44)).buffer;
  const samples =
    format === 3
      ? new Float32Array(data)
      : Float32Array.from(new Int16Array(data), (value) => value / 32_767);
  const [left, right] = [0, channels - 1].map((side) => samples.filter((_, i) => i % channels === side));
  return { format, channels, sampleRate, samples: left, right };
}

it('render writes three seconds that are ready to listen to', () => {
  const note = render();
  expect(note).toMatchObject({ format: 1, channels: 1, sampleRate: 48_000, samples: { length: 144_000 } });
  expect(peak(note.samples)).toBeGreaterThan(0.2);
  expect(peak(note.samples)).toBeLessThan(0.99);
  expect(measurePartial(note, 110, 0.5).frequency).toBeCloseTo(110, 2);
});

it('strum writes a chord that is ready to listen to, and leaves a muted string out', () => {
  const chord = sound('strum', 'x32010');
  expect(chord).toMatchObject({ format: 1, channels: 2, sampleRate: 48_000, samples: { length: 144_000 } });
  expect(peak(chord.samples)).toBeGreaterThan(0.2);
  expect(peak(chord.samples)).toBeLessThan(0.99);
  expect(chord.samples.at(-1)).toBe(0);
  expect(chord.right).not.toEqual(chord.samples);
  expect(toneAmplitude(chord, 82.41, 1, 1)).toBeLessThan(1e-3 * toneAmplitude(chord, 130.81, 1, 1));
});

it('strum takes a chord as separate words, and lasts until a slow stroke has rung', () => {
  const flags = ['--rate', '8000', '--body', 'off', '--polarisations', 'off', '--spacing', '1'];
  const chord = sound('strum', ...'x x x 1 0 0'.split(' '), ...flags);
  expect(chord.samples).toHaveLength(5 * 8000);
  expect(toneAmplitude(chord, 329.63, 2.2, 0.5)).toBeGreaterThan(30 * toneAmplitude(chord, 329.63, 1.2, 0.5));
  expect(monochord('strum', '022100', '-o', 'e.wav', '--seconds', '0.5', ...flags)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('ends before 5 of the 6 strings are plucked'),
  });
});

it('render --raw says why its file is silent', () => {
  const { stderr } = monochord(
    ...'render -o a.wav --raw --seconds 0.01 --excite mode --mode 2 --pickup-position 1/2'.split(' '),
  );
  expect(stderr).toContain('node of mode 2');
});

it('a flag is not taken for the name of the output', () => {
  const { status, stderr } = monochord('render', '-o', '--raw');
  expect([status, stderr, readdirSync(folder)]).toEqual([
    1,
    expect.stringContaining('looks like a flag'),
    [],
  ]);
});

it.skipIf(process.platform === 'win32')('a file that is overwritten keeps its permissions', () => {
  const path = join(folder, 'note.wav');
  writeFileSync(path, '');
  chmodSync(path, 0o666);
  render('--seconds', '0.01');
  expect(statSync(path).mode & 0o777).toBe(0o666);
});

it.runIf(existsSync('/dev/full'))('a full standard output is reported in one line', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [MAIN, 'modes'], {
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(full);
  expect([status, stderr]).toEqual([
    1,
    'monochord: Cannot write the standard output: no space left on device.\n',
  ]);
});

it("an error from monochord/node is the library's InputError", () => {
  const input = `
    import { InputError } from 'monochord';
    import { measureFretsInFile } from 'monochord/node';
    console.log(await measureFretsInFile('none.glb').catch((error) => [error, new Error()].map((each) => each instanceof InputError).join()));`;
  expect(spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' }).stdout).toBe(
    'true,false\n',
  );
});

it("strum takes frets over 9 and the guitar's settings", () => {
  const flags = '--raw --seconds 0.5 --rate 22050 --tuning drop-d --body off --tension-modulation off';
  const note = sound('strum', '12,x,x,x,x,x', ...flags.split(' '));
  expect(note).toMatchObject({ format: 3, channels: 1, sampleRate: 22_050, samples: { length: 11_025 } });
  const { pitch, cents } = setupReport({ tuning: 'drop-d' }).strings[0];
  expect(
    Math.abs(measurePartial(note, 147, 0.4).frequency - pitch * 2 ** (1 + cents[11] / 1200)),
  ).toBeLessThan(0.08);
});

it.each([
  [['strum', '02210'], /six frets/],
  [['strum', '022100', '--seconds', '601'], /--seconds must be from 0.001 to 600 s/],
  [['strum', '0,0,0,0,0,21'], /no fret 21/],
  [['strum', '022100', '--body', 'maybe'], /--body must be one of on, off/],
  [['strum', '022100', '--strength', '2'], /--strength must be from/],
  [['render', '--pickup', 'microphone'], /microphone with no body/],
])('%j is refused in one line, and writes nothing', (args, words) => {
  const { status, stderr } = monochord(...args, '-o', 'note.wav');
  expect([status, stderr.trimEnd().split('\n'), readdirSync(folder)]).toEqual([
    1,
    [expect.stringMatching(words)],
    [],
  ]);
});

it("render --raw is the library's signal as 32-bit floats, even beyond ±1", () => {
  const note = render(
    '--raw',
    '--preset',
    'bass',
    '--pickup',
    'bridge',
    '--height',
    '-0,004',
    '--position=1/7',
    '--seconds',
    '0.25',
    '--rate',
    '44100',
  );
  expect(note).toMatchObject({ format: 3, channels: 1, sampleRate: 44_100 });
  expect(note.samples).toEqual(
    Float32Array.from(
      plucked({ preset: 'bass', pickup: 'bridge', height: -0.004, position: 1 / 7 }, 0.25, 44_100).samples,
    ),
  );
  expect(peak(note.samples)).toBeGreaterThan(2);
});

it('render takes a pitch and stops the string at a measured fret', () => {
  expect(
    measurePartial(render('--pitch', 'G2', '--fret', '12', '--stiffness', '0'), 196, 0.5).frequency,
  ).toBeCloseTo(195.998, 2);
});

it('render --excite drive starts from rest and builds up', () => {
  const { samples } = render(
    '--raw',
    '--excite',
    'drive',
    '--drive-frequency',
    '110',
    '--drive-force',
    '0.01',
    '--pickup',
    'displacement',
    '--seconds',
    '2',
  );
  const swingAt = (time) => peak(samples.subarray(48_000 * time - 480, 48_000 * time));
  expect(peak(samples.subarray(0, 10))).toBeLessThan(1e-7);
  expect(swingAt(2) / swingAt(1)).toBeCloseTo(1 + Math.exp(-0.807), 1.7);
});

it.each([
  [['--length', 'long'], '--length must be a number in m, not "long".'],
  [['--pickup-position', '2'], '--pickup-position must be from 0.01 to 0.99'],
  [['--tension', ''], '--tension must be a number'],
  [['--preset', 'lute'], '--preset must be one of steel-low-e'],
  [['--lenght', '1'], "unknown option '--lenght' (Did you mean --length?)"],
  [['--seconds', '601'], '--seconds must be from 0.001 to 600 s'],
  [['--rate', '44.1'], '--rate must be from 8000'],
  [['--pitch', 'A2', '--tension', '90'], 'Give either --pitch or --tension'],
  [['--length', '0.05', '--density', '1e-5'], 'above the limit of 5000 Hz'],
  [['--preset', 'sitar', '--excite', 'drive'], 'A coil cannot drive'],
  [
    '--bridge wrapped --bridge-width 0.15 --bridge-modes 3 --depth 6 --position 0.9'.split(' '),
    'has run off the bridge',
  ],
  [['--damping'], 'argument missing'],
  [['stray'], 'too many arguments'],
  [['-o', 'nowhere/note.wav'], 'Cannot write nowhere/note.wav: no such file or directory.'],
  [['-o', 'note.mp3'], 'Only WAV files are written'],
  [['-o', '.'], 'it is a folder'],
])('render %j fails with one line, and leaves the file alone', (args, message) => {
  writeFileSync(join(folder, 'note.wav'), 'earlier');
  const { status, stdout, stderr } = monochord('render', '-o', 'note.wav', ...args);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(message)],
  });
  expect(readdirSync(folder)).toEqual(['note.wav']);
  expect(readFileSync(join(folder, 'note.wav'), 'utf8')).toBe('earlier');
});

it('modes sets theory beside solver', () => {
  expect(monochord('modes').stdout).toMatch(/^ 1 +109\.996 +110\.000 +110\.000 /m);
  const worst = (...args) => {
    const { partials } = JSON.parse(monochord('modes', '--json', ...args).stdout);
    return peak(partials.map(({ theory, solver }) => 1200 * Math.log2(solver.frequency / theory.frequency)));
  };
  expect(worst()).toBeLessThan(1);
  expect(worst('--scheme', 'textbook')).toBeGreaterThan(50);
});

it('modes gives an overdamped mode the rate at which it creeps back, and notes a flag that does nothing', () => {
  const { stdout, stderr } = monochord(
    'modes',
    '--json',
    '--preset',
    'slack-rope',
    '--damping',
    '20',
    '--mode',
    '5',
  );
  const { samples } = plucked({ preset: 'slack-rope', damping: 20, pickupPosition: 0.5 }, 6, 8000);
  const { theory, solver } = JSON.parse(stdout).partials[0];
  for (const { decayRate } of [theory, solver])
    expect(decayRate).toBeCloseTo(Math.log(samples[39_999] / samples[47_999]), 3);
  expect(stderr).toContain('--mode has no effect');
});

it.each(['curved', 'wrapped', 'rigid'])('render plays the sitar on a %s bridge, at its pitch', (bridge) => {
  const note = render('--preset', 'sitar', '--bridge', bridge, '--seconds', '1');
  expect(peak(note.samples)).toBeGreaterThan(0.2);
  expect(peak(note.samples)).toBeLessThan(0.99);
  expect(measurePartial(note, 131, 0.5).frequency).toBeCloseTo(131, 0);
});

it('modes says what its partials mean on a bridge that is not rigid', () => {
  expect(monochord('modes', '--preset', 'sitar').stdout).toContain('clear of the bridge');
  const { stdout } = monochord('modes', '--bridge', 'wrapped', '--bridge-modes', '3', '--json');
  const { partials, note } = JSON.parse(stdout);
  expect(note).toContain('small swings');
  expect(partials[2].theory.frequency).toBeCloseTo(330, 2);
  expect(partials[2].lockedShare).toBeCloseTo(0.184, 3);
});

it('check passes, and gives each reading', () => {
  const { status, stdout } = monochord('check', '--json');
  expect(status).toBe(0);
  const reading = {
    name: expect.any(String),
    measured: expect.any(Number),
    expected: expect.any(Number),
    tolerance: expect.any(Number),
    passed: true,
  };
  expect(JSON.parse(stdout).length).toBeGreaterThan(12);
  for (const result of JSON.parse(stdout)) expect(result).toMatchObject(reading);
});

it('frets measures a model, or names what is wrong with it', () => {
  const report = JSON.parse(monochord('frets', resolve('assets/guitar/guitar.glb'), '--json').stdout);
  expect(report).toMatchObject({
    scaleLength: expect.closeTo(0.6477, 5),
    rmsCents: expect.closeTo(0, 1),
    frets: { length: 20 },
  });
  expect(monochord('frets', 'absent.glb')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.glb'),
  });
});

it('an unknown command is named, and help is no error', () => {
  expect(monochord('rendr')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no command "rendr"'),
  });
  expect(monochord('render', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--pickup-position'),
  });
});
