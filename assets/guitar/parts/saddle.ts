import { type BufferGeometry, Vector3 } from 'three';
import { type Dimensions, type Millimetres, saddleCrownY } from '../dimensions.ts';
import { solid, steps } from '../shapes.ts';

/** Straight and uncompensated, with a row of vertices along its crown at x = 0. */
export function buildSaddle(guitar: Dimensions): BufferGeometry {
  const end = guitar.strings.saddleSpread / 2 + 9;
  const footY: Millimetres = 6;
  const section = (z: Millimetres, halfThickness: Millimetres, drop: Millimetres): Vector3[] => [
    new Vector3(halfThickness, footY, z),
    ...steps(0, Math.PI, 6).map(
      (angle) =>
        new Vector3(
          halfThickness * Math.cos(angle),
          saddleCrownY(guitar, z) - drop - 1.2 * (1 - Math.sin(angle)),
          z,
        ),
    ),
    new Vector3(-halfThickness, footY, z),
  ];
  return solid([
    section(-end, 0.6, 1),
    ...steps(1.2 - end, end - 1.2, 12).map((z) => section(z, 1.4, 0)),
    section(end, 0.6, 1),
  ]);
}
