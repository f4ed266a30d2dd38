// A sound file to be measured. The browser decodes it, and nothing leaves the machine.
import { transfer, type Remote } from 'comlink';
import { checkRecordingSize } from '../../analysis/note/limits.ts';
import type { NoteMeasurement } from '../../analysis/note/types.ts';
import { checkWhole } from '../../io/sound/formats.ts';
import type { Outline } from '../../model/readings/fresh-pluck.ts';
import { InputError } from '../../physics/input-error.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { MeasureApi } from './measure-worker.ts';
import measureWorkerUrl from './measure-worker.ts?worker&url';

/** Every recording is decoded to this, whatever the file's rate and the device's. */
export const RECORDING_RATE: Hertz = 48_000;
/** Some browsers read no header until a sound is played. */
const HEADER_WAIT_MS = 1000;
const FADE: Seconds = 0.1;
const PLAYBACK_PEAK = 0.5;

const measurer = new WorkerHandle<MeasureApi>(measureWorkerUrl, 60_000);
let opened = 0;

/** Its samples lie in a worker, which reads the file again if it does not have them. */
export class Recording {
  readonly name: string;
  private readonly id = ++opened;
  private readonly file: Blob;

  constructor(name: string, file: Blob) {
    this.name = name;
    this.file = file;
  }

  /** @throws InputError if it is too large, too long, or no sound that the browser can decode. */
  outline(): Promise<Outline> {
    return measurer.call((api) => this.load(api));
  }

  measure(stretch: { from?: Seconds; to?: Seconds }): Promise<NoteMeasurement> {
    return this.use((api) => api.measure(stretch));
  }

  /** A stretch at the device's rate, at about the model's level and fading out. */
  async excerpt(from: Seconds, to: Seconds, sampleRate: Hertz): Promise<Float32Array<ArrayBuffer>> {
    return playable(await this.use((api) => api.excerpt(from, to)), sampleRate);
  }

  private use<Result>(job: (api: Remote<MeasureApi>) => Promise<Result>): Promise<Result> {
    return measurer.call(async (api) => {
      if ((await api.held()) !== this.id) await this.load(api);
      return job(api);
    });
  }

  private async load(api: Remote<MeasureApi>): Promise<Outline> {
    const channels = await decode(this.name, this.file);
    const buffers = channels.map(({ buffer }) => buffer as ArrayBuffer);
    return api.load(this.id, transfer(channels, buffers), RECORDING_RATE);
  }
}

async function decode(name: string, file: Blob): Promise<Float32Array[]> {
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

async function playable(
  samples: Float32Array<ArrayBuffer>,
  sampleRate: Hertz,
): Promise<Float32Array<ArrayBuffer>> {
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
