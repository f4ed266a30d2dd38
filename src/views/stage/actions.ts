// What hands on the stage can ask for.
import type { GuitarString } from '../../model/settings/presets.ts';
import type { Fraction, Metres, Seconds } from '../../physics/units.ts';
import type { StagePicture, Surface } from './picture.ts';

/** On one string. */
export interface StageActions {
  /** The string is held aside, here or else as it was last plucked, until `letGo` or `cancel`. */
  hold(at?: { position: Fraction; height: Metres }): void;
  letGo(): void;
  cancel(): void;
  movePluck(position: Fraction): void;
  /** As a fraction of the open string. */
  movePickup(position: Fraction): void;
  chooseString(string: GuitarString): void;
  chooseFret(fret: number): void;
}

export interface StringPluck {
  readonly string: number;
  /** Of the open string. */
  readonly position: Fraction;
  readonly strength: number;
  readonly direction: 1 | -1;
  readonly delay: Seconds;
}

/** On a whole guitar. Frets are counted from the nut. */
export interface StrumActions {
  /** Called inside every press and release, where a browser lets sound begin. */
  wake(): void;
  strum(strokes: StringPluck[]): void;
  /** A click on a string over the body. */
  pluck(string: number, position: Fraction): void;
  /** Whether a finger already holds it there. */
  holds(string: number, fret: number): boolean;
  /** A finger comes down; with `legato` it makes the sound itself. */
  press(string: number, fret: number, legato: boolean): void;
  /** It bends the string by so many spaces toward the treble, until `straighten`. */
  push(string: number, spaces: number): void;
  straighten(string: number): void;
  slide(string: number, fret: number): void;
}

/** What is on the screen, and what handling it does. */
export interface Drawn {
  readonly actions: StageActions | StrumActions;
  readonly surface: Surface;
  readonly picture: StagePicture;
}
