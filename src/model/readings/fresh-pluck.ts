import type { SampledString } from '../../physics/solver/sampled-string.ts';
import type { ModalState } from '../../physics/solver/solver.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { rigidStencil, stringOnGrid } from '../bridges/rigid.ts';
import type { Setup } from '../settings/table.ts';
import { startFor, swingFrequency, viewingRate } from '../simulation.ts';
import { listPartials, type PartialRow } from './partials.ts';

/** Enough for a smooth outline where each column spans at least a period. */
const OUTLINE_COLUMNS = 40;
/** Where the note is so slow that the outline is the waveform itself. */
const WAVEFORM_COLUMNS = 400;
/** Three periods of a 5 kHz string still need this many samples to look like a curve. */
const MIN_STRETCH_SAMPLES = 240;

/** A stretch of the pickup's signal. */
export interface Excerpt {
  readonly times: Float64Array;
  readonly values: Float64Array;
}

/** The lowest and highest values of the pickup's signal through a whole note. */
export interface Outline {
  readonly times: Float64Array;
  readonly low: Float64Array;
  readonly high: Float64Array;
}

/** Any part of one undisturbed pluck on a rigid bridge, for plotting. The solver goes to the part asked for and steps through it. */
export class FreshPluck {
  private readonly setup: Setup;
  private readonly sampleRate: Hertz;
  private readonly period: Seconds;
  private readonly solver: SampledString;
  private readonly start: ModalState;
  /** How many samples a solver that cannot leap has given since the start. */
  private given = Infinity;

  constructor(setup: Setup) {
    this.setup = setup;
    this.sampleRate = viewingRate(setup);
    this.period = 1 / swingFrequency(setup);
    this.solver = stringOnGrid(setup, rigidStencil(setup, this.sampleRate));
    this.start = startFor(setup, this.solver);
  }

  partials(): PartialRow[] {
    return listPartials(this.setup, this.solver.stencil, this.sampleRate);
  }

  stretch(from: Seconds, span: Seconds): Excerpt {
    const samples = Math.ceil(span * this.sampleRate) + 1;
    // A short stretch is rendered several times, each a fraction of a sample later.
    const passes = this.solver.leaps ? Math.ceil(MIN_STRETCH_SAMPLES / samples) : 1;
    const times = new Float64Array(samples * passes).map((_, i) => from + i / (passes * this.sampleRate));
    const values = new Float64Array(times.length);
    for (let pass = 0; pass < passes; pass++) {
      this.render(times[pass], samples).forEach((value, i) => (values[i * passes + pass] = value));
    }
    return { times, values };
  }

  /** Each column gives the extremes of the period that starts there, or of its own width if that is less. */
  outline(duration: Seconds): Outline {
    const columns = duration / OUTLINE_COLUMNS > this.period / 2 ? OUTLINE_COLUMNS : WAVEFORM_COLUMNS;
    const span = columns === OUTLINE_COLUMNS ? this.period : duration / columns;
    const times = new Float64Array(columns + 1).map((_, i) => (i * duration) / columns);
    const low = new Float64Array(times.length).fill(Infinity);
    const high = new Float64Array(times.length).fill(-Infinity);
    times.forEach((time, i) => {
      for (const value of this.render(time, Math.ceil(span * this.sampleRate) + 1)) {
        low[i] = Math.min(low[i], value);
        high[i] = Math.max(high[i], value);
      }
    });
    return { times, low, high };
  }

  private render(from: Seconds, samples: number): Float64Array {
    const values = new Float64Array(samples);
    const { solver, start } = this;
    if (solver.leaps) solver.setModes(solver.modesAfter(start, from));
    else {
      const first = Math.round(from * this.sampleRate);
      if (first < this.given) solver.setModes(start);
      solver.render(new Float32Array(first < this.given ? first : first - this.given));
      this.given = first + samples;
    }
    solver.render(values);
    return values;
  }
}
