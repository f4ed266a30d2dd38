import { MathUtils, Plane, Raycaster, Vector2, Vector3, type PerspectiveCamera } from 'three';
import type { Metres } from '../../physics/units.ts';
import type { Point, StagePicture, Surface } from '../stage/picture.ts';
import type { Instrument } from './instrument.ts';
import type { RestLine } from './live-string.ts';

/** The string can be pulled this share of its length aside, as drawn. */
const MAX_PULL = 0.13;

/** How the plane in which the string swings lies on the screen, through this camera. */
export function sceneSurface(
  picture: StagePicture,
  instrument: Instrument,
  rest: RestLine,
  camera: PerspectiveCamera,
  size: Vector2,
): Surface {
  const { length, soundingLength, look } = picture;
  const scratch = new Vector3();
  const restAt = (along: Metres): Vector3 =>
    along <= soundingLength || soundingLength === length
      ? scratch.lerpVectors(rest.saddle, rest.stop, along / soundingLength)
      : scratch.lerpVectors(rest.stop, rest.nut, (along - soundingLength) / (length - soundingLength));
  const project = (point: Vector3): Point => {
    const { x, y, z } = point.project(camera);
    return Math.abs(z) < 1 ? [((x + 1) * size.x) / 2, ((1 - y) * size.y) / 2] : [NaN, NaN];
  };
  const plane = new Plane().setFromCoplanarPoints(
    rest.saddle,
    rest.saddle.clone().setZ(rest.saddle.z + length),
    rest.stop,
  );

  return {
    gain: picture.exaggeration,
    maxAside: MAX_PULL * length,
    handleOffset: MathUtils.clamp(size.y / 7.5, 38, 70) * look.scale,
    hidden: plane.distanceToPoint(camera.position) < 0,
    outlined: true,
    otherStrings: [...instrument.strings]
      .filter(([name]) => name !== picture.guitarString)
      .map(([name, { saddle, nut }]) => ({
        name,
        atSaddle: rest.saddle.z - saddle.z * length,
        atNut: rest.nut.z - nut.z * length,
      })),
    toScreen(along, aside) {
      const point = restAt(along);
      point.z -= aside;
      return project(point);
    },
    fromScreen([x, y]) {
      const caster = new Raycaster();
      caster.setFromCamera(new Vector2((2 * x) / size.x - 1, 1 - (2 * y) / size.y), camera);
      const point = caster.ray.intersectPlane(plane, new Vector3());
      return point ? [point.x, restAt(point.x).z - point.z] : undefined;
    },
    boardEdges(along) {
      const half = length * MathUtils.lerp(...instrument.board, along / length);
      return [project(scratch.set(along, 0, -half)), project(scratch.set(along, 0, half))];
    },
  };
}
