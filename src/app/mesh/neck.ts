import { againstString } from '../../analysis/mesh/against-string.ts';
import { SHAPE_INTERVALS } from '../../model/picture/frame.ts';
import { toggle } from '../../model/schema/field.ts';
import type { Schema } from '../../model/schema/schema.ts';
import type { GuitarString } from '../../model/settings/presets.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Metres } from '../../physics/units.ts';
import { plainWireOf, wireDiameter } from '../../physics/wire.ts';
import type { FretMark, StagePicture } from '../../views/stage/picture.ts';
import { look } from '../state/preferences.ts';
import { shownMesh } from './state.ts';

/** What can be drawn on a neck. */
export const NECK_OPTIONS = {
  fretNumbers: toggle('Fret numbers', false, 'The number of each measured fret.'),
  fretErrors: toggle(
    'Fret errors, mm',
    false,
    'How far each measured fret lies from its equal-tempered place.',
  ),
} satisfies Schema;

const STILL = new Float32Array(SHAPE_INTERVALS + 1);

/** The measured frets of the guitar that is shown, scaled to a string of this length. */
export function fretMarks(length: Metres): FretMark[] {
  const mesh = shownMesh.value;
  return mesh
    ? againstString(mesh.report, length).frets.map(({ fret, distance, error }) => ({
        fret,
        error,
        along: length - distance,
      }))
    : [];
}

/** The instrument with its string at rest, and nothing drawn over it. */
export function stillPicture(
  string: Pick<StiffString, 'length' | 'density' | 'stiffness'>,
  guitarString: GuitarString | undefined,
  frets: readonly FretMark[],
): StagePicture {
  return {
    look: look.value,
    length: string.length,
    soundingLength: string.length,
    radius: (plainWireOf(string)?.diameter ?? wireDiameter('steel', string.density)) / 2,
    guitarString,
    frets,
    fret: 0,
    shape: STILL,
    blur: 0,
    exaggeration: 1,
    span: 0.003,
    upright: false,
    driven: false,
    curves: [],
    nodes: 0,
    layers: { restLine: false, envelope: false, fretNumbers: false, fretErrors: false, ruler: false },
  };
}
