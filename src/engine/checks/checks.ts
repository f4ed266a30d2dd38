import type { FretReport } from '../../analysis/mesh/types.ts';
import type { CheckResult } from '../../model/checks/check.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { CheckApi } from './check-worker.ts';
import checkWorkerUrl from './check-worker.ts?worker&url';

const worker = new WorkerHandle<CheckApi>(checkWorkerUrl, 30_000);

/** Each check's result as it comes, with how many there will be. One is run only when it is asked for. */
export async function* streamChecks(neck: FretReport | null): AsyncGenerator<[CheckResult, number]> {
  const ids = await worker.call((api) => api.ids());
  for (const id of ids) yield [await worker.call((api) => api.run(id, neck)), ids.length];
}
