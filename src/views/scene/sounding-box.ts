// Sizes are fractions of the string's length, and look right for a sonometer of about a metre.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  DataTexture,
  ExtrudeGeometry,
  Group,
  LatheGeometry,
  LinearFilter,
  LinearMipmapLinearFilter,
  LineCurve3,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  NoColorSpace,
  type Object3D,
  Path,
  Shape,
  SphereGeometry,
  SRGBColorSpace,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { FarEnd } from '../../physics/ends.ts';
import { blend, mahogany, type Rgb, spruce } from './wood-grain.ts';

const LENGTH = 1.24;
const WIDTH = 0.19;
const DEPTH = 0.07;
const TOP_Y = -0.024;
const WALL = 0.011;
/** The hardwood blocks that carry the string's pull, one at each end. */
const BLOCK_LENGTH = 0.075;
const BRIDGE = { halfWidth: 0.06, halfFoot: 0.01 };
const HOLE_RADIUS = 0.033;
const HOLE_PLACES = [0.25, 0.75];
const WIRE_RADIUS = 0.0008;
/** How far beyond its bridge each end of the string is fixed. */
const OVERHANG = 0.082;
/** Half the length of the rod on which a free end slides. */
const ROD_REACH = 0.14;

/** What holds one end of the string, by material. */
type Fitting = Readonly<Record<'wood' | 'brass' | 'steel', BufferGeometry[]>>;

/** A texture of the whole plan: `colourAt` takes the distance from the box's middle along x and along z. */
function paintPlan(columns: number, rows: number, colourAt: (x: number, z: number) => Rgb): DataTexture {
  const texels = new Uint8ClampedArray(4 * columns * rows).fill(255);
  for (let index = 0; index < columns * rows; index++) {
    const x = LENGTH * (((index % columns) + 0.5) / columns - 0.5);
    const z = WIDTH * ((Math.floor(index / columns) + 0.5) / rows - 0.5);
    texels.set(colourAt(x, z), 4 * index);
  }
  const texture = new DataTexture(texels, columns, rows);
  texture.colorSpace = SRGBColorSpace;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** The studio casts no shadows on its subject, so those of the bridges and the rim are painted on the top. */
function topShadow(x: number, z: number): Rgb {
  // The key light stands behind and to the left.
  const [litX, litZ] = [Math.abs(x - 0.004), Math.abs(z - 0.003)];
  const fromBridge = Math.hypot(Math.abs(litX - 0.5), Math.max(0, litZ - BRIDGE.halfWidth + BRIDGE.halfFoot));
  const fromRim = Math.min(WIDTH / 2 - WALL - litZ, LENGTH / 2 - BLOCK_LENGTH - litX);
  const light = MathUtils.smoothstep(fromBridge, 0.004, 0.03) * MathUtils.smoothstep(fromRim, -0.006, 0.01);
  return blend([50, 50, 50], [255, 255, 255], light);
}

/** Joins pieces into one draw call. Grain is projected from above, and folded down over the sides. */
function join(pieces: BufferGeometry[], finish: MeshStandardMaterialParameters): Mesh {
  const geometry = mergeGeometries(pieces.map((piece) => (piece.index ? piece.toNonIndexed() : piece)));
  const { position, uv } = geometry.attributes;
  for (let index = 0; index < uv.count; index++) {
    const z = position.getZ(index);
    const across = z - Math.sign(z) * Math.abs(position.getY(index) - TOP_Y);
    uv.setXY(index, 0.5 + (position.getX(index) - 0.5) / LENGTH, 0.5 + across / WIDTH);
  }
  return new Mesh(geometry, new MeshStandardMaterial(finish));
}

function buildTop(): BufferGeometry {
  const [x, z] = [LENGTH / 2 - WALL / 2, WIDTH / 2 - WALL / 2];
  const plate = new Shape()
    .moveTo(0.5 - x, -z)
    .lineTo(0.5 + x, -z)
    .lineTo(0.5 + x, z)
    .lineTo(0.5 - x, z);
  for (const place of HOLE_PLACES) plate.holes.push(new Path().absarc(place, 0, HOLE_RADIUS, 0, 2 * Math.PI));
  return new ExtrudeGeometry(plate, { depth: 0.003, bevelEnabled: false, curveSegments: 24 })
    .rotateX(Math.PI / 2)
    .translate(0, TOP_Y, 0);
}

/** The sides and end blocks, which stand a little proud of the top, and the plinth under them. */
function buildCase(): BufferGeometry[] {
  const board = (size: [number, number, number], x: number, topY: number, z: number): BufferGeometry =>
    new RoundedBoxGeometry(...size, 2, 0.0025).translate(0.5 + x, topY - size[1] / 2, z);
  return [
    board([LENGTH + 0.012, 0.009, WIDTH + 0.012], 0, TOP_Y - DEPTH + 0.009, 0),
    ...[-1, 1].flatMap((side) => [
      board([LENGTH - BLOCK_LENGTH, DEPTH, WALL], 0, TOP_Y + 0.002, (side * (WIDTH - WALL)) / 2),
      board([BLOCK_LENGTH, DEPTH, WIDTH + 0.004], (side * (LENGTH - BLOCK_LENGTH)) / 2, TOP_Y + 0.005, 0),
    ]),
  ];
}

function buildBridge(x: number): BufferGeometry {
  const { halfWidth, halfFoot } = BRIDGE;
  const crownY = -3 * WIRE_RADIUS;
  const section = new Shape()
    .moveTo(-halfFoot, TOP_Y)
    .lineTo(halfFoot, TOP_Y)
    .lineTo(halfFoot, TOP_Y + 0.003)
    .quadraticCurveTo(0.003, TOP_Y + 0.007, 0.002, crownY)
    .lineTo(-0.002, crownY)
    .quadraticCurveTo(-0.003, TOP_Y + 0.007, -halfFoot, TOP_Y + 0.003);
  return new ExtrudeGeometry(section, { depth: 2 * halfWidth, bevelEnabled: false }).translate(
    x,
    0,
    -halfWidth,
  );
}

function buildPeg(): BufferGeometry[] {
  const profile = [
    [0.0045, 0],
    [0.005, 0.02],
    [0.0075, 0.022],
    [0.0075, 0.024],
    [0.004, 0.027],
    [0.004, 0.032],
  ].map(([radius, y]) => new Vector2(radius, y));
  const head = new SphereGeometry(1, 24, 12).scale(0.017, 0.013, 0.0055).rotateY(0.5).translate(0, 0.04, 0);
  return [new LatheGeometry(profile, 20), head].map((piece) => piece.translate(1 + OVERHANG, TOP_Y, -0.0055));
}

function ring(radius: number, thickness: number, x: number, y: number, z = 0): BufferGeometry {
  return new TorusGeometry(radius, thickness, 6, 48).rotateX(Math.PI / 2).translate(x, y, z);
}

/** A rod across the box. */
function crossRod(radius: number, reach: number, x: number, y: number): BufferGeometry {
  return new CylinderGeometry(radius, radius, 2 * reach, 12).rotateX(Math.PI / 2).translate(x, y, 0);
}

const DEAD_END_Y = TOP_Y + 0.01;

function deadEnd(fromX: number, toX: number): BufferGeometry {
  return new TubeGeometry(
    new LineCurve3(new Vector3(fromX, 0, 0), new Vector3(toX, DEAD_END_Y, 0)),
    1,
    WIRE_RADIUS,
  );
}

function crown(x: number): BufferGeometry {
  return crossRod(2 * WIRE_RADIUS, BRIDGE.halfWidth, x, -3 * WIRE_RADIUS);
}

/** A bridge, and a hitch pin behind it. */
function buildNearEnd(): Fitting {
  return {
    wood: [buildBridge(0)],
    brass: [
      crown(0),
      new CylinderGeometry(0.0025, 0.0025, 0.016, 12).translate(-OVERHANG, TOP_Y + 0.008, 0),
      new SphereGeometry(0.0042, 16, 8).translate(-OVERHANG, TOP_Y + 0.017, 0),
      ring(0.004, 0.002, -OVERHANG, TOP_Y + 0.005),
    ],
    steel: [deadEnd(0, 0.003 - OVERHANG), ring(0.0033, WIRE_RADIUS, -OVERHANG, DEAD_END_Y)],
  };
}

/** A bridge, and a tuning peg behind it. */
function buildFixedEnd(): Fitting {
  return {
    wood: [buildBridge(1), ...buildPeg()],
    brass: [crown(1), ring(0.007, 0.0025, 1 + OVERHANG, TOP_Y + 0.005, -0.0055)],
    steel: [
      deadEnd(1, 1 + OVERHANG),
      ...[0, 2, 4].map((turn) =>
        ring(0.0055, WIRE_RADIUS, 1 + OVERHANG, DEAD_END_Y + turn * WIRE_RADIUS, -0.0055),
      ),
    ],
  };
}

/** A rod between two posts, on a bar across the box. */
function buildFreeEnd(): Fitting {
  const block = (height: number, depth: number, z: number): BufferGeometry =>
    new RoundedBoxGeometry(0.02, height, depth, 2, 0.002).translate(1, TOP_Y + height / 2, z);
  return {
    wood: [block(0.008, 2 * ROD_REACH, 0), ...[-1, 1].map((side) => block(0.034, 0.012, side * ROD_REACH))],
    brass: [],
    steel: [crossRod(0.003, ROD_REACH, 1, 0)],
  };
}

/** A wooden monochord for a string that runs from (0, 0, 0) to (1, 0, 0). The sounding span is not included. */
export function createSoundingBox(farEnd: FarEnd): Object3D {
  const ends = [buildNearEnd(), farEnd === 'fixed' ? buildFixedEnd() : buildFreeEnd()];
  const madeOf = (material: keyof Fitting): BufferGeometry[] => ends.flatMap((end) => end[material]);
  const topGrain = paintPlan(96, 512, (x, z) => spruce(600 * x, 800 * z));
  const shadows = paintPlan(512, 80, topShadow);
  shadows.colorSpace = NoColorSpace;
  const caseGrain = paintPlan(128, 256, (x, z) => mahogany(600 * x, 800 * z));
  const rosettes = HOLE_PLACES.flatMap((x) =>
    [0.004, 0.007].map((gap) => ring(HOLE_RADIUS + gap, 0.0007, x, TOP_Y)),
  );
  const darkness = new BoxGeometry(1, 0.001, WIDTH - WALL).translate(0.5, TOP_Y - 0.02, 0);
  return new Group().add(
    join([buildTop()], { map: topGrain, aoMap: shadows, roughness: 0.3 }),
    join(buildCase(), { map: caseGrain, roughness: 0.25 }),
    join([...madeOf('wood'), ...rosettes], { color: 0x3a2a24, roughness: 0.35 }),
    join(madeOf('brass'), { color: 0xe2c184, metalness: 1, roughness: 0.28 }),
    join(madeOf('steel'), { color: 0xe0e0e0, metalness: 1, roughness: 0.35 }),
    join([darkness], { color: 0x1e1510, roughness: 1 }),
  );
}
