// The measurements that more than one part depends on. The generator works in a luthier's millimetres, with
// the saddle's crown at x = 0 and the top at y = 0; the files are written in metres.
import { MathUtils, Matrix4, Vector3 } from 'three';
import { equalTemperedRatio } from '../../src/physics/temperament.ts';

export type Millimetres = number;

export interface Dimensions {
  scale: Millimetres;
  /** `atJoint` is the fret where the neck meets the body. */
  frets: { count: number; atJoint: number; width: Millimetres; height: Millimetres };
  board: {
    nutWidth: Millimetres;
    jointWidth: Millimetres;
    /** Of the playing surface; Infinity is flat. */
    radius: Millimetres;
    /** Above the top, along the centre line. */
    faceY: Millimetres;
    undersideY: Millimetres;
    /** Where it ends over the body. */
    endX: (z: Millimetres) => Millimetres;
  };
  nutThickness: Millimetres;
  headstockTiltDegrees: number;
  strings: {
    /** From the low E up. */
    gaugesInches: number[];
    woundCount: number;
    saddleSpread: Millimetres;
    nutSpread: Millimetres;
    /** Between the 12th fret and each outer string. */
    action: { bass: Millimetres; treble: Millimetres };
  };
}

export interface GuitarString {
  name: string;
  /** 0 is the low E. */
  index: number;
  radius: Millimetres;
  wound: boolean;
  /** The string's axis where it leaves the saddle and where it meets the nut. */
  saddle: Vector3;
  nut: Vector3;
}

const MILLIMETRES_PER_INCH = 25.4;
const NOTES = ['low-e', 'a', 'd', 'g', 'b', 'high-e'];
/** How far the nut's slots lie above the frets' crowns. */
const NUT_CLEARANCE: Millimetres = 0.35;

export function fretX({ scale }: Dimensions, fret: number): Millimetres {
  return scale * equalTemperedRatio(fret);
}

export function jointX(guitar: Dimensions): Millimetres {
  return fretX(guitar, guitar.frets.atJoint);
}

export function nutBackX({ scale, nutThickness }: Dimensions): Millimetres {
  return scale + nutThickness;
}

export function boardHalfWidth(guitar: Dimensions, x: Millimetres): Millimetres {
  const { scale, board } = guitar;
  return MathUtils.mapLinear(x, scale, jointX(guitar), board.nutWidth, board.jointWidth) / 2;
}

export function boardY({ board }: Dimensions, z: Millimetres): Millimetres {
  return board.faceY - z ** 2 / (2 * board.radius);
}

export function nutSlotY(guitar: Dimensions, z: Millimetres): Millimetres {
  return boardY(guitar, z) + guitar.frets.height + NUT_CLEARANCE;
}

/** The height that gives the action asked for: the 12th fret lies halfway from the nut. */
export function saddleCrownY(guitar: Dimensions, z: Millimetres): Millimetres {
  const { saddleSpread, nutSpread, action } = guitar.strings;
  const nutZ = (z * nutSpread) / saddleSpread;
  const gap = MathUtils.lerp(action.bass, action.treble, z / saddleSpread + 0.5);
  return 2 * (boardY(guitar, (z + nutZ) / 2) + guitar.frets.height + gap) - nutSlotY(guitar, nutZ);
}

/** Places the headstock: its x runs from the nut to the tip, and its y = 0 is the underside of the face plate. */
export function headstockFrame(guitar: Dimensions): Matrix4 {
  return new Matrix4()
    .makeRotationZ(MathUtils.degToRad(-guitar.headstockTiltDegrees))
    .setPosition(nutBackX(guitar), guitar.board.undersideY, 0);
}

export function stringsOf(guitar: Dimensions): GuitarString[] {
  const { gaugesInches, woundCount, saddleSpread, nutSpread } = guitar.strings;
  return NOTES.map((note, index) => {
    const radius = (gaugesInches[index] * MILLIMETRES_PER_INCH) / 2;
    const across = index / 5 - 0.5;
    const [saddleZ, nutZ] = [across * saddleSpread, across * nutSpread];
    return {
      name: `string-${note}`,
      index,
      radius,
      wound: index < woundCount,
      saddle: new Vector3(0, saddleCrownY(guitar, saddleZ) + radius, saddleZ),
      nut: new Vector3(guitar.scale, nutSlotY(guitar, nutZ) + radius, nutZ),
    };
  });
}

/** With three tuners a side: 0 for the pair nearest the nut, up to 2. */
export function tunerRow({ index }: GuitarString): number {
  return Math.min(index, 5 - index);
}
