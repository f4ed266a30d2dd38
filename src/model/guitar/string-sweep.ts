import { DWELL_BINS, SHAPE_INTERVALS, type Sweep } from '../picture/frame.ts';
import { sweepOf } from '../picture/sweep.ts';
import type { Metres } from '../../physics/units.ts';
import type { StringFrame } from './types.ts';

/** The sweep is found on a coarse grid, from the modes that it holds well, and then drawn out. */
const INTERVALS = 32;
const MODES = 16;
const SHAPES = 24;
const DRAWN_PER_INTERVAL = SHAPE_INTERVALS / INTERVALS;
/** A swing under this would not show at any magnification that the page offers. */
const STILL: Metres = 1e-6;

const MODE_SHAPES = Array.from({ length: MODES }, (_, i) =>
  Float64Array.from({ length: INTERVALS + 1 }, (_, j) => Math.sin(((i + 1) * Math.PI * j) / INTERVALS)),
);
const shapes = Array.from({ length: SHAPES + 1 }, () => new Float64Array(INTERVALS + 1));

/** The region that a string passes through in one period; undefined if it is still. */
export function stringSweep({ displacement, velocity, frequencies }: StringFrame): Sweep | undefined {
  const fundamental = 2 * Math.PI * frequencies[0];
  // From the top of the fundamental's swing: if the phases moved with the frames, the blur would shimmer.
  const start = Math.atan2(velocity[0] / fundamental, displacement[0]) / fundamental;
  let reach = 0;
  for (const shape of shapes) shape.fill(0);
  for (let i = 0; i < Math.min(MODES, frequencies.length); i++) {
    const omega = 2 * Math.PI * frequencies[i];
    const amplitude = Math.hypot(displacement[i], velocity[i] / omega);
    const phase = omega * start - Math.atan2(velocity[i] / omega, displacement[i]);
    const turn = (2 * Math.PI * omega) / (fundamental * SHAPES);
    const modeShape = MODE_SHAPES[i];
    reach += amplitude;
    for (let k = 0; k <= SHAPES; k++) {
      const value = amplitude * Math.cos(phase + k * turn);
      const shape = shapes[k];
      for (let j = 1; j < INTERVALS; j++) shape[j] += value * modeShape[j];
    }
  }
  return reach > STILL ? drawnOut(sweepOf(shapes)) : undefined;
}

function drawnOut(coarse: Sweep): Sweep {
  const low = new Float32Array(SHAPE_INTERVALS + 1);
  const high = new Float32Array(SHAPE_INTERVALS + 1);
  const dwell = new Uint8Array((SHAPE_INTERVALS + 1) * DWELL_BINS);
  for (let j = 0; j <= SHAPE_INTERVALS; j++) {
    const left = Math.min(INTERVALS - 1, Math.floor(j / DRAWN_PER_INTERVAL));
    const share = j / DRAWN_PER_INTERVAL - left;
    low[j] = coarse.low[left] + share * (coarse.low[left + 1] - coarse.low[left]);
    high[j] = coarse.high[left] + share * (coarse.high[left + 1] - coarse.high[left]);
    // The ends do not move, so they take their neighbours' dwell.
    const from = Math.max(1, left) * DWELL_BINS;
    const to = Math.min(INTERVALS - 1, left + 1) * DWELL_BINS;
    for (let bin = 0; bin < DWELL_BINS; bin++)
      dwell[j * DWELL_BINS + bin] =
        coarse.dwell[from + bin] + share * (coarse.dwell[to + bin] - coarse.dwell[from + bin]) + 0.5;
  }
  return { low, high, dwell };
}
