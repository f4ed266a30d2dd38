import { MathUtils, PerspectiveCamera, Spherical, Vector3, type Box3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Metres } from '../../physics/units.ts';
import type { CameraPose, CameraView } from '../stage/camera.ts';
import { poseFor } from './camera-views.ts';

/** A long lens, as in a product photograph. */
const FIELD_OF_VIEW = 24;
const GLIDE_MS = 700;
/** The camera waits this long after a change of length, so that the instrument is seen to grow. */
const REFRAME_DELAY_MS = 350;

export interface Framing {
  readonly view: CameraView | CameraPose;
  readonly bounds: Box3;
  readonly length: Metres;
  readonly aspect: number;
}

interface Glide {
  readonly start: number;
  readonly from: Stance;
  readonly to: Stance;
}

interface Stance {
  readonly target: Vector3;
  readonly offset: Spherical;
}

/** The camera: it glides to the view that it is given, and can be orbited, panned and zoomed from there. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private framing: Framing | undefined;
  private glide: Glide | undefined;
  private steering = false;

  constructor(canvas: HTMLCanvasElement, onUserMove: (pose: CameraPose) => void) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    // The stage sets the cursor by what lies under it.
    canvas.style.cursor = '';
    this.controls.addEventListener('change', () => {
      if (this.steering || !this.framing) return;
      const { length } = this.framing;
      const view = [...this.camera.position.toArray(), ...this.controls.target.toArray()].map(
        (value) => value / length,
      );
      this.glide = undefined;
      this.framing = { ...this.framing, view };
      onUserMove(view);
    });
  }

  get gliding(): boolean {
    return this.glide !== undefined;
  }

  /** Moves the camera as far toward `framing` as it should be by `now`, in ms. */
  update(framing: Framing, now: number): void {
    const { camera, framing: before } = this;
    this.framing = framing;
    camera.aspect = framing.aspect;
    const resized = before?.aspect !== framing.aspect;
    if (
      !before ||
      resized ||
      before.view !== framing.view ||
      before.bounds !== framing.bounds ||
      before.length !== framing.length
    ) {
      const onlyLength = before?.view === framing.view && before.bounds === framing.bounds;
      const jump = resized || this.reducedMotion.matches;
      const from = stanceOf(camera.position, this.controls.target);
      this.glide = {
        from,
        to: this.destination(framing),
        start: jump ? -Infinity : now + (onlyLength ? REFRAME_DELAY_MS : 0),
      };
    }
    if (this.glide) this.steer(this.glide, framing.length, now);
    const range = camera.position.distanceTo(this.controls.target);
    camera.near = range / 40;
    camera.far = range + 6 * framing.length;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private destination({ view, bounds, length }: Framing): Stance {
    const pose = (typeof view === 'string' ? poseFor(view, bounds, this.camera) : view).map(
      (value) => value * length,
    );
    return stanceOf(new Vector3().fromArray(pose), new Vector3().fromArray(pose, 3));
  }

  private steer({ from, to, start }: Glide, length: Metres, now: number): void {
    const { controls } = this;
    const progress = MathUtils.smootherstep(now, start, start + GLIDE_MS);
    const turn =
      MathUtils.euclideanModulo(to.offset.theta - from.offset.theta + Math.PI, 2 * Math.PI) - Math.PI;
    const offset = new Spherical(
      from.offset.radius ** (1 - progress) * to.offset.radius ** progress,
      MathUtils.lerp(from.offset.phi, to.offset.phi, progress),
      from.offset.theta + turn * progress,
    );
    controls.target.lerpVectors(from.target, to.target, progress);
    this.camera.position.setFromSpherical(offset).add(controls.target);
    controls.minDistance = Math.min(offset.radius, 0.08 * length);
    controls.maxDistance = Math.max(offset.radius, 12 * length);
    this.steering = true;
    controls.update();
    this.steering = false;
    if (progress === 1) this.glide = undefined;
  }
}

function stanceOf(position: Vector3, target: Vector3): Stance {
  return { target: target.clone(), offset: new Spherical().setFromVector3(position.clone().sub(target)) };
}
