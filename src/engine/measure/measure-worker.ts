// The worker that holds a recording and measures it.
import { expose } from 'comlink';
import type { Envelope } from '../../analysis/measure/envelope.ts';
import type { MeasureOptions, NoteMeasurement, NoteSpan } from '../../analysis/measure/types.ts';
import type { HostDecoder } from '../../io/measure/open-sound.ts';
import { SoundFile } from '../../io/measure/sound-file.ts';
import type { Outline } from '../../model/readings/fresh-pluck.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';

const OUTLINE_COLUMNS = 300;

/** Every call names its file, so that none can be answered from another. */
export interface Source {
  readonly id: number;
  readonly name: string;
  readonly file: Blob;
}

export interface Samples {
  readonly samples: Float32Array<ArrayBuffer>;
  readonly sampleRate: Hertz;
}

let held: { id: number; sound: Promise<SoundFile> } | undefined;

function soundOf({ id, name, file }: Source, host: HostDecoder): Promise<SoundFile> {
  if (held?.id !== id)
    held = {
      id,
      sound: file.arrayBuffer().then((bytes) => SoundFile.read(name, new Uint8Array(bytes), host)),
    };
  return held.sound;
}

function outlineOf({ lows, highs, duration }: Envelope): Outline {
  const columns = Math.max(1, Math.min(OUTLINE_COLUMNS, lows.length - 1));
  const times = new Float64Array(columns + 1).map((_, column) => (column * duration) / columns);
  const [low, high] = [times.map(() => 0), times.map(() => 0)];
  for (let step = 0; step < lows.length; step++) {
    const column = Math.round(((step + 0.5) * columns) / lows.length);
    low[column] = Math.min(low[column], lows[step]);
    high[column] = Math.max(high[column], highs[step]);
  }
  return { times, low, high };
}

const api = {
  async outline(source: Source, host: HostDecoder): Promise<Outline> {
    return outlineOf((await soundOf(source, host)).envelope);
  },
  async split(source: Source, host: HostDecoder, fewest: number): Promise<NoteSpan[]> {
    return (await soundOf(source, host)).split(fewest);
  },
  async measure(
    source: Source,
    host: HostDecoder,
    options: MeasureOptions,
    span?: NoteSpan,
  ): Promise<NoteMeasurement> {
    return (await soundOf(source, host)).measure(options, span);
  },
  async excerpt(source: Source, host: HostDecoder, from: Seconds, to: Seconds): Promise<Samples> {
    return (await soundOf(source, host)).signal(from, to);
  },
};

export type MeasureApi = typeof api;
expose(api);
