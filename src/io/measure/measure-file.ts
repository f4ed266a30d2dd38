import { readFile, stat } from 'node:fs/promises';
import { checkRecordingSize } from '../../analysis/measure/limits.ts';
import type { MeasureOptions, NoteMeasurement } from '../../analysis/measure/types.ts';
import { InputError, messageOf } from '../../physics/input-error.ts';

/**
 * Fits a stiff string to the note in a WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus file. Node only.
 * @example
 * const { f0, reliable } = await measureFile('take.flac', { to: 1, note: 'A2' });
 * f0; // 110.0
 * reliable; // true
 * @throws InputError, which names the file and the cause.
 */
export async function measureFile(path: string, options?: MeasureOptions): Promise<NoteMeasurement> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError(`There is no file at ${path}.`);
  if (!stats.isFile()) throw new InputError(`${path} is a folder or a device, not a sound file.`);
  checkRecordingSize(path, { bytes: stats.size });
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}.`);
  });
  // Loaded only now, so that the other commands start no slower.
  const { SoundFile } = await import('./sound-file.ts');
  const file = await SoundFile.read(path, bytes);
  try {
    return await file.measure(options);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
