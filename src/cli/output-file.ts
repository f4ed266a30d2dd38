import { rmSync, type Stats } from 'node:fs';
import { access, chmod, chown, constants, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../physics/input-error.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes `pieces` as they are made, and leaves a file whole or untouched. A place that cannot be written is refused before the work. */
export async function writeOutputFile(path: string, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  try {
    if (!existing) return await writeThroughDraft(path, pieces);
    await access(path, constants.W_OK);
    // Renaming would replace a pipe or a device with a plain file.
    if (existing.isFile()) await writeThroughDraft(await realpath(path), pieces, existing);
    else await writeFile(path, pieces);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The system's error in words; any other as it is. */
export function cannotWrite(place: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new InputError(`Cannot write ${place}: ${cause}.`) : error;
}

/** The draft is removed after an error, and after Ctrl-C too. */
async function writeThroughDraft(
  path: string,
  pieces: AsyncIterable<Uint8Array>,
  replaced?: Stats,
): Promise<void> {
  const draft = join(dirname(path), `.monochord-${crypto.randomUUID()}`);
  const tidy = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    rmSync(draft, { force: true });
  };
  const stop = (signal: NodeJS.Signals): void => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await writeFile(draft, pieces, { mode: replaced?.mode });
    if (replaced) {
      // As far as the system allows: only root may give a file away.
      await chown(draft, -1, replaced.gid).catch(() => undefined);
      await chown(draft, replaced.uid, -1).catch(() => undefined);
      // A new file's mode has been cut by the umask.
      await chmod(draft, replaced.mode);
    }
    await rename(draft, path);
  } finally {
    tidy();
  }
}
