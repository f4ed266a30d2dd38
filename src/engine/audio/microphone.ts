import { InputError } from '../../physics/input-error.ts';
import { setRecording } from './audio-session.ts';

/** Lossless, where the browser offers it. */
const PCM = 'audio/webm;codecs=pcm';

/** Records until `stop` is aborted, with none of the processing that is meant for speech and would spoil a note. */
export async function recordMicrophone(stop: AbortSignal, onStart: () => void): Promise<Blob> {
  if (!navigator.mediaDevices)
    throw new InputError('The microphone needs a page that is served over HTTPS, or from this computer.');
  setRecording(true);
  let stream: MediaStream | undefined;
  try {
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error: DOMException) => {
      throw new InputError(
        error.name === 'NotAllowedError'
          ? 'The browser was not allowed to use the microphone.'
          : `No microphone could be opened: ${error.message}.`,
      );
    });
    const recorder = new MediaRecorder(
      stream,
      MediaRecorder.isTypeSupported(PCM) ? { mimeType: PCM } : { audioBitsPerSecond: 256_000 },
    );
    const taken = new Promise<Blob>(
      (resolve) => (recorder.ondataavailable = ({ data }): void => resolve(data)),
    );
    recorder.start();
    if (stop.aborted) recorder.stop();
    else onStart();
    stop.addEventListener('abort', () => recorder.stop());
    return await taken;
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
    setRecording(false);
  }
}
