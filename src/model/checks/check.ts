import type { FretReport } from '../../analysis/mesh/types.ts';
import type { Signal } from '../../analysis/partial.ts';
import { pluckAmplitude } from '../../physics/pluck.ts';
import type { Seconds } from '../../physics/units.ts';
import { createString, type LiveString } from '../create-string.ts';
import { createGuitar } from '../guitar/create-guitar.ts';
import { measureResponse } from '../resonance/response.ts';
import { setupReport } from '../setup/report.ts';
import type { Reading } from './reading.ts';

/** What the checks examine. It is an argument so that tests can hand them a broken one. */
export interface Subject {
  readonly createString: typeof createString;
  readonly createGuitar: typeof createGuitar;
  readonly pluckAmplitude: typeof pluckAmplitude;
  readonly measureResponse: typeof measureResponse;
  readonly setupReport: typeof setupReport;
  /** The frets measured on the guitar's mesh; null if it could not be loaded. */
  readonly neck: FretReport | null;
}

export interface Check {
  readonly name: string;
  /** What is measured and against what, in a sentence. */
  readonly method: string;
  readonly unit: string;
  readonly measure: (subject: Subject) => Reading;
}

/** What a check measured, what theory expects, and whether the two agree. */
export interface CheckResult extends Omit<Check, 'measure'>, Reading {
  readonly passed: boolean;
}

/** The model as it is shipped, with this guitar. */
export function realSubject(neck: FretReport | null): Subject {
  return { createString, createGuitar, pluckAmplitude, measureResponse, setupReport, neck };
}

export function runCheck({ measure, ...description }: Check, subject: Subject): CheckResult {
  const reading = measure(subject);
  return {
    ...description,
    ...reading,
    passed: Math.abs(reading.measured - reading.expected) <= reading.tolerance,
  };
}

/** The next `duration` of a string's or a guitar's signal. */
export function record(string: Pick<LiveString, 'sampleRate' | 'render'>, duration: Seconds): Signal {
  const samples = new Float64Array(Math.round(duration * string.sampleRate));
  string.render(samples);
  return { samples, sampleRate: string.sampleRate };
}
