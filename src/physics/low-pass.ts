const ORDER = 8;
/** Each second-order section keeps its gain, two feedback weights and two delays. */
const STRIDE = 5;

/** A Butterworth filter, between the steps of a solver and samples at another rate. */
export class LowPass {
  private readonly sections = new Float64Array((ORDER / 2) * STRIDE);
  private settled = false;

  /** `cutoff` is a share of the rate at which values come. */
  constructor(cutoff: number) {
    const warped = Math.tan(Math.PI * cutoff);
    for (let i = 0; i < ORDER / 2; i++) {
      const loss = 2 * warped * Math.sin(((2 * i + 1) * Math.PI) / (2 * ORDER));
      const squared = warped * warped;
      const weights = [squared, 2 * (squared - 1), 1 - loss + squared];
      this.sections.set(
        weights.map((weight) => weight / (1 + loss + squared)),
        i * STRIDE,
      );
    }
  }

  /** The next value is taken to have always been there, so that a string held aside gives no thump. */
  restart(): void {
    this.settled = false;
  }

  /** Filters the first `count` values in place. */
  filter(values: Float64Array, count: number): void {
    const { sections } = this;
    for (let at = 0; at < sections.length; at += STRIDE) {
      const gain = sections[at], back1 = sections[at + 1], back2 = sections[at + 2]; // prettier-ignore
      let near = this.settled ? sections[at + 3] : (1 - gain) * values[0];
      let far = this.settled ? sections[at + 4] : (gain - back2) * values[0];
      for (let i = 0; i < count; i++) {
        const input = gain * values[i];
        const output = input + near;
        near = 2 * input - back1 * output + far;
        far = input - back2 * output;
        values[i] = output;
      }
      sections[at + 3] = near;
      sections[at + 4] = far;
    }
    this.settled = true;
  }
}
