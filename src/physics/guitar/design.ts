// What a guitar is made of, and the stencils for all its frets.
import { oversamplingFor } from '../resampler.ts';
import { pitchAt } from '../setup/intonation.ts';
import type { Hertz, Metres, PerSecond, Seconds } from '../units.ts';
import type { BodyMode } from './body.ts';
import { eveningFactors } from './evening.ts';
import {
  designFretted,
  designGrid,
  MIN_INTERVALS,
  MOST_TENSION,
  soundingLength,
  type FrettedString,
  type GuitarWire,
} from './fretted-string.ts';
import type { HeardMode } from './microphones.ts';
import type { Electrics } from './pickups.ts';

/** The first is the slowest that leaves the filter room above 10 kHz. Stiffer strings need a later one. */
const STEP_RATES: readonly Hertz[] = [27_000, 28_500, 30_000, 33_000, 36_000];
const MOST_CENTS = 0.9;
/** A grid is stable with about one interval for this many steps in a period. */
const STEPS_PER_INTERVAL = 2.5;

/** How the two planes of a string's swing differ. */
export interface Planes {
  /** σ0 across the top, over the wire's own. */
  readonly acrossDamping: PerSecond;
  /** The same for a string that has only one plane. */
  readonly singleDamping: PerSecond;
  /** How well the plane along the top is coupled to the saddle, and sensed by a pickup. */
  readonly alongCoupling: number;
  /** The share by which its pitch is higher. */
  readonly detuning: number;
}

export interface GuitarBuild {
  readonly wires: readonly GuitarWire[];
  /** The fret at which all strings are held, and from which the others are counted. */
  readonly capo: number;
  readonly planes: Planes;
  /** What the strings feel of the body. */
  readonly bodyModes: readonly BodyMode[];
  /** What a microphone hears of it, unless it has `electrics`. */
  readonly heardModes: readonly HeardMode[];
  readonly electrics?: Electrics;
}

export interface StringDesign {
  readonly wire: GuitarWire;
  readonly openLength: Metres;
  /** One for each fret from the capo. */
  readonly frets: readonly FrettedString[];
  /** For each of those, the factor on a stroke that makes it as loud as on the other frets and strings. */
  readonly evening: readonly number[];
}

export interface GuitarDesign extends Omit<GuitarBuild, 'wires'> {
  readonly step: Seconds;
  readonly strings: readonly StringDesign[];
}

/** The stencils for every fret. This is the slow part of making a guitar, and its result can be posted to a worklet. */
export function designGuitar({ wires, ...rest }: GuitarBuild, sampleRate: Hertz): GuitarDesign {
  const step = stepFor(wires, sampleRate);
  const frets = wires.map((wire) =>
    wire.ratios.slice(rest.capo).map((_, i) => designFretted(wire, rest.capo + i, step)),
  );
  const evening = eveningFactors(
    frets.map((each) => each.map(({ coarse }) => coarse.string)),
    rest,
  );
  const strings = wires.map((wire, i) => ({
    wire,
    openLength: soundingLength(wire, 0),
    frets: frets[i],
    evening: evening[i],
  }));
  return { ...rest, step, strings };
}

/** The longest step at which the strings are in tune, and the highest note still has a grid as wide as the stencil. */
export function stepFor(wires: readonly GuitarWire[], sampleRate: Hertz): Seconds {
  const highest = Math.max(...wires.map((wire) => pitchAt(wire, wire.ratios.length - 1)));
  const least = STEPS_PER_INTERVAL * MIN_INTERVALS * highest * Math.sqrt(MOST_TENSION);
  const steps = STEP_RATES.map(
    (rate) => 1 / (sampleRate * oversamplingFor(Math.max(rate, least), sampleRate)),
  );
  // The lowest string has the most partials to tune, so it is tried at every fret.
  const [lowest] = wires.toSorted((a, b) => pitchAt(a, 0) - pitchAt(b, 0));
  const trials = [
    ...wires.map((wire) => [wire, 0] as const),
    ...lowest.ratios.map((_, fret) => [lowest, fret] as const),
  ];
  const willDo = (step: Seconds): boolean =>
    trials.every(([wire, fret]) => designGrid(wire, fret, step, 'fine').worstCents < MOST_CENTS);
  return steps.find(willDo) ?? Math.min(...steps);
}
