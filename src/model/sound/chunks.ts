// Sound in chunks, so that it can play or be written while the rest is rendered.
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { LiveString } from '../create-string.ts';

export type Chunks = Generator<Float32Array<ArrayBuffer>, void>;

/** About as long as the ear takes to judge loudness. */
export const CHUNK: Seconds = 0.2;
const NOTE_FADES = { fadeIn: 0.001, fadeOut: 0.3 };

/** The next `duration` of a string's or a guitar's signal. */
export function* chunksOf(
  source: Pick<LiveString, 'sampleRate' | 'render'>,
  duration: Seconds,
  chunkDuration: Seconds = CHUNK,
): Chunks {
  const chunkLength = Math.round(chunkDuration * source.sampleRate);
  for (let left = Math.round(duration * source.sampleRate); left > 0; left -= chunkLength) {
    const chunk = new Float32Array(Math.min(left, chunkLength));
    source.render(chunk);
    yield chunk;
  }
}

/** Fades the chunks of a sound of this duration in and out, in place, so that neither end clicks. */
export function* faded(
  chunks: Iterable<Float32Array<ArrayBuffer>>,
  duration: Seconds,
  sampleRate: Hertz,
  times: { readonly fadeIn: Seconds; readonly fadeOut: Seconds } = NOTE_FADES,
): Chunks {
  const last = Math.round(duration * sampleRate) - 1;
  const fadeIn = times.fadeIn * sampleRate;
  const fadeOut = Math.min(times.fadeOut, duration / 4) * sampleRate;
  let start = 0;
  for (const chunk of chunks) {
    if (start < fadeIn || start + chunk.length > last - fadeOut) {
      for (let i = 0; i < chunk.length; i++)
        chunk[i] *= ease((start + i) / fadeIn) * ease((last - start - i) / fadeOut);
    }
    start += chunk.length;
    yield chunk;
  }
}

/** A fade's gain, as its progress goes from 0 to 1 and beyond. */
function ease(progress: number): number {
  return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}
