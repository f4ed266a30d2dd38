import type { CheckApi } from './check-worker.ts';
import checkWorkerUrl from './check-worker.ts?worker&url';
import { WorkerHandle } from './threads/worker-handle.ts';

export const checker = new WorkerHandle<CheckApi>(checkWorkerUrl, 30_000);
