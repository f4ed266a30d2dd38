// Instruments built in millimetres: x runs from the nut's face to the saddle, and the board's top is z = 0.
import { BoxGeometry, type BufferGeometry, CylinderGeometry, PlaneGeometry } from 'three';
import type { TriangleMesh } from '../../../src/analysis/mesh/types.ts';
import { equalTemperedRatio } from '../../../src/physics/temperament.ts';
import { meshOf } from './meshes.ts';

export const FRET_STYLES = [
  'box',
  'cylinder',
  'half-round',
  'quad',
  'halves',
  'with-tang',
  'doubled',
  'welded',
] as const;
export const INLAYS = ['none', 'dots', 'blocks', 'strips'] as const;
export const NUTS = ['block', 'low', 'zero-fret', 'like-a-fret', 'none'] as const;

const DEFAULT_NECK = {
  scale: 648,
  frets: 22,
  nutWidth: 43,
  style: 'box' as (typeof FRET_STYLES)[number],
  inlays: 'dots' as (typeof INLAYS)[number],
  nut: 'block' as (typeof NUTS)[number],
  saddle: true,
  strings: true,
  /** Added to each fret's place, by fret number. */
  errors: [] as number[],
  missing: [] as number[],
  /** How many of the top frets cover only the treble side. */
  shortFrets: 0,
  /** Whether the headstock carries on level with the board. */
  flatHead: false,
  /** How much the frets' lean, as x per y, changes over the length of the scale. */
  fan: 0,
};
export type NeckOptions = Partial<typeof DEFAULT_NECK>;
type Neck = typeof DEFAULT_NECK;

const FRET = { thickness: 2.2, height: 1.1 };
const MARKED_FRETS = [1, 3, 5, 7, 9, 12, 15, 17, 19, 21];
export const COMPENSATION = 2;

export function box(x0: number, x1: number, width: number, z0: number, z1: number, y = 0): BufferGeometry {
  return new BoxGeometry(x1 - x0, width, z1 - z0).translate((x0 + x1) / 2, y, (z0 + z1) / 2);
}

function placeOf({ scale, errors }: Neck, fret: number): number {
  return scale * (1 - equalTemperedRatio(fret)) + (errors[fret] ?? 0);
}

function widthAt({ scale, nutWidth }: Neck, x: number): number {
  return nutWidth * (1 + (0.45 * x) / scale);
}

function fretParts(style: Neck['style'], width: number): BufferGeometry[] {
  const half = FRET.thickness / 2;
  const bar = (length: number, y = 0) => box(-half, half, length, -0.2, FRET.height, y);
  switch (style) {
    case 'box':
    case 'welded':
      return [bar(width)];
    case 'cylinder':
      return [new CylinderGeometry(half, half, width, 12)];
    case 'half-round':
      return [new CylinderGeometry(half, half, width, 6, 4, true, -Math.PI / 2, Math.PI)];
    case 'quad':
      return [new PlaneGeometry(FRET.thickness, width).translate(0, 0, 0.05)];
    case 'halves':
      return [-1, 1].map((side) => bar(width / 2 - 0.1, (side * width) / 4));
    case 'with-tang':
      return [bar(width), box(-0.3, 0.3, width - 3, -2, 0)];
    case 'doubled':
      return [bar(width), bar(width - 0.01)];
  }
}

function fret(neck: Neck, number: number): BufferGeometry[] {
  const x = placeOf(neck, number);
  const width = widthAt(neck, x);
  const share = number > neck.frets - neck.shortFrets ? 0.45 : 1;
  const lean = neck.fan * (x / neck.scale - 0.1);
  return fretParts(neck.style, share * width).map((part) =>
    part
      .translate(0, ((1 - share) * width) / 2, 0)
      .rotateZ(Math.atan(lean))
      .translate(x, 0, 0),
  );
}

/** The board's top as one surface that rises over each welded fret. */
function boardTop(neck: Neck, start: number, end: number, welded: number[]): BufferGeometry {
  const half = FRET.thickness / 2;
  const hump = [-1, -0.7, 0, 0.7, 1].map((u) => [u * half, FRET.height * Math.sqrt(1 - u * u)]);
  const humps = welded.flatMap((number) => hump.map(([x, z]) => [placeOf(neck, number) + x, z]));
  const profile = [[start, 0], ...humps, [end, 0]];
  const top = new PlaneGeometry(1, 1, profile.length - 1, 3);
  const { position } = top.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, z] = profile[vertex % profile.length];
    position.setXYZ(vertex, x, position.getY(vertex) * widthAt(neck, x), z);
  }
  return top;
}

function inlay(neck: Neck, number: number): BufferGeometry[] {
  const [from, to] = [placeOf(neck, number - 1), placeOf(neck, number)];
  const [x, width] = [(from + to) / 2, 0.8 * widthAt(neck, from)];
  const half = { none: 0, dots: 0, blocks: 0.25 * (to - from), strips: 1 }[neck.inlays];
  if (half > 0) return [box(x - half, x + half, width, -1, 0.02)];
  return neck.inlays === 'dots'
    ? [new CylinderGeometry(2, 2, 1, 12).rotateX(Math.PI / 2).translate(x, 0, -0.48)]
    : [];
}

function nutParts(neck: Neck): BufferGeometry[] {
  const block = (face: number, height: number) => box(face - 5, face, neck.nutWidth, -3, height);
  const zeroFret = neck.style === 'welded' ? [] : fretParts(neck.style, neck.nutWidth);
  const parts = {
    block: [block(0, 2.5)],
    low: [block(0, FRET.height)],
    'zero-fret': [...zeroFret, block(-4, 2.5)],
    'like-a-fret': zeroFret,
    none: [],
  };
  return parts[neck.nut];
}

function bodyParts(neck: Neck, boardEnd: number): BufferGeometry[] {
  const { scale } = neck;
  const spread = 0.85 * widthAt(neck, scale);
  const lanes = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5];
  const bridge = scale + COMPENSATION;
  const pin = (lane: number) =>
    new CylinderGeometry(3.5, 3.5, 8, 12).rotateX(Math.PI / 2).translate(bridge + 11, lane * spread, 2);
  const string = (lane: number) =>
    box(0, bridge, 0.8, 0, 0.8)
      .rotateY(-3 / scale)
      .rotateZ((lane * (spread - 0.85 * neck.nutWidth)) / scale)
      .translate(0, lane * 0.85 * neck.nutWidth, 1.6);
  return [
    box(0.55 * scale, 1.3 * scale, 0.5 * scale, -60, -8),
    // A pickup, whose rim lies where one more fret would.
    box(
      placeOf(neck, neck.frets + 1) - 1,
      placeOf(neck, neck.frets + 1) + 1,
      1.1 * widthAt(neck, boardEnd),
      -8,
      -1,
    ),
    box(boardEnd + 12, boardEnd + 40, 1.2 * spread, -8, 1),
    box(bridge - 10, bridge + 25, 2 * spread, -8, 1),
    ...(neck.saddle ? [box(bridge - 1.5, bridge + 1.5, 1.3 * spread, 0, 4.5)] : []),
    ...lanes.map(pin),
    ...(neck.strings ? lanes.map(string) : []),
  ];
}

/** A whole instrument, one mesh for each part. */
export function syntheticNeck(options: NeckOptions = {}): TriangleMesh[] {
  const neck = { ...DEFAULT_NECK, ...options };
  const numbers = Array.from({ length: neck.frets }, (_, i) => i + 1).filter(
    (n) => !neck.missing.includes(n),
  );
  const hasZeroFret = neck.nut === 'zero-fret' || neck.nut === 'like-a-fret';
  const isWelded = neck.style === 'welded';
  const start = neck.nut === 'zero-fret' ? -4 : -1.2;
  const end = 0.4 * placeOf(neck, neck.frets) + 0.6 * placeOf(neck, neck.frets + 1);
  const head = box(-170, 0, 1.6 * neck.nutWidth, -14, 0);
  return [
    boardTop(neck, start, end, isWelded ? [...(hasZeroFret ? [0] : []), ...numbers] : []),
    box(start, 0.6 * neck.scale, 0.9 * neck.nutWidth, -21, -4),
    (neck.flatHead ? head : head.rotateY(-0.22).translate(0, 0, -3)).translate(start, 0, 0),
    ...nutParts(neck),
    ...(isWelded ? [] : numbers.flatMap((number) => fret(neck, number))),
    ...MARKED_FRETS.filter((number) => number <= neck.frets).flatMap((number) => inlay(neck, number)),
    ...bodyParts(neck, end),
  ].map(meshOf);
}
