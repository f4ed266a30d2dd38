/**
 * Goes between a pinned string's values at the points j = 0…N and its mode amplitudes.
 * Every array of modes in the project holds mode n at index n − 1.
 */
export class SineTransform {
  readonly intervals: number;
  /** One whole turn of sin(πi/N). */
  private readonly sines: Float64Array;

  constructor(intervals: number) {
    this.intervals = intervals;
    this.sines = new Float64Array(2 * intervals);
    for (let i = 1; i < intervals; i++) {
      this.sines[i] = Math.sin((Math.PI * Math.min(i, intervals - i)) / intervals);
      this.sines[intervals + i] = -this.sines[i];
    }
  }

  /** The N + 1 values of Σ modes_n sin(nπj/N). */
  toPoints(modes: Float64Array): Float64Array {
    const points = new Float64Array(this.intervals + 1);
    this.sum(modes, points.subarray(1));
    return points;
  }

  /** The N − 1 amplitudes whose sum passes through `points`. */
  toModes(points: Float64Array): Float64Array {
    const modes = new Float64Array(this.intervals - 1);
    this.sum(points.subarray(1, this.intervals), modes);
    for (let i = 0; i < modes.length; i++) modes[i] *= 2 / this.intervals;
    return modes;
  }

  /**
   * Either direction, unscaled and with no allocation: output j − 1 is Σ terms_(n−1) sin(nπj/N) over `count` terms.
   * Outputs j and N − j share their terms but for the sign of the even ones, which halves the work.
   */
  sum(terms: Float64Array, output: Float64Array, count: number = terms.length): void {
    const { sines, intervals } = this;
    const turn = 2 * intervals;
    for (let j = 1; 2 * j <= intervals; j++) {
      let odd = 0;
      let even = 0;
      for (let i = 0, angle = j; i < count; i++) {
        if (i & 1) even += terms[i] * sines[angle];
        else odd += terms[i] * sines[angle];
        angle += j;
        if (angle >= turn) angle -= turn;
      }
      output[intervals - j - 1] = odd - even;
      output[j - 1] = odd + even;
    }
  }
}
