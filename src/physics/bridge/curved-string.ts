import { pickupWeight, type Pickup } from '../pickup.ts';
import { leapfrogInvariant } from '../solver/invariant.ts';
import type { TimeLevels } from '../solver/grid.ts';
import { LeapfrogString } from '../solver/leapfrog-string.ts';
import { modeEigenvalue, polynomialAt, type SampledStencil } from '../solver/stencil.ts';
import type { StiffString } from '../string.ts';
import type { Joules, Metres, Seconds } from '../units.ts';
import type { BridgedSolver, Profile } from './bridged-solver.ts';
import { Contact } from './contact.ts';
import type { CurvedBridge } from './curved-bridge.ts';
import { curvedProfile } from './curved-profile.ts';
import { LowPass } from '../low-pass.ts';

/** The low-pass filter's corner, as a share of the sample rate. */
const CUTOFF = 0.36;
/** Steps are taken, then filtered, this many samples at a time. */
const BLOCK = 64;

/** The stiff, lossy leapfrog string in contact with a curved bridge. */
export class CurvedString extends LeapfrogString implements BridgedSolver {
  readonly step: Seconds;
  private readonly length: Metres;
  private readonly bridge: CurvedBridge;
  private readonly contact: Contact;
  private readonly lowPass: LowPass;
  private readonly readings: Float64Array;
  /** 1 if the pickup hears the contact's force, else 0. */
  private readonly contactHeard: number;

  constructor(string: StiffString, bridge: CurvedBridge, stencil: SampledStencil, pickup: Pickup) {
    super(stencil);
    this.step = stencil.step;
    this.length = string.length;
    this.bridge = bridge;
    this.contact = new Contact(string, bridge, stencil);
    this.lowPass = new LowPass(CUTOFF / stencil.oversampling);
    this.readings = new Float64Array(BLOCK * stencil.oversampling);
    this.contactHeard = pickup.kind === 'bridge' ? 1 : 0;
    // Contact puts any frequency into any mode, so all are heard, and the filter keeps them from folding back.
    this.listen(
      (n) =>
        pickup.kind === 'bridge'
          ? { displacement: this.endForce(n), velocity: 0 }
          : pickupWeight(string, pickup, n),
      Infinity,
    );
  }

  /** Of the string and the contact together. Without loss, stepping keeps it to rounding. */
  energy(): Joules {
    const ofString = this.contact.forcePerMove * leapfrogInvariant(this.stencil, this.getPoints());
    return ofString + this.contact.energy();
  }

  advance(steps: number): void {
    for (let left = steps; left > 0 && !this.atRest; left -= this.readings.length) {
      this.takeSteps(Math.min(left, this.readings.length));
      this.testForRest();
    }
    this.lowPass.restart();
  }

  profile(ago: Seconds): Profile {
    const { now, before } = this.getPoints();
    const points = now.map((height, j) => height + ((before[j] - height) * ago) / this.step);
    return curvedProfile(points, this.length, this.bridge);
  }

  protected override setPoints(points: TimeLevels): void {
    this.contact.settle(points);
    this.lowPass.restart();
    super.setPoints(points);
  }

  protected override run(output: Float32Array | Float64Array, from: number, to: number): void {
    const { oversampling } = this.stencil;
    for (let start = from; start < to; start += BLOCK) {
      const samples = Math.min(BLOCK, to - start);
      this.takeSteps(samples * oversampling);
      this.lowPass.filter(this.readings, samples * oversampling);
      for (let i = 0; i < samples; i++) output[start + i] = this.readings[i * oversampling];
    }
  }

  private takeSteps(count: number): void {
    const { grid, contact, readings, contactHeard } = this;
    for (let i = 0; i < count; i++) {
      grid.run(readings, i, i + 1, 1);
      contact.push(grid, readings, i, contactHeard);
    }
  }

  /**
   * The grid's own pull on its end for a metre of mode n, shear included. Most of the contact's force is met by the
   * end, and only this weight cancels that part exactly; the tension's pull alone would leave the chatter in the sound.
   */
  private endForce(n: number): number {
    const { intervals, restoring } = this.stencil;
    const pull = polynomialAt(restoring, modeEigenvalue(intervals, n));
    return (this.contact.forcePerMove * pull) / (2 * Math.tan((n * Math.PI) / (2 * intervals)));
  }
}
