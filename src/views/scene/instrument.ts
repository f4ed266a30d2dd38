// What the string lies on, placed so that the saddle is at the origin and the nut at (1, 0, 0), with Y up.
import { Box3, Group, Material, Matrix4, Mesh, Texture, Vector3, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { nutToSaddle } from '../../analysis/mesh/against-string.ts';
import type { FretReport } from '../../analysis/mesh/types.ts';
import { GUITAR_STRINGS, type GuitarString } from '../../model/settings/presets.ts';
import type { FarEnd } from '../../physics/ends.ts';
import { createSoundingBox } from './sounding-box.ts';

/** Where a stranger's guitar carries our string, above its frets, as a share of the scale. */
const GUEST_ACTION = 0.009;

/** A string's two ends. */
export interface Course {
  readonly saddle: Vector3;
  readonly nut: Vector3;
}

export interface Instrument {
  /** Scale it by the string's length. */
  readonly root: Object3D;
  readonly bounds: Box3;
  /** The model's own strings, of which the sounding one is hidden. */
  readonly strings: ReadonlyMap<GuitarString, Course & { readonly mesh: Object3D }>;
  /** Where the string lies if the model has none of its own for it. */
  readonly course: Course;
  /** The fingerboard's half width at the saddle, were it that long, and at the nut. */
  readonly board: readonly [number, number];
}

function straightCourse(height: number): Course {
  return { saddle: new Vector3(0, height, 0), nut: new Vector3(1, height, 0) };
}

/** Stands in for the guitar until it has arrived, so that the string is already where it will be. */
export function emptyInstrument(): Instrument {
  const bounds = new Box3(new Vector3(-0.3, -0.18, -0.3), new Vector3(1.28, 0.01, 0.3));
  return { root: new Group(), bounds, strings: new Map(), course: straightCourse(0), board: [0.05, 0.035] };
}

export function soundingBoxInstrument(farEnd: FarEnd): Instrument {
  const root = new Group().add(createSoundingBox(farEnd));
  return { ...emptyInstrument(), root, bounds: new Box3().setFromObject(root) };
}

/** Draws a guitar from its bytes, and places it by where its nut and saddle were measured. */
export async function meshInstrument(
  bytes: Uint8Array<ArrayBuffer>,
  report: FretReport,
): Promise<Instrument> {
  const { scene } = await new GLTFLoader().parseAsync(bytes.slice().buffer, '');
  const placed = new Group().add(scene);
  placed.matrixAutoUpdate = false;
  placed.matrix.copy(toStringSpace(report));
  const root = new Group().add(placed);
  root.updateMatrixWorld(true);

  const strings = new Map<GuitarString, Course & { mesh: Object3D }>();
  for (const name of GUITAR_STRINGS) {
    const mesh = scene.getObjectByName(`string-${name}`);
    if (mesh instanceof Mesh) strings.set(name, { mesh, ...endsOf(mesh) });
  }
  // A model's own lamps would light every other instrument too.
  scene.traverse((object) => {
    if ('isLight' in object) object.visible = false;
  });
  const board = boardOf(report, placed.matrix);
  return {
    root,
    bounds: new Box3().setFromObject(root, true),
    strings,
    course: straightCourse(GUEST_ACTION),
    board,
  };
}

/** Where six strings lie: on the model's own, or else spread evenly over its fingerboard. */
export function sixCourses({ strings, course, board }: Instrument): [GuitarString, Course][] {
  return GUITAR_STRINGS.map((name, i) => {
    const [saddle, nut] = [course.saddle, course.nut].map((end, at) =>
      end.clone().setZ((board[at] * (i - 2.5)) / 3),
    );
    return [name, strings.get(name) ?? { saddle, nut }];
  });
}

/** Frees an instrument's memory on the graphics card. */
export function disposeInstrument({ root }: Instrument): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    for (const material of [object.material as Material | Material[]].flat()) {
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
      material.dispose();
    }
  });
}

function toStringSpace(report: FretReport): Matrix4 {
  const { frame, nut } = report;
  const span = nutToSaddle(report);
  const along = new Vector3(...frame.along);
  const saddle = new Vector3(...frame.origin).addScaledVector(along, (nut?.offset ?? 0) + span);
  const basis = new Matrix4().makeBasis(
    along.clone().negate(),
    new Vector3(...frame.up),
    new Vector3(...frame.across),
  );
  return basis
    .scale(new Vector3(span, span, span))
    .setPosition(saddle)
    .invert();
}

/** The centres of the rings of vertices at a string's two ends. */
function endsOf(mesh: Mesh): Course {
  const { count } = mesh.geometry.getAttribute('position');
  const points = Array.from({ length: count }, (_, i) =>
    mesh.getVertexPosition(i, new Vector3()).applyMatrix4(mesh.matrixWorld),
  );
  const ringAt = (x: number): Vector3 =>
    new Box3()
      .setFromPoints(points.filter((point) => Math.abs(point.x - x) < 0.01))
      .getCenter(new Vector3())
      .setX(x);
  return { saddle: ringAt(0), nut: ringAt(1) };
}

/** From the first fret and the twelfth, as the top ones are sometimes cut short. */
function boardOf({ frets }: FretReport, matrix: Matrix4): [number, number] {
  const [near, far] = [frets[0], frets[Math.min(11, frets.length - 1)]].map(({ ends }) => {
    const [a, b] = ends.map((end) => new Vector3(...end).applyMatrix4(matrix));
    return { x: a.x, half: Math.abs(a.z - b.z) / 2 };
  });
  const slope = (far.half - near.half) / (far.x - near.x);
  return [near.half - slope * near.x, near.half + slope * (1 - near.x)];
}
