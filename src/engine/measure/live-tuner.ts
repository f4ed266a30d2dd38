import { withMicrophone } from '../audio/microphone.ts';
import { loadWorklet } from '../audio/worklet.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import workletUrl from './microphone-worker.ts?worker&url';
import type { Heard, TunerApi } from './tuner-worker.ts';
import workerUrl from './tuner-worker.ts?worker&url';

/** Listens until `stop` is aborted, and then lets go of the microphone and of its worker. */
export async function runTuner(
  context: AudioContext,
  stop: AbortSignal,
  onHeard: (heard: Heard) => void,
): Promise<void> {
  await withMicrophone(stop, async (stream, ended) => {
    await loadWorklet(context, workletUrl);
    const worker = new WorkerHandle<TunerApi>(workerUrl, 5000);
    const source = new MediaStreamAudioSourceNode(context, { mediaStream: stream });
    const node = new AudioWorkletNode(context, 'monochord-microphone', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    let lastCall: Promise<unknown> | undefined;
    const failed = new Promise<never>((_, reject) => {
      node.port.onmessage = ({ data }: MessageEvent<Float32Array>): void => {
        lastCall = worker
          .call((api) => api.hear(data, context.sampleRate))
          .then((heard) => heard && !stop.aborted && onHeard(heard), reject);
      };
    });
    source.connect(node);
    try {
      await Promise.race([ended, failed]);
    } finally {
      node.port.onmessage = null;
      node.port.postMessage('end');
      source.disconnect();
      // A call that is under way would start it again.
      void lastCall?.finally(() => worker.stop());
    }
  });
}
