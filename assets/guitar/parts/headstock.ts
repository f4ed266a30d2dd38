// A headstock's plan and its face. Outlines are in the headstock's frame, where x is the distance from the nut.
import { type BufferGeometry, type Matrix4, Vector2 } from 'three';
import type { Millimetres } from '../dimensions.ts';
import { creased, slab, steps } from '../shapes.ts';

export const PLATE_THICKNESS: Millimetres = 1.8;

export interface Headstock {
  frame: Matrix4;
  /** Without the face plate. */
  thickness: Millimetres;
  /** The edges of what is carved with the neck, from the nut on. Each point faces one of the other edge. */
  bass: Vector2[];
  treble: Vector2[];
  /** Moves a point along the headstock, to round its end. */
  crownedX?: (x: Millimetres, z: Millimetres) => Millimetres;
  /** What lies beyond the carved edges, if anything: its outline from treble to bass, and the slots through it. */
  slotted?: { outline: Vector2[]; slots: Vector2[][] };
}

export function buildHeadplate({ frame, bass, treble, crownedX, slotted }: Headstock): BufferGeometry[] {
  const last = bass.length - 1;
  const tip =
    slotted?.outline ??
    steps(0, 1, 12)
      .slice(1, -1)
      .map((share) => treble[last].clone().lerp(bass[last], share));
  // It starts under the nut, so that no gap shows.
  const outline = [...treble, ...tip, ...bass.toReversed()].map(
    ({ x, y }) => new Vector2(x === 0 ? -0.5 : (crownedX?.(x, y) ?? x), y),
  );
  return [slab(outline, PLATE_THICKNESS, 0.6, slotted?.slots).applyMatrix4(frame)];
}

/** The wood under the slotted length of the face plate, which must be symmetric. */
export function buildSlottedEnd({ frame, thickness, bass, treble, slotted }: Headstock): BufferGeometry[] {
  if (!slotted) return [];
  // It starts just inside the carved wood, which hides its eased edge.
  const [from, to] = [treble, bass].map((edge) => edge[edge.length - 1].clone().add({ x: -0.8, y: 0 }));
  const end = slab([from, ...slotted.outline, to], thickness, 0.6, slotted.slots);
  return [creased(end, 0.3).rotateX(Math.PI).applyMatrix4(frame)];
}

/** A small four-pointed star. */
export function buildStarInlay({ frame }: Headstock, x: Millimetres, z: Millimetres): BufferGeometry {
  const outline = steps(0, 2 * Math.PI, 32)
    .slice(1)
    .map((angle) => new Vector2(x + 11 * Math.cos(angle) ** 3, z + 7.5 * Math.sin(angle) ** 3));
  return slab(outline, PLATE_THICKNESS + 0.08, 0.01).applyMatrix4(frame);
}
