// The worker that runs the model checks.
import { expose } from 'comlink';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { realSubject, runCheck, type CheckResult } from '../../model/checks/check.ts';
import { CHECKS } from '../../model/checks/index.ts';

const api = {
  ids: (): string[] => Object.keys(CHECKS),
  run: (id: string, neck: FretReport | null): CheckResult => runCheck(CHECKS[id], realSubject(neck)),
};

export type CheckApi = typeof api;
expose(api);
