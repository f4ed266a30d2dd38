import { type BufferGeometry, Vector3 } from 'three';
import { boardHalfWidth, type Dimensions, type Millimetres, nutSlotY, stringsOf } from '../dimensions.ts';
import { creased, solid } from '../shapes.ts';

/** How much wider than its string a slot is filed, on each side. */
const SLOT_PLAY: Millimetres = 0.12;

/** Its top falls away towards the headstock, and each string lies in a round-bottomed slot. */
export function buildNut(guitar: Dimensions): BufferGeometry {
  const { scale, nutThickness: thickness, board } = guitar;
  const strings = stringsOf(guitar);
  const end = boardHalfWidth(guitar, scale);
  // From the back to the face: the distance from the face, then the fall of the top and of a slot's floor.
  const profile = [
    [thickness, 2.4, 1.8],
    [thickness - 0.5, 1.2, 0.9],
    [thickness - 2, 0.4, 0.3],
    [0.3, 0, 0],
    [0, 0.2, 0],
  ];
  const topY = (z: Millimetres): Millimetres =>
    nutSlotY(guitar, z) + 0.5 + strings[0].radius * (0.7 - z / 80);
  const section = (z: Millimetres, top: Millimetres, floor = Infinity): Vector3[] => [
    new Vector3(scale, board.undersideY, z),
    new Vector3(scale + thickness, board.undersideY, z),
    ...profile.map(
      ([dx, topFall, floorFall]) => new Vector3(scale + dx, Math.min(top - topFall, floor - floorFall), z),
    ),
  ];
  const land = (z: Millimetres, drop = 0): Vector3[] => section(z, topY(z) - drop);
  const slots = strings.flatMap(({ nut, radius }) => {
    const half = radius + SLOT_PLAY;
    const groove = [-1, -0.6, 0.6, 1].map((share) =>
      section(nut.z + share * half, topY(nut.z) - 0.02, nut.y - radius * (Math.abs(share) < 1 ? 1 : 0.4)),
    );
    // The outer pair keep the slot's baked shadow from spreading over the land beside it.
    return [
      land(nut.z - half - 0.9),
      land(nut.z - half - 0.05),
      ...groove,
      land(nut.z + half + 0.05),
      land(nut.z + half + 0.9),
    ];
  });
  return creased(solid([land(-end, 0.9), land(1 - end), ...slots, land(end - 1), land(end, 0.9)]));
}
