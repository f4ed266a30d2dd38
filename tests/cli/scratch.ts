// What a test sets up for itself, and is taken away when it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { MAIN } from './run-monochord.ts';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'monochord-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves the app on a free port, and gives the address that it prints. */
export async function startServer(main: string = MAIN): Promise<string> {
  const server = spawn(process.execPath, [main, '--port', '0']);
  onTestFinished(() => void server.kill());
  return /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
}
