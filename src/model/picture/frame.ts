import type { ModalState } from '../../physics/solver/solver.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Metres, Seconds } from '../../physics/units.ts';
import type { Setup } from '../settings/table.ts';

/** A drawn string has this many segments, whatever the solver's grid. */
export const SHAPE_INTERVALS = 256;
/** A sweep's width is divided into this many bins. */
export const DWELL_BINS = 32;
/** The dwell of a bin that holds the string for an even share of the time. */
export const EVEN_DWELL = 32;

/** The motion with which a string went on when it was last changed in mid-swing. All that follows comes from this. */
export interface CarriedMotion {
  readonly time: Seconds;
  /** Its numbers are 32-bit floats, so that a link can hold them exactly. */
  readonly state: ModalState;
  /** The string as it was when it was started. Theory's curves apply only while it stays so. */
  readonly plucked: StiffString;
}

/** It describes the whole state wanted, so a worker needs no history to answer it. */
export interface FrameRequest {
  readonly setup: Setup;
  /** Counts the plucks. When it changes, the string is plucked afresh at time 0, or goes on from `carried`. */
  readonly take: number;
  readonly carried?: CarriedMotion;
  readonly time: Seconds;
  readonly withSweep: boolean;
}

/** The region that the string passes through in one period, at each drawn point. */
export interface Sweep {
  /** In m. */
  readonly low: Float32Array;
  readonly high: Float32Array;
  /** How long the string stays in each bin from low to high: DWELL_BINS values for each point. */
  readonly dwell: Uint8Array;
}

/** The string near a curved or wrapped bridge, in m, from the saddle end to a little beyond the bridge. */
export interface CloseUp {
  /** From the saddle end. */
  readonly x: Float32Array;
  /** Heights are from the line of the resting string's free part, so that `Frame.shape` is `string` − `rest`. NaN where there is no bridge. */
  readonly surface: Float32Array;
  readonly string: Float32Array;
  /** The string at rest. */
  readonly rest: Float32Array;
  /** The x at which the string leaves the bridge; NaN if it is clear of it. */
  readonly contact: Metres;
}

export interface Frame {
  readonly take: number;
  /** The time reached. On a curved or wrapped bridge it may fall short of the time asked for: ask again. */
  readonly time: Seconds;
  /** Displacement in m at SHAPE_INTERVALS + 1 points, from the saddle to the nut or fret; positive is away from the bridge. */
  readonly shape: Float32Array;
  /** Each mode's momentary value, in m. */
  readonly displacements: Float32Array;
  /** Each mode's envelope, in m. */
  readonly amplitudes: Float32Array;
  readonly sweep?: Sweep;
  readonly atRest: boolean;
  readonly carried?: CarriedMotion;
  readonly bridge?: CloseUp;
  /** Why the string has stopped, in words. It stays as it last was, and `time` is the time asked for. */
  readonly trouble?: string;
}
