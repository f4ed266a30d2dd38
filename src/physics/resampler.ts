// From a solver's steps to samples at another rate, by a polyphase filter.
import type { Hertz } from './units.ts';

/** Step rates come in multiples of at most this, so that a filter needs few phases. */
const RATE_SPACING: Hertz = 1500;
/** Steps are taken this many at a time, at most. */
const STEPS_AT_ONCE = 256;

/** A windowed sinc. Frequencies are shares of the step rate. */
export interface Filter {
  /** Up to here a tone keeps its level, and its images are e^(2π · reach · (cutoff − passband)) times weaker. */
  readonly passband: number;
  readonly cutoff: number;
  /** How many steps to either side a sample is made from. It is even. */
  readonly reach: number;
}

/** Gives one value for each step. */
export interface StepSource {
  run(output: Float64Array, from: number, to: number): void;
}

/** The fewest steps for each sample that a `Resampler` can serve and that make at least `stepRate`. */
export function oversamplingFor(stepRate: Hertz, sampleRate: Hertz): number {
  const phases = 2 ** Math.ceil(Math.log2(Math.max(1, sampleRate / RATE_SPACING)));
  return Math.ceil((stepRate * phases) / sampleRate - 1e-9) / phases;
}

/** A filter for steps that may hold any frequency: where they outnumber the samples, it stops what would fold back. */
export function narrowedTo(oversampling: number, { passband, cutoff, reach }: Filter): Filter {
  const widening = Math.max(1, oversampling);
  return {
    passband: passband / widening,
    cutoff: cutoff / widening,
    reach: 2 * Math.ceil((reach * widening) / 2),
  };
}

/** Has its source run `reach` steps ahead, so that nothing is delayed. Once built, it allocates nothing. */
export class Resampler {
  readonly filter: Filter;
  /** A sample lies `phase / phases` of a step after the step at `history`, and the next `stride / phases` later. */
  private readonly phases: number;
  private readonly stride: number;
  private phase = 0;
  /** How many steps before the present one a sample needs. */
  readonly history: number;
  /** For up to this many it runs its source once at most. */
  readonly samplesAtOnce: number;
  private readonly weights: readonly Float64Array[];
  private readonly steps: Float64Array;
  private filled = 0;
  private primed = false;

  constructor(oversampling: number, filter: Filter) {
    let phases = 1;
    while (!Number.isInteger(oversampling * phases)) phases *= 2;
    this.filter = filter;
    this.phases = phases;
    this.stride = oversampling * phases;
    this.history = filter.reach - 1;
    this.samplesAtOnce = Math.max(1, Math.floor((STEPS_AT_ONCE - 1) / oversampling));
    this.weights = weightsOf(filter, phases);
    this.steps = new Float64Array(2 * filter.reach + STEPS_AT_ONCE);
    this.restart();
  }

  /** How many steps its source is past the next sample. */
  get lead(): number {
    return this.filled - this.history - this.phase / this.phases;
  }

  /** The source's next step is the next sample, and is taken to have always been there, as on a string held aside. */
  restart(): void {
    this.steps.fill(0, 0, this.history);
    this.filled = this.history;
    this.phase = 0;
    this.primed = false;
  }

  /** Restarts, and takes what came before from a source that stands `history` steps in the past. */
  prime(source: StepSource): void {
    this.restart();
    source.run(this.steps, 0, this.history);
    this.primed = true;
  }

  /** Goes on from where a like resampler has got to. */
  followOn(other: Resampler): void {
    if (other.stride !== this.stride || other.phases !== this.phases) return;
    this.steps.set(other.steps);
    ({ filled: this.filled, phase: this.phase, primed: this.primed } = other);
  }

  /** Fills output[from…to). */
  render(source: StepSource, output: Float32Array | Float64Array, from: number, to: number): void {
    const { steps, phases, stride, history } = this;
    const most = this.samplesAtOnce;
    for (let start = from; start < to; start += most) {
      const count = Math.min(most, to - start);
      const needed = (((this.phase + (count - 1) * stride) / phases) | 0) + 2 * this.filter.reach;
      if (needed > this.filled) {
        source.run(steps, this.filled, needed);
        this.filled = needed;
      }
      if (!this.primed) for (let i = 0; i < history; i++) steps[i] = steps[history];
      this.primed = true;
      const passed = this.interpolate(output, start, start + count);
      steps.copyWithin(0, passed, this.filled);
      this.filled -= passed;
    }
  }

  /** Gives the number of steps that it has moved on. */
  private interpolate(output: Float32Array | Float64Array, from: number, to: number): number {
    const { steps, weights, phases, stride } = this;
    let { phase } = this;
    let first = 0;
    for (let sample = from; sample < to; sample++) {
      output[sample] = weightedSum(weights[phase], steps, first);
      for (phase += stride; phase >= phases; phase -= phases) first++;
    }
    this.phase = phase;
    return first;
  }
}

/** For weights that come in fours. Four sums run at once, since one would wait for each addition to end. */
export function weightedSum(weights: Float64Array, values: Float64Array, first: number): number {
  let a = 0, b = 0, c = 0, d = 0; // prettier-ignore
  for (let i = 0, at = first; i < weights.length; i = (i + 4) | 0, at = (at + 4) | 0) {
    a += weights[i] * values[at];
    b += weights[(i + 1) | 0] * values[(at + 1) | 0];
    c += weights[(i + 2) | 0] * values[(at + 2) | 0];
    d += weights[(i + 3) | 0] * values[(at + 3) | 0];
  }
  return a + b + (c + d);
}

const tables = new Map<string, readonly Float64Array[]>();

/** About how much of a tone at this share of the step rate the filter gets wrong. */
export function leakage(filter: Filter, frequency: number): number {
  const { passband, cutoff } = filter;
  return windowAt(filter, Math.min(1, Math.max(0, (cutoff - frequency) / (cutoff - passband)))) / 2;
}

/** e^(β√(1 − x²)), which does as well as Kaiser's window, and has its own shape for a spectrum. */
function windowAt({ passband, cutoff, reach }: Filter, x: number): number {
  return Math.exp(2 * Math.PI * reach * (cutoff - passband) * (Math.sqrt(1 - x * x) - 1));
}

/** For each phase. */
function weightsOf(filter: Filter, phases: number): readonly Float64Array[] {
  const { passband, cutoff, reach } = filter;
  const key = [passband, cutoff, reach, phases].join();
  const weightAt = (offset: number): number => {
    const angle = 2 * Math.PI * cutoff * offset;
    const sinc = angle === 0 ? 1 : Math.sin(angle) / angle;
    return sinc * windowAt(filter, offset / reach);
  };
  const table =
    tables.get(key) ??
    Array.from({ length: phases }, (_, phase) => {
      const weights = new Float64Array(2 * reach).map((__, i) => weightAt(i + 1 - reach - phase / phases));
      const sum = weights.reduce((total, weight) => total + weight);
      return weights.map((weight) => weight / sum);
    });
  tables.set(key, table);
  return table;
}
