import { Group, MathUtils, Scene, Vector2, WebGLRenderer, type Object3D, type Vector3 } from 'three';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { GUITAR_STRINGS } from '../../model/settings/presets.ts';
import type { FarEnd } from '../../physics/ends.ts';
import type { Look } from '../look.ts';
import type { OwnFigure, Projection } from '../stage/own-figure.ts';
import type { CameraPose, CameraView, Quality } from '../stage/camera.ts';
import type { StagePicture, Surface } from '../stage/picture.ts';
import { Backdrop } from './backdrop.ts';
import { BridgeBlock } from './bridge-block.ts';
import { CameraRig } from './camera-rig.ts';
import {
  disposeInstrument,
  emptyInstrument,
  meshInstrument,
  sixCourses,
  soundingBoxInstrument,
  type Course,
  type Instrument,
} from './instrument.ts';
import { LiveStringMesh, type RestLine } from './live-string.ts';
import { PlayedStringMesh } from './played-strings.ts';
import { sceneSurface, uprightProjection } from './scene-surface.ts';
import { Studio } from './studio.ts';

/** Rendered pixels for each CSS pixel, given the screen's. A plain screen is supersampled at high quality, for the strings' sake. */
const PIXEL_RATIOS: Readonly<Record<Quality, (screen: number) => number>> = {
  low: () => 1,
  medium: (screen) => Math.min(screen, 1.5),
  high: (screen) => MathUtils.clamp(screen, 1.5, 2),
};

export interface SceneEvents {
  onCameraMove(pose: CameraPose): void;
  onContextChange(working: boolean): void;
}

export interface SceneOptions {
  readonly width: number;
  readonly height: number;
  readonly view: CameraView | CameraPose;
  readonly quality: Quality;
}

/** What is rendered: a part that keeps still, which is kept as a picture for as long as the camera does too, and one that moves. */
interface Subject {
  readonly still: Object3D;
  readonly moving: Object3D;
  readonly scale: number;
  readonly look: Look;
  /** Whatever else the still part's picture depends on. */
  readonly state?: string;
  /** Whether the still part can hide nothing that moves. */
  readonly inFront: boolean;
}

/** The 3D view: the string on its instrument, in a studio. */
export class SceneView {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private readonly instrumentScene = new Scene();
  private readonly stringScene = new Scene();
  private readonly studio = new Studio(this.renderer, this.instrumentScene);
  private readonly string = new LiveStringMesh();
  private readonly played = GUITAR_STRINGS.map(() => new PlayedStringMesh());
  private readonly bridge = new BridgeBlock();
  private readonly backdrop = new Backdrop();
  private readonly rig: CameraRig;
  private mesh = emptyInstrument();
  private readonly boxes: Partial<Record<FarEnd, Instrument>> = {};
  private readonly strings = new Group();
  private shown: Subject | undefined;
  private meshesRequested = 0;
  /** Everything that the instrument's last rendering depended on, and whether the backdrop holds a copy of it. */
  private rendered = { state: '', copied: false };

  /** @throws where the browser gives no WebGL. */
  constructor(events: SceneEvents) {
    this.canvas = this.renderer.domElement;
    this.renderer.autoClear = false;
    this.rig = new CameraRig(this.canvas, (pose) => events.onCameraMove(pose));
    this.stringScene.add(this.backdrop.mesh);
    this.strings.add(this.bridge.mesh, this.string.root, ...this.played.map(({ root }) => root));
    this.canvas.addEventListener('webglcontextlost', () => events.onContextChange(false));
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.studio.restore();
      this.rendered = { state: '', copied: false };
      events.onContextChange(true);
    });
  }

  /** Whether it needs another frame though nothing else has changed. */
  get gliding(): boolean {
    return this.rig.gliding;
  }

  async setMesh(bytes: Uint8Array<ArrayBuffer>, report: FretReport): Promise<void> {
    const request = ++this.meshesRequested;
    const mesh = await meshInstrument(bytes, report);
    if (request !== this.meshesRequested) return;
    disposeInstrument(this.mesh);
    this.mesh = mesh;
  }

  draw(picture: StagePicture, options: SceneOptions, now: number): Surface {
    const { camera } = this.rig;
    const size = new Vector2(options.width, options.height);
    const { farEnd = 'fixed' } = picture;
    const instrument = picture.guitarString
      ? this.mesh
      : (this.boxes[farEnd] ??= soundingBoxInstrument(farEnd));
    this.rig.update(
      { view: options.view, bounds: instrument.bounds, length: picture.length, aspect: size.x / size.y },
      now,
    );

    const course =
      (picture.guitarString && instrument.strings.get(picture.guitarString)) ?? instrument.course;
    const rest = restLine(picture, picture, course);
    const pixelAtOneMetre = (2 * Math.tan(MathUtils.degToRad(camera.fov / 2))) / size.y;
    const pixelAt = (point: Vector3): number => pixelAtOneMetre * point.distanceTo(camera.position);
    this.string.root.visible = !picture.played;
    if (!picture.played) this.string.update(picture, rest, pixelAt);
    const courses = sixCourses(instrument);
    this.played.forEach((mesh, i) => {
      const string = picture.played?.[i];
      mesh.root.visible = string !== undefined;
      if (!string) return;
      const own = restLine(picture, string, courses[i][1]);
      const [low, next] = [0, 1].map(
        (j) => courses[j][1].saddle.clone().lerp(courses[j][1].nut, own.stop.x / picture.length).z,
      );
      const stop = own.stop.clone().setZ(own.stop.z + string.pushed * (next - low) * picture.length);
      mesh.update(string, picture, { ...own, stop }, pixelAt);
    });
    this.bridge.update(picture);
    for (const [name, { mesh }] of instrument.strings)
      mesh.visible = !picture.played && name !== picture.guitarString;
    this.render(options, size, {
      still: instrument.root,
      moving: this.strings,
      scale: picture.length,
      look: picture.look,
      state: picture.played ? 'all' : picture.guitarString,
      // From below or at a grazing angle the instrument can hide the string, which takes its depth buffer.
      inFront: camera.position.y > 0.1 * picture.length,
    });
    return sceneSurface(picture, instrument, rest, camera, size);
  }

  /** A tab's own model; nothing while that is on its way. */
  drawModel({ model, look }: OwnFigure, options: SceneOptions, now: number): Projection | undefined {
    if (!model) {
      this.renderer.clear();
      return undefined;
    }
    const size = new Vector2(options.width, options.height);
    const { camera } = this.rig;
    this.rig.update({ view: options.view, bounds: model.bounds, length: 1, aspect: size.x / size.y }, now);
    this.render(options, size, { ...model, scale: 1, look, inFront: camera.position.y > 0 });
    return uprightProjection(camera, size);
  }

  private render(options: SceneOptions, size: Vector2, subject: Subject): void {
    const { camera } = this.rig;
    const { inFront } = subject;
    const ratio = PIXEL_RATIOS[options.quality](devicePixelRatio);
    const state = [
      subject.still.id,
      subject.scale,
      subject.state,
      subject.look.theme,
      options.quality,
      ratio,
      size.x,
      size.y,
      camera.matrixWorld.elements,
    ].join();
    const still = state === this.rendered.state;
    const reuse = still && this.rendered.copied;
    if (!still) this.arrange(subject, options.quality, size, ratio);
    this.renderer.clear();
    if (!reuse) {
      this.renderer.render(this.instrumentScene, camera);
      if (still && inFront) this.backdrop.capture(this.renderer);
      this.rendered = { state, copied: still && inFront };
    }
    // A pulled string passes over its neighbours, never through them.
    if (inFront) this.renderer.clearDepth();
    this.backdrop.mesh.visible = reuse;
    this.renderer.render(this.stringScene, camera);
  }

  private arrange(subject: Subject, quality: Quality, size: Vector2, ratio: number): void {
    const { renderer, studio } = this;
    if (renderer.getPixelRatio() !== ratio || !renderer.getSize(new Vector2()).equals(size)) {
      renderer.setDrawingBufferSize(size.x, size.y, ratio);
    }
    this.shown?.still.removeFromParent();
    this.shown?.moving.removeFromParent();
    this.instrumentScene.add(subject.still);
    this.stringScene.add(subject.moving);
    this.shown = subject;
    subject.still.scale.setScalar(subject.scale);
    studio.setTheme(subject.look.theme);
    studio.setQuality(quality);
    studio.setSubject(subject.still);
    this.stringScene.environment = this.instrumentScene.environment;
  }
}

function restLine(
  { length, guitarString }: StagePicture,
  { soundingLength, radius }: Pick<StagePicture, 'soundingLength' | 'radius'>,
  course: Course,
): RestLine {
  const [saddle, nut] = [course.saddle, course.nut].map((end) => end.clone().multiplyScalar(length));
  if (soundingLength === length) return { saddle, stop: nut, nut };
  const stop = saddle.clone().lerp(nut, soundingLength / length);
  // The frets' crowns lie at y = 0.
  if (guitarString) stop.y = radius;
  return { saddle, stop, nut };
}
