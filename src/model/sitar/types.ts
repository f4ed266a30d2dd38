// What the long jobs behind the sitar's plots give. Each yields its result again and again as it grows.
import type { Spectrogram } from '../readings/sound-spectrum.ts';

export interface Progress {
  /** From 0 to 1. The last result has 1, also where trouble cut the run short. */
  readonly progress: number;
  /** Why the run stopped early, in words. */
  readonly trouble?: string;
}

/** Each mode's share of the energy. Mode n is at index n − 1, and every series is as long as `times`. */
export interface Shares extends Progress {
  readonly times: Float64Array;
  /** From the full equations: all modes of a wrapped string, the first 20 of any other. */
  readonly full: Float64Array[];
  /** From the slow flow; only for a wrapped string. */
  readonly slow?: Float64Array[];
  /** The average of `full` over the times so far. */
  readonly mean: Float64Array;
}

/** The pickup's signal, analysed. Partial n is at index n − 1, and every series is as long as `times`. */
export interface Tracks extends Progress {
  /** It holds the columns so far; column i is that of `times[i]`. */
  readonly spectrogram: Spectrogram;
  /** How many columns the finished spectrogram has, evenly from 0 to its duration. */
  readonly columnCount: number;
  readonly times: Float64Array;
  /** Of partials 1 to 40, in the pickup's unit. */
  readonly amplitude: Float64Array[];
  /** How far each lies above the same string's partial without the bridge; NaN where it is too faint to have a pitch. */
  readonly cents: Float64Array[];
}
