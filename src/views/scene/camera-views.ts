import { Box3, MathUtils, Vector3, type PerspectiveCamera } from 'three';
import type { CameraPose, CameraView } from '../stage/camera.ts';

type Triple = [number, number, number];

/** From where each view looks, and at which box, in string lengths. No box means the whole instrument. */
const VIEWS: Readonly<Record<CameraView, { readonly from: Triple; readonly box?: [Triple, Triple] }>> = {
  whole: { from: [0, 0.89, 0.45] },
  front: { from: [0, 0.07, 1] },
  string: {
    from: [0, 0.97, 0.24],
    box: [
      [-0.05, 0, -0.12],
      [1.05, 0, 0.12],
    ],
  },
  side: {
    from: [-0.16, 0.36, 0.92],
    box: [
      [-0.13, -0.09, -0.1],
      [1.17, 0.06, 0.1],
    ],
  },
  along: {
    from: [-0.93, 0.33, 0.16],
    box: [
      [-0.07, 0, -0.1],
      [1.1, 0, 0.1],
    ],
  },
  soundhole: {
    from: [0, 0.99, 0.12],
    box: [
      [0.02, 0, -0.07],
      [0.3, 0, 0.07],
    ],
  },
  saddle: {
    from: [-0.25, 0.7, 0.67],
    box: [
      [-0.06, 0, -0.07],
      [0.2, 0, 0.07],
    ],
  },
  neck: {
    from: [0.03, 0.87, 0.5],
    box: [
      [0.28, 0, -0.08],
      [1.26, -0.03, 0.08],
    ],
  },
};

/** How much of the stage a view's box may fill. */
const FILL = 0.94;

/** The pose that centres a view's box on the stage and just fits it. */
export function poseFor(view: CameraView, instrument: Box3, camera: PerspectiveCamera): CameraPose {
  const { from, box } = VIEWS[view];
  const { min, max } = box ? new Box3().setFromArray(box.flat()) : instrument;
  const back = new Vector3(...from).normalize();
  const right = new Vector3(0, 1, 0).cross(back).normalize();
  const up = back.clone().cross(right);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (i) => new Vector3(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z),
  );
  const tangent = FILL * Math.tan(MathUtils.degToRad(camera.fov / 2));

  // On each screen axis, two planes of the frustum touch the box; the camera stands where they meet.
  const [across, upward] = (
    [
      [right, tangent * camera.aspect],
      [up, tangent],
    ] as const
  ).map(([axis, slope]) => {
    const touch = (side: number): number =>
      Math.max(...corners.map((corner) => side * corner.dot(axis) + slope * corner.dot(back)));
    return { centre: (touch(1) - touch(-1)) / 2, depth: (touch(1) + touch(-1)) / (2 * slope) };
  });
  const onAxis = right.multiplyScalar(across.centre).addScaledVector(up, upward.centre);
  const position = onAxis.clone().addScaledVector(back, Math.max(across.depth, upward.depth));
  const target = onAxis.addScaledVector(back, min.clone().lerp(max, 0.5).dot(back));
  return [...position.toArray(), ...target.toArray()];
}
