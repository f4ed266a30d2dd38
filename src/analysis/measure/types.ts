import type { Hertz, PerSecond, Seconds } from '../../physics/units.ts';

/** The part of a recording to analyse. An end that is left out is found. */
export interface Stretch {
  readonly from?: Seconds;
  readonly to?: Seconds;
}

/** One of a recording's many notes: when it begins, and when the next does. */
export interface NoteSpan {
  readonly onset: Seconds;
  readonly end: Seconds;
}

/** Where in a recording to look, and for which note. Whatever is left out is found. */
export interface MeasureOptions extends Stretch {
  /** The note to expect, to within a semitone: a name such as "A4", or a frequency. */
  readonly note?: string | Hertz;
}

/** One partial of a measured note. */
export interface NotePartial {
  /** 1 for the fundamental. A partial that was not found has no entry. */
  readonly n: number;
  readonly frequency: Hertz;
  /** At the start of the stretch, as a share of full scale. */
  readonly amplitude: number;
  /** The time in which it falls by 60 dB, or null if it does not fade clearly. */
  readonly t60: Seconds | null;
  /** False if it is left out of the fit of f0 and B. */
  readonly used: boolean;
}

/** A stiff string fitted to one note. A figure that the data cannot support is null. Errors are standard errors. */
export interface NoteMeasurement {
  /** The fundamental without stiffness: partial n lies at n f0 √(1 + B n²). */
  readonly f0: Hertz;
  readonly f0Error: Hertz;
  /** Of partial 1 once the sharp start of the pluck has passed, as all the loudest partials put it. */
  readonly settledPitch: Hertz;
  /** B. */
  readonly inharmonicity: number | null;
  readonly inharmonicityError: number | null;
  /** Whether the pitch can be trusted, and with it every figure that is given. */
  readonly reliable: boolean;
  /** Plain sentences: why a figure is missing, or the result unreliable. */
  readonly reasons: string[];
  /** The stretch analysed. */
  readonly from: Seconds;
  readonly to: Seconds;
  readonly partials: NotePartial[];
  /** σ0. */
  readonly damping: PerSecond | null;
  /** σ2. */
  readonly friction: Seconds | null;
  /** The spectrum in which the partials were found, up to a little past the last. Bin k lies at k × `binWidth`. */
  readonly spectrum: { readonly binWidth: Hertz; readonly amplitudes: Float64Array };
}
