import { levelOf } from './level.ts';

/** The loudest channel. A mix would cancel the partials that reach two microphones out of phase. */
export function toMono(channels: Float32Array[]): Float32Array {
  const levels = channels.map((samples) => levelOf(samples) || 0);
  return channels[levels.indexOf(Math.max(...levels))] ?? new Float32Array();
}
