// The solver beside a plain textbook loop; then the library and the command line on small and large jobs.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatTable } from '../../src/cli/table.ts';
import { audibleNote, createString, partialFrequency, PRESETS, type SettingsInput } from '../../src/index.ts';
import { GUITAR_STRINGS } from '../../src/model/settings/presets.ts';
import { cents, peak } from '../support/strings.ts';
import { textbookLoop } from './textbook-loop.ts';

const RATE = 48_000;

/** The best time of each, in ms. They take turns, so that a busy moment hits all alike. */
function race(rounds: number, ...runs: (() => unknown)[]) {
  const best = runs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    runs.forEach((run, i) => {
      const start = performance.now();
      run();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return best;
}

/** One second of sound, with the design of the stencil and the pluck. */
const solverSecond = (settings: SettingsInput) => () => {
  const string = createString(settings, RATE);
  string.pluck();
  string.render(new Float32Array(RATE));
};

console.log(`Node ${process.version}, ${cpus()[0].model}. Times are ms for one second of sound at 48 kHz.\n`);
let met = true;
const rows = GUITAR_STRINGS.map((name) => {
  const { settings } = PRESETS[`steel-${name}`];
  const { accuracy, grid } = createString(settings, RATE);
  const errorOf = (loop) =>
    peak(
      Array.from({ length: accuracy.partials }, (_, i) =>
        cents(loop.frequencyOf(i + 1), partialFrequency(settings, i + 1)),
      ),
    );
  let factor = 1;
  while (errorOf(textbookLoop(settings, factor * RATE)) > 1) factor++;
  const [plain, fine] = [textbookLoop(settings, RATE), textbookLoop(settings, factor * RATE)];
  const stretch = 10_000;
  const [ours, plainTime, fineStretch] = race(
    15,
    solverSecond(settings),
    () => plain.render(new Float32Array(RATE)),
    () => fine.render(new Float32Array(stretch)),
  );
  const fineTime = (fineStretch * factor * RATE) / stretch;
  met &&= ours <= 1.5 * plainTime && fineTime >= 100 * ours;
  return [
    name,
    String(grid.stencil.intervals),
    accuracy.worstCents.toFixed(3),
    ours.toFixed(1),
    String(plain.intervals),
    errorOf(plain).toFixed(0),
    plainTime.toFixed(1),
    (ours / plainTime).toFixed(2),
    String(factor),
    fineTime.toFixed(0),
    (fineTime / ours).toFixed(0),
  ];
});
console.log(
  formatTable(
    ['string', 'N', 'cents', 'ms', 'plain N', 'cents', 'ms', 'ours/plain', 'oversampled ×', 'ms', 'its/ours'],
    rows,
  ),
);
console.log(
  `\nAt most 1.5 times the plain loop, and at least 100 times faster than it at 1 cent: ${met ? 'met' : 'MISSED'}.\n`,
);

const others: Record<string, SettingsInput> = {
  bass: { preset: 'bass' },
  piano: { preset: 'piano' },
  "a piano's top C": { preset: 'piano', length: 0.052, stiffness: 2e-3, pitch: 'C8' },
  'slack rope': { preset: 'slack-rope' },
  'steel A with B = 0.01': { stiffness: 0.0566 },
  'steel A with all the loss allowed': { damping: 1, friction: 1e-5 },
};
const libraryRows = Object.entries(others).map(([name, settings]) => {
  const string = createString(settings, RATE);
  const [second, change] = race(7, solverSecond(settings), () => string.set(settings));
  return [
    name,
    String(string.grid.stencil.intervals),
    String(string.grid.stencil.oversampling),
    second.toFixed(1),
    change.toFixed(2),
  ];
});
console.log(formatTable(['library', 'N', 'steps a sample', 'ms a second', 'ms for set()'], libraryRows));

const bridged: Record<string, SettingsInput> = {
  sitar: { preset: 'sitar' },
  tanpura: { preset: 'tanpura' },
  'sitar, wrapped': { preset: 'sitar', bridge: 'wrapped' },
  'sitar, wrapped, 10 modes': { preset: 'sitar', bridge: 'wrapped', bridgeModes: 10 },
  'sitar, wrapped, 40 modes': { preset: 'sitar', bridge: 'wrapped', bridgeModes: 40 },
};
let fastEnough = true;
const bridgedRows = Object.entries(bridged).map(([name, settings]) => {
  const firstChunk = () => audibleNote(createString(settings, RATE), 3).next();
  const [second, first] = race(5, solverSecond(settings), firstChunk);
  fastEnough &&= 'bridgeModes' in settings || second <= 500;
  return [name, second.toFixed(0), (1000 / second).toFixed(1), first.toFixed(0)];
});
console.log(`\n${formatTable(['bridge', 'ms a second', '× real time', 'ms to first sound'], bridgedRows)}`);
console.log(`\nAt least twice as fast as real time at the defaults: ${fastEnough ? 'met' : 'MISSED'}.`);

if (existsSync('dist/cli/main.js')) {
  const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
  const commands = [
    '--version',
    'modes',
    'check',
    'frets assets/guitar/guitar.glb',
    'render',
    'render --seconds 60 --damping 0',
  ];
  const run = (command) => () =>
    spawnSync(process.execPath, [
      'dist/cli/main.js',
      ...command.split(' '),
      ...(command.startsWith('render') ? ['-o', join(folder, 'note.wav')] : []),
    ]);
  const times = race(3, ...commands.map(run));
  rmSync(folder, { recursive: true });
  console.log(
    `\n${formatTable(
      ['command', 'ms'],
      commands.map((command, i) => [`monochord ${command}`, times[i].toFixed(0)]),
    )}`,
  );
} else console.log('\nRun "npm run build" first to time the command line too.');
process.exitCode = met && fastEnough ? 0 : 1;
