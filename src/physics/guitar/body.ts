import { exactRestoring } from '../solver/pole.ts';
import { ALIAS_LIMIT, REST_THRESHOLD } from '../solver/solver.ts';
import type { Hertz, Joules, Metres, Newtons, Seconds } from '../units.ts';

export interface BodyMode {
  readonly frequency: Hertz;
  /** Q. */
  readonly quality: number;
  /** The mass that the saddle feels, in kg. */
  readonly mass: number;
}

/** Damped oscillators whose sum is the saddle's displacement, each stepped exactly by the strings' leapfrog. */
export class Body {
  /** What the strings exert; set it before each step. As fields, these numbers pass without being allocated. */
  force: Newtons = 0;
  saddle: Metres = 0;

  /** As last measured. */
  energy: Joules = 0;
  private readonly now: Float64Array;
  private readonly before: Float64Array;
  private readonly restoring: Float64Array;
  private readonly loss: Float64Array;
  /** About k²/M, and such that each mode gives way to a steady force as it should. */
  private readonly compliance: Float64Array;

  constructor(allModes: readonly BodyMode[], step: Seconds) {
    const modes = allModes.filter(({ frequency }) => frequency * step < ALIAS_LIMIT);
    const decayRates = modes.map(({ frequency, quality }) => (Math.PI * frequency) / quality);
    this.now = new Float64Array(modes.length);
    this.before = new Float64Array(modes.length);
    this.loss = Float64Array.from(decayRates, (rate) => -Math.expm1(-2 * rate * step));
    this.restoring = Float64Array.from(modes, ({ frequency }, m) =>
      exactRestoring(this.loss[m], (2 * Math.PI * frequency) ** 2 - decayRates[m] ** 2, step),
    );
    this.compliance = Float64Array.from(
      modes,
      ({ frequency, mass }, m) => this.restoring[m] / (mass * (2 * Math.PI * frequency) ** 2),
    );
  }

  step(): void {
    const { now, before, restoring, loss, compliance, force } = this;
    let saddle = 0;

    for (let m = 0; m < now.length; m++) {
      const travel = now[m] - before[m];
      const change = compliance[m] * force - restoring[m] * now[m] - loss[m] * travel;
      before[m] = now[m];
      now[m] += travel + change;
      saddle += now[m];
    }
    this.saddle = saddle;
  }

  /** Finds `energy`, the modes' share of the leapfrog invariant. */
  measure(): void {
    const { now, before, restoring, compliance } = this;
    let sum = 0;
    for (let m = 0; m < now.length; m++)
      sum += ((now[m] - before[m]) ** 2 + restoring[m] * now[m] * before[m]) / (2 * compliance[m]);
    this.energy = sum;
  }

  /** Stops the modes that have died away, before they reach the slow denormal numbers. */
  settle(): void {
    const { now, before } = this;
    for (let m = 0; m < now.length; m++)
      if (Math.abs(now[m]) + Math.abs(before[m]) < REST_THRESHOLD) now[m] = before[m] = 0;
  }

  stop(): void {
    this.now.fill(0);
    this.before.fill(0);
    this.saddle = 0;
  }
}
