import type { Frets } from '../../physics/guitar/fretted-string.ts';
import { Contact } from '../../physics/interactions/contact.ts';
import type { LeapfrogString } from '../../physics/solver/leapfrog-string.ts';
import type { Seconds } from '../../physics/units.ts';
import type { GuitarDescription } from '../guitar/description.ts';
import type { FretRatios } from '../sounding-string.ts';
import { cleanPluck, pluckedAcross, trialOf } from './clean-pluck.ts';

/** A pluck that is to be seen buzzing is at least this many times the hardest clean one. */
const SURE_BUZZ = 1.6;
/** A fret counts as struck for this share of a period, so that the eye can catch it. */
const GLOW = 0.04;

/** One instant of a string's swing toward the frets. */
export interface BuzzFrame {
  readonly time: Seconds;
  /** In m, at even steps from the saddle to the fret that is held. */
  readonly shape: Float64Array;
  readonly struck: readonly number[];
}

/** One string striking its frets, on the grid and with the contact that Play gives it. */
export class SlowBuzz {
  readonly period: Seconds;
  /** With which it was plucked. */
  readonly strength: number;
  private readonly string: LeapfrogString;
  private readonly frets: Frets;
  private readonly struckAt = new Map<number, Seconds>();
  private steps = 0;

  constructor(guitar: GuitarDescription, ratios: FretRatios, index: number, fret: number, strength: number) {
    const trial = trialOf(guitar, ratios);
    const wire = trial.wires[index];
    this.strength = Math.max(strength, SURE_BUZZ * (cleanPluck(wire, fret, trial)?.strength ?? 0));
    const { design: grid, string, start } = pluckedAcross(wire, fret, trial, this.strength);
    string.setInteractions([new Contact(grid.frets, string.sounding.length / string.basis.intervals)]);
    start();
    this.string = string;
    this.frets = grid.frets;
    this.period = 1 / grid.modes.frequencies[0];
  }

  /** Time must not run back. */
  frameAt(time: Seconds): BuzzFrame {
    const { string, frets, struckAt } = this;
    for (; this.steps * string.step < time; this.steps++) {
      string.advance(1);
      frets.numbers.forEach((fret, k) => {
        if (fret > 0 && string.grid.pointAt(frets.first + k) <= frets.surface[k])
          struckAt.set(fret, this.steps * string.step);
      });
    }
    const { now, before } = string.getPoints();
    const back = this.steps - time / string.step;
    return {
      time,
      shape: now.map((value, j) => value + back * (before[j] - value)),
      struck: [...struckAt].flatMap(([fret, at]) =>
        time - at < GLOW * this.period + string.step ? [fret] : [],
      ),
    };
  }
}
