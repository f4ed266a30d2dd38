/** A weighted least-squares line that takes its points one at a time. Neither its slope nor its intercept is negative. */
export class WeightedLine {
  private weight = 0;
  private meanX = 0;
  private meanY = 0;
  private spread = 0;
  private covariance = 0;

  add(x: number, y: number, weight: number): void {
    const offset = x - this.meanX;
    this.weight += weight;
    this.meanX += (offset * weight) / this.weight;
    this.meanY += ((y - this.meanY) * weight) / this.weight;
    this.spread += weight * offset * (x - this.meanX);
    this.covariance += weight * offset * (y - this.meanY);
  }

  get slope(): number {
    return this.covariance > 0 && this.spread > 0
      ? Math.min(this.covariance / this.spread, this.meanY / this.meanX)
      : 0;
  }

  get intercept(): number {
    return Math.max(0, this.meanY - this.slope * this.meanX);
  }

  /** The standard errors, if each weight is one over its point's variance. */
  get slopeError(): number {
    return Math.sqrt(1 / this.spread);
  }

  get interceptError(): number {
    return Math.sqrt(1 / this.weight + this.meanX ** 2 / this.spread);
  }

  at(x: number): number {
    return this.intercept + this.slope * x;
  }
}
