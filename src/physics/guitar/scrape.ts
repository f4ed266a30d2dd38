import { Seeded } from '../seeded.ts';
import type { Hertz, Metres, Newtons, Seconds } from '../units.ts';
import type { Pick } from './pick.ts';

/** The rms force of a stroke of strength 1, and the time constant with which it ends. */
const FORCE: Newtons = 3;
const DURATION: Seconds = 0.005;
/** The corner of its spectrum, for a pick of this width. A wider one is duller. */
const CORNER: { frequency: Hertz; width: Metres } = { frequency: 500, width: 0.0012 };
const NO_FORCE: Newtons = 1e-7;

/** The rough force with which a pick or a nail slips off a string. It shakes the body, and no string. */
export class Scrape {
  private readonly step: Seconds;
  private readonly random = new Seeded(1);
  private size: Newtons = 0;
  private softening = 0.5;
  private force: Newtons = 0;

  constructor(step: Seconds) {
    this.step = step;
  }

  start({ strength, width }: Readonly<Pick>): void {
    this.size += FORCE * Math.sqrt(3) * strength;
    this.softening = -Math.expm1(
      -2 * Math.PI * CORNER.frequency * Math.sqrt(CORNER.width / width) * this.step,
    );
  }

  addTo(forces: Float64Array, from: number, to: number): void {
    const fade = 1 - this.step / DURATION;
    for (let i = from; i < to && this.size > NO_FORCE; i++) {
      this.size *= fade;
      forces[i] += this.force += this.softening * (this.size * this.random.next() - this.force);
    }
  }
}
