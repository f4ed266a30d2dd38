// What the commands that write sound share.
import type { Command } from 'commander';
import { wavPieces, type BitDepth } from '../io/wav.ts';
import { describeRange } from '../model/schema/field.ts';
import { channelsOf, type Stereo } from '../model/sound/chunks.ts';
import { DEFAULT_DURATION, DURATION_FIELD, readDuration } from '../model/sound/note.ts';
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
export function durationFromFlags(flags: SoundFlags, usual: Seconds = DEFAULT_DURATION): Seconds {
  checkWavName(flags.output);
  return readDuration(flags.seconds ?? usual, '--seconds');
}

export function checkWavName(output: string): void {
  if (/^-./.test(output))
    throw new InputError(
      `-o needs the name of a file, and ${output} looks like a flag. For a file of that name write ./${output}.`,
    );
  if (NOT_WAV.test(output)) throw new InputError(`Only WAV files are written, so name one, not "${output}".`);
}

export function writeSound(
  output: string,
  bitDepth: BitDepth,
  chunks: Iterable<Float32Array | Stereo>,
  duration: Seconds,
  sampleRate: Hertz,
): Promise<void> {
  const samples = Math.round(duration * sampleRate);
  return withProgress((show) =>
    writeOutputFile(output, wavPieces(counted(chunks, samples, show), samples, sampleRate, bitDepth)),
  );
}

function* counted(
  chunks: Iterable<Float32Array | Stereo>,
  samples: number,
  show: (line: string) => void,
): Generator<Float32Array | Stereo> {
  let done = 0;
  show('Rendering');
  for (const chunk of chunks) {
    done += channelsOf(chunk)[0].length;
    show(`Rendering ${Math.floor((100 * done) / samples)} %`);
    yield chunk;
  }
}
