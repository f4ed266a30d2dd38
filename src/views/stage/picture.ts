// What the 3D scene and the 2D figure have in common: what they are given, and what they give back.
import { EVEN_DWELL, type CloseUp, type Sweep } from '../../model/picture/frame.ts';
import type { GuitarString } from '../../model/settings/presets.ts';
import type { Ends } from '../../physics/ends.ts';
import type { Fraction, Metres } from '../../physics/units.ts';
import type { Ink, Look } from '../look.ts';

/** A shape drawn over the string, at even steps along its sounding length. */
export interface Curve {
  readonly values: ArrayLike<Metres>;
  readonly ink: Ink;
  readonly label: string;
  readonly pattern?: 'line' | 'dashed' | 'dotted';
  readonly dots?: readonly (readonly [Fraction, Metres])[];
}

/** A point on the string with a labelled handle that can be dragged. */
export interface Marker {
  readonly along: Metres;
  readonly label: string;
}

/** A measured fret, on a guitar scaled to the string. */
export interface FretMark {
  readonly fret: number;
  readonly along: Metres;
  readonly error: Metres;
}

/** One of a played guitar's strings. Its `soundingLength` is on the picture's length, whatever its own `scale`. */
export interface DrawnString {
  readonly note: string;
  readonly muted: boolean;
  readonly radius: Metres;
  readonly soundingLength: Metres;
  readonly scale: Metres;
  readonly saddleSetback: Metres;
  readonly nutSetback: Metres;
  /** How far a bend takes it toward the treble, in the spaces between strings. */
  readonly pushed: number;
  readonly buzzing: boolean;
  /** Absent while it is still. */
  readonly sweep: Sweep | undefined;
}

/** One instant on the stage. Lengths along the string are measured from the saddle. */
export interface StagePicture extends Ends {
  readonly look: Look;
  readonly length: Metres;
  readonly soundingLength: Metres;
  readonly radius: Metres;
  /** Absent for a string on the sounding box. */
  readonly guitarString: GuitarString | undefined;
  readonly frets: readonly FretMark[];
  readonly fret: number;

  readonly shape: Float32Array;
  readonly sweep?: Sweep;
  /** From 0, a sharp string, to 1, only the blur of its sweep. */
  readonly blur: number;
  /** The 3D scene multiplies displacements by this. */
  readonly exaggeration: number;
  /** The 2D figure's axis runs this far to either side. */
  readonly span: Metres;

  readonly bridge?: CloseUp;
  /** The string swings up and down, as a sitar's does toward its bridge, and not parallel to the top. */
  readonly upright: boolean;

  /** A guitar's strings, low first, in place of the one. */
  readonly played?: readonly DrawnString[];
  /** Where a capo holds them all. */
  readonly capo?: Metres;

  readonly curves: readonly Curve[];
  /** Something keeps the string going, so it cannot be pulled. */
  readonly sustained?: boolean;
  /** A drag anywhere within its reach draws its shape. */
  readonly drawable?: boolean;
  /** A coil stands at `pluck`. */
  readonly driven: boolean;
  readonly pluck?: Marker;
  readonly pickup?: Marker;
  /** What the viewer should know about this picture. */
  readonly remark?: string;
  /** The mode whose nodes are marked, or 0. */
  readonly nodes: number;
  readonly layers: Readonly<
    Record<'restLine' | 'envelope' | 'fretNumbers' | 'fretErrors' | 'ruler', boolean>
  >;
}

/** In CSS pixels from the stage's top left; NaN for what lies behind the camera. */
export type Point = readonly [x: number, y: number];

/** From the saddle along the string, and aside from its rest line, as drawn. */
export type Place = readonly [along: Metres, aside: Metres];

/** How a view has laid the string out on the screen. Marks are drawn and pointers read through it. */
export interface Surface {
  /** Displacements are drawn this many times their size. */
  readonly gain: number;
  /** The furthest that the string can be pulled, as drawn. */
  readonly maxAside: Metres;
  /** How far handles stand from the rest line, in CSS pixels. */
  readonly handleOffset: number;
  /** The string is out of sight, behind the instrument. */
  readonly hidden: boolean;
  /** Whether marks lie on a photograph-like ground and need an outline to be read. */
  readonly outlined: boolean;
  /** The guitar's other strings (all of them, where it is played), by where they lie aside at the saddle and at the nut. */
  readonly otherStrings: readonly {
    readonly name?: GuitarString;
    readonly atSaddle: Metres;
    readonly atNut: Metres;
  }[];
  toScreen(along: Metres, aside: Metres): Point;
  fromScreen(point: Point): Place | undefined;
  /** The fingerboard's bass and treble edges at this distance from the saddle. */
  boardEdges(along: Metres): readonly [bass: Point, treble: Point];
}

/**
 * Opacity, 0 to 255, of a blurred string where it dwells so long, given its thickness over its sweep's width.
 * The light gathered goes as dwell times thickness; the eye's response goes roughly as the root of that.
 */
export function blurOpacity(dwell: number, thickness: number): number {
  return 255 * Math.min(1, 1.35 * Math.sqrt((thickness * dwell) / EVEN_DWELL));
}
