// The worker that holds a recording and measures it.
import { expose } from 'comlink';
import { measureNote } from '../../analysis/note/measure-note.ts';
import { toMono } from '../../analysis/note/mono.ts';
import type { NoteMeasurement } from '../../analysis/note/types.ts';
import type { Outline } from '../../model/readings/fresh-pluck.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';

const OUTLINE_COLUMNS = 300;

let recording = { id: 0, samples: new Float32Array() as Float32Array, sampleRate: 1 };

const api = {
  /** The id of the recording that it holds. */
  held: (): number => recording.id,
  /** Takes a recording in place of the last, and gives its outline. */
  load(id: number, channels: Float32Array[], sampleRate: Hertz): Outline {
    const samples = toMono(channels);
    recording = { id, samples, sampleRate };
    const times = new Float64Array(OUTLINE_COLUMNS + 1).map(
      (_, i) => (i * samples.length) / OUTLINE_COLUMNS / sampleRate,
    );
    const [low, high] = [times.map(() => 0), times.map(() => 0)];
    for (let i = 0; i < samples.length; i++) {
      const column = Math.round((i * OUTLINE_COLUMNS) / samples.length);
      low[column] = Math.min(low[column], samples[i]);
      high[column] = Math.max(high[column], samples[i]);
    }
    return { times, low, high };
  },
  measure: (stretch: { from?: Seconds; to?: Seconds }): NoteMeasurement => measureNote(recording, stretch),
  excerpt: (from: Seconds, to: Seconds): Float32Array<ArrayBuffer> =>
    recording.samples.slice(Math.round(from * recording.sampleRate), Math.round(to * recording.sampleRate)),
};

export type MeasureApi = typeof api;
expose(api);
