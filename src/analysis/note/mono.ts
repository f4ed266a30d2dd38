import { levelOf } from './level.ts';

/** The loudest channel. A mix would cancel the partials that reach two microphones out of phase. */
export function toMono(channels: Float32Array[]): Float32Array {
  return channels[loudestChannel([channels])] ?? new Float32Array();
}

/** The same choice for a sound that comes in pieces, each with all of its channels. */
export function loudestChannel(pieces: readonly (readonly Float32Array[])[]): number {
  if (pieces[0].length < 2) return 0;
  const energies = pieces[0].map(() => 0);
  for (const piece of pieces)
    piece
      .slice(0, energies.length)
      .forEach((samples, i) => (energies[i] += samples.length * levelOf(samples) ** 2 || 0));
  return energies.indexOf(Math.max(...energies));
}
