import type { Cents } from '../../physics/units.ts';

export type Vec3 = readonly [number, number, number];

/** One part of a model, where it stands in the scene. */
export interface TriangleMesh {
  /** x, y and z of each vertex, in world space. */
  readonly positions: Float64Array;
  /** Three vertices for each triangle, anticlockwise from outside. */
  readonly indices: Uint32Array;
}

/** A fret beside its place in 12-tone equal temperament. */
export interface FretPlace {
  readonly fret: number;
  /** From the nut. */
  readonly distance: number;
  readonly ideal: number;
  /** `distance - ideal`. */
  readonly error: number;
  /** Positive is sharp. */
  readonly cents: Cents;
}

export interface MeasuredFret extends FretPlace {
  /** The two ends of its crown, in world space. */
  readonly ends: readonly [Vec3, Vec3];
}

/** Right-handed unit axes on a neck: `along × across = up`. */
export interface NeckFrame {
  readonly origin: Vec3;
  /** From the nut to the saddle. */
  readonly along: Vec3;
  readonly across: Vec3;
  /** Out of the fingerboard. */
  readonly up: Vec3;
}

/** Every length is in the model's own units. */
export interface FretReport {
  /** Distances run from the zero of the best-fitting scale. */
  readonly frets: readonly MeasuredFret[];
  readonly scaleLength: number;
  readonly rmsCents: Cents;
  /** How far the nut's face, or a zero fret's crown, lies from the scale's zero toward the saddle; null if not found. */
  readonly nut: { readonly offset: number } | null;
  /** How far the saddle's crown lies beyond the scale's end; null if not found. */
  readonly saddle: { readonly offset: number } | null;
  /** Its origin is the scale's zero, on the centre line at the height of the crowns. */
  readonly frame: NeckFrame;
}
