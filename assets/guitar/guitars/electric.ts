// A solid-body electric with two cutaways and three single coils, in a blue burst.
import { Color, SRGBColorSpace } from 'three';
import { blend } from '../../../src/views/scene/wood-grain.ts';
import { type Dimensions, headstockFrame, jointX, type Millimetres, stringsOf } from '../dimensions.ts';
import {
  BONE,
  type Finish,
  fingerboardFinish,
  FRETWIRE,
  headplateFinish,
  LACQUER,
  neckFinish,
  NICKEL,
  PEARL,
  STEEL,
  windingFinish,
} from '../finishes.ts';
import { type Part, part } from '../part.ts';
import { buildFingerboard, buildFrets, buildPositionDots } from '../parts/fingerboard.ts';
import {
  ferrule,
  type Fitting,
  jack,
  joined,
  knob,
  onBack,
  pickup,
  piecesOf,
  placed,
  screw,
  selector,
} from '../parts/fittings.ts';
import { buildHeadplate, type Headstock } from '../parts/headstock.ts';
import { metalBridge, pathFromSlot } from '../parts/metal-bridge.ts';
import { buildNeck } from '../parts/neck.ts';
import { buildNut } from '../parts/nut.ts';
import { buildSealedTuners, pathToPost, type Post } from '../parts/sealed-tuners.ts';
import { buildSolidBody, buildStrapButton, type SolidBody } from '../parts/solid-body.ts';
import { stringParts } from '../parts/strings.ts';
import { domed, type Pair, roundedRectangle, slab, spline } from '../shapes.ts';
import { BLACK } from '../textures/ornaments.ts';
import { maple, rosewood } from '../textures/timbers.ts';
import { blueBurst, MIDNIGHT_BLUE } from '../textures/tops.ts';

const GUITAR: Dimensions = {
  scale: 647.7,
  frets: { count: 22, atJoint: 17, width: 2.4, height: 1.2 },
  board: {
    nutWidth: 42.5,
    jointWidth: 55,
    radius: 241,
    faceY: 9.5,
    undersideY: 4.3,
    endX: (z) => 174.5 + z ** 2 / 300,
  },
  nutThickness: 4,
  headstockTiltDegrees: 6,
  strings: {
    gaugesInches: [0.046, 0.036, 0.026, 0.017, 0.013, 0.01],
    woundCount: 3,
    saddleSpread: 53,
    nutSpread: 35,
    action: { bass: 2, treble: 1.6 },
  },
};
const STRINGS = stringsOf(GUITAR);
const JOINT_X = jointX(GUITAR);

// Outlines run from the tail along the treble side, and back along the bass side.
// prettier-ignore
const BODY_POINTS: Pair[] = [
  [-152, 0], [-147, 58], [-128, 114], [-94, 149], [-48, 161], [0, 153], [45, 131], [85, 115], [122, 116],
  [162, 130], [202, 138], [238, 132], [263, 116], [269, 100], [257, 88], [236, 84], [216, 75], [206, 59],
  [210, 43], [223, 35], [237, 29], [JOINT_X, 14], [JOINT_X, -8], [JOINT_X, -30], [246, -52], [261, -70],
  [285, -78], [307, -79], [321, -90], [317, -107], [292, -127], [250, -139], [205, -134], [161, -118],
  [122, -111], [82, -118], [36, -140], [-10, -157], [-56, -161], [-101, -146], [-132, -110], [-148, -56],
];
// prettier-ignore
const PICKGUARD_POINTS: Pair[] = [
  [14, 0], [14, 28], [13, 38], [6, 41], [-8, 42], [-28, 54], [-54, 84], [-71, 113], [-65, 134], [-40, 140], [0, 132],
  [42, 112], [85, 97], [124, 98], [164, 112], [202, 121], [231, 118], [247, 108], [241, 101], [213, 92], [193, 73],
  [190, 49], [197, 30], [206, 0], [216, -28], [214, -46], [196, -60], [164, -65], [120, -63], [74, -68], [32, -78],
  [4, -75], [-9, -59], [-5, -45], [6, -41], [13, -38], [14, -28],
];
// prettier-ignore
const PICKGUARD_SCREWS: Pair[] = [
  [-6, 49], [-61, 126], [12, 120], [104, 89], [235, 109], [185, 42], [205, -44], [118, -56], [26, -71], [2, -51],
];
// prettier-ignore
const HEAD_EDGES: Record<'bass' | 'treble', Pair[]> = {
  bass: [[0, -21.2], [10, -22.5], [20, -30], [29, -36], [42, -33.8], [80, -23.2], [120, -12], [160, -0.8], [182, 5.6], [194, 14], [198, 25]],
  treble: [[0, 21.2], [10, 22], [24, 27], [40, 38], [60, 46], [88, 44], [122, 41], [154, 48], [178, 50], [193, 42], [197.6, 31]],
};

const BODY: SolidBody = {
  outline: spline(BODY_POINTS, 5, 'closed'),
  thickness: 45,
  forearm: { at: [-92, -150], reach: 190, width: 48, depth: 12 },
  belly: { at: [115, -111], reach: 150, width: 40, depth: 12.5 },
};

const HEADSTOCK: Headstock = {
  frame: headstockFrame(GUITAR),
  thickness: 13,
  bass: spline(HEAD_EDGES.bass, 4, 'open'),
  treble: spline(HEAD_EDGES.treble, 4, 'open'),
};

/** In a line, each where its string runs straight on from the nut. */
const POSTS = STRINGS.map(({ index, nut }): Post => ({
  x: 43 + 25 * index,
  z: nut.z - 2.9,
  side: -1,
  yawRadians: -Math.atan(7 / 25),
}));

const PICKGUARD = spline(PICKGUARD_POINTS, 4, 'closed');
const PICKGUARD_Y: Millimetres = 2.3;
/** Nearer the saddle the strings lie higher, and so does the pickup. */
const PICKUPS = [
  { x: 162, height: 5.4, slantDegrees: 0 },
  { x: 98, height: 6, slantDegrees: 0 },
  { x: 41, height: 6.6, slantDegrees: -9 },
];
// prettier-ignore
const KNOBS: Pair[] = [[17, 62], [-14, 88], [-44, 114]];

function frontFittings(): Fitting[] {
  const poleZs = (x: Millimetres): Millimetres[] =>
    STRINGS.map(({ saddle, nut }) => saddle.clone().lerp(nut, x / GUITAR.scale).z);
  return [
    ...PICKUPS.map(({ x, height, slantDegrees }) =>
      placed(pickup(height, poleZs(x)), [x, 0], PICKGUARD_Y, slantDegrees),
    ),
    ...KNOBS.map((at, index) => placed(knob(), at, PICKGUARD_Y, 80 * index)),
    placed(selector(), [52, 88], PICKGUARD_Y, 24),
    placed(jack(), [-96, 72], 0, 52),
    ...PICKGUARD_SCREWS.map((at) => screw(at, PICKGUARD_Y)),
    { metal: [-1, 1].map((direction) => buildStrapButton(BODY, direction)) },
  ];
}

/** The plate that the neck is bolted through, and the anchors of the strings. */
function backFittings(): Fitting[] {
  const bolts = [-19, 19].flatMap((x) => [-15, 15].map((z) => screw([x, z], 1.6, 3.6)));
  const neckPlate = joined([{ metal: [slab(roundedRectangle(52, 44, 5), 1.6, 0.6)] }, ...bolts]);
  return [
    placed(neckPlate, [JOINT_X - 44, 0], 0),
    ...STRINGS.map(({ saddle }) => placed(ferrule(), [-8, saddle.z], 0)),
  ].map((fitting) => onBack(fitting, BODY.thickness));
}

const BURST: Finish = {
  name: 'burst',
  roughness: LACQUER,
  plan: { size: [1024, 640], shadowSize: [768, 512], colourAt: (x, z) => blueBurst(BODY.outline, x, z) },
};
const [red, green, blue] = MIDNIGHT_BLUE.map((channel) => channel / 255);
const PAINT: Finish = {
  name: 'paint',
  roughness: LACQUER,
  tint: new Color().setRGB(red, green, blue, SRGBColorSpace).getHex(),
};
const PARCHMENT: Finish = {
  name: 'parchment',
  roughness: 0.14,
  plan: { size: [8, 8], shadowSize: [1024, 768], colourAt: () => [239, 235, 227] },
};
const PLASTIC: Finish = { name: 'plastic', roughness: 0.22, tint: 0xeadfc2, vertexShadows: true };
const DARK: Finish = { name: 'dark', roughness: 0.7, tint: 0x1c1a19 };
const CHROME: Finish = { name: 'chrome', roughness: 0.3, metal: true, tint: 0xf0f1f2 };
const BRIDGE: Finish = {
  ...CHROME,
  name: 'bridge',
  plan: { size: [8, 8], shadowSize: [192, 256], colourAt: () => [255, 255, 255] },
};

export function assembleElectric(): Part[] {
  const body = buildSolidBody(BODY);
  const bridge = metalBridge(STRINGS);
  const fittings = [...frontFittings(), ...backFittings()];
  // The pickguard's black lower ply shows as a line round its edge.
  const blackPly = slab(PICKGUARD, 1.1, 0.05);
  return [
    part('top', BURST, body.top),
    part('back-and-sides', PAINT, body.backAndSides),
    part('pickguard', PARCHMENT, [domed(slab(PICKGUARD, PICKGUARD_Y - 1.1, 1)).translate(0, 1.1, 0)]),
    part('covers-and-knobs', PLASTIC, piecesOf(fittings, 'plastic')),
    part('bridge', BRIDGE, piecesOf([bridge], 'metal')),
    part('hardware', CHROME, piecesOf(fittings, 'metal')),
    part('recesses', DARK, [blackPly, ...piecesOf([bridge, ...fittings], 'dark')]),
    part(
      'neck',
      neckFinish('maple', maple),
      buildNeck({ guitar: GUITAR, depth: { nut: 15.5, heel: 18 }, headstock: HEADSTOCK }),
    ),
    part('headplate', headplateFinish(maple), buildHeadplate(HEADSTOCK)),
    part(
      'fingerboard',
      fingerboardFinish((x, z) => blend(rosewood(x, 1.5 * z + 140), BLACK, 0.3)),
      buildFingerboard(GUITAR),
    ),
    part('frets', FRETWIRE, buildFrets(GUITAR)),
    part('inlays', PEARL, buildPositionDots(GUITAR, [3, 5, 7, 9, 12, 15, 17, 19, 21])),
    part('nut', BONE, [buildNut(GUITAR)]),
    part('tuners', NICKEL, buildSealedTuners(HEADSTOCK, POSTS)),
    ...stringParts(GUITAR, {
      wound: windingFinish('nickel-wound', 0xd2d0ca),
      // Bright steel would vanish against the pickguard.
      plain: { ...STEEL, tint: 0xa4a6aa },
      fromBridge: pathFromSlot,
      toTuner: (string) => pathToPost(HEADSTOCK, POSTS[string.index], string),
    }),
  ];
}
