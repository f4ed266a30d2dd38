export interface Line {
  readonly intercept: number;
  readonly slope: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function rootMeanSquare(values: readonly number[]): number {
  return Math.hypot(...values) / Math.sqrt(values.length);
}

/** NaN when there are no values. */
export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function valueAt(line: Line, x: number): number {
  return line.intercept + line.slope * x;
}

export function leastSquaresLine(xs: readonly number[], ys: readonly number[]): Line {
  const meanX = sum(xs) / xs.length;
  const meanY = sum(ys) / ys.length;
  const slope = sum(xs.map((x, i) => (x - meanX) * (ys[i] - meanY))) / sum(xs.map((x) => (x - meanX) ** 2));
  return { intercept: meanY - slope * meanX, slope };
}

/** The Theil–Sen line, which ignores up to a quarter of the points however far off they lie. */
export function robustLine(xs: readonly number[], ys: readonly number[]): Line {
  const slope = median(
    xs.flatMap((x, i) => xs.slice(0, i).map((earlier, j) => (ys[i] - ys[j]) / (x - earlier))),
  );
  return { intercept: median(xs.map((x, i) => ys[i] - slope * x)), slope };
}
