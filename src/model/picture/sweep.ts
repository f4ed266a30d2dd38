import type { Seconds } from '../../physics/units.ts';
import { DWELL_BINS, EVEN_DWELL, type Sweep } from './frame.ts';

const SWEEP_SHAPES = 48;

/** What an eye or a long exposure makes of shapes at even times, from the start of a period to its end. */
export function sweepOf(shapes: readonly Float64Array[]): Sweep {
  const points = shapes[0].length;
  const low = new Float32Array(points);
  const high = new Float32Array(points);
  const dwell = new Uint8Array(points * DWELL_BINS);
  const time = new Float64Array(DWELL_BINS);
  for (let j = 0; j < points; j++) {
    let min = Infinity;
    let max = -Infinity;
    for (const shape of shapes) {
      min = Math.min(min, shape[j]);
      max = Math.max(max, shape[j]);
    }
    low[j] = min;
    high[j] = max;
    // The string is taken to be one bin thick, which keeps the time at its turning points finite.
    const binsPerMetre = max > min ? (DWELL_BINS - 1) / (max - min) : 0;
    time.fill(0);
    for (let i = 1; i < shapes.length; i++) {
      const from = (Math.min(shapes[i - 1][j], shapes[i][j]) - min) * binsPerMetre;
      const to = (Math.max(shapes[i - 1][j], shapes[i][j]) - min) * binsPerMetre + 1;
      for (let bin = Math.floor(from); bin < Math.min(to, DWELL_BINS); bin++) {
        time[bin] += (Math.min(to, bin + 1) - Math.max(from, bin)) / (to - from);
      }
    }
    const scale = (EVEN_DWELL * DWELL_BINS) / (shapes.length - 1);
    for (let bin = 0; bin < DWELL_BINS; bin++)
      dwell[j * DWELL_BINS + bin] = Math.min(255, Math.round(time[bin] * scale));
  }
  return { low, high, dwell };
}

/** How long after `time` each shape of a sweep comes. */
export function sweepWaits(time: Seconds, period: Seconds): Seconds[] {
  // Always the same phases of the swing: if they moved with the frames, the blur would shimmer with a false wave.
  const spacing = period / SWEEP_SHAPES;
  const wait = Math.ceil(time / spacing) * spacing - time;
  return Array.from({ length: SWEEP_SHAPES + 1 }, (_, i) => wait + i * spacing);
}
