import { MathUtils, Plane, Raycaster, Vector2, Vector3, type PerspectiveCamera } from 'three';
import type { Metres } from '../../physics/units.ts';
import type { Projection } from '../stage/own-figure.ts';
import type { Point, StagePicture, Surface } from '../stage/picture.ts';
import { sixCourses, type Instrument } from './instrument.ts';
import type { RestLine } from './live-string.ts';

/** The string can be pulled this share of its length aside, as drawn. */
const MAX_PULL = 0.13;

/** An upright string can be seen from this share of its length below it. */
const UPRIGHT_CLEARANCE = 0.1;

/** Where a point lies on the screen. It is used up. */
function onScreen(point: Vector3, camera: PerspectiveCamera, size: Vector2): Point {
  const { x, y, z } = point.project(camera);
  return Math.abs(z) < 1 ? [((x + 1) * size.x) / 2, ((1 - y) * size.y) / 2] : [NaN, NaN];
}

function onPlane([x, y]: Point, plane: Plane, camera: PerspectiveCamera, size: Vector2): Vector3 | null {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * x) / size.x - 1, 1 - (2 * y) / size.y), camera);
  return caster.ray.intersectPlane(plane, new Vector3());
}

/** How the upright plane z = 0 lies on the screen. */
export function uprightProjection(camera: PerspectiveCamera, size: Vector2): Projection {
  const plane = new Plane(new Vector3(0, 0, 1));
  return {
    toScreen: (x, y) => onScreen(new Vector3(x, y, 0), camera, size),
    fromScreen(pixel) {
      const point = onPlane(pixel, plane, camera, size);
      return point ? [point.x, point.y] : undefined;
    },
  };
}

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
  const project = (point: Vector3): Point => onScreen(point, camera, size);
  const swing = picture.upright ? new Vector3(0, 1, 0) : new Vector3(0, 0, -1);
  const plane = new Plane().setFromCoplanarPoints(rest.saddle, rest.saddle.clone().sub(swing), rest.stop);

  return {
    gain: picture.exaggeration,
    maxAside: MAX_PULL * length,
    handleOffset: MathUtils.clamp(size.y / 7.5, 38, 70) * look.scale,
    hidden: camera.position.y < (picture.upright ? -UPRIGHT_CLEARANCE * length : rest.saddle.y),
    outlined: true,
    otherStrings: [...(picture.played ? sixCourses(instrument) : instrument.strings)]
      .filter(([name]) => picture.played ?? name !== picture.guitarString)
      .map(([name, { saddle, nut }]) => ({
        name,
        atSaddle: rest.saddle.z - saddle.z * length,
        atNut: rest.nut.z - nut.z * length,
      })),
    toScreen(along, aside) {
      return project(restAt(along).addScaledVector(swing, aside));
    },
    fromScreen(pixel) {
      const point = onPlane(pixel, plane, camera, size);
      return point ? [point.x, swing.dot(point) - swing.dot(restAt(point.x))] : undefined;
    },
    boardEdges(along) {
      const half = length * MathUtils.lerp(...instrument.board, along / length);
      return [project(scratch.set(along, 0, -half)), project(scratch.set(along, 0, half))];
    },
  };
}
