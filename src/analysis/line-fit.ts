import { median, sum } from './statistics.ts';

export interface Line {
  readonly intercept: number;
  readonly slope: number;
}

export interface LineFit extends Line {
  /** Standard error of the slope; NaN for two points, which any line fits. */
  readonly slopeError: number;
}

export function lineAt(line: Line, x: number): number {
  return line.intercept + line.slope * x;
}

/** The least-squares line; undefined unless the xs differ. */
export function fitLine(xs: readonly number[], ys: readonly number[]): LineFit | undefined {
  const line = leastSquaresLine(xs, ys);
  return Number.isNaN(line.slope) ? undefined : line;
}

/** The same, with figures that are NaN unless the xs differ. */
export function leastSquaresLine(xs: readonly number[], ys: readonly number[]): LineFit {
  const [meanX, meanY] = [sum(xs) / xs.length, sum(ys) / xs.length];
  const spread = sum(xs.map((x) => (x - meanX) ** 2));
  const slope =
    spread > 1e-20 * meanX ** 2 ? sum(xs.map((x, i) => (x - meanX) * (ys[i] - meanY))) / spread : NaN;
  const intercept = meanY - slope * meanX;
  const residual = sum(xs.map((x, i) => (ys[i] - intercept - slope * x) ** 2));
  return {
    slope,
    intercept,
    slopeError: xs.length > 2 ? Math.sqrt(residual / (xs.length - 2) / spread) : NaN,
  };
}

/** The Theil–Sen line, which ignores up to a quarter of the points however far off they lie. */
export function robustLine(xs: readonly number[], ys: readonly number[]): Line {
  const slope = median(
    xs.flatMap((x, i) => xs.slice(0, i).map((earlier, j) => (ys[i] - ys[j]) / (x - earlier))),
  );
  return { intercept: median(xs.map((x, i) => ys[i] - slope * x)), slope };
}
