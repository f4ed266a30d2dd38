import { type BufferGeometry, CircleGeometry, MathUtils, Vector3 } from 'three';
import type { GuitarString, Millimetres } from '../dimensions.ts';
import { type Pair, solid, steps, turned } from '../shapes.ts';

const BRIDGE_PIN = { x: -12.5, y: 7.7 };
const HALF_SPAN: Millimetres = 76;
const FRONT_X: Millimetres = 7.5;

/** A belly bridge: thick and deep under the strings, scooped out to thin wings. */
function bridgeSection(z: Millimetres, drop: Millimetres): Vector3[] {
  const fromCentre = Math.abs(z);
  const backX = -18 - 13 * (1 - MathUtils.smoothstep(fromCentre, 8, 66));
  const scoop = MathUtils.clamp((62 - fromCentre) / 21, 0, 1);
  const height = 3 + (5.3 - z ** 2 / 2200) * scoop ** 2.2 - drop;
  const belly = steps(0, 1, 6).map((share): Pair => [
    MathUtils.lerp(-4, backX + 0.7, share),
    height - (height - 2.4 + drop) * share ** 3.2,
  ]);
  const profile: Pair[] = [
    [FRONT_X, 0],
    [FRONT_X, height - 1.2],
    [FRONT_X - 0.35, height - 0.4],
    [FRONT_X - 1.2, height],
    ...belly,
    [backX, 1.5 - drop],
    [backX, 0],
  ];
  return profile.map(([x, y]) => new Vector3(x, y, z));
}

export function buildPinBridge(): BufferGeometry[] {
  const half = [...steps(5, 40, 7), 41, ...steps(42, 66, 8), HALF_SPAN - 0.8];
  const stations = [...half.map((z) => -z).reverse(), 0, ...half];
  const sections = stations.map((z) => bridgeSection(z, 0));
  return [solid([bridgeSection(-HALF_SPAN, 0.8), ...sections, bridgeSection(HALF_SPAN, 0.8)])];
}

const PIN_PROFILE: Pair[] = [
  [3.1, -0.5],
  [3.15, 0.7],
  [2.5, 1.1],
  [2.65, 1.5],
  [3.2, 2.1],
  [3.45, 2.9],
  [3.3, 3.7],
  [2.8, 4.5],
  [2.05, 5.05],
  [1.15, 5.35],
  [0, 5.35],
];

function onEachPin(strings: GuitarString[], piece: BufferGeometry): BufferGeometry[] {
  return strings.map(({ saddle }) => piece.clone().translate(BRIDGE_PIN.x, BRIDGE_PIN.y, saddle.z));
}

export function buildPinDots(strings: GuitarString[]): BufferGeometry[] {
  return onEachPin(strings, new CircleGeometry(1.15, 12).rotateX(-Math.PI / 2).translate(0, 5.42, 0));
}

export function buildBridgePins(strings: GuitarString[]): BufferGeometry[] {
  return onEachPin(strings, turned(PIN_PROFILE, 22));
}

export function pathFromPin({ saddle }: GuitarString): Vector3[] {
  return [new Vector3(BRIDGE_PIN.x + 2, BRIDGE_PIN.y + 0.5, saddle.z)];
}
