import { randomUUID } from 'node:crypto';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../physics/input-error.ts';

/** Writes what `produce` makes, whole or not at all. A place that cannot be written is refused before the work. */
export async function writeOutputFile(path: string, produce: () => Promise<Uint8Array>): Promise<void> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new InputError(
      `Cannot write ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`,
    );
  };
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  await access(existing ? path : dirname(path), constants.W_OK).catch(refuse);
  const bytes = await produce();
  // Renaming would replace a pipe or a device with a plain file.
  if (existing && !existing.isFile()) return writeFile(path, bytes).catch(refuse);

  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.monochord-${randomUUID()}`);
  try {
    await writeFile(draft, bytes, { mode: existing?.mode }).catch(refuse);
    await rename(draft, target).catch(refuse);
  } finally {
    await rm(draft, { force: true });
  }
}
