// What the rope's 3D model and its flat figure are both given, and the sizes that they share.
import type { Fraction, Metres } from '../../physics/units.ts';
import type { Rope } from '../../physics/waves/rope.ts';
import type { Look } from '../look.ts';
import { clamp } from '../scale.ts';
import type { Curve } from '../stage/picture.ts';

/** In the figure's own units the rope runs from x = 0 to 1, and a height of one `span` is drawn at this y. */
export const REACH = 0.19;
/** An endless rope is drawn this much further, fading as it goes. */
export const TAIL: Fraction = 0.13;
/** Where the plain beads are. */
export const BEADS: readonly Fraction[] = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);

/** A place in the plane of the rope: from the hand, and above the rest line. */
export type Spot = readonly [along: Metres, height: Metres];

export interface RopePicture {
  readonly look: Look;
  readonly rope: Rope;
  readonly shape: Float32Array;
  /** What has passed an absorbing end, over the length of the tail; else empty. */
  readonly tail: readonly Metres[];
  readonly span: Metres;
  readonly curves: readonly Curve[];
  readonly beads: boolean;
  /** The bead whose height is plotted. */
  readonly marked: Fraction;
  /** Where each ruler's zero is. */
  readonly rulers?: Readonly<Record<'level' | 'upright', Spot>>;
  readonly reference?: Metres;
}

/** What dragging on the stage asks for. */
export interface RopeActions {
  moveHand(height: Metres): void;
  moveKnot(at: Fraction): void;
  moveBead(at: Fraction): void;
  moveRuler(which: 'level' | 'upright', to: Spot): void;
  moveReference(height: Metres): void;
}

/** The y at which a height is drawn. */
export function drawnY({ span }: RopePicture, height: Metres): number {
  return (REACH * height) / span;
}

/** The radii of the two ropes, in the units of `parts.ts`. They go as the root of the density, as far as both can be seen. */
export function ropeRadii({ density, densityRatio }: Rope): [number, number] {
  const first = clamp(3.2 * (density / 0.25) ** 0.25, 2, 4.2);
  return [first, clamp(first * Math.sqrt(densityRatio), 1, 10)];
}
