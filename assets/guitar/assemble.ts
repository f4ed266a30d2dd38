import { BufferGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { STRINGS } from './dimensions.ts';
import type { FinishName } from './finishes.ts';
import {
  buildBackAndSides,
  buildBinding,
  buildEndPin,
  buildInterior,
  buildPickguard,
  buildTop,
} from './parts/body.ts';
import { buildBridge, buildBridgePins, buildPinDots, buildSaddle } from './parts/bridge.ts';
import { buildFingerboard, buildFrets, buildNut, buildPositionDots } from './parts/fingerboard.ts';
import { buildHeadplate, buildHeadstockInlay, buildHeelCap, buildNeck } from './parts/neck.ts';
import { buildDeadLengths, buildSoundingSpan } from './parts/strings.ts';
import { buildTuners } from './parts/tuners.ts';

/** One node, one mesh and one draw call of the model, in millimetres. */
export interface Part {
  name: string;
  finish: FinishName;
  geometry: BufferGeometry;
}

function part(name: string, finish: FinishName, pieces: BufferGeometry[]): Part {
  // Welding clones its input, and a loft cannot be cloned without its sections.
  const welded = pieces.map((piece) => mergeVertices(new BufferGeometry().copy(piece)));
  return { name, finish, geometry: mergeGeometries(welded) };
}

export function assembleGuitar(): Part[] {
  const wound = STRINGS.filter((string) => string.wound);
  const plain = STRINGS.filter((string) => !string.wound);
  return [
    part('top', 'spruce', buildTop()),
    part('back-and-sides', 'rosewood', buildBackAndSides()),
    part('binding', 'binding', buildBinding()),
    part('interior', 'interior', buildInterior()),
    part('pickguard', 'tortoiseshell', buildPickguard()),
    part('neck', 'mahogany', buildNeck()),
    part('headplate', 'headplate', buildHeadplate()),
    part('fingerboard', 'fingerboard', buildFingerboard()),
    part('frets', 'fretwire', buildFrets()),
    part('inlays', 'pearl', [...buildPositionDots(), buildHeadstockInlay()]),
    part('bridge', 'bridge', [...buildBridge(), ...buildPinDots()]),
    part('nut-and-saddle', 'bone', [buildNut(), buildSaddle()]),
    part('pins-and-heel-cap', 'ivoroid', [...buildBridgePins(), buildEndPin(), buildHeelCap()]),
    part('tuners', 'nickel', buildTuners()),
    part('dead-lengths-wound', 'bronze', wound.flatMap(buildDeadLengths)),
    part('dead-lengths-plain', 'steel', plain.flatMap(buildDeadLengths)),
    ...STRINGS.map((string) =>
      part(string.name, string.wound ? 'bronze' : 'steel', [buildSoundingSpan(string)]),
    ),
  ];
}
