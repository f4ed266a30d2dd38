// The hollow body of an acoustic guitar.
import { type BufferGeometry, MathUtils, Path, Vector2, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Millimetres } from '../dimensions.ts';
import {
  circle,
  contour,
  domed,
  mapTexture,
  mirrored,
  type Pair,
  plate,
  slab,
  steps,
  turned,
} from '../shapes.ts';

export interface Soundhole {
  x: Millimetres;
  radius: Millimetres;
}

export interface Soundbox {
  neckX: Millimetres;
  length: Millimetres;
  /** The treble side, drawn from the neck at (0, 0) to the tail at (`length`, 0). */
  side: Path;
  depth: { neck: Millimetres; tail: Millimetres };
  soundhole: Soundhole;
}

const BINDING_HEIGHT: Millimetres = 6.5;
/** Binding and purfling together, seen from above. */
const TRIM_WIDTH: Millimetres = 6;
const WALL_THICKNESS: Millimetres = 3;
const BACK_RADIUS: Millimetres = 4600;
/** The width that the texture of half a back covers. */
const BACK_BLANK_WIDTH: Millimetres = 190.5;

function outlineOf({ side, neckX }: Soundbox): Vector2[] {
  const half = side.getPoints(22).map(({ x, y }) => new Vector2(neckX - x, y));
  return [...half, ...mirrored(half.slice(1, -1))];
}

/** The back is a shallow dome, tilted so that the body is thinner at the neck. */
function backY({ neckX, length, depth }: Soundbox, x: Millimetres, z: Millimetres): Millimetres {
  const tailX = neckX - length;
  const rise = ((x - tailX) * (x - neckX) + z ** 2) / (2 * BACK_RADIUS);
  return rise - MathUtils.mapLinear(x, tailX, neckX, depth.tail, depth.neck);
}

/** The outline on the back's dome; a `share` under 1 shrinks it towards the origin. */
function backContour(box: Soundbox, inset: Millimetres, rise: Millimetres, share = 1): Vector3[] {
  return contour(outlineOf(box), inset, 0).map((point) =>
    point.multiplyScalar(share).setY(backY(box, point.x, point.z) + rise),
  );
}

function backRings(box: Soundbox, inset: Millimetres, rise: Millimetres, segments: number): Vector3[][] {
  return steps(1e-4, 1, segments).map((share) => backContour(box, inset, rise, share));
}

/** It has the exact normals of its dome, so that its reflections have no kinks. */
function buildBack(box: Soundbox): BufferGeometry {
  const back = new LoftGeometry(backRings(box, TRIM_WIDTH, 0, 4));
  const { position, normal } = back.attributes;
  for (let index = 0; index < position.count; index++) {
    const [x, z] = [position.getX(index), position.getZ(index)];
    const outwards = new Vector3(
      backY(box, x + 1, z) - backY(box, x - 1, z),
      -2,
      backY(box, x, z + 1) - backY(box, x, z - 1),
    ).normalize();
    normal.setXYZ(index, outwards.x, outwards.y, outwards.z);
  }
  return back;
}

export function buildTop(box: Soundbox): BufferGeometry[] {
  const hole = circle(box.soundhole.x, 0, box.soundhole.radius, 96);
  const lipProfile: Pair[] = [
    [-1, 0],
    [-0.3, -0.3],
    [0, -1],
    [0, -WALL_THICKNESS],
  ];
  const lip = lipProfile.map(([inset, y]) => contour(hole, inset, y));
  return [domed(plate(contour(outlineOf(box), TRIM_WIDTH, 0), [lip[0]])), new LoftGeometry(lip)];
}

/** The texture holds one half of the back, from the centre seam outwards; the sides use a clear stretch of it. */
export function buildBackAndSides(box: Soundbox): BufferGeometry[] {
  const sides = new LoftGeometry([
    backContour(box, 0, BINDING_HEIGHT),
    contour(outlineOf(box), 0, -BINDING_HEIGHT),
  ]);
  return [
    mapTexture(sides, ({ y }, uv) => [2 * uv.y, 0.25 - y / BACK_BLANK_WIDTH]),
    mapTexture(buildBack(box), ({ x, z }) => [1 + (x - box.neckX) / box.length, z / BACK_BLANK_WIDTH]),
  ];
}

/** Its texture runs across the profile from the side to the plate, and repeats along the edge. */
export function buildBinding(box: Soundbox): BufferGeometry[] {
  const repeats = 84;
  const profile: Pair[] = [
    [0, BINDING_HEIGHT],
    [0, 1.3],
    [0.38, 0.38],
    [1.3, 0],
    [TRIM_WIDTH, 0],
  ];
  const upper = new LoftGeometry(profile.map(([inset, drop]) => contour(outlineOf(box), inset, -drop)));
  const lower = new LoftGeometry(profile.map(([inset, rise]) => backContour(box, inset, rise).reverse()));
  return [upper, lower].map((strip) => mapTexture(strip, (_, uv) => [uv.y * repeats, uv.x]));
}

/** What shows through the soundhole: the inside of the back and sides, and the back's braces. */
export function buildInterior(box: Soundbox): BufferGeometry[] {
  const walls = new LoftGeometry([
    contour(outlineOf(box), WALL_THICKNESS, -1),
    backContour(box, WALL_THICKNESS, WALL_THICKNESS),
  ]);
  const floor = new LoftGeometry(backRings(box, WALL_THICKNESS, WALL_THICKNESS, 2).reverse());
  const braces = [box.soundhole.x - 47, box.soundhole.x + 53].map((x) =>
    new RoundedBoxGeometry(8, 15, 222, 1, 2.5).translate(x, backY(box, x, 0) + WALL_THICKNESS + 9, 0),
  );
  return [walls, floor, ...braces];
}

/** A teardrop that hugs the rosette on the treble side. */
export function buildPickguard({ x }: Soundhole): BufferGeometry[] {
  const outline = new Path()
    .absarc(x, 0, 62.4, MathUtils.degToRad(46), MathUtils.degToRad(166))
    .bezierCurveTo(x - 63, 10.5, x - 68, 10, x - 73, 12)
    .bezierCurveTo(x - 98, 21, x - 116, 40, x - 114, 66)
    .bezierCurveTo(x - 112, 94, x - 86, 106, x - 58, 101)
    .bezierCurveTo(x - 20, 94, x + 22, 78, x + 45, 51)
    .quadraticCurveTo(x + 48.5, 46, x + 46, 44.8)
    .getPoints(14);
  return [domed(slab(outline, 0.7, 0.5))];
}

export function buildEndPin(box: Soundbox): BufferGeometry {
  const profile: Pair[] = [
    [5.5, 0],
    [5.5, 1.2],
    [3.6, 2.2],
    [3.4, 5],
    [6, 7],
    [6.2, 8.6],
    [4, 10.4],
    [0, 11],
  ];
  return turned(profile, 16)
    .rotateZ(Math.PI / 2)
    .translate(box.neckX - box.length, -box.depth.tail / 2, 0);
}
