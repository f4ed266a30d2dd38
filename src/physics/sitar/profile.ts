import type { Metres } from '../units.ts';

/** A string and its bridge at one instant. x runs from the saddle end; heights are from the line of the resting string's free part. */
export interface Profile {
  /** Where the bridge ends. */
  readonly bridgeEnd: Metres;
  /** Where the string leaves the bridge; NaN if it is clear of it. */
  readonly contact: Metres;
  /** NaN where there is no bridge. */
  readonly surfaceAt: (x: Metres) => Metres;
  readonly stringAt: (x: Metres) => Metres;
  readonly restAt: (x: Metres) => Metres;
}
