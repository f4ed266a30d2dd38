// What the commands say on standard error, each in one line.
import { messageOf } from '../physics/input-error.ts';

/** For what the user should know about a job that has been done. */
export function printNote(text: string): void {
  console.error(`monochord: note: ${text}`);
}

/** Also makes the exit code 1. */
export function printFailure(error: unknown): void {
  const words = messageOf(error).replace(/^error: /, '');
  console.error(`monochord: ${words.replaceAll(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
}
