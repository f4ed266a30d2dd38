import type { Command } from 'commander';
import { encodeWav } from '../io/wav.ts';
import { audibleNote, DEFAULT_DURATION, DURATION_FIELD, rawNote, silenceReason } from '../model/note.ts';
import { describeRange, readNumberField } from '../model/settings/field.ts';
import { InputError } from '../physics/input-error.ts';
import { writeOutputFile } from './output-file.ts';
import { withProgress } from './progress.ts';
import { addSettingFlags, stringFromFlags, type Flags } from './setting-flags.ts';

const NOT_WAV = /^-$|\.(mp3|flac|ogg|opus|m4a|aac|aiff?)$/i;

export function addRenderCommand(program: Command): void {
  const command = program
    .command('render')
    .description('write one pluck as a WAV file')
    .requiredOption('-o, --output <file>', 'the WAV file to write')
    .option('--seconds <s>', `${describeRange(DURATION_FIELD)} (default: ${DEFAULT_DURATION})`)
    .option('--raw', "32-bit floats in the pickup's own unit, with no gain, filter or fade");
  addSettingFlags(command).action(async (flags: Flags & { output: string; raw?: true }) => {
    if (NOT_WAV.test(flags.output))
      throw new InputError(`Only WAV files are written, so name one, not "${flags.output}".`);
    const duration = readNumberField(DURATION_FIELD, flags.seconds ?? DEFAULT_DURATION, '--seconds');
    const { string, setup } = await stringFromFlags(flags);
    const chunks = withProgress(
      (flags.raw ? rawNote : audibleNote)(string, duration),
      duration * string.sampleRate,
    );
    await writeOutputFile(flags.output, () => encodeWav(chunks, string.sampleRate, flags.raw ? 32 : 16));
    const silence = flags.raw ? undefined : silenceReason(setup);
    if (silence) console.error(`monochord: note: ${silence}`);
  });
}
