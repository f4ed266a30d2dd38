// Sealed tuners. Each is modelled about the foot of its post, with its button towards +z.
import { type BufferGeometry, Vector3 } from 'three';
import type { GuitarString, Millimetres } from '../dimensions.ts';
import { creased, type Pair, turned } from '../shapes.ts';
import { type Headstock, PLATE_THICKNESS } from './headstock.ts';
import { windOn } from './strings.ts';
import { buildButton, BUTTON_TURNS_RADIANS } from './tuner-button.ts';

/** Where a tuner stands, in the headstock's frame. */
export interface Post {
  x: Millimetres;
  z: Millimetres;
  /** Its button is on the bass side at -1, and on the treble side at 1. */
  side: number;
  /** About the post, to stand square to a slanting edge. */
  yawRadians: number;
}

const POST = { waistRadius: 2.5, holeY: 8.2 };

const WASHER: Pair[] = [
  [7.2, 0],
  [7.1, 0.5],
  [6.3, 0.95],
  [6, 1],
  [4, 1],
];
const HEX_NUT: Pair[] = [
  [5.8, 0.9],
  [5.8, 2.3],
  [5.1, 2.8],
  [3, 2.8],
];
const POST_PROFILE: Pair[] = [
  [3, 2.7],
  [3, 4],
  [POST.waistRadius, 5.5],
  [POST.waistRadius, POST.holeY + 0.4],
  [3, 10],
  [3, 10.9],
  [2.4, 11.5],
  [0, 11.8],
];
const GEAR_CASE: Pair[] = [
  [0, -9.6],
  [5.8, -9.3],
  [7.3, -8.2],
  [7.6, -6.8],
  [7.6, -1.2],
  [8.6, -0.8],
  [8.8, 0],
];
const WORM_CASE: Pair[] = [
  [0, -8],
  [3.2, -7.6],
  [4, -6.4],
  [4, 10],
  [3.4, 11],
  [2.2, 11.2],
  [2.1, 16],
  [3, 17],
  [3, 20],
];

function buildTuner(headstock: Headstock, side: number, buttonTurn: number): BufferGeometry[] {
  const backY: Millimetres = -PLATE_THICKNESS - headstock.thickness;
  const hexNut = creased(turned(HEX_NUT, 6), 0.3).rotateY(3 * buttonTurn);
  const key = [
    turned(WORM_CASE, 10).rotateX(Math.PI / 2),
    buildButton().translate(0, 0, 25).rotateZ(buttonTurn),
  ];
  return [
    turned(WASHER, 24),
    hexNut,
    turned(POST_PROFILE, 12),
    turned(GEAR_CASE, 14).translate(0, backY, 0),
    ...key.map((piece) => piece.rotateY(side < 0 ? Math.PI : 0).translate(-6.5, backY - 4.2, 0)),
  ];
}

export function buildSealedTuners(headstock: Headstock, posts: Post[]): BufferGeometry[] {
  return posts.flatMap(({ x, z, side, yawRadians }, index) =>
    buildTuner(headstock, side, BUTTON_TURNS_RADIANS[index]).map((piece) =>
      piece.rotateY(yawRadians).translate(x, PLATE_THICKNESS, z).applyMatrix4(headstock.frame),
    ),
  );
}

/** To the inner side of the post, and up it to its hole. */
export function pathToPost({ frame }: Headstock, { x, z, side }: Post, string: GuitarString): Vector3[] {
  const hole = new Vector3(x, PLATE_THICKNESS + POST.holeY, z);
  return windOn(string, POST.waistRadius).map((point) =>
    point
      .setZ(side * point.z)
      .add(hole)
      .applyMatrix4(frame),
  );
}
