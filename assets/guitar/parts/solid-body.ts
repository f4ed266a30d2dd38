// A slab with a round edge, carved thinner where the player's arm and ribs rest.
import { type BufferGeometry, MathUtils, type Vector2, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import type { Millimetres } from '../dimensions.ts';
import { contour, domed, type Pair, plate, steps, turned } from '../shapes.ts';

/** A chamfer that is largest at a point of the edge, and fades out within `reach` of it. */
interface Relief {
  at: Pair;
  reach: Millimetres;
  width: Millimetres;
  depth: Millimetres;
}

export interface SolidBody {
  outline: Vector2[];
  thickness: Millimetres;
  forearm: Relief;
  belly: Relief;
}

const EDGE_RADIUS: Millimetres = 9;

/** Rings from halfway down the side up to the level face at y = 0. */
function faceRings({ outline, thickness }: SolidBody, { at, reach, width, depth }: Relief): Vector3[][] {
  const edge = contour(outline, 0, 0);
  const inwards = contour(outline, 1, 0).map((point, index) => point.sub(edge[index]));
  const ring = (angle: number, share: number): Vector3[] =>
    edge.map((point, index) => {
      const strength = 1 - MathUtils.smootherstep(Math.hypot(point.x - at[0], point.z - at[1]), 0, reach);
      const chamfer = 1 + width * Math.sqrt(strength);
      const inset = EDGE_RADIUS * (1 - Math.cos(angle)) + share * chamfer;
      const drop =
        EDGE_RADIUS * (1 - Math.sin(angle)) + depth * strength * (1 - inset / (EDGE_RADIUS + chamfer)) ** 2;
      return point.clone().addScaledVector(inwards[index], inset).setY(-drop);
    });
  return [
    contour(outline, 0, -thickness / 2),
    ...steps(0, Math.PI / 2, 6).map((angle) => ring(angle, 0)),
    ...[0.15, 0.4, 0.7, 0.95, 1].map((share) => ring(Math.PI / 2, share)),
  ];
}

/** Its face and its side are parted halfway round the edge, but are shaded as one surface. */
function buildFront(body: SolidBody): Record<'face' | 'side', BufferGeometry[]> {
  const rings = faceRings(body, body.forearm);
  const indicesPerRing = 6 * body.outline.length;
  const band = (from: number, to: number): BufferGeometry => {
    const loft = domed(new LoftGeometry(rings));
    return loft.setIndex(
      Array.from(loft.index?.array ?? []).slice(from * indicesPerRing, to * indicesPerRing),
    );
  };
  return { face: [band(4, rings.length), domed(plate(rings[rings.length - 1]))], side: [band(0, 4)] };
}

function buildBack(body: SolidBody): BufferGeometry[] {
  // Mirrored across the centre line, so that turning it over brings it back.
  const rings = faceRings(body, body.belly).map((ring) =>
    ring.map(({ x, y, z }) => new Vector3(x, y, -z)).reverse(),
  );
  return [new LoftGeometry(rings), plate(rings[rings.length - 1])].map((piece) =>
    domed(piece).rotateX(Math.PI).translate(0, -body.thickness, 0),
  );
}

export function buildSolidBody(body: SolidBody): Record<'top' | 'backAndSides', BufferGeometry[]> {
  const { face, side } = buildFront(body);
  return { top: face, backAndSides: [...side, ...buildBack(body)] };
}

/** A button for the strap, at the point of the outline that lies furthest along `direction` (±1) on the x axis. */
export function buildStrapButton({ outline, thickness }: SolidBody, direction: number): BufferGeometry {
  const { x, y: z } = outline.reduce((best, point) => (direction * (point.x - best.x) > 0 ? point : best));
  const profile: Pair[] = [
    [5.5, -1],
    [5.3, 1.5],
    [3.3, 4],
    [3.3, 6],
    [6, 8],
    [6, 9.2],
    [3, 10.2],
    [0, 10.4],
  ];
  return turned(profile, 16)
    .rotateZ((-direction * Math.PI) / 2)
    .translate(x, -thickness / 2, z);
}
