// Sound in chunks, so that it can play or be written while the rest is rendered.
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { LiveString } from '../create-string.ts';

export type Chunks = Generator<Float32Array<ArrayBuffer>, void>;

/** Left and right. */
export type Stereo = readonly [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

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

/** The same from a guitar, in stereo. */
export function* stereoChunksOf(
  source: { readonly sampleRate: Hertz; render(left: Float32Array, right: Float32Array): void },
  duration: Seconds,
): Generator<Stereo, void> {
  let right = new Float32Array(0);
  const render = (left: Float32Array | Float64Array): void =>
    source.render(left as Float32Array, (right = new Float32Array(left.length)));
  for (const left of chunksOf({ sampleRate: source.sampleRate, render }, duration)) yield [left, right];
}

export function channelsOf(chunk: Float32Array | Stereo): readonly Float32Array[] {
  return chunk instanceof Float32Array ? [chunk] : chunk;
}

/** Fades the chunks of a sound of this duration in and out, in place, so that neither end clicks. */
export function* faded<Chunk extends Float32Array | Stereo>(
  chunks: Iterable<Chunk>,
  duration: Seconds,
  sampleRate: Hertz,
  times: { readonly fadeIn: Seconds; readonly fadeOut: Seconds } = NOTE_FADES,
): Generator<Chunk, void> {
  const last = Math.round(duration * sampleRate) - 1;
  const fadeIn = times.fadeIn * sampleRate;
  const fadeOut = Math.min(times.fadeOut, duration / 4) * sampleRate;
  let start = 0;
  for (const chunk of chunks) {
    const [{ length }] = channelsOf(chunk);
    if (start < fadeIn || start + length > last - fadeOut) {
      for (const channel of channelsOf(chunk))
        for (let i = 0; i < length; i++)
          channel[i] *= ease((start + i) / fadeIn) * ease((last - start - i) / fadeOut);
    }
    start += length;
    yield chunk;
  }
}

/** A fade's gain, as its progress goes from 0 to 1 and beyond. */
function ease(progress: number): number {
  return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}
