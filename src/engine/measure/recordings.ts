// A sound file to be measured. A worker reads it as the command line does, and nothing leaves the machine.
import { proxy } from 'comlink';
import { checkRecordingSize } from '../../analysis/measure/limits.ts';
import type { MeasureOptions, NoteMeasurement, NoteSpan } from '../../analysis/measure/types.ts';
import type { HostDecoder } from '../../io/measure/open-sound.ts';
import type { Outline } from '../../model/readings/fresh-pluck.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { WorkerHandle } from '../threads/worker-handle.ts';
import type { Samples, MeasureApi, Source } from './measure-worker.ts';
import measureWorkerUrl from './measure-worker.ts?worker&url';

const FADE: Seconds = 0.1;
const PLAYBACK_PEAK = 0.5;

const measurer = new WorkerHandle<MeasureApi>(measureWorkerUrl, 60_000);
let opened = 0;

/** What has been read of it lies in a worker, which reads the file again if it has moved on to another. */
export class Recording {
  readonly name: string;
  private readonly source: Source;
  private readonly host: HostDecoder;

  /** @throws InputError if it is too large. */
  constructor(name: string, file: Blob) {
    checkRecordingSize(name, { bytes: file.size });
    this.name = name;
    this.source = { id: ++opened, name, file };
    this.host = proxy((sampleRate: Hertz) => decodeInBrowser(file, sampleRate));
  }

  /** Fails if it is too long, or no sound that can be decoded. */
  outline(): Promise<Outline> {
    return measurer.call((api) => api.outline(this.source, this.host));
  }

  /** Where its notes are, if it has at least so many. */
  split(fewest: number): Promise<NoteSpan[]> {
    return measurer.call((api) => api.split(this.source, this.host, fewest));
  }

  measure(options: MeasureOptions, span?: NoteSpan): Promise<NoteMeasurement> {
    return measurer.call((api) => api.measure(this.source, this.host, options, span));
  }

  /** A stretch at the device's rate, at about the model's level and fading out. */
  async excerpt(from: Seconds, to: Seconds, sampleRate: Hertz): Promise<Float32Array<ArrayBuffer>> {
    return playable(await measurer.call((api) => api.excerpt(this.source, this.host, from, to)), sampleRate);
  }
}

/** For AAC, which only the page may ask of every browser. At the file's own rate, since resampling hides clipping. */
async function decodeInBrowser(file: Blob, sampleRate: Hertz): ReturnType<HostDecoder> {
  const buffer = await new OfflineAudioContext(1, 1, sampleRate)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => undefined);
  return (
    buffer && Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel))
  );
}

async function playable(
  { samples, sampleRate: ownRate }: Samples,
  sampleRate: Hertz,
): Promise<Float32Array<ArrayBuffer>> {
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: ownRate });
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
