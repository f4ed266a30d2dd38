// The worker that runs the model checks.
import { expose } from 'comlink';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { realSubject, runCheck, type CheckResult } from '../../model/checks/check.ts';
import { CHECKS } from '../../model/checks/index.ts';

const api = {
  count: (): number => CHECKS.length,
  run: (index: number, guitar: FretReport | null): CheckResult =>
    runCheck(CHECKS[index], realSubject(guitar)),
};

export type CheckApi = typeof api;
expose(api);
