// The last few seconds of the guitar, for the live plots.
import { signal } from '@preact/signals-core';
import { spectrumFor } from '../../../analysis/spectrum.ts';
import type { GuitarFrame } from '../../../model/guitar/types.ts';
import type { Hertz, Joules, Seconds } from '../../../physics/units.ts';

export const HISTORY_LENGTH: Seconds = 5;
export const MOMENTS = 100;
export const TOP_FREQUENCY: Hertz = 2400;
/** At least this long: enough to part the low strings' fundamentals. */
const WINDOW: Seconds = 0.08;

export interface Moment {
  /** Amplitudes from 0 Hz to about TOP_FREQUENCY, as shares of full scale. */
  readonly spectrum: Float64Array;
  readonly binWidth: Hertz;
  readonly energies: readonly Joules[];
}

export class History {
  /** Evenly spaced, oldest first. Silence between notes is left out. */
  readonly moments = signal<readonly Moment[]>([]);
  private recent = new Float64Array();
  /** Samples since the last moment. */
  private pending = 0;

  add({ samples: heard, strings, silent }: GuitarFrame, sampleRate: Hertz): void {
    if (silent) return;
    // The first frame of a note also brings the silence before it, when the strings had none of this energy.
    const samples = heard.subarray(Math.max(0, heard.findIndex(Boolean)));
    const spectrum = spectrumFor(WINDOW * sampleRate);
    const hop = Math.round((HISTORY_LENGTH / MOMENTS) * sampleRate);
    const binWidth = sampleRate / spectrum.size;
    const joined = new Float64Array(spectrum.size + samples.length);
    joined.set(this.recent);
    joined.set(samples, spectrum.size);
    this.recent = joined.subarray(-spectrum.size);

    const energies = strings.map(({ energy }) => energy);
    const added: Moment[] = [];
    for (this.pending += samples.length; this.pending >= hop; this.pending -= hop) {
      added.push({
        spectrum: spectrum.of(
          joined,
          samples.length - (this.pending - hop),
          Math.ceil(TOP_FREQUENCY / binWidth),
        ),
        binWidth,
        energies,
      });
    }
    if (added.length > 0) this.moments.value = [...this.moments.peek(), ...added].slice(-MOMENTS);
  }
}
