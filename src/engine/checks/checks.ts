import { WorkerHandle } from '../threads/worker-handle.ts';
import type { CheckApi } from './check-worker.ts';
import checkWorkerUrl from './check-worker.ts?worker&url';

export const checker = new WorkerHandle<CheckApi>(checkWorkerUrl, 30_000);
