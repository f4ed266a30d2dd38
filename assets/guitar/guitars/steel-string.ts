// A steel-string flat-top: an orchestra model in spruce and rosewood.
import { MathUtils, Path, Vector2 } from 'three';
import {
  boardHalfWidth,
  type Dimensions,
  headstockFrame,
  jointX,
  type Millimetres,
  nutBackX,
  stringsOf,
  tunerRow,
} from '../dimensions.ts';
import {
  BONE,
  type Finish,
  fingerboardFinish,
  FRETWIRE,
  interiorFinish,
  IVOROID,
  LACQUER,
  MAHOGANY_NECK,
  NICKEL,
  PEARL,
  ROSEWOOD_BACK,
  ROSEWOOD_HEADPLATE,
  STEEL,
  windingFinish,
} from '../finishes.ts';
import { type Part, part } from '../part.ts';
import { buildFingerboard, buildFrets, buildPositionDots } from '../parts/fingerboard.ts';
import { buildHeadplate, buildStarInlay, type Headstock } from '../parts/headstock.ts';
import { buildHeelCap, buildNeck } from '../parts/neck.ts';
import { buildNut } from '../parts/nut.ts';
import { buildBridgePins, buildPinBridge, buildPinDots, pathFromPin } from '../parts/pin-bridge.ts';
import { buildSaddle } from '../parts/saddle.ts';
import { buildSealedTuners, pathToPost, type Post } from '../parts/sealed-tuners.ts';
import {
  buildBackAndSides,
  buildBinding,
  buildEndPin,
  buildInterior,
  buildPickguard,
  buildTop,
  type Soundbox,
} from '../parts/soundbox.ts';
import { stringParts } from '../parts/strings.ts';
import { mirrored, steps } from '../shapes.ts';
import { herringboneTrim, tortoiseshell } from '../textures/ornaments.ts';
import { ebony, innerBack } from '../textures/timbers.ts';
import { spruceTop } from '../textures/tops.ts';

const GUITAR: Dimensions = {
  scale: 647.7,
  frets: { count: 20, atJoint: 14, width: 2.2, height: 1.1 },
  board: { nutWidth: 44, jointWidth: 56.5, radius: 400, faceY: 6.8, undersideY: 0, endX: () => 194 },
  nutThickness: 5.5,
  headstockTiltDegrees: 14,
  strings: {
    gaugesInches: [0.053, 0.042, 0.032, 0.024, 0.016, 0.012],
    woundCount: 4,
    saddleSpread: 55,
    nutSpread: 36.5,
    action: { bass: 2.4, treble: 1.8 },
  },
};
const STRINGS = stringsOf(GUITAR);

const BOX: Soundbox = {
  neckX: jointX(GUITAR),
  length: 495,
  side: new Path()
    .moveTo(0, 0)
    .bezierCurveTo(0, 98, 16, 143, 79, 143)
    .bezierCurveTo(124, 143, 150, 117.5, 186, 117.5)
    .bezierCurveTo(238, 117.5, 276, 190.5, 368, 190.5)
    .bezierCurveTo(458, 190.5, 495, 122, 495, 0),
  depth: { neck: 86, tail: 105 },
  soundhole: { x: 143, radius: 49 },
};

const HEAD_LENGTH: Millimetres = 172;

function headHalfWidth(fromNut: Millimetres): Millimetres {
  const flare = 7.2 * MathUtils.smoothstep(fromNut, 0, 40);
  return boardHalfWidth(GUITAR, nutBackX(GUITAR)) + flare + (8 * fromNut) / HEAD_LENGTH;
}

/** Its points are close together where it flares and round the corner of the tip. */
const HEAD_EDGE = [...steps(0, 48, 12), 70, 110, 150, ...[3, 1.4, 0.4, 0].map((d) => HEAD_LENGTH - d)].map(
  (x) => {
    const radius: Millimetres = 3;
    const intoCorner = Math.max(0, x - HEAD_LENGTH + radius);
    return new Vector2(x, headHalfWidth(x) - radius + Math.sqrt(radius ** 2 - intoCorner ** 2));
  },
);

const HEADSTOCK: Headstock = {
  frame: headstockFrame(GUITAR),
  thickness: 13.5,
  treble: HEAD_EDGE,
  bass: mirrored(HEAD_EDGE).reverse(),
  crownedX: (x, z) => x - 4.5 * (z / headHalfWidth(HEAD_LENGTH)) ** 2 * (x / HEAD_LENGTH) ** 4,
};
const NECK = { guitar: GUITAR, depth: { nut: 15, heel: 18.5 }, heelDepth: 76, headstock: HEADSTOCK };

const POSTS = STRINGS.map((string): Post => {
  const [x, side] = [52 + 41 * tunerRow(string), Math.sign(string.nut.z)];
  return { x, z: side * (headHalfWidth(x) - 12), side, yawRadians: 0 };
});

const SPRUCE: Finish = {
  name: 'spruce',
  roughness: LACQUER,
  plan: { size: [1280, 1536], shadowSize: [1024, 768], colourAt: (x, z) => spruceTop(BOX.soundhole, x, z) },
};
const BINDING: Finish = {
  name: 'binding',
  roughness: 0.14,
  wrapped: { size: [256, 128], colourAt: herringboneTrim },
};
const TORTOISESHELL: Finish = {
  name: 'tortoiseshell',
  roughness: LACQUER,
  plan: { size: [384, 256], shadowSize: [256, 192], colourAt: tortoiseshell },
};
const BRIDGE: Finish = {
  name: 'bridge',
  roughness: 0.38,
  plan: { size: [192, 384], shadowSize: [128, 512], colourAt: (x, z) => ebony(z, x) },
};

export function assembleSteelString(): Part[] {
  return [
    part('top', SPRUCE, buildTop(BOX)),
    part('back-and-sides', ROSEWOOD_BACK, buildBackAndSides(BOX)),
    part('binding', BINDING, buildBinding(BOX)),
    part('interior', interiorFinish(innerBack), buildInterior(BOX)),
    part('pickguard', TORTOISESHELL, buildPickguard(BOX.soundhole)),
    part('neck', MAHOGANY_NECK, buildNeck(NECK)),
    part('headplate', ROSEWOOD_HEADPLATE, buildHeadplate(HEADSTOCK)),
    part('fingerboard', fingerboardFinish(ebony), buildFingerboard(GUITAR)),
    part('frets', FRETWIRE, buildFrets(GUITAR)),
    part('inlays', PEARL, [
      ...buildPositionDots(GUITAR, [3, 5, 7, 9, 12, 15, 17]),
      buildStarInlay(HEADSTOCK, 152, 0),
    ]),
    part('bridge', BRIDGE, [...buildPinBridge(), ...buildPinDots(STRINGS)]),
    part('nut-and-saddle', BONE, [buildNut(GUITAR), buildSaddle(GUITAR)]),
    part('pins-and-heel-cap', IVOROID, [...buildBridgePins(STRINGS), buildEndPin(BOX), buildHeelCap(NECK)]),
    part('tuners', NICKEL, buildSealedTuners(HEADSTOCK, POSTS)),
    ...stringParts(GUITAR, {
      wound: windingFinish('bronze', 0xe4c098),
      plain: STEEL,
      fromBridge: pathFromPin,
      toTuner: (string) => pathToPost(HEADSTOCK, POSTS[string.index], string),
    }),
  ];
}
