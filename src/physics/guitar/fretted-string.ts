// The design of a string stopped at one fret: three grids, with the frets in front as each of them meets those.
import { InputError } from '../input-error.ts';
import type { Obstacle } from '../interactions/contact.ts';
import { pinnedString } from '../setup/intonation.ts';
import { endsOf, fretPlace, gapUnder, stopAt, type StringOnNeck } from '../setup/neck.ts';
import { BAND_LIMIT, MIN_BAND } from '../solver/accuracy.ts';
import { designStencil } from '../solver/design.ts';
import { fitStencil } from '../solver/fit.ts';
import type { GridDesign } from '../solver/leapfrog-string.ts';
import { gridModes } from '../solver/pole.ts';
import { MAX_INTERVALS, REACH } from '../solver/stencil.ts';
import { modeFrequency, modeNumber, type StiffString } from '../string.ts';
import type { Cents, Hertz, Metres, PerSecond, Seconds } from '../units.ts';

/** An open string. Its `damping` is that of the plane along the top, the slowest. */
export interface GuitarWire extends StringOnNeck {
  readonly damping: PerSecond;
  readonly friction: Seconds;
}

/** What a grid is for. */
interface Purpose {
  /** The partials under this are in tune, at the tension that is `tunedAt` times the string's own. */
  readonly top: Hertz;
  readonly tunedAt: number;
  readonly mostPartials: number;
  readonly cents: Cents;
  /** It is stable up to this factor on the tension, and with this multiple of S added to D. */
  readonly mostTension: number;
  readonly mostLoss: number;
}

/** A bend of two tones, with vibrato and a hard pluck on top. */
export const MOST_TENSION = 1.75;
const ROOM = { mostTension: MOST_TENSION, mostLoss: 0.08 };

const PURPOSES = {
  /** For a fresh note. */
  fine: { top: BAND_LIMIT, tunedAt: 1, mostPartials: 170, cents: 0.85, mostTension: 1.02, mostLoss: 0 },
  /** For one that is bent, damped or plucked very hard. */
  roomy: { top: BAND_LIMIT, tunedAt: MOST_TENSION, mostPartials: 100, cents: 1, ...ROOM },
  /** For one that has lost its treble or rings in sympathy, and for the plane along the top, which is heard little. */
  coarse: { top: 2000, tunedAt: 1, mostPartials: 18, cents: 0.5, ...ROOM },
} satisfies Record<string, Purpose>;

export type GridName = keyof typeof PURPOSES;

/** G + 2D stays under this, with a little to spare for the moving saddle. */
const STABILITY_LIMIT = 3.97;
/** The force on the saddle is read as far as the stencil reaches. */
export const MIN_INTERVALS = REACH + 1;

/** The search for a grid starts with this many intervals for each partial, and grows by this factor. */
const FEWEST_PER_PARTIAL = 1.15;
const GROWTH = 1.03;

/** The frets in front of the finger. Between them the surface is infinitely far down. */
export interface Frets extends Obstacle {
  /** The fret under each point, or 0. */
  readonly numbers: Uint8Array;
}

export interface GuitarGrid extends GridDesign, Pick<Purpose, 'mostTension' | 'mostLoss'> {
  /** How many modes are tuned, and how far out the worst is. */
  readonly band: number;
  readonly worstCents: Cents;
  readonly frets: Frets;
}

export interface FrettedString extends Readonly<Record<GridName, GuitarGrid>> {
  /** From the saddle to the fret. */
  readonly length: Metres;
}

export function stoppedString(wire: GuitarWire, fret: number): StiffString {
  return { ...pinnedString(wire, fret), damping: wire.damping, friction: wire.friction };
}

export function soundingLength(wire: StringOnNeck, fret: number): Metres {
  return endsOf(wire).saddle[0] - stopAt(wire, fret)[0];
}

export function designFretted(wire: GuitarWire, fret: number, step: Seconds): FrettedString {
  const grid = (name: GridName): GuitarGrid => designGrid(wire, fret, step, name);
  return {
    length: soundingLength(wire, fret),
    fine: grid('fine'),
    roomy: grid('roomy'),
    coarse: grid('coarse'),
  };
}

/** Many grids share the time of one core, so each is the coarsest that will do. */
export function designGrid(wire: GuitarWire, fret: number, step: Seconds, name: GridName): GuitarGrid {
  const { top, tunedAt, mostPartials, cents, mostTension, mostLoss }: Purpose = PURPOSES[name];
  const string = stoppedString(wire, fret);
  const tightened = (factor: number): StiffString => ({ ...string, tension: factor * string.tension });
  const band = Math.max(MIN_BAND, Math.min(mostPartials, Math.floor(modeNumber(tightened(tunedAt), top))));
  const grids = new Set<number>();
  for (let most = Math.max(MIN_INTERVALS, band * FEWEST_PER_PARTIAL); most < MAX_INTERVALS; most *= GROWTH)
    grids.add(Math.ceil(most));
  const tightest = designStencil(tightened(mostTension), {
    band,
    sampleRate: 1 / step,
    oversamplings: [1],
    grids: [...grids, MAX_INTERVALS],
    stabilityLimit: STABILITY_LIMIT - 2 * mostLoss,
    shortfall: ({ worstCents }) => worstCents / cents,
  });
  if (!tightest || tightest.intervals < MIN_INTERVALS)
    throw new InputError(`No grid can hold a string at ${modeFrequency(string, 1).toFixed(0)} Hz.`);
  const { intervals } = tightest;
  const half = (mostTension - 1) / 2;
  const [own, middle] = [1, 1 + half].map((factor) => fitStencil(tightened(factor), step, intervals, band));
  // The parabola through the three.
  const curve = own.restoring.map(
    (low, i) => (tightest.restoring[i] - 2 * middle.restoring[i] + low) / (2 * half ** 2),
  );
  const slope = own.restoring.map((low, i) => (middle.restoring[i] - low) / half - curve[i] * half);
  const stencil = {
    intervals,
    step,
    restoring: own.restoring,
    loss: own.loss,
    oversampling: 1,
    tightening: { slope, curve },
  };
  const frets = fretsUnder(wire, fret, intervals);
  return {
    string,
    stencil,
    modes: gridModes(stencil),
    band,
    worstCents: tightest.shortfall * cents,
    mostTension,
    mostLoss,
    frets,
  };
}

/** Each fret stands at the nearest point, with the gap that a fret would have there; but not at the last, where a corner's ripple is largest. */
function fretsUnder(wire: GuitarWire, held: number, intervals: number): Frets {
  const [saddle] = endsOf(wire).saddle;
  const spacing = soundingLength(wire, held) / intervals;
  const gapAt = gapUnder(wire, held);
  const surface = new Float64Array(intervals - 1).fill(-Infinity);
  const numbers = new Uint8Array(intervals - 1);
  for (let fret = wire.ratios.length - 1; fret > held; fret--) {
    const j = Math.max(1, Math.min(intervals - 2, Math.round((saddle - fretPlace(wire, fret)) / spacing)));
    surface[j - 1] = -Math.max(0, gapAt(saddle - j * spacing));
    numbers[j - 1] = fret;
  }
  return { surface, first: 1, heard: false, numbers };
}
