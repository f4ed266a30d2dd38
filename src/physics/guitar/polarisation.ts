import { Dashpot } from '../interactions/dashpot.ts';
import type { Interaction } from '../interactions/interaction.ts';
import { MovingEnd } from '../interactions/moving-end.ts';
import { pluckAmplitude, type Pluck } from '../pluck.ts';
import type { Adjustment } from '../solver/grid.ts';
import { LeapfrogString } from '../solver/leapfrog-string.ts';
import { Footprint } from '../solver/points.ts';
import type { ModalState } from '../solver/solver.ts';
import { MAX_INTERVALS } from '../solver/stencil.ts';
import type { Joules, Seconds } from '../units.ts';
import type { FrettedString } from './fretted-string.ts';

/** One plane of a string's swing, with a string ready for each fret. Only its constructor and `restring` allocate. */
export class Polarisation {
  readonly adjustment: Adjustment = { tension: 1, damping: 0, loss: 0 };
  /** As `project` last found them. */
  readonly modes: ModalState = {
    displacement: new Float64Array(MAX_INTERVALS),
    velocity: new Float64Array(MAX_INTERVALS),
  };
  readonly end: MovingEnd;

  /** The one for the fret at which it is stopped. */
  string: LeapfrogString;
  /** Asleep, it is at rest and is not stepped. */
  awake = false;
  /** As last measured. */
  energy: Joules = 0;
  /** How long it has been damped on its way to sleep. */
  unwantedFor: Seconds = 0;
  private readonly finger = new Dashpot(new Footprint(new Float64Array(MAX_INTERVALS + 1)));
  /** What acts on the string, without the finger and with it. A lifted one left in the list would slow every step. */
  private readonly untouched: readonly Interaction[];
  private readonly touched: readonly Interaction[];
  private frets: readonly FrettedString[];
  private strings: readonly LeapfrogString[];
  private band: number;
  /** Whether modes above the band are left out, because they would be low enough to be heard out of tune. */
  private readonly bandOnly: boolean;

  constructor(frets: readonly FrettedString[], end: MovingEnd, bandOnly: boolean) {
    this.bandOnly = bandOnly;
    this.end = end;
    this.untouched = [end];
    this.touched = [this.finger, end];
    this.frets = frets;
    this.strings = this.stringsFor(frets);
    this.string = this.strings[0];
    this.band = frets[0].band;
  }

  restring(frets: readonly FrettedString[], fret: number): void {
    this.frets = frets;
    this.strings = this.stringsFor(frets);
    this.slideTo(fret);
  }

  /** Starts it afresh with `share` of the pluck's height. */
  pluck(pluck: Pluck, share: number): void {
    this.lift();
    for (let n = 1; n <= this.string.basis.count; n++)
      this.modes.displacement[n - 1] = share * pluckAmplitude(pluck, n);
    this.modes.velocity.fill(0);
    this.load();
  }

  /** Each mode keeps its phase and its energy, so that no run of slides can pump the string. */
  slideTo(fret: number): void {
    const from = this.string;
    const to = this.strings[fret];
    if (from === to) return;
    this.project();
    this.lift();
    this.string = to;
    this.band = this.frets[fret].band;
    if (!this.awake) return;
    const size = Math.sqrt(
      (from.sounding.density * from.sounding.length) / (to.sounding.density * to.sounding.length),
    );
    for (let i = 0; i < Math.min(from.basis.count, to.basis.count); i++) {
      this.modes.displacement[i] *= (size * from.modes.frequencies[i]) / to.modes.frequencies[i];
      this.modes.velocity[i] *= size;
    }
    this.load();
  }

  /** Lays a finger on the first node of a harmonic. Read through the modes, the node is exact on any grid. */
  touch(harmonic: number, resistance: number): void {
    const { basis, grid } = this.string;
    const shapes = this.modes.displacement;
    for (let n = 1; n <= basis.count; n++)
      shapes[n - 1] = (2 / basis.intervals) * Math.sin((n * Math.PI) / harmonic);
    basis.toPoints(shapes, this.finger.footprint.weights, basis.count);
    this.finger.lay(grid, resistance);
    this.string.setInteractions(this.touched);
  }

  lift(): void {
    this.string.setInteractions(this.untouched);
  }

  /** Gives the string the tension and loss of `adjustment`. */
  adjust(): void {
    this.string.grid.adjust(this.adjustment);
    this.end.measure(this.string.grid);
  }

  /** Lets it follow the saddle, from rest. */
  wake(): void {
    if (this.awake) return;
    this.project();
    this.load();
  }

  sleep(): void {
    this.awake = false;
    this.energy = 0;
  }

  measure(): void {
    if (!this.awake) return;
    this.string.grid.measureEnergy();
    this.energy = this.string.grid.energy;
  }

  /** Finds `modes`. */
  project(): void {
    this.modes.displacement.fill(0);
    this.modes.velocity.fill(0);
    if (this.awake) this.string.getModes(this.modes);
  }

  private load(): void {
    if (this.bandOnly) {
      this.modes.displacement.fill(0, this.band);
      this.modes.velocity.fill(0, this.band);
    }
    this.string.setModes(this.modes);
    this.adjust();
    this.awake = true;
  }

  private stringsFor(frets: readonly FrettedString[]): LeapfrogString[] {
    return frets.map((design) => {
      const string = new LeapfrogString(design);
      string.setInteractions(this.untouched);
      return string;
    });
  }
}
