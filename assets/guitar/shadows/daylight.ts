// Soft shadows, found by averaging the hard shadows of many distant lamps: some spread over the whole room, the
// others across the studio's key light.
import { Box3, BufferAttribute, Matrix4, Quaternion, Vector3 } from 'three';
import { KEY_LIGHT_DIRECTION } from '../../../src/views/scene/studio-environment.ts';
import type { Millimetres } from '../dimensions.ts';
import { rasteriseHighest } from './rasterise.ts';

/** Points on a surface, as x, y, z triples. */
export interface Probes {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
}

const CELL: Millimetres = 0.4;
/** Lifts each probe clear of the cell that its own surface fills. */
const LIFT: Millimetres = 0.75 * CELL;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Directions spread evenly over the cap of the sphere within `halfAngle` of `axis`. */
function spreadDirections(count: number, axis: Vector3, halfAngle: number): Vector3[] {
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), axis);
  return Array.from({ length: count }, (_, index) => {
    const polar = Math.acos(1 - ((1 - Math.cos(halfAngle)) * (index + 0.5)) / count);
    return new Vector3().setFromSphericalCoords(1, polar, index * GOLDEN_ANGLE).applyQuaternion(turn);
  });
}

const LAMPS = [
  ...spreadDirections(200, new Vector3(0, 1, 0), Math.PI),
  ...spreadDirections(96, KEY_LIGHT_DIRECTION, 0.26),
];

/** Returns a test of whether a lamp in the given direction reaches a point. */
function castShadows(triangles: Float32Array, lamp: Vector3): (point: Vector3) => boolean {
  const up = lamp
    .clone()
    .cross(new Vector3(1, 0, 0))
    .normalize();
  const toGrid = new Matrix4()
    .makeBasis(up.clone().cross(lamp).divideScalar(CELL), up.divideScalar(CELL), lamp)
    .transpose();
  const corners = triangles.slice();
  const attribute = new BufferAttribute(corners, 3).applyMatrix4(toGrid);
  const { min, max } = new Box3().setFromArray(corners).expandByScalar(2);
  attribute.applyMatrix4(new Matrix4().makeTranslation(-min.x, -min.y, 0));
  toGrid.setPosition(-min.x, -min.y, 0);
  const columns = Math.ceil(max.x - min.x);
  const heights = rasteriseHighest(corners, columns, Math.ceil(max.y - min.y));
  return (point) => {
    const { x, y, z } = point.applyMatrix4(toGrid);
    return z >= heights[Math.floor(y) * columns + Math.floor(x)];
  };
}

/** For each probe, the share of the light falling towards it that the triangles let through. */
export function measureDaylight(triangles: Float32Array, probeSets: Probes[]): Float32Array[] {
  const received = probeSets.map(({ positions }) => new Float32Array(positions.length / 3));
  const offered = received.map((light) => light.slice());
  const [point, normal] = [new Vector3(), new Vector3()];
  for (const lamp of LAMPS) {
    const reaches = castShadows(triangles, lamp);
    probeSets.forEach(({ positions, normals }, set) => {
      for (let probe = 0; probe < received[set].length; probe++) {
        const facing = normal.fromArray(normals, 3 * probe).dot(lamp);
        if (facing <= 0) continue;
        offered[set][probe] += facing;
        if (reaches(point.fromArray(positions, 3 * probe).addScaledVector(normal, LIFT)))
          received[set][probe] += facing;
      }
    });
  }
  return received.map((light, set) => light.map((amount, probe) => amount / offered[set][probe]));
}
