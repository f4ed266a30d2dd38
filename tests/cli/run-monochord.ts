// The built command line, run as a user would. `npm test` builds it first.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { resolve } from 'node:path';

export const MAIN = resolve('dist/cli/main.js');

/** A prelude that ends standard error with the most memory that the process held. On Linux, maxRSS counts the parent's too. */
export const PRINT_PEAK_BYTES = `
  import { readFileSync } from 'node:fs';
  const kilobytes = () =>
    process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS;
  process.on('exit', () => console.error(String(1024 * kilobytes())));`;

/** `prelude` is a script that runs first, in the same process. */
export function runMonochord(
  args: readonly string[],
  { cwd, prelude }: { cwd?: string; prelude?: string } = {},
): SpawnSyncReturns<string> {
  const imports = prelude ? ['--import', `data:text/javascript,${encodeURIComponent(prelude)}`] : [];
  return spawnSync(process.execPath, [...imports, MAIN, ...args], { cwd, encoding: 'utf8' });
}
