// The small things that are screwed to a solid body. Each stands on y = 0 at the origin until it is placed.
import { BoxGeometry, type BufferGeometry, MathUtils } from 'three';
import type { Millimetres } from '../dimensions.ts';
import { circle, type Pair, roundedRectangle, slab, turned } from '../shapes.ts';

/** The pieces of a fitting, by what they are made of. `dark` also stands in for holes and slots. */
export type Fitting = Partial<Record<'metal' | 'plastic' | 'dark', BufferGeometry[]>>;

export function piecesOf(fittings: Fitting[], stuff: keyof Fitting): BufferGeometry[] {
  return fittings.flatMap((fitting) => fitting[stuff] ?? []);
}

export function joined(fittings: Fitting[]): Fitting {
  return {
    metal: piecesOf(fittings, 'metal'),
    plastic: piecesOf(fittings, 'plastic'),
    dark: piecesOf(fittings, 'dark'),
  };
}

export function placed(fitting: Fitting, [x, z]: Pair, y: Millimetres, yawDegrees = 0): Fitting {
  for (const piece of Object.values(fitting).flat())
    piece.rotateY(MathUtils.degToRad(yawDegrees)).translate(x, y, z);
  return fitting;
}

/** Moves a placed fitting from the top to the back of a body. */
export function onBack(fitting: Fitting, thickness: Millimetres): Fitting {
  for (const piece of Object.values(fitting).flat()) piece.rotateX(Math.PI).translate(0, -thickness, 0);
  return fitting;
}

/** A domed cross-head. Each is left at an angle of its own, which follows from its place. */
export function screw(at: Pair, y: Millimetres, radius: Millimetres = 2.8): Fitting {
  const dome: Pair[] = [
    [radius, 0],
    [0.92 * radius, 0.45],
    [0.55 * radius, 0.95],
    [0, 1.05],
  ];
  const cross = [0, Math.PI / 2].map((turn) =>
    new BoxGeometry(radius, 0.2, 0.55).translate(0, 1, 0).rotateY(turn),
  );
  return placed({ metal: [turned(dome, 12)], dark: cross }, at, y, 37 * at[0] + 11 * at[1]);
}

/** A single coil in its cover, with a pole piece at each of `poleZs` and a height screw at each end. */
export function pickup(height: Millimetres, poleZs: Millimetres[]): Fitting {
  const pole: Pair[] = [
    [2.5, 0],
    [2.5, 0.5],
    [2.1, 0.85],
    [0, 1],
  ];
  const coil: Fitting = {
    plastic: [slab(roundedRectangle(18, 70, 8.9, 8), height, 1.3)],
    metal: poleZs.map((z) => turned(pole, 14).translate(0, height, z)),
    dark: [slab(roundedRectangle(19.2, 71.2, 9.5, 8), 0.15, 0.05)],
  };
  return joined([coil, screw([0, -39.5], 0, 2.5), screw([0, 39.5], 0, 2.5)]);
}

/** A skirted knob, with ten marks round the skirt. */
export function knob(): Fitting {
  const profile: Pair[] = [
    [12.6, 0],
    [12.8, 1],
    [12.5, 1.8],
    [12.2, 2],
    [8.6, 4],
    [8, 4.8],
    [7.8, 6],
    [7.3, 12],
    [6.9, 13],
    [6, 13.4],
    [5.4, 13.4],
    [0, 13],
  ];
  const marks = Array.from({ length: 10 }, (_, mark) =>
    new BoxGeometry(2.4, 0.2, 0.55)
      .rotateZ(-0.507)
      .translate(10.5, 2.96, 0)
      .rotateY(0.55 * mark),
  );
  return { plastic: [turned(profile, 28)], dark: marks };
}

/** A lever that moves along x in its slot. */
export function selector(): Fitting {
  const tip: Pair[] = [
    [0, 8],
    [2.4, 8],
    [2.7, 8.6],
    [3.9, 16],
    [3.6, 18],
    [2.2, 19.4],
    [0, 19.8],
  ];
  const lean = (piece: BufferGeometry): BufferGeometry => piece.rotateZ(-0.4).translate(6, -1, 0);
  const lever: Fitting = {
    dark: [slab(roundedRectangle(27, 2, 0.9, 3), 0.15, 0.05)],
    metal: [lean(new BoxGeometry(3.6, 10, 1.2).translate(0, 5, 0))],
    plastic: [lean(turned(tip, 14))],
  };
  return joined([lever, screw([-20, 0], 0, 2.5), screw([20, 0], 0, 2.5)]);
}

/** The cup that holds a string's ball end. */
export function ferrule(): Fitting {
  const rim: Pair[] = [
    [4.2, 0],
    [4, 0.6],
    [3.2, 0.8],
    [2.6, 0.3],
  ];
  return { metal: [turned(rim, 14)], dark: [slab(circle(0, 0, 2.8, 12), 0.3, 0.05)] };
}

/** A socket and its nut on an oval plate that is long in x. */
export function jack(): Fitting {
  const dish: Pair[] = [
    [14, 0],
    [13.8, 0.9],
    [12.8, 1.7],
    [10, 2.3],
    [5, 2.6],
    [0, 2.6],
  ];
  const collar: Pair[] = [
    [7.6, 2.3],
    [7.5, 3.2],
    [5.2, 3.4],
    [4.8, 5.6],
    [4.2, 6],
    [3.3, 5.6],
  ];
  const socket: Fitting = {
    metal: [turned(dish, 36).scale(1.9, 1, 1), turned(collar, 20), slab(circle(0, 0, 6.8, 6), 4.9, 0.4)],
    dark: [slab(circle(0, 0, 3.4, 16), 5.7, 0.05)],
  };
  return joined([socket, screw([-19, 0], 2.1, 2.5), screw([19, 0], 2.1, 2.5)]);
}
