export interface LineFit {
  readonly slope: number;
  readonly intercept: number;
  /** Standard error of the slope; NaN for two points, which any line fits. */
  readonly slopeError: number;
}

/** The least-squares line; undefined unless the xs differ. */
export function fitLine(x: readonly number[], y: readonly number[]): LineFit | undefined {
  const sum = (term: (i: number) => number): number => x.reduce((total, _, i) => total + term(i), 0);
  const [meanX, meanY] = [sum((i) => x[i]) / x.length, sum((i) => y[i]) / x.length];
  const spread = sum((i) => (x[i] - meanX) ** 2);
  if (!(spread > 1e-20 * meanX ** 2)) return undefined;
  const slope = sum((i) => (x[i] - meanX) * (y[i] - meanY)) / spread;
  const intercept = meanY - slope * meanX;
  const residual = sum((i) => (y[i] - intercept - slope * x[i]) ** 2);
  return { slope, intercept, slopeError: x.length > 2 ? Math.sqrt(residual / (x.length - 2) / spread) : NaN };
}
