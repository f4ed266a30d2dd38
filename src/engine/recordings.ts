// Sound coming in: from a file or the microphone. The browser decodes it, and nothing leaves the machine.
import { checkRecordingSize } from '../analysis/note/limits.ts';
import { checkWhole } from '../io/sound/formats.ts';
import { InputError } from '../physics/input-error.ts';
import type { Hertz, Seconds } from '../physics/units.ts';
import type { MeasureApi } from './measure-worker.ts';
import measureWorkerUrl from './measure-worker.ts?worker&url';
import { setAudioSession } from './speaker.ts';
import { WorkerHandle } from './worker-handle.ts';

/** Every recording is decoded to this, whatever the file's rate and the device's. */
export const RECORDING_RATE: Hertz = 48_000;
/** Some browsers read no header until a sound is played. */
const HEADER_WAIT_MS = 1000;
/** Lossless, where the browser offers it. */
const PCM = 'audio/webm;codecs=pcm';
const FADE: Seconds = 0.1;
const PLAYBACK_PEAK = 0.5;

export const measurer = new WorkerHandle<MeasureApi>(measureWorkerUrl);

/** @throws InputError if it is too large, too long, or no sound that the browser can decode. */
export async function decodeRecording(name: string, file: Blob): Promise<Float32Array[]> {
  if (file.size === 0) throw new InputError(`${name} is empty.`);
  checkRecordingSize(name, { bytes: file.size });
  checkRecordingSize(name, { seconds: await statedDuration(file) });
  const buffer = await new OfflineAudioContext(1, 1, RECORDING_RATE)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => {
      throw new InputError(
        `${name} is not sound that this browser can decode, or is cut short. WAV, FLAC, MP3 and Ogg can be read.`,
      );
    });
  checkRecordingSize(name, { seconds: buffer.duration });
  // Decoding has taken the first copy away.
  checkWhole(name, new Uint8Array(await file.arrayBuffer()), buffer.duration);
  return Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
}

/** From its header, so that an hour of MP3 is refused before it is decoded; 0 if that does not say. */
async function statedDuration(file: Blob): Promise<Seconds> {
  const audio = Object.assign(new Audio(), { preload: 'metadata', src: URL.createObjectURL(file) });
  await new Promise((resolve) => {
    audio.onloadedmetadata = audio.onerror = resolve;
    setTimeout(resolve, HEADER_WAIT_MS);
  });
  URL.revokeObjectURL(audio.src);
  return Number.isFinite(audio.duration) ? audio.duration : 0;
}

/** Records until `stop` is aborted, with none of the processing that is meant for speech and would spoil a note. */
export async function recordMicrophone(stop: AbortSignal, onStart: () => void): Promise<Blob> {
  if (!navigator.mediaDevices)
    throw new InputError('The microphone needs a page that is served over HTTPS, or from this computer.');
  setAudioSession('play-and-record');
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
    setAudioSession('playback');
  }
}

/** A stretch of the recording at the device's rate, at about the model's level and fading out. */
export async function playableExcerpt(
  from: Seconds,
  to: Seconds,
  sampleRate: Hertz,
): Promise<Float32Array<ArrayBuffer>> {
  const samples = await measurer.call((api) => api.excerpt(from, to));
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: RECORDING_RATE });
  buffer.copyToChannel(samples, 0);
  const context = new OfflineAudioContext(1, Math.ceil((buffer.duration + FADE) * sampleRate), sampleRate);
  const level = PLAYBACK_PEAK / samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 1e-4);
  const [source, gain] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context, { gain: 0 })];
  gain.gain
    .setTargetAtTime(level, 0, 0.001)
    .setTargetAtTime(0, Math.max(0.01, buffer.duration - FADE), FADE / 7);
  source.connect(gain).connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}
