import { type BufferGeometry, CircleGeometry, Vector3 } from 'three';
import {
  BOARD_END_X,
  boardHalfWidth,
  boardY,
  FRET_HEIGHT,
  fretX,
  type Millimetres,
  NUT_BACK_X,
  nutSlotY,
  SCALE_LENGTH,
} from '../dimensions.ts';
import { type Pair, solid, steps } from '../shapes.ts';

const FRET_COUNT = 20;
const FRET_WIDTH: Millimetres = 2.2;
const DOTTED_FRETS = [3, 5, 7, 9, 12, 15, 17];

export function buildFingerboard(): BufferGeometry[] {
  const sections = [BOARD_END_X, SCALE_LENGTH].map((x) => {
    const edge = boardHalfWidth(x);
    const face = steps(0.6 - edge, edge - 0.6, 10).map((z) => new Vector3(x, boardY(z), z));
    const side = (z: Millimetres): Vector3[] => [new Vector3(x, 0, z), new Vector3(x, boardY(z) - 0.6, z)];
    return [...side(-edge), ...face, ...side(edge).reverse()];
  });
  return [solid(sections)];
}

/** A crowned wire that follows the board's radius, with its ends filed to a bevel. */
function buildFret(x: Millimetres): BufferGeometry {
  const end = boardHalfWidth(x) - 0.25;
  const section = (z: Millimetres, height: Millimetres, width: Millimetres): Vector3[] =>
    steps(0, Math.PI, 6).map(
      (angle) =>
        new Vector3(
          x + (width / 2) * Math.cos(angle),
          boardY(z) - 0.05 + (height + 0.05) * Math.sin(angle),
          z,
        ),
    );
  return solid([
    section(-end, 0.15, 0.7 * FRET_WIDTH),
    ...steps(0.8 - end, end - 0.8, 6).map((z) => section(z, FRET_HEIGHT, FRET_WIDTH)),
    section(end, 0.15, 0.7 * FRET_WIDTH),
  ]);
}

export function buildFrets(): BufferGeometry[] {
  return steps(1, FRET_COUNT, FRET_COUNT - 1).map((fret) => buildFret(fretX(fret)));
}

/** Pearl dots on the face, and small ones on the edge that the player sees. */
export function buildPositionDots(): BufferGeometry[] {
  const proud: Millimetres = 0.08;
  return DOTTED_FRETS.flatMap((fret) => {
    const x = (fretX(fret) + fretX(fret - 1)) / 2;
    return (fret === 12 ? [-1, 1] : [0]).flatMap((side) => {
      const z = 9.2 * side;
      const slope = boardY(z - 0.5) - boardY(z + 0.5);
      return [
        new CircleGeometry(fret > 12 ? 2.5 : 3, 20)
          .rotateX(slope - Math.PI / 2)
          .translate(x, boardY(z) + proud, z),
        new CircleGeometry(1, 10)
          .rotateY(Math.PI)
          .translate(x + 2.5 * side, 2.8, -boardHalfWidth(x) - 2 * proud),
      ];
    });
  });
}

/** The strings lie half sunk in its top, which falls away towards the headstock. */
export function buildNut(): BufferGeometry {
  const end = boardHalfWidth(SCALE_LENGTH);
  const thickness = NUT_BACK_X - SCALE_LENGTH;
  const topProfile: Pair[] = [
    [thickness, -2.4],
    [thickness - 0.5, -1.2],
    [thickness - 2, -0.4],
    [0.3, 0],
    [0, -0.3],
  ];
  const section = (z: Millimetres, drop: Millimetres): Vector3[] => [
    new Vector3(SCALE_LENGTH, 0, z),
    new Vector3(NUT_BACK_X, 0, z),
    ...topProfile.map(
      ([dx, dy]) => new Vector3(SCALE_LENGTH + dx, nutSlotY(z) + 0.45 - z / 80 + dy - drop, z),
    ),
  ];
  return solid([
    section(-end, 0.9),
    ...steps(1 - end, end - 1, 8).map((z) => section(z, 0)),
    section(end, 0.9),
  ]);
}
