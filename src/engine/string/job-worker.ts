// The worker for sound and plots. Every call is short, so no job waits long behind another.
import { expose } from 'comlink';
import { createString } from '../../model/create-string.ts';
import { FreshPluck, type Outline, type Excerpt } from '../../model/readings/fresh-pluck.ts';
import type { PartialRow } from '../../model/readings/partials.ts';
import { soundSpectrogram, soundSpectrum } from '../../model/readings/sound-spectrum.ts';
import { buildUp } from '../../model/resonance/build-up.ts';
import { measureResponse, responseCurve } from '../../model/resonance/response.ts';
import type { Setup } from '../../model/settings/table.ts';
import { audibleNote } from '../../model/sound/note.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { serveStreams } from '../threads/serve-streams.ts';

export type Chunk = Float32Array<ArrayBuffer>;

export interface NoteOrder {
  readonly setup: Setup;
  readonly sampleRate: Hertz;
  readonly duration: Seconds;
}

function note(
  { setup: { settings, frets }, sampleRate, duration }: NoteOrder,
  taken: number,
): Iterator<Chunk, void> {
  const chunks = audibleNote(createString(settings, sampleRate, { frets }), duration);
  for (let i = 0; i < taken; i++) chunks.next();
  return chunks;
}

const api = {
  ...serveStreams(note),
  partials: (setup: Setup): PartialRow[] => new FreshPluck(setup).partials(),
  stretch: (setup: Setup, from: Seconds, span: Seconds): Excerpt => new FreshPluck(setup).stretch(from, span),
  outline: (setup: Setup, duration: Seconds): Outline => new FreshPluck(setup).outline(duration),
  spectrum: soundSpectrum,
  spectrogram: soundSpectrogram,
  responseCurve,
  measureResponse,
  buildUp,
};

export type JobApi = typeof api;
expose(api);
