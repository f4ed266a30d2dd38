// What a guitar is made of, and the stencils for all its frets.
import type { StiffString } from '../string.ts';
import type { Fraction, Hertz, Newtons, PerSecond, Seconds } from '../units.ts';
import type { BodyMode } from './body.ts';
import { designStop, type Stop } from './stop.ts';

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
  readonly across: readonly Stop[];
  readonly along: readonly Stop[];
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
  const stops = (wire: GuitarWire, bandLimit: Hertz): Stop[] =>
    ratios.map((ratio) => designStop({ ...wire, length: wire.length * ratio }, step, bandLimit));
  return {
    ...rest,
    step,
    strings: wires.map((wire) => ({
      wire,
      across: stops(wire, ACROSS_BAND),
      along: stops(wire, ALONG_BAND),
    })),
  };
}
