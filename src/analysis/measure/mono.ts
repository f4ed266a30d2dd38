import { levelOf } from './level.ts';

/**
 * The loudest channel. A mix would cancel the partials that reach two microphones out of phase.
 * @example
 * const [left, right] = [Float32Array.of(0.1, -0.1), Float32Array.of(0.5, -0.5)];
 * toMono([left, right]) === right; // true
 */
export function toMono(channels: Float32Array[]): Float32Array {
  const levels = channels.map((samples) => levelOf(samples) || 0);
  return channels[levels.indexOf(Math.max(...levels))] ?? new Float32Array();
}
