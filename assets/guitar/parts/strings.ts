import { type BufferGeometry, Quaternion, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { type Dimensions, type GuitarString, type Millimetres, nutBackX, stringsOf } from '../dimensions.ts';
import type { Finish } from '../finishes.ts';
import { type Part, part } from '../part.ts';
import { circle, mapTexture, steps } from '../shapes.ts';

export interface Stringing {
  wound: Finish;
  plain: Finish;
  /** From where the string is anchored towards the saddle. */
  fromBridge: (string: GuitarString) => Vector3[];
  /** From where it meets its tuner to its cut end. */
  toTuner: (string: GuitarString) => Vector3[];
}

/** A tube with a ring at each point of the path. Its texture repeats once for each turn of the winding. */
function wire(path: Vector3[], { radius }: GuitarString, sides: number): BufferGeometry {
  const ring = circle(0, 0, radius, sides).map(({ x, y }) => new Vector3(0, x, y));
  const heading = new Vector3(1, 0, 0);
  const sections = path.map((point, index) => {
    const tangent = (path[index + 1] ?? point)
      .clone()
      .sub(path[index - 1] ?? point)
      .normalize();
    const turn = new Quaternion().setFromUnitVectors(heading, tangent);
    heading.copy(tangent);
    return ring.map((offset) => offset.applyQuaternion(turn).clone().add(point));
  });
  const length = path.slice(1).reduce((sum, point, index) => sum + point.distanceTo(path[index]), 0);
  const windingPitch = 0.2 + 0.4 * radius;
  return mapTexture(new LoftGeometry(sections), (_, uv) => [(uv.x * length) / windingPitch + uv.y, uv.y]);
}

/** A few turns about the y axis, then a cut end. They start on the -z side, heading for +x, and rise to y = 0. */
export function windOn({ radius }: GuitarString, postRadius: Millimetres): Vector3[] {
  const turns = radius > 0.5 ? 2 : 3;
  const reach = postRadius + radius;
  const coil = steps(0, turns, turns * Math.round(6 + 1.6 * postRadius)).map((turn) => {
    const angle = 2 * Math.PI * turn;
    return new Vector3(
      reach * Math.sin(angle),
      (turn - turns) * (2 * radius + 0.15),
      -reach * Math.cos(angle),
    );
  });
  return [...coil, new Vector3(6, 1.5, -postRadius)];
}

/** The lengths that do not sound: behind the saddle, and beyond the nut. */
function buildDeadLengths(guitar: Dimensions, stringing: Stringing, string: GuitarString): BufferGeometry[] {
  const { saddle, nut } = string;
  const overSaddle = [
    saddle.clone().add({ x: -1.2, y: -0.3, z: 0 }),
    saddle.clone().add({ x: -0.4, y: -0.02, z: 0 }),
    saddle,
  ];
  const overNut = [nut, new Vector3(nutBackX(guitar) - 2, nut.y - 0.3, nut.z)];
  return [
    wire([...stringing.fromBridge(string), ...overSaddle], string, 8),
    wire([...overNut, ...stringing.toTuner(string)], string, 6),
  ];
}

/** Each sounding span is a part of its own, so that the page can hide it and draw it moving. */
export function stringParts(guitar: Dimensions, stringing: Stringing): Part[] {
  const strings = stringsOf(guitar);
  const kindOf = ({ wound }: GuitarString): 'wound' | 'plain' => (wound ? 'wound' : 'plain');
  const deadLengths = (['wound', 'plain'] as const).map((kind) =>
    part(
      `dead-lengths-${kind}`,
      stringing[kind],
      strings
        .filter((string) => kindOf(string) === kind)
        .flatMap((string) => buildDeadLengths(guitar, stringing, string)),
    ),
  );
  const spans = strings.map((string) =>
    part(string.name, stringing[kindOf(string)], [wire([string.saddle, string.nut], string, 10)]),
  );
  return [...deadLengths, ...spans];
}
