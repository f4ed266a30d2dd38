// The hand and the clamp, as lists of bars that the flat figure draws and the 3D model builds.
import type { Point } from '../stage/picture.ts';
import { BRASS, STEEL } from '../stage/ring.ts';

/** Sizes are about a pixel each on a wide stage, from the rope's end, with y up. Later parts lie in front. */
export interface Part {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly colour: string;
  /** Toward the viewer. */
  readonly z?: number;
  /** A block, level or upright, and not a rod with round ends. */
  readonly square?: boolean;
}

export const WOOD = '#8a5a33';
const SKIN = '#e2ae82';
const SLEEVE = '#56657a';
const IRON = '#4d535c';

/** A fist round the wooden handle to which the rope is tied. */
export const HAND: readonly Part[] = [
  { from: [-68, -1], to: [-40, -1], radius: 12.5, colour: SKIN },
  { from: [-88, -1], to: [-60, -1], radius: 17, colour: SLEEVE, square: true },
  { from: [-8, -29], to: [-8, 34], radius: 5, colour: WOOD },
  { from: [-33, -3], to: [-32, 3], radius: 18.5, colour: SKIN },
  ...[-15, -5, 5, 15].map((y): Part => ({
    from: [-24, y],
    to: [y < -10 ? -6 : -3, y],
    radius: 5.6,
    colour: SKIN,
    z: 9,
  })),
  { from: [-36, 13], to: [-16, 22], radius: 6.4, colour: SKIN, z: 10 },
];

/** How far behind the rope's end the clamp's post stands. */
export const CLAMP_POST = 31;

/** Two jaws, and the screw that closes them. */
export const CLAMP: readonly Part[] = [
  { from: [12, 8], to: [12, 30], radius: 3, colour: BRASS },
  { from: [2, 31], to: [22, 31], radius: 3, colour: BRASS },
  { from: [CLAMP_POST, -17], to: [CLAMP_POST, 17], radius: 10, colour: IRON, square: true },
  ...[-9, 9].map((y): Part => ({ from: [0, y], to: [24, y], radius: 7, colour: STEEL, square: true })),
];
