// Open tuners for a slotted headstock: three on a plate each side, with rollers across the slots and buttons to the back.
import { type BufferGeometry, Matrix4, Vector2, type Vector3 } from 'three';
import { type GuitarString, type Millimetres, tunerRow } from '../dimensions.ts';
import { type Pair, roundedRectangle, slab, steps, turned } from '../shapes.ts';
import type { Headstock } from './headstock.ts';
import { windOn } from './strings.ts';
import { buildButton, BUTTON_TURNS_RADIANS } from './tuner-button.ts';

/** How far the headstock's straight sides lie from its centre line. */
type HalfWidth = (fromNut: Millimetres) => Millimetres;

const ROLLER = { firstX: 64, spacing: 35, y: -8.2, radius: 5 };
const WORM_OFFSET = { x: 8.6, out: 4 };

const HUB: Pair[] = [
  [3.4, 4.6],
  [3.2, 5.6],
  [2, 6.3],
  [0, 6.5],
];
const WORM: Pair[] = [
  [2.8, -19],
  [2.8, -16.5],
  [1.7, -15.5],
  [1.7, -8],
  ...steps(-5, 5, 10).map((y, index): Pair => [index % 2 === 0 ? 1.8 : 2.8, y]),
  [1.7, 8.5],
  [0, 9],
];

function rollerX(row: number): Millimetres {
  return ROLLER.firstX + row * ROLLER.spacing;
}

/** Takes y = 0 to the headstock's side at a roller, with y pointing out of it and x along it. */
function sideFrame({ frame }: Headstock, halfWidth: HalfWidth, side: number, row: number): Matrix4 {
  const x = rollerX(row);
  const slant = Math.atan(halfWidth(x + 0.5) - halfWidth(x - 0.5));
  const onSide = new Matrix4().makeRotationY(-side * slant).setPosition(x, ROLLER.y, side * halfWidth(x));
  return frame
    .clone()
    .multiply(onSide)
    .multiply(new Matrix4().makeRotationX((side * Math.PI) / 2));
}

/** A gear wheel, and the worm in its two brackets. In a side's frame, the back is towards `side` on the z axis. */
function buildGearing(side: number): BufferGeometry[] {
  const teeth = steps(0, 2 * Math.PI, 42)
    .slice(1)
    .map((angle, index) => new Vector2(index % 3 === 0 ? 5.6 : 6.9, 0).rotateAround(new Vector2(), angle));
  const brackets = [-6.6, 6.6].map((z) =>
    slab(roundedRectangle(6, 1.8, 0.6, 1), 7, 0.5).translate(WORM_OFFSET.x, 0, z),
  );
  return [
    slab(teeth, 3.4, 0.2).translate(0, 1.4, 0),
    turned(HUB, 12),
    turned(WORM, 8)
      .rotateX((-side * Math.PI) / 2)
      .translate(WORM_OFFSET.x, WORM_OFFSET.out, 0),
    ...brackets,
  ];
}

export function buildRollerTuners(
  headstock: Headstock,
  halfWidth: HalfWidth,
): Record<'metal' | 'rollers' | 'buttons', BufferGeometry[]> {
  const sides = [-1, 1];
  const onEach = (build: (side: number, index: number) => BufferGeometry[]): BufferGeometry[] =>
    sides.flatMap((side) =>
      [0, 1, 2].flatMap((row) =>
        build(side, side < 0 ? row : 5 - row).map((piece) =>
          piece.applyMatrix4(sideFrame(headstock, halfWidth, side, row)),
        ),
      ),
    );
  const plates = sides.map((side) =>
    slab(roundedRectangle(2 * ROLLER.spacing + 42, 16.4, 7.5), 1.2, 0.5)
      .translate(2, 0, 0)
      .applyMatrix4(sideFrame(headstock, halfWidth, side, 1)),
  );
  return {
    metal: [...plates, ...onEach(buildGearing)],
    rollers: onEach(() => [
      turned(
        steps(-33, -9, 6).map((y) => [ROLLER.radius, y]),
        16,
      ),
    ]),
    buttons: onEach((side, index) => [
      buildButton()
        .translate(0, 0, 25)
        .rotateZ(BUTTON_TURNS_RADIANS[index])
        .rotateY(side < 0 ? Math.PI : 0)
        .translate(WORM_OFFSET.x, WORM_OFFSET.out, 0),
    ]),
  };
}

/** Over the top of the roller and round it. Strings that go further keep nearer the centre, clear of the others. */
export function pathToRoller({ frame }: Headstock, string: GuitarString): Vector3[] {
  const row = tunerRow(string);
  const holeZ: Millimetres = 20 - 3 * row;
  return windOn(string, ROLLER.radius)
    .slice(0, -1)
    .map((point) =>
      point
        .set(rollerX(row) + point.x, ROLLER.y - point.z, Math.sign(string.nut.z) * (holeZ + point.y))
        .applyMatrix4(frame),
    );
}
