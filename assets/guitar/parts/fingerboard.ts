import { type BufferGeometry, CircleGeometry, Vector3 } from 'three';
import { LoftGeometry } from 'three/addons/geometries/LoftGeometry.js';
import { boardHalfWidth, boardY, type Dimensions, fretX, type Millimetres } from '../dimensions.ts';
import { solid, steps } from '../shapes.ts';

export function buildFingerboard(guitar: Dimensions): BufferGeometry[] {
  const { endX, undersideY } = guitar.board;
  const section = (xAt: (z: Millimetres) => Millimetres): Vector3[] => {
    const edge = boardHalfWidth(guitar, xAt(0));
    const face = steps(0.6 - edge, edge - 0.6, 10).map((z) => new Vector3(xAt(z), boardY(guitar, z), z));
    const side = (z: Millimetres): Vector3[] =>
      [undersideY, boardY(guitar, z) - 0.6].map((y) => new Vector3(xAt(z), y, z));
    return [...side(-edge), ...face, ...side(edge).reverse()];
  };
  const end = section(endX);
  // The end may be curved, so it is a wall rather than a flat cap.
  const rim = end.slice(1, -1);
  return [
    new LoftGeometry([end, section(() => guitar.scale)]),
    new LoftGeometry([rim.map((point) => point.clone().setY(undersideY)), rim], { closed: false }),
  ];
}

/** A crowned wire that follows the board's radius, with its ends filed to a bevel. */
function buildFret(guitar: Dimensions, x: Millimetres): BufferGeometry {
  const { frets } = guitar;
  const end = boardHalfWidth(guitar, x) - 0.25;
  const section = (z: Millimetres, height: Millimetres, width: Millimetres): Vector3[] =>
    steps(0, Math.PI, 6).map(
      (angle) =>
        new Vector3(
          x + (width / 2) * Math.cos(angle),
          boardY(guitar, z) - 0.05 + (height + 0.05) * Math.sin(angle),
          z,
        ),
    );
  return solid([
    section(-end, 0.15, 0.7 * frets.width),
    ...steps(0.8 - end, end - 0.8, 6).map((z) => section(z, frets.height, frets.width)),
    section(end, 0.15, 0.7 * frets.width),
  ]);
}

export function buildFrets(guitar: Dimensions): BufferGeometry[] {
  return Array.from({ length: guitar.frets.count }, (_, index) =>
    buildFret(guitar, fretX(guitar, index + 1)),
  );
}

/** Pearl dots on the face, and small ones on the edge that the player sees. */
export function buildPositionDots(guitar: Dimensions, dottedFrets: number[]): BufferGeometry[] {
  const proud: Millimetres = 0.08;
  const sideY = guitar.board.undersideY + 0.41 * (guitar.board.faceY - guitar.board.undersideY);
  return dottedFrets.flatMap((fret) => {
    const x = (fretX(guitar, fret) + fretX(guitar, fret - 1)) / 2;
    return (fret === 12 ? [-1, 1] : [0]).flatMap((side) => {
      const z = 9.2 * side;
      const slope = boardY(guitar, z - 0.5) - boardY(guitar, z + 0.5);
      return [
        new CircleGeometry(fret > 12 ? 2.5 : 3, 20)
          .rotateX(slope - Math.PI / 2)
          .translate(x, boardY(guitar, z) + proud, z),
        new CircleGeometry(1, 10)
          .rotateY(Math.PI)
          .translate(x + 2.5 * side, sideY, -boardHalfWidth(guitar, x) - 2 * proud),
      ];
    });
  });
}
