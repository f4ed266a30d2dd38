// A plate that carries a saddle for each string. All six crowns lie at x = 0.
import { type BufferGeometry, Vector3 } from 'three';
import type { GuitarString, Millimetres } from '../dimensions.ts';
import { circle, creased, type Pair, roundedRectangle, slab, solid, steps, turned } from '../shapes.ts';
import { type Fitting, joined, screw } from './fittings.ts';

const PLATE = { frontX: 12, backX: -31, width: 74, thickness: 2.4 };
const SADDLE_BACK_X: Millimetres = -16;
const CROWN_RADIUS: Millimetres = 1.4;
const SCREW_Y: Millimetres = 6.2;

function blockTopY({ saddle, radius }: GuitarString): Millimetres {
  return saddle.y - radius - CROWN_RADIUS;
}

function buildBlock(string: GuitarString, width: Millimetres): BufferGeometry {
  const top = blockTopY(string);
  const crown = steps(0, Math.PI, 8).map((angle): Pair => [
    CROWN_RADIUS * Math.cos(angle),
    top + CROWN_RADIUS * Math.sin(angle),
  ]);
  const profile: Pair[] = [
    [5.4, PLATE.thickness],
    [5.4, top - 1.4],
    [5.1, top - 0.5],
    [4.4, top],
    ...crown,
    [-8, top - 0.3],
    [-13, top - 1],
    [SADDLE_BACK_X + 0.8, top - 1.8],
    [SADDLE_BACK_X, top - 2.8],
    [SADDLE_BACK_X, PLATE.thickness],
  ];
  const section = (dz: Millimetres, drop: Millimetres): Vector3[] =>
    profile.map(([x, y]) => new Vector3(x, y - drop, string.saddle.z + dz));
  const half = width / 2;
  return creased(
    solid([section(-half, 0.4), section(0.4 - half, 0), section(half - 0.4, 0), section(half, 0.4)]),
  );
}

/** A block with two height screws, a slot for the string, and a sprung screw that ties it to the plate's lip. */
function saddle(string: GuitarString, width: Millimetres): Fitting {
  const { z } = string.saddle;
  const top = blockTopY(string);
  const head: Pair[] = [
    [0, -2],
    [1.8, -1.6],
    [2.6, -0.6],
    [2.6, 0],
  ];
  const spring = steps(2.4, SADDLE_BACK_X - PLATE.backX, 14).map((y, index): Pair => [
    index % 2 === 0 ? 1.3 : 2.2,
    y,
  ]);
  return {
    metal: [
      buildBlock(string, width),
      turned([...head, ...spring], 8)
        .rotateZ(-Math.PI / 2)
        .translate(PLATE.backX, SCREW_Y, z),
    ],
    dark: [
      slab(roundedRectangle(7, 2.8, 1.3, 3), 0.5, 0.05)
        .rotateZ(0.05)
        .translate(-6.5, top - 0.6, z),
      ...[-3.1, 3.1].map((dz) => slab(circle(3, z + dz, 1.1, 8), 0.1, 0.02).translate(0, top, 0)),
    ],
  };
}

export function metalBridge(strings: GuitarString[]): Fitting {
  const { frontX, backX, width, thickness } = PLATE;
  const spacing = strings[1].saddle.z - strings[0].saddle.z;
  const base = slab(roundedRectangle(frontX - backX, width, 3), thickness, 0.8).translate(
    (frontX + backX) / 2,
    0,
    0,
  );
  const lip = slab(roundedRectangle(2.6, width - 5, 1.2, 3), 9.6, 0.9).translate(backX + 1.3, 0, 0);
  return joined([
    { metal: [base, lip] },
    ...strings.flatMap((string) => [
      saddle(string, spacing - 0.4),
      screw([8.6, string.saddle.z], thickness, 2.5),
    ]),
  ]);
}

/** Up out of the saddle's slot. */
export function pathFromSlot(string: GuitarString): Vector3[] {
  return [new Vector3(-7.5, blockTopY(string) - 1, string.saddle.z)];
}
