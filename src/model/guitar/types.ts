import type { Fraction, Hertz, Joules, Seconds } from '../../physics/units.ts';

/** How a piece is being played. Times are the piece's own, whatever the speed. */
export interface Playback {
  readonly playing: boolean;
  readonly position: Seconds;
  /** 0.5 takes twice as long, at the same pitch. */
  readonly speed: number;
  /** The passage that is played again and again. */
  readonly loop: readonly [from: Seconds, to: Seconds] | null;
}

/** What a hand does. Strings are numbered from 0, the lowest, and frets from the capo. */
export type GuitarEvent = (
  | {
      readonly type: 'pluck';
      readonly string: number;
      readonly fret: number;
      /** 0 to 1, which pulls the string 4 mm aside. */
      readonly strength: number;
      /** Of the open string. It is kept on the part that sounds. */
      readonly position: Fraction;
      /** The side to which the string is pulled, along the top. */
      readonly direction?: 1 | -1;
      /** Whether the palm mutes this note alone. */
      readonly palm?: boolean;
    }
  /** A stroke on a string that the fretting fingers only rest on. */
  | {
      readonly type: 'dead';
      readonly string: number;
      readonly strength?: number;
      readonly position?: Fraction;
      readonly direction?: 1 | -1;
    }
  /** A finger strikes the string onto a fret, or plucks it as it leaves for a lower one. Either sounds on a still string too. */
  | {
      readonly type: 'hammer' | 'pull';
      readonly string: number;
      readonly fret: number;
      readonly strength?: number;
    }
  /** The finger goes over each fret on the way, and arrives after `time`. */
  | { readonly type: 'slide'; readonly string: number; readonly fret: number; readonly time?: Seconds }
  /** Tightens the string until it is up to 4 semitones sharp, or slackens it by up to 12, as a whammy bar does. It stays so until the next bend, or another fret. */
  | { readonly type: 'bend'; readonly string: number; readonly semitones: number; readonly time?: Seconds }
  /** Bends it up by `depth` semitones and back, again and again, until a depth of 0, another fret or silence. */
  | { readonly type: 'vibrato'; readonly string: number; readonly depth?: number; readonly rate?: Hertz }
  /** The finger lets go, which ends its note and leaves the string open. */
  | { readonly type: 'lift'; readonly string: number }
  /** Stops the string at another fret while it rings. */
  | { readonly type: 'fret'; readonly string: number; readonly fret: number }
  /** Silences the string. With `hold` the finger stays, and stops sympathy, until the next pluck or fret. */
  | { readonly type: 'damp'; readonly string: number; readonly hold?: boolean }
  | { readonly type: 'palm'; readonly on: boolean }
  /** A light finger on the node of harmonic 2 to 8. */
  | { readonly type: 'touch'; readonly string: number; readonly harmonic: number }
) & {
  /** How long after it is sent the event happens. */
  readonly delay?: Seconds;
};

/** One string's state, as its lowest modes parallel to the top. */
export interface StringFrame {
  readonly fret: number;
  /** How far it is bent, in semitones. */
  readonly bend: number;
  /** Whether it has just struck a fret. */
  readonly buzzing: boolean;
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
  /** On the guitar's clock. */
  readonly time: Seconds;
  /** Of the piece. */
  readonly playback: Playback;
  readonly strings: readonly StringFrame[];
  /** The output since the last frame, or its last second. */
  readonly samples: Float32Array;
  readonly silent: boolean;
  /** What was given up to keep pace, in words. */
  readonly reduced?: string;
}
