// Fetches and measures guitars: Monochord's own, and those that users open.
import classicalUrl from '../../../assets/guitar/classical.glb?url';
import electricUrl from '../../../assets/guitar/electric.glb?url';
import guitarUrl from '../../../assets/guitar/guitar.glb?url';
import type { BodyName } from '../../model/guitar/description.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { ChosenFile, MeasuredMesh, MeshApi } from './mesh-worker.ts';
import meshWorkerUrl from './mesh-worker.ts?worker&url';

const URLS: Readonly<Record<BodyName, string>> = {
  steel: guitarUrl,
  classical: classicalUrl,
  electric: electricUrl,
};

/** `onProgress` is given the bytes so far and, where the server says, how many there are. */
export async function loadOwnMesh(
  body: BodyName,
  onProgress: (loaded: number, total: number) => void,
): Promise<MeasuredMesh> {
  const response = await fetch(URLS[body]);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const total = Number(response.headers.get('content-length'));
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onProgress((loaded += chunk.length), total);
      controller.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  const name = 'guitar.glb';
  return {
    name,
    bytes,
    report: await inOwnWorker((worker) => worker.call((api) => api.measure(name, bytes))),
  };
}

export function openMesh(files: ChosenFile[]): Promise<MeasuredMesh> {
  return inOwnWorker((worker) => worker.call((api) => api.open(files)));
}

/** Ending the worker afterwards gives back the hundreds of megabytes that a heavy model takes. */
async function inOwnWorker<Result>(job: (worker: WorkerHandle<MeshApi>) => Promise<Result>): Promise<Result> {
  const worker = new WorkerHandle<MeshApi>(meshWorkerUrl, 120_000);
  try {
    return await job(worker);
  } finally {
    worker.stop();
  }
}
