import createEncoder from '@audio/encode-wav';
import type { Hertz } from '../physics/units.ts';

/** A mono WAV file: 16-bit integers, which every player opens, or 32-bit floats, which keep any scale. */
export async function encodeWav(
  chunks: Iterable<Float32Array>,
  sampleRate: Hertz,
  bitDepth: 16 | 32,
): Promise<Uint8Array<ArrayBuffer>> {
  const encoder = await createEncoder({ sampleRate, bitDepth });
  for (const chunk of chunks) encoder.encode([chunk]);
  return encoder.flush() as Uint8Array<ArrayBuffer>;
}
