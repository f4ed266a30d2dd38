import { pluckAmplitude, type Pluck } from '../excitation.ts';
import { SineTransform } from '../sine-transform.ts';
import { LAYOUT } from '../solver/grid.ts';
import { MAX_INTERVALS } from '../solver/stencil.ts';
import type { Joules, Metres, Seconds } from '../units.ts';
import { SaddleGrid, type Adjustment, type Finger } from './saddle-grid.ts';
import type { Stop } from './stop.ts';

const { NOW, BEFORE } = LAYOUT;

/** The saddle's displacement at this step and the one before. */
export interface Saddle {
  now: Metres;
  before: Metres;
}

const transforms = new Map<number, SineTransform>();

/** One plane of a string's swing, with a grid ready for each fret. Only its constructor and `restring` allocate. */
export class Polarisation {
  /** The share of the saddle's motion that it feels, and of its force that the saddle feels. */
  readonly coupling: number;
  readonly adjustment: Adjustment = { tension: 1, damping: 0, friction: 0 };
  /** Its modes, as `project` last found them. */
  readonly displacement = new Float64Array(MAX_INTERVALS);
  readonly velocity = new Float64Array(MAX_INTERVALS);
  /** The force on the saddle at the last step. */
  readonly force = new Float64Array(1);
  grid: SaddleGrid;
  /** Asleep, it is at rest and is not stepped. */
  awake = false;
  /** As last measured. */
  energy: Joules = 0;
  /** How long it has been damped on its way to sleep. */
  unwantedFor: Seconds = 0;
  readonly finger: Finger = { contact: new Float64Array(MAX_INTERVALS), resistance: 0 };
  private grids: readonly SaddleGrid[];
  private readonly saddle: Saddle;
  /** Whether modes above the band are left out, because they would be low enough to be heard out of tune. */
  private readonly bandOnly: boolean;
  private readonly points = new Float64Array(MAX_INTERVALS);

  constructor(stops: readonly Stop[], saddle: Saddle, share: number, bandOnly: boolean) {
    this.bandOnly = bandOnly;
    this.coupling = share;
    this.saddle = saddle;
    this.grids = gridsFor(stops);
    this.grid = this.grids[0];
  }

  step(): void {
    if (this.finger.resistance > 0) this.grid.runTouched(this.force, this.finger);
    else this.grid.run(this.force, 0, 1, 1);
  }

  restring(stops: readonly Stop[], fret: number): void {
    this.grids = gridsFor(stops);
    this.slideTo(fret);
  }

  /** Starts it afresh with `share` of the pluck's height. */
  pluck(pluck: Pluck, share: number): void {
    this.finger.resistance = 0;
    for (let n = 1; n < this.grid.intervals; n++) this.displacement[n - 1] = share * pluckAmplitude(pluck, n);
    this.velocity.fill(0);
    this.load();
  }

  /** Each mode keeps its phase and its energy, so that no run of slides can pump the string. */
  slideTo(fret: number): void {
    const from = this.grid.stop;
    const to = this.grids[fret].stop;
    if (from === to) return;
    this.project();
    this.grid = this.grids[fret];
    this.finger.resistance = 0;
    if (!this.awake) return;
    const size = Math.sqrt(
      (from.string.density * from.string.length) / (to.string.density * to.string.length),
    );
    for (let i = 0; i < Math.min(from.frequencies.length, to.frequencies.length); i++) {
      this.displacement[i] *= (size * from.frequencies[i]) / to.frequencies[i];
      this.velocity[i] *= size;
    }
    this.load();
  }

  /** Lays a finger on the first node of a harmonic. Read through the modes, the node is exact on any grid. */
  touch(harmonic: number, resistance: number): void {
    const { intervals } = this.grid;
    for (let n = 1; n < intervals; n++)
      this.points[n - 1] = (2 / intervals) * Math.sin((n * Math.PI) / harmonic);
    this.transform(this.points, this.finger.contact);
    this.finger.resistance = resistance;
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
    this.grid.measure();
    this.energy = this.grid.energy;
  }

  /** Finds `displacement` and `velocity`. */
  project(): void {
    const { grid, points, displacement, velocity } = this;
    displacement.fill(0);
    velocity.fill(0);
    if (!this.awake) return;
    grid.getShape(NOW, points);
    this.transform(points, displacement);
    grid.getShape(BEFORE, points);
    this.transform(points, velocity);
    const { velocityNow, velocityBefore } = grid.stop;
    const scale = 2 / grid.intervals;
    for (let i = 0; i < velocityNow.length; i++) {
      displacement[i] *= scale;
      velocity[i] = velocityNow[i] * displacement[i] + velocityBefore[i] * scale * velocity[i];
    }
  }

  /** Puts `displacement` and `velocity` on the grid, using up the second. */
  private load(): void {
    const { grid, points, displacement, velocity, saddle } = this;
    const { band, velocityNow, velocityBefore } = grid.stop;
    if (this.bandOnly) {
      displacement.fill(0, band);
      velocity.fill(0, band);
    }
    for (let i = 0; i < velocityNow.length; i++)
      velocity[i] = (velocity[i] - velocityNow[i] * displacement[i]) / velocityBefore[i];
    this.transform(displacement, points);
    grid.setShape(NOW, points, this.coupling * saddle.now);
    this.transform(velocity, points);
    grid.setShape(BEFORE, points, this.coupling * saddle.before);
    grid.adjust(this.adjustment);
    this.awake = true;
  }

  private transform(terms: Float64Array, output: Float64Array): void {
    const { intervals } = this.grid;
    transforms.get(intervals)?.sum(terms, output, intervals - 1);
  }
}

function gridsFor(stops: readonly Stop[]): SaddleGrid[] {
  return stops.map((stop) => {
    const { intervals } = stop.stencil;
    if (!transforms.has(intervals)) transforms.set(intervals, new SineTransform(intervals));
    return new SaddleGrid(stop);
  });
}
