// What the commands that write sound share.
import type { Command } from 'commander';
import { encodeWav } from '../io/wav.ts';
import { DEFAULT_DURATION, DURATION_FIELD } from '../model/sound/note.ts';
import { describeRange, readNumberField } from '../model/settings/field.ts';
import { InputError } from '../physics/input-error.ts';
import type { Hertz, Seconds } from '../physics/units.ts';
import { writeOutputFile } from './output-file.ts';
import { withProgress } from './progress.ts';
import type { Flags } from './setting-flags.ts';

const NOT_WAV = /^-$|\.(mp3|flac|ogg|opus|m4a|aac|aiff?)$/i;

export type SoundFlags = Flags & { output: string; raw?: true };

export function addSoundFlags(command: Command): Command {
  return command
    .requiredOption('-o, --output <file>', 'the WAV file to write')
    .option('--seconds <s>', `${describeRange(DURATION_FIELD)} (default: ${DEFAULT_DURATION})`)
    .option('--raw', "32-bit floats in the pickup's own unit, with no gain, filter or fade");
}

/** Also refuses a file that would not be a WAV, before any work is done. */
export function durationFromFlags(flags: SoundFlags): Seconds {
  if (NOT_WAV.test(flags.output))
    throw new InputError(`Only WAV files are written, so name one, not "${flags.output}".`);
  return readNumberField(DURATION_FIELD, flags.seconds ?? DEFAULT_DURATION, '--seconds');
}

export function writeSound(
  flags: SoundFlags,
  chunks: Iterable<Float32Array>,
  duration: Seconds,
  sampleRate: Hertz,
): Promise<void> {
  return writeOutputFile(flags.output, () =>
    encodeWav(withProgress(chunks, duration * sampleRate), sampleRate, flags.raw ? 32 : 16),
  );
}
