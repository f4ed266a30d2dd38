// What a guitar is made of, and the stencils for all its frets.
import type { StiffString } from '../string.ts';
import type { Fraction, Hertz, Newtons, PerSecond, Seconds } from '../units.ts';
import type { BodyMode } from './body.ts';
import { designFretted, type FrettedString } from './fretted-string.ts';

/** The plane across the top drives the body and carries the treble. */
const ACROSS_BAND: Hertz = 8000;
/** The plane along it is heard only late in a note, when the treble has gone. */
const ALONG_BAND: Hertz = 3500;

/** An open string. Its `damping` is that of the plane along the top, the slowest. */
export interface GuitarWire extends StiffString {
  /** EA. */
  readonly axialStiffness: Newtons;
  /** The width of the pick or finger, on the open string. */
  readonly softness: Fraction;
}

/** How the two planes of a string's swing differ. */
export interface Planes {
  /** σ0 across the top, over the wire's own. */
  readonly acrossDamping: PerSecond;
  /** The same for a string that has only one plane. */
  readonly singleDamping: PerSecond;
  /** How well the plane along the top is coupled to the saddle. */
  readonly alongCoupling: number;
  /** The share by which its pitch is higher. */
  readonly detuning: number;
}

export interface GuitarBuild {
  readonly wires: readonly GuitarWire[];
  readonly planes: Planes;
  readonly bodyModes: readonly BodyMode[];
}

export interface StringDesign {
  readonly wire: GuitarWire;
  /** One for each fret. */
  readonly across: readonly FrettedString[];
  readonly along: readonly FrettedString[];
}

export interface GuitarDesign extends Omit<GuitarBuild, 'wires'> {
  readonly step: Seconds;
  readonly strings: readonly StringDesign[];
}

/** `ratios` holds, for each fret from 0, the share of the open string that sounds. */
export function designBuild(
  { wires, ...rest }: GuitarBuild,
  ratios: readonly number[],
  step: Seconds,
): GuitarDesign {
  const fretted = (wire: GuitarWire, bandLimit: Hertz): FrettedString[] =>
    ratios.map((ratio) => designFretted({ ...wire, length: wire.length * ratio }, step, bandLimit));
  return {
    ...rest,
    step,
    strings: wires.map((wire) => ({
      wire,
      across: fretted(wire, ACROSS_BAND),
      along: fretted(wire, ALONG_BAND),
    })),
  };
}
