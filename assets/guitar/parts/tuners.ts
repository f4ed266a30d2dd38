// Sealed tuners. Each is modelled about the foot of its post, with its button towards +z.
import { type BufferGeometry, SphereGeometry } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { HEADSTOCK, HEADSTOCK_FRAME, type Millimetres, STRINGS } from '../dimensions.ts';
import { type Pair, turned } from '../shapes.ts';

export const POST = { waistRadius: 2.5, holeY: 8.2 };

const WASHER: Pair[] = [
  [7.2, 0],
  [7.1, 0.5],
  [6.3, 0.95],
  [6, 1],
  [4, 1],
];
const HEX_NUT: Pair[] = [
  [5.8, 0.9],
  [5.8, 2.3],
  [5.1, 2.8],
  [3, 2.8],
];
const POST_PROFILE: Pair[] = [
  [3, 2.7],
  [3, 4],
  [POST.waistRadius, 5.5],
  [POST.waistRadius, POST.holeY + 0.4],
  [3, 10],
  [3, 10.9],
  [2.4, 11.5],
  [0, 11.8],
];
const GEAR_CASE: Pair[] = [
  [0, -9.6],
  [5.8, -9.3],
  [7.3, -8.2],
  [7.6, -6.8],
  [7.6, -1.2],
  [8.6, -0.8],
  [8.8, 0],
];
const WORM_CASE: Pair[] = [
  [0, -8],
  [3.2, -7.6],
  [4, -6.4],
  [4, 10],
  [3.4, 11],
  [2.2, 11.2],
  [2.1, 16],
  [3, 17],
  [3, 20],
];

/** Tuned strings leave the buttons at whatever angle they will. */
const BUTTON_TURNS_RADIANS = [0.25, -0.5, 0.1, 0.6, -0.2, 0.4];

/** A flattened bean, a little broader at its outer end. */
function buildButton(): BufferGeometry {
  const button = new SphereGeometry(1, 24, 8);
  const { position } = button.attributes;
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.8;
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    position.setXYZ(index, squared(x) * (1 + 0.1 * z), y, squared(z));
  }
  return button.scale(10, 3.2, 7);
}

function buildTuner(side: number, buttonTurn: number): BufferGeometry[] {
  const backY: Millimetres = -HEADSTOCK.plateThickness - HEADSTOCK.thickness;
  const hexNut = toCreasedNormals(turned(HEX_NUT, 6), 0.3).rotateY(3 * buttonTurn);
  const key = [
    turned(WORM_CASE, 10).rotateX(Math.PI / 2),
    buildButton().translate(0, 0, 25).rotateZ(buttonTurn),
  ];
  return [
    turned(WASHER, 24),
    hexNut,
    turned(POST_PROFILE, 12),
    turned(GEAR_CASE, 14).translate(0, backY, 0),
    ...key.map((piece) => piece.rotateY(side < 0 ? Math.PI : 0).translate(-6.5, backY - 4.2, 0)),
  ];
}

export function buildTuners(): BufferGeometry[] {
  return STRINGS.flatMap(({ post }, index) =>
    buildTuner(post.z, BUTTON_TURNS_RADIANS[index]).map((piece) =>
      piece.translate(post.x, post.y, post.z).applyMatrix4(HEADSTOCK_FRAME),
    ),
  );
}
