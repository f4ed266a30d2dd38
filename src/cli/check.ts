import type { Command } from 'commander';
import { measureOwnGuitar } from '../io/package-files.ts';
import { realSubject, runCheck } from '../model/checks/check.ts';
import { CHECKS } from '../model/checks/index.ts';
import { formatReading } from '../model/checks/reading.ts';
import { withProgress } from './progress.ts';
import { formatTable } from './table.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('run the model checks; exit 1 if one fails')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const subject = realSubject(await measureOwnGuitar());
      const results = await withProgress((show) =>
        Object.values(CHECKS).map((check, i, all) => {
          show(`Checking ${i + 1} of ${all.length}`);
          return runCheck(check, subject);
        }),
      );
      const rows = results.map((result) => [
        result.passed ? 'ok' : 'FAILED',
        result.name,
        ...formatReading(result),
      ]);
      console.log(
        json
          ? JSON.stringify(results, null, 2)
          : formatTable(['', 'check', 'measured', 'expected', 'tolerance'], rows),
      );
      const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
      if (failed.length > 0)
        throw new Error(`${failed.length} of ${results.length} checks failed: ${failed.join('; ')}.`);
    });
}
