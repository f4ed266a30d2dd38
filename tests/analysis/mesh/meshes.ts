import fc from 'fast-check';
import { type BufferGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { TriangleMesh } from '../../../src/analysis/mesh/types.ts';

export function meshOf(geometry: BufferGeometry): TriangleMesh {
  return {
    positions: Float64Array.from(geometry.attributes.position.array),
    indices: Uint32Array.from(geometry.getIndex()?.array ?? []),
  };
}

/** Moves the meshes and rounds them to single precision, as an exporter that bakes its transforms would. */
export function transformed(meshes: readonly TriangleMesh[], matrix: Matrix4): TriangleMesh[] {
  const point = new Vector3();
  return meshes.map(({ positions, indices }) => {
    const moved = new Float32Array(positions.length);
    for (let at = 0; at < moved.length; at += 3)
      point.fromArray(positions, at).applyMatrix4(matrix).toArray(moved, at);
    return {
      positions: Float64Array.from(moved),
      indices: matrix.determinant() < 0 ? indices.toReversed() : indices,
    };
  });
}

/** One mesh in which no two triangles share a vertex. */
export function triangleSoup(meshes: readonly TriangleMesh[]): TriangleMesh {
  const corners = meshes.flatMap(({ positions, indices }) =>
    [...indices].flatMap((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]),
  );
  return {
    positions: Float64Array.from(corners),
    indices: Uint32Array.from({ length: corners.length / 3 }, (_, corner) => corner),
  };
}

/** Evenly spread, unlike `fc.double`, which favours tiny numbers. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: 0, max: 1000 })).map((step) => min + ((max - min) * step) / 1000);
}

const angle = between(-Math.PI, Math.PI);

/** Any rotation, unit and handedness, away from the origin. */
export const anyPose = fc
  .record({ turn: fc.tuple(angle, angle, angle), exponent: between(-5, 3), mirrored: fc.boolean() })
  .map(({ turn, exponent, mirrored }) => {
    const unit = 10 ** exponent;
    const matrix = new Matrix4().compose(
      new Vector3(...turn).multiplyScalar(unit),
      new Quaternion().setFromEuler(new Euler(...turn)),
      new Vector3(unit, mirrored ? -unit : unit, unit),
    );
    return { unit, matrix };
  });
