import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { access, constants, realpath, rename, stat, writeFile } from 'node:fs/promises';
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
    if (existing.isFile()) await writeThroughDraft(await realpath(path), pieces, existing.mode);
    else await writeFile(path, pieces);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new InputError(`Cannot write ${path}: ${cause}.`) : error;
  }
}

/** The draft is removed after an error, and after Ctrl-C too. */
async function writeThroughDraft(
  path: string,
  pieces: AsyncIterable<Uint8Array>,
  mode?: number,
): Promise<void> {
  const draft = join(dirname(path), `.monochord-${randomUUID()}`);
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
    await writeFile(draft, pieces, { mode });
    await rename(draft, path);
  } finally {
    tidy();
  }
}
