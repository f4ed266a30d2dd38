import { readFile, stat } from 'node:fs/promises';
import { checkRecordingSize } from '../../analysis/note/limits.ts';
import { measureNote } from '../../analysis/note/measure-note.ts';
import type { NoteMeasurement, Stretch } from '../../analysis/note/types.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';
import { decodeSound } from './decode-sound.ts';

/**
 * Fits a stiff string to the note in a WAV, FLAC, MP3 or Ogg Vorbis file. Node only.
 * @throws InputError, which names the file and the cause.
 */
export async function measureFile(path: string, stretch?: Stretch): Promise<NoteMeasurement> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError(`There is no file at ${path}.`);
  if (!stats.isFile()) throw new InputError(`${path} is a folder or a device, not a sound file.`);
  checkRecordingSize(path, { bytes: stats.size });
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}.`);
  });
  const signal = await decodeSound(path, bytes);
  try {
    return measureNote(signal, stretch);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
