import type { Fraction, Joules, Seconds } from '../../physics/units.ts';

/** What a hand does. Strings are numbered from 0, the lowest, to 5. */
export type GuitarEvent = (
  | {
      readonly type: 'pluck';
      readonly string: number;
      /** 0 to 20, or to the last of the guitar's `frets`. */
      readonly fret: number;
      /** 0 to 1, which pulls the string 4 mm aside. */
      readonly strength: number;
      /** Of the open string. It is kept on the part that sounds. */
      readonly position: Fraction;
      /** The side to which the string is pulled, along the top. */
      readonly direction?: 1 | -1;
    }
  /** Stops the string at another fret while it rings. */
  | { readonly type: 'fret'; readonly string: number; readonly fret: number }
  /** Silences the string. With `hold` the finger stays, and stops sympathy, until the next pluck or fret. */
  | { readonly type: 'damp'; readonly string: number; readonly hold?: boolean }
  | { readonly type: 'palm'; readonly on: boolean }
  /** A light finger on the node of harmonic 2 to 6. */
  | { readonly type: 'touch'; readonly string: number; readonly harmonic: number }
) & {
  /** How long after it is sent the event happens. */
  readonly delay?: Seconds;
};

/** One string's state, as its lowest modes parallel to the top. */
export interface StringFrame {
  readonly fret: number;
  /** Of all modes in both polarisations. */
  readonly energy: Joules;
  /** In m. */
  readonly displacement: Float32Array;
  /** In m/s. */
  readonly velocity: Float32Array;
  /** In Hz. */
  readonly frequencies: Float32Array;
}

export interface GuitarFrame {
  /** How much sound the guitar has made, silence included. */
  readonly time: Seconds;
  readonly strings: readonly StringFrame[];
  /** The output since the last frame, or its last second. */
  readonly samples: Float32Array;
  readonly silent: boolean;
  /** What was given up to keep pace, in words. */
  readonly reduced?: string;
}
