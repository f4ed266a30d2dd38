// The measurements that more than one part depends on. The generator works in a luthier's millimetres, with
// the saddle's crown at x = 0 and the top at y = 0; the file is written in metres.
import { MathUtils, Matrix4, Vector3 } from 'three';
import { equalTemperedRatio } from '../../src/physics/temperament.ts';

export type Millimetres = number;

const MILLIMETRES_PER_INCH = 25.4;

export const SCALE_LENGTH: Millimetres = 647.7;

export function fretX(fret: number): Millimetres {
  return SCALE_LENGTH * equalTemperedRatio(fret);
}

export const NECK_JOINT_X = fretX(14);
export const BODY_LENGTH: Millimetres = 495;
export const SOUNDHOLE = { x: 143, radius: 49 };
export const BOARD_END_X: Millimetres = 194;
export const FRET_HEIGHT: Millimetres = 1.1;
export const NUT_BACK_X: Millimetres = SCALE_LENGTH + 5.5;
export const BRIDGE_PIN = { x: -12.5, y: 7.7 };

export function boardHalfWidth(x: Millimetres): Millimetres {
  return MathUtils.mapLinear(x, SCALE_LENGTH, NECK_JOINT_X, 22, 28.25);
}

/** The playing surface is a cylinder of 400 mm radius, 6.8 mm above the top along the centre line. */
export function boardY(z: Millimetres): Millimetres {
  return 6.8 - z ** 2 / (2 * 400);
}

const SADDLE_SPREAD: Millimetres = 55;
const NUT_SPREAD: Millimetres = 36.5;

/** Gives an action at the 12th fret of 2.4 mm on the bass side and 1.8 mm on the treble side. */
export function saddleCrownY(z: Millimetres): Millimetres {
  return boardY(z) + FRET_HEIGHT + 3.8 - (1.2 * z) / SADDLE_SPREAD;
}

export function nutSlotY(z: Millimetres): Millimetres {
  return boardY(z) + FRET_HEIGHT + 0.35;
}

/** Places the headstock: its x runs from the nut to the tip, and its y = 0 is the underside of the face plate. */
export const HEADSTOCK_FRAME = new Matrix4()
  .makeRotationZ(MathUtils.degToRad(-14))
  .setPosition(NUT_BACK_X, 0, 0);
export const HEADSTOCK = { length: 172, thickness: 13.5, plateThickness: 1.8 };

export function headstockHalfWidth(fromNut: Millimetres): Millimetres {
  const flare = 7.2 * MathUtils.smoothstep(fromNut, 0, 40);
  return boardHalfWidth(NUT_BACK_X) + flare + (8 * fromNut) / HEADSTOCK.length;
}

export interface GuitarString {
  name: string;
  radius: Millimetres;
  wound: boolean;
  /** The string's axis where it leaves the saddle and where it meets the nut. */
  saddle: Vector3;
  nut: Vector3;
  /** The foot of its tuner's post, in the headstock's frame. */
  post: Vector3;
}

const LIGHT_GAUGE_INCHES = { 'low-e': 0.053, a: 0.042, d: 0.032, g: 0.024, b: 0.016, 'high-e': 0.012 };

export const STRINGS = Object.entries(LIGHT_GAUGE_INCHES).map(([note, inches], index): GuitarString => {
  const radius = (inches * MILLIMETRES_PER_INCH) / 2;
  const across = index / 5 - 0.5;
  const [saddleZ, nutZ] = [across * SADDLE_SPREAD, across * NUT_SPREAD];
  const postX = 52 + 41 * Math.min(index, 5 - index);
  return {
    name: `string-${note}`,
    radius,
    wound: index < 4,
    saddle: new Vector3(0, saddleCrownY(saddleZ) + radius, saddleZ),
    nut: new Vector3(SCALE_LENGTH, nutSlotY(nutZ) + radius, nutZ),
    post: new Vector3(postX, HEADSTOCK.plateThickness, Math.sign(across) * (headstockHalfWidth(postX) - 12)),
  };
});
