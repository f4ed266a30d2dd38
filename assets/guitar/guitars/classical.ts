// A classical guitar in cedar and rosewood, strung with nylon.
import { MathUtils, Path, Vector2 } from 'three';
import { blend } from '../../../src/views/scene/wood-grain.ts';
import {
  boardHalfWidth,
  type Dimensions,
  headstockFrame,
  jointX,
  type Millimetres,
  nutBackX,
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
  ROSEWOOD_BACK,
  ROSEWOOD_HEADPLATE,
  windingFinish,
} from '../finishes.ts';
import { type Part, part } from '../part.ts';
import { buildFingerboard, buildFrets } from '../parts/fingerboard.ts';
import { buildHeadplate, type Headstock } from '../parts/headstock.ts';
import { buildHeelCap, buildNeck } from '../parts/neck.ts';
import { buildNut } from '../parts/nut.ts';
import { buildRollerTuners, pathToRoller } from '../parts/roller-tuners.ts';
import { buildSaddle } from '../parts/saddle.ts';
import {
  buildBackAndSides,
  buildBinding,
  buildInterior,
  buildTop,
  type Soundbox,
} from '../parts/soundbox.ts';
import { stringParts } from '../parts/strings.ts';
import { buildTieBlockFrame, buildTieBridge, pathFromTie } from '../parts/tie-bridge.ts';
import { mirrored, roundedRectangle, steps } from '../shapes.ts';
import { BLACK, rosewoodTrim } from '../textures/ornaments.ts';
import { ebony, innerBack, rosewood } from '../textures/timbers.ts';
import { cedarTop } from '../textures/tops.ts';

const SOUNDHOLE = { x: 169, radius: 43 };

const GUITAR: Dimensions = {
  scale: 650,
  frets: { count: 19, atJoint: 12, width: 2, height: 1 },
  board: {
    nutWidth: 52,
    jointWidth: 62,
    radius: Infinity,
    faceY: 5.8,
    undersideY: 0,
    endX: (z) => SOUNDHOLE.x + Math.sqrt(SOUNDHOLE.radius ** 2 - z ** 2),
  },
  nutThickness: 5.5,
  headstockTiltDegrees: 14,
  strings: {
    gaugesInches: [0.043, 0.035, 0.029, 0.04, 0.032, 0.028],
    woundCount: 3,
    saddleSpread: 58,
    nutSpread: 43,
    action: { bass: 4, treble: 3 },
  },
};

const BOX: Soundbox = {
  neckX: jointX(GUITAR),
  length: 485,
  side: new Path()
    .moveTo(0, 0)
    .bezierCurveTo(0, 88, 20, 141, 92, 141)
    .bezierCurveTo(140, 141, 160, 118, 197, 118)
    .bezierCurveTo(246, 118, 272, 184, 360, 184)
    .bezierCurveTo(448, 184, 485, 112, 485, 0),
  depth: { neck: 92, tail: 100 },
  soundhole: SOUNDHOLE,
};

function headHalfWidth(fromNut: Millimetres): Millimetres {
  return boardHalfWidth(GUITAR, nutBackX(GUITAR)) + 6 * MathUtils.smoothstep(fromNut, 0, 24) + fromNut / 32;
}

const HEAD_EDGE = steps(0, 24, 8).map((x) => new Vector2(x, headHalfWidth(x)));
/** The treble half of the end: a shoulder, a small lobe and half of the central arch. */
const CREST = new Path()
  .moveTo(26, headHalfWidth(26))
  .lineTo(164, headHalfWidth(164))
  .bezierCurveTo(172, headHalfWidth(172), 177, 34, 176.5, 28)
  .bezierCurveTo(176.2, 25, 174.5, 23, 175.5, 21)
  .bezierCurveTo(178, 17, 188, 15, 189, 0)
  .getPoints(8);

const HEADSTOCK: Headstock = {
  frame: headstockFrame(GUITAR),
  thickness: 18,
  treble: HEAD_EDGE,
  bass: mirrored(HEAD_EDGE).reverse(),
  slotted: {
    outline: [...CREST, ...mirrored(CREST.slice(0, -1))],
    slots: [-14, 14].map((z) =>
      roundedRectangle(128, 15.5, 7.5).map((point) => point.add({ x: 90.5, y: z })),
    ),
  },
};
const NECK = { guitar: GUITAR, depth: { nut: 16, heel: 19 }, heelDepth: 84, headstock: HEADSTOCK };

const CEDAR: Finish = {
  name: 'cedar',
  roughness: LACQUER,
  plan: { size: [1664, 1408], shadowSize: [1024, 768], colourAt: (x, z) => cedarTop(SOUNDHOLE, x, z) },
};
const BINDING: Finish = {
  name: 'binding',
  roughness: 0.14,
  wrapped: { size: [8, 128], colourAt: rosewoodTrim },
};
const BRIDGE: Finish = {
  name: 'bridge',
  roughness: 0.25,
  plan: {
    size: [192, 384],
    shadowSize: [128, 512],
    colourAt: (x, z) => blend(rosewood(z, 1.6 * x + 60), BLACK, 0.2),
  },
};
const BRASS: Finish = { name: 'brass', roughness: 0.26, metal: true, tint: 0xf0cf8a, vertexShadows: true };

export function assembleClassical(): Part[] {
  const tuners = buildRollerTuners(HEADSTOCK, headHalfWidth);
  return [
    part('top', CEDAR, buildTop(BOX)),
    part('back-and-sides', ROSEWOOD_BACK, buildBackAndSides(BOX)),
    part('binding', BINDING, buildBinding(BOX)),
    part('interior', interiorFinish(innerBack), buildInterior(BOX)),
    part('neck', MAHOGANY_NECK, buildNeck(NECK)),
    part('headplate', ROSEWOOD_HEADPLATE, buildHeadplate(HEADSTOCK)),
    part('fingerboard', fingerboardFinish(ebony), buildFingerboard(GUITAR)),
    part('frets', FRETWIRE, buildFrets(GUITAR)),
    part('bridge', BRIDGE, buildTieBridge()),
    part('nut-and-saddle', BONE, [buildNut(GUITAR), buildSaddle(GUITAR)]),
    part('tie-block-frame', { ...BONE, name: 'inlaid-bone', vertexShadows: false }, [buildTieBlockFrame()]),
    part('rollers-buttons-and-heel-cap', IVOROID, [...tuners.rollers, ...tuners.buttons, buildHeelCap(NECK)]),
    part('tuners', BRASS, tuners.metal),
    ...stringParts(GUITAR, {
      wound: windingFinish('silver', 0xf4f2ee),
      plain: { name: 'nylon', roughness: 0.15, tint: 0xe6dfcc },
      fromBridge: pathFromTie,
      toTuner: (string) => pathToRoller(HEADSTOCK, string),
    }),
  ];
}
