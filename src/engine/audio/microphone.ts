import { InputError } from '../../physics/input-error.ts';
import { setRecording } from './audio-session.ts';

/** Lossless, where the browser offers it. */
const PCM = 'audio/webm;codecs=pcm';

/**
 * Opens it for as long as `use` takes, with none of the processing that is meant for speech and would spoil a note.
 * `ended` settles when `stop` is aborted or the device is unplugged. If that comes first, `use` is not called.
 */
export async function withMicrophone<Result>(
  stop: AbortSignal,
  use: (stream: MediaStream, ended: Promise<unknown>) => Promise<Result>,
): Promise<Result | undefined> {
  if (!navigator.mediaDevices)
    throw new InputError('The microphone needs a page that is served over HTTPS, or from this computer.');
  setRecording(true);
  let tracks: MediaStreamTrack[] = [];
  try {
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error: DOMException) => {
      throw new InputError(
        error.name === 'NotAllowedError'
          ? 'The browser was not allowed to use the microphone.'
          : `No microphone could be opened: ${error.message}.`,
      );
    });
    tracks = stream.getTracks();
    const ended = new Promise((resolve) => {
      stop.addEventListener('abort', resolve);
      for (const track of tracks) track.addEventListener('ended', resolve);
    });
    return stop.aborted ? undefined : await use(stream, ended);
  } finally {
    for (const track of tracks) track.stop();
    setRecording(false);
  }
}

/** Records until `stop` is aborted; nothing if that is while the browser is still asking for leave. */
export function recordMicrophone(stop: AbortSignal, onStart: () => void): Promise<Blob | undefined> {
  return withMicrophone(stop, (stream, ended) => {
    const recorder = new MediaRecorder(
      stream,
      MediaRecorder.isTypeSupported(PCM) ? { mimeType: PCM } : { audioBitsPerSecond: 256_000 },
    );
    recorder.start();
    onStart();
    void ended.then(() => recorder.stop());
    return new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }): void => resolve(data)));
  });
}
