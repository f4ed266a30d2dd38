/**
 * Draws triangles into a grid that keeps the greatest height over each cell's centre, or -Infinity.
 * `corners` holds column, row and height for each corner of each triangle.
 */
export function rasteriseHighest(corners: Float32Array, columns: number, rows: number): Float32Array {
  const heights = new Float32Array(columns * rows).fill(-Infinity);
  for (let start = 0; start < corners.length; start += 9) {
    const [top, middle, bottom] = [start, start + 3, start + 6].sort(
      (a, b) => corners[a + 1] - corners[b + 1],
    );
    const lastRow = Math.min(rows, Math.ceil(corners[bottom + 1] - 0.5));
    for (let row = Math.max(0, Math.ceil(corners[top + 1] - 0.5)); row < lastRow; row++) {
      const y = row + 0.5;
      const end = y < corners[middle + 1] ? top : bottom;
      const longX = alongEdge(corners, top, bottom, y, 0);
      const shortX = alongEdge(corners, middle, end, y, 0);
      const longHeight = alongEdge(corners, top, bottom, y, 2);
      const slope = (alongEdge(corners, middle, end, y, 2) - longHeight) / (shortX - longX);
      const lastColumn = Math.min(columns, Math.ceil(Math.max(longX, shortX) - 0.5));
      for (
        let column = Math.max(0, Math.ceil(Math.min(longX, shortX) - 0.5));
        column < lastColumn;
        column++
      ) {
        const height = longHeight + slope * (column + 0.5 - longX);
        if (height > heights[row * columns + column]) heights[row * columns + column] = height;
      }
    }
  }
  return heights;
}

/** One component of the point where the edge between two corners crosses `y`. */
function alongEdge(corners: Float32Array, from: number, to: number, y: number, component: number): number {
  const share = (y - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
  return corners[from + component] + share * (corners[to + component] - corners[from + component]);
}
