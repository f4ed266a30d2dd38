import type { Command } from 'commander';
import { readFile, stat } from 'node:fs/promises';

import { GUITAR_SETTINGS } from '../model/guitar/settings.ts';
import { SPEED_FIELD } from '../model/guitar/transport.ts';
import { readChoiceField, readNumberField } from '../model/schema/field.ts';
import { ARRANGING_SETTINGS, arrangeScore, type Arrangement } from '../model/score/arrange.ts';
import { checkScoreSize } from '../model/score/limits.ts';
import { renderPiece, soundDuration } from '../model/score/render.ts';
import type { Score } from '../model/score/types.ts';
import { InputError } from '../physics/input-error.ts';
import { guitarInput } from './guitar-flags.ts';
import { printNote } from './messages.ts';
import { addFlags, addRateFlag, flagOf, flagsFor, rateFromFlags, type Flags } from './setting-flags.ts';
import { checkWavName, writeSound } from './sound-file.ts';

const FILE_FIELDS = {
  speed: SPEED_FIELD,
  bits: { label: 'Bits', choices: { 16: '16', 24: '24' }, help: 'Of each sample. By default 16.' },
};

export function addPlayCommand(program: Command): void {
  const command = program
    .command('play')
    .description('play a score on the guitar, to a stereo WAV file')
    .argument('<score>', 'a Guitar Pro, MusicXML or MIDI file, or text tablature')
    .option('-o, --output <file>', 'the WAV file to write; with --json it may be left out')
    .option('--json', 'print the notes that are played, and what was done to them');
  addRateFlag(addFlags(command, { ...ARRANGING_SETTINGS, ...FILE_FIELDS }));
  addFlags(command.optionsGroup('The guitar, in place of what the score asks for:'), GUITAR_SETTINGS).action(
    play,
  );
}

async function play(path: string, flags: Flags & { output?: string; json?: true }): Promise<void> {
  const { output } = flags;
  if (output === undefined && !flags.json)
    throw new InputError('Name a WAV file with -o, or ask for --json.');
  if (output !== undefined) checkWavName(output);
  const sampleRate = rateFromFlags(flags);
  const speed = readNumberField(SPEED_FIELD, flags.speed ?? 1, '--speed');
  const bits = String(readChoiceField(FILE_FIELDS.bits, flags.bits ?? '16', '--bits')) === '24' ? 24 : 16;
  const input = { ...(await guitarInput(flags)), ...flagsFor(ARRANGING_SETTINGS, flags) };
  const score = await scoreIn(path, output);
  const piece = arrangeScore(score, input, flagOf);
  for (const remark of piece.remarks) printNote(remark);
  if (output !== undefined)
    await writeSound(
      output,
      bits,
      renderPiece(piece, { sampleRate, speed }),
      soundDuration(piece, speed),
      sampleRate,
    );
  if (flags.json) console.log(JSON.stringify(listing(score, piece, speed)));
}

async function scoreIn(path: string, output: string | undefined): Promise<Score> {
  const [found, target] = await Promise.all(
    [path, output ?? ''].map((each) => stat(each).catch(() => undefined)),
  );
  if (!found || found.isDirectory() || found.isCharacterDevice())
    throw new InputError(`There is no file ${path}.`);
  if (found.isFile() && found.ino === target?.ino && found.dev === target.dev)
    throw new InputError(`-o names the score itself, which would be overwritten.`);
  checkScoreSize(path, found.size);
  const [{ readScore }, bytes] = await Promise.all([import('../io/score/read-score.ts'), readFile(path)]);
  return readScore(bytes, path);
}

/** Times are those of the sound, at its speed. */
function listing({ tracks }: Score, piece: Arrangement, speed: number): object {
  const { title, settings, remarks } = piece;
  const timed = ({ time, duration, pitch }: Arrangement['dropped'][number]): object => ({
    time: time / speed,
    duration: duration / speed,
    pitch,
  });
  return {
    title,
    guitar: settings.guitar.name,
    tuning: settings.tuning,
    capo: settings.capo,
    duration: piece.duration / speed,
    tracks: tracks.map(({ name, notes }, i) => ({
      track: i + 1,
      name,
      notes: notes.length,
      played: piece.tracks.includes(i + 1),
    })),
    remarks,
    notes: piece.notes.map((note) => ({ ...timed(note), string: note.string, fret: note.fret })),
    dropped: piece.dropped.map(timed),
  };
}
