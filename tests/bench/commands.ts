// Time and peak memory of the built command line, on small and large jobs. The long recordings need sox and lame.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatTable } from '../../src/cli/table.ts';
import { PRINT_PEAK_BYTES, runMonochord } from '../cli/run-monochord.ts';
import { writeHeavyGuitar } from './heavy-guitar.ts';
import { MACHINE } from './machine.ts';
import { race } from './race.ts';

const ROUNDS = 3;
const MANY = 50;
const cwd = mkdtempSync(join(tmpdir(), 'monochord-'));

/** A 6 s note in nine minutes of stereo noise, and in four at 96 kHz. */
const RECORDINGS = {
  'long.wav':
    'sox -m "|sox note.wav -p pad 300 234" "|sox -R -n -p synth 540 pinknoise vol 0.002" -c 2 -r 44100 -b 16 long.wav',
  'long.flac': 'sox long.wav long.flac',
  'long.ogg': 'sox long.wav long.ogg',
  'long.mp3': 'lame --quiet -q 9 long.wav long.mp3',
  'long-96k.wav': 'sox long.wav -r 96000 long-96k.wav trim 180 240',
};

function row(command: string, files: string[] = []): string[] {
  const args = [
    ...command.split(' '),
    ...files,
    ...(/^(render|strum)/.test(command) ? ['-o', 'out.wav'] : []),
  ];
  let peakBytes = 0;
  const [time] = race(ROUNDS, () => {
    const { status, stderr } = runMonochord(args, { cwd, prelude: PRINT_PEAK_BYTES });
    if (status !== 0) throw new Error(`${command}: ${stderr}`);
    peakBytes = Number(stderr.trimEnd().split('\n').at(-1));
  });
  const name = files.length > 0 ? `${command} (${files.length} files)` : command;
  return [name, (time / 1000).toFixed(2), (peakBytes / 1e6).toFixed(0)];
}

try {
  copyFileSync('assets/guitar/guitar.glb', join(cwd, 'guitar.glb'));
  const triangles = await writeHeavyGuitar(join(cwd, 'heavy.glb'), 1e6);
  runMonochord(['render', '-o', 'note.wav', '--seconds', '6'], { cwd });
  const recordings = Object.entries(RECORDINGS).filter(([file, command]) => {
    const made = spawnSync(command, { cwd, shell: true }).status === 0;
    if (!made) console.error(`Left out ${file}, which "${command}" could not make.`);
    return made;
  });
  const commands = [
    '--version',
    'modes',
    'modes --preset sitar --bridge-steps 16',
    'check',
    'render',
    ...['render', 'render --raw', 'strum 022100', 'strum 022100 --raw'].flatMap((command) =>
      [10, 60, 600].map((seconds) => `${command} --seconds ${seconds}`),
    ),
    ...[
      '--damping 0',
      '--excite drive',
      '--preset slack-rope',
      '--preset piano --length 0.052 --stiffness 2e-3 --pitch C8',
    ].map((flags) => `render --seconds 60 ${flags}`),
    ...['sitar', 'tanpura', 'sitar --bridge wrapped --bridge-modes 40'].map(
      (preset) => `render --seconds 10 --preset ${preset}`,
    ),
    'strum 022100 --seconds 10 --rate 96000',
    'strum 022100 --seconds 10 --guitar electric --drive 0.7',
    'setup',
    'setup --guitar seven-string',
    'frets guitar.glb',
    'frets heavy.glb',
    'measure note.wav',
    ...recordings.map(([file]) => `measure ${file}`),
  ];
  console.log(`${MACHINE}. Best of ${ROUNDS}; heavy.glb has ${triangles} triangles.\n`);
  const rows = [
    ...commands.map((command) => row(command)),
    row('measure', Array<string>(MANY).fill('note.wav')),
  ];
  console.log(formatTable(['monochord', 'seconds', 'peak MB'], rows));
} finally {
  rmSync(cwd, { recursive: true });
}
