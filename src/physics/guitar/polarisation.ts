import { Contact } from '../interactions/contact.ts';
import { Dashpot } from '../interactions/dashpot.ts';
import type { Interaction } from '../interactions/interaction.ts';
import { MovingEnd } from '../interactions/moving-end.ts';
import { pluckAmplitude, type Pluck } from '../pluck.ts';
import type { Adjustment } from '../solver/grid.ts';
import { LeapfrogString } from '../solver/leapfrog-string.ts';
import { Footprint } from '../solver/points.ts';
import type { ModalState } from '../solver/solver.ts';
import { MAX_INTERVALS } from '../solver/stencil.ts';
import type { Joules, Metres, Seconds } from '../units.ts';
import type { FrettedString, GridName, GuitarGrid } from './fretted-string.ts';
import type { Pickups } from './pickups.ts';

/** A fret is watched while the modes, all in step, could come within this of it: the saddle may yet feed them a little. */
const MARGIN: Metres = 2e-5;
/** The treble has died once it holds this share of the energy, 60 dB down. */
const NO_TREBLE = 1e-6;

/** What a plane of a string lies among. */
export interface Surroundings {
  readonly end: MovingEnd;
  /** Whether it swings toward the frets. If not, it is always on its coarse grid. */
  readonly across: boolean;
  readonly pickups: Pickups | undefined;
}

/** One plane of a string's swing, with grids ready for each fret. Only its constructor allocates. */
export class Polarisation {
  readonly adjustment: Adjustment = { tension: 1, damping: 0, loss: 0 };
  /** As `project` last found them, or as `load` is to set them. */
  readonly modes: ModalState = {
    displacement: new Float64Array(MAX_INTERVALS),
    velocity: new Float64Array(MAX_INTERVALS),
  };
  readonly end: MovingEnd;
  readonly contact = new Contact({ surface: new Float64Array(MAX_INTERVALS), first: 1, heard: false }, 1);

  /** The grid that it is on. */
  string: LeapfrogString;
  design: GuitarGrid;
  gridName: GridName = 'coarse';
  /** Asleep, it is at rest and is not stepped. */
  awake = false;
  /** As last measured. */
  energy: Joules = 0;
  /** How long it has been damped on its way to sleep. */
  unwantedFor: Seconds = 0;
  /** How much of its swing is toward the frets. */
  towardFrets = 1;
  /** How much of its displacement a pickup senses. */
  sensed = 0;
  private fret = 0;
  /** Whether a light finger lies on a node of `harmonic`. */
  private touched = false;
  private harmonic = 2;
  private nearFrets = false;
  /** Whether it struck a fret before it was last asked to `economise`. */
  private struck = false;
  private readonly finger = new Dashpot(new Footprint(new Float64Array(MAX_INTERVALS + 1)));
  /** What acts on the string, by whether it is touched and whether it is near the frets. One that is idle would slow every step. */
  private readonly interactions: readonly (readonly (readonly Interaction[])[])[];
  private readonly frets: readonly FrettedString[];
  private readonly strings: readonly Readonly<Record<GridName, LeapfrogString>>[];
  private readonly surroundings: Surroundings;
  private readonly shapes = new Float64Array(MAX_INTERVALS);

  constructor(frets: readonly FrettedString[], surroundings: Surroundings) {
    const { end, across } = surroundings;
    const { finger, contact } = this;
    this.surroundings = surroundings;
    this.end = end;
    this.interactions = [
      [[end], [contact, end]],
      [[finger, end], [finger, contact, end]],
    ]; // prettier-ignore
    this.frets = frets;
    this.strings = frets.map(({ fine, roomy, coarse }) => {
      const least = new LeapfrogString(coarse);
      return {
        coarse: least,
        roomy: across ? new LeapfrogString(roomy) : least,
        fine: across ? new LeapfrogString(fine) : least,
      };
    });
    this.string = this.strings[0].coarse;
    this.design = frets[0].coarse;
  }

  /** Whether it has struck a fret in the last tenth of a second or so. */
  get buzzing(): boolean {
    return this.nearFrets && (this.struck || this.contact.strikes > 0);
  }

  /**
   * Takes its motion to a fret and a grid, as `modes`, which may be added to before `load`. Each mode keeps its phase
   * and this share of its size at equal energy, so that no run of slides can pump the string.
   */
  moveTo(fret: number, gridName: GridName, kept: number): void {
    const from = this.string;
    this.project();
    if (fret !== this.fret) this.touched = false;
    this.fret = fret;
    this.gridName = this.surroundings.across ? gridName : 'coarse';
    this.design = this.frets[fret][this.gridName];
    const to = (this.string = this.strings[fret][this.gridName]);
    const { displacement, velocity } = this.modes;
    const size =
      kept *
      Math.sqrt((from.sounding.density * from.sounding.length) / (to.sounding.density * to.sounding.length));
    for (let i = 0; i < Math.min(from.basis.count, to.basis.count); i++) {
      displacement[i] *= (size * from.modes.frequencies[i]) / to.modes.frequencies[i];
      velocity[i] *= size;
    }
  }

  /** Goes on, as it is, on another grid. */
  regrid(gridName: GridName): void {
    this.moveTo(this.fret, gridName, 1);
    this.load();
  }

  /** Adds `share` of a pluck's shape to `modes`. */
  addPluck(pluck: Pluck, share: number): void {
    for (let n = 1; n <= this.string.basis.count; n++)
      this.modes.displacement[n - 1] += share * pluckAmplitude(pluck, n);
  }

  /** Puts `modes` on the grid. */
  load(): void {
    const { string, design, modes, contact, shapes } = this;
    const { across, pickups } = this.surroundings;
    // Above its band a coarse grid's modes are low enough to be heard out of tune.
    const count = this.gridName === 'coarse' ? design.band : string.basis.count;
    modes.displacement.fill(0, count);
    modes.velocity.fill(0, count);
    if (across) contact.lay(design.frets, string.sounding.length / string.basis.intervals, this.towardFrets);
    this.watchFrets();
    string.setModes(modes);
    if (pickups) {
      pickups.weigh(this.frets[this.fret], shapes, string.basis.count);
      string.listenToShape(shapes);
    }
    this.awake = true;
    this.adjust();
    if (this.touched) this.layFinger();
  }

  /** Lays a finger on the first node of a harmonic. */
  touch(harmonic: number): void {
    this.harmonic = harmonic;
    this.touched = true;
    if (this.awake) this.layFinger();
  }

  lift(): void {
    if (!this.touched) return;
    this.touched = false;
    this.setInteractions();
  }

  /** Gives the string the tension and loss of `adjustment`, as far as its grid can take them. */
  adjust(): void {
    const { adjustment, design, string } = this;
    adjustment.tension = Math.min(adjustment.tension, design.mostTension);
    adjustment.loss = Math.min(adjustment.loss, design.mostLoss);
    string.grid.adjust(adjustment);
    this.end.measure(string.grid);
  }

  /** Lets it follow the saddle, from rest. */
  wake(): void {
    if (!this.awake) this.regrid('coarse');
  }

  sleep(): void {
    this.awake = false;
    this.energy = 0;
  }

  measure(): void {
    if (!this.awake) return;
    this.string.grid.measureEnergy();
    this.energy = this.string.grid.energy;
    if (this.nearFrets) this.energy += this.contact.energy();
  }

  /** Stops paying for what the note no longer needs: the frets that it cannot reach, and the treble once that has died. */
  economise(): void {
    if (!this.awake || (this.gridName === 'coarse' && !this.nearFrets)) return;
    const { contact } = this;
    this.struck = contact.strikes > 0;
    contact.strikes = 0;
    if (this.struck) return;
    this.project();
    if (this.nearFrets) this.watchFrets();
    else if (!this.touched && this.hasLostTreble()) this.regrid('coarse');
  }

  /** Finds `modes`. */
  project(): void {
    this.modes.displacement.fill(0);
    this.modes.velocity.fill(0);
    if (this.awake) this.string.getModes(this.modes);
  }

  /** Read through the modes, the node is exact on any grid. A finger that resists as much as the string does, √(Tμ), soon takes every other mode. */
  private layFinger(): void {
    const { shapes, finger } = this;
    const { basis, grid, sounding } = this.string;
    for (let n = 1; n <= basis.count; n++)
      shapes[n - 1] = (2 / basis.intervals) * Math.sin((n * Math.PI) / this.harmonic);
    basis.toPoints(shapes, finger.footprint.weights, basis.count);
    finger.lay(grid, Math.sqrt(sounding.tension * sounding.density));
    this.setInteractions();
  }

  private setInteractions(): void {
    this.string.setInteractions(this.interactions[this.touched ? 1 : 0][this.nearFrets ? 1 : 0]);
  }

  /** Has the contact watch from the first fret, seen from the saddle, that `modes` could reach. */
  private watchFrets(): void {
    const { shapes, towardFrets } = this;
    const { surface } = this.design.frets;
    const { intervals, count } = this.string.basis;
    let first = this.surroundings.across ? 0 : surface.length;
    if (first === 0) this.findSwings();
    for (; first < surface.length; first++) {
      if (surface[first] === -Infinity) continue;
      const angle = (Math.PI * (first + 1)) / intervals;
      const twiceCos = 2 * Math.cos(angle);
      let reach = 0;
      for (let i = 0, sine = Math.sin(angle), before = 0; i < count; i++) {
        const next = twiceCos * sine - before;
        reach += shapes[i] * Math.abs(sine);
        before = sine;
        sine = next;
      }
      if (towardFrets * reach + MARGIN > -surface[first]) break;
    }
    this.contact.watchedFrom = first;
    this.nearFrets = first < surface.length;
    this.setInteractions();
  }

  private hasLostTreble(): boolean {
    const { frequencies } = this.string.modes;
    const { band } = this.frets[this.fret].coarse;
    let whole = 0;
    let treble = 0;
    this.findSwings();
    for (let i = 0; i < frequencies.length; i++) {
      const energy = (this.shapes[i] * frequencies[i]) ** 2;
      whole += energy;
      if (i >= band) treble += energy;
    }
    return treble < NO_TREBLE * whole;
  }

  /** Puts in `shapes` how far each of `modes` swings. */
  private findSwings(): void {
    const { displacement, velocity } = this.modes;
    const { frequencies } = this.string.modes;
    for (let i = 0; i < frequencies.length; i++)
      this.shapes[i] = Math.sqrt(displacement[i] ** 2 + (velocity[i] / (2 * Math.PI * frequencies[i])) ** 2);
  }
}
