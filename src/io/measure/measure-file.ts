import { readFile, stat } from 'node:fs/promises';
import { checkRecordingSize } from '../../analysis/measure/limits.ts';
import type { MeasureOptions, NoteMeasurement } from '../../analysis/measure/types.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import type { Seconds } from '../../physics/units.ts';
import type { SoundFile } from './sound-file.ts';

/** One of a recording's notes that could not be measured. */
export interface FailedNote {
  readonly from: Seconds;
  readonly to: Seconds;
  readonly error: string;
}

/**
 * Fits a stiff string to the note in a WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus file. Node only.
 * @example
 * const { f0, reliable } = await measureFile('take.flac', { to: 1, note: 'A2' });
 * f0; // 110.0
 * reliable; // true
 * @throws InputError, which names the file and the cause.
 */
export async function measureFile(path: string, options?: MeasureOptions): Promise<NoteMeasurement> {
  return loudestNote(await soundAt(path), path, options);
}

/**
 * The same for each note of a file that has many, of those that begin between `from` and `to`.
 * @example
 * (await measureNotesInFile('take.flac')).length; // 1
 * @throws InputError if the file cannot be read, or has no note.
 */
export async function measureNotesInFile(
  path: string,
  options: MeasureOptions = {},
): Promise<(NoteMeasurement | FailedNote)[]> {
  const file = await soundAt(path);
  const { from = 0, to = Infinity, note } = options;
  const spans = (await file.split()).filter(({ onset }) => onset >= from && onset < to);
  if (spans.length === 0) return [await loudestNote(file, path, options)];
  const notes: (NoteMeasurement | FailedNote)[] = [];
  for (const span of spans) {
    const failed = (error: unknown): FailedNote => ({
      from: span.onset,
      to: span.end,
      error: `${path}, at ${span.onset.toFixed(2)} s: ${messageOf(error)}`,
    });
    notes.push(await file.measure({ note }, { ...span, end: Math.min(span.end, to) }).catch(failed));
  }
  return notes;
}

async function soundAt(path: string): Promise<SoundFile> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError(`There is no file at ${path}.`);
  if (!stats.isFile()) throw new InputError(`${path} is a folder or a device, not a sound file.`);
  checkRecordingSize(path, { bytes: stats.size });
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}.`);
  });
  // Loaded only now, so that the other commands start no slower.
  return (await import('./sound-file.ts')).SoundFile.read(path, bytes);
}

function loudestNote(file: SoundFile, path: string, options?: MeasureOptions): Promise<NoteMeasurement> {
  return file.measure(options).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}
