// Where a note may begin: the sound rises at once in many bands. A soft note under a loud one hardly raises the level, but it does bring back the treble.
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { Signal } from '../partial.ts';
import { spectrumFor, type Spectrum } from '../spectrum.ts';

const FRAME: Seconds = 0.04;
const HOPS_IN_FRAME = 4;
/** Half an octave each. */
const BANDS = { lowest: 70 as Hertz, count: 14 };
/** A frame is held against the loudest of those this many hops before it, which spans the beats of the lowest notes. */
const BEFORE = { nearest: 2, furthest: 14 };
/** In dB: what noise rises by anyway, the most that one band counts for, and the mean over the bands that marks an onset. */
const RISE = { usual: 2, most: 12, onset: 1.6 };
/** A band with less than this share of the power, or less than 16 bits' dither, is not heard. */
const FLOOR = { share: 1e-6, power: 1e-10 };
/** The hops for which one rise goes on. */
const ATTACK_HOPS = 8;

export interface Onset {
  readonly time: Seconds;
  /** By how much the power has risen. It grows until the attack is over. */
  power: number;
}

/** It is given the sound piece by piece, from a file or a microphone. */
export class OnsetFinder {
  readonly onsets: Onset[] = [];
  private readonly sampleRate: Hertz;
  private readonly spectrum: Spectrum;
  private readonly edges: readonly number[];
  private readonly frame: Float64Array;
  /** Each band's power in the last frames, the latest first. The sound is taken to follow silence. */
  private readonly history: Float64Array[];
  private filled: number;
  private hops = 0;
  private lastOnset = -Infinity;

  constructor(sampleRate: Hertz) {
    this.sampleRate = sampleRate;
    this.spectrum = spectrumFor(FRAME * sampleRate);
    const { size } = this.spectrum;
    this.edges = Array.from({ length: BANDS.count + 1 }, (_, band) =>
      Math.round((BANDS.lowest * 2 ** (band / 2) * size) / sampleRate),
    ).filter((bin) => bin < size / 2);
    this.frame = new Float64Array(size);
    this.filled = size - size / HOPS_IN_FRAME;
    this.history = Array.from({ length: BEFORE.furthest + 1 }, () => new Float64Array(this.edges.length - 1));
  }

  add(samples: Signal['samples']): void {
    const { frame } = this;
    const hop = frame.length / HOPS_IN_FRAME;
    for (let at = 0; at < samples.length;) {
      const count = Math.min(samples.length - at, frame.length - this.filled);
      frame.set(samples.subarray(at, at + count), this.filled);
      at += count;
      this.filled += count;
      if (this.filled < frame.length) return;
      this.judgeFrame((++this.hops * hop - 0.35 * frame.length) / this.sampleRate);
      frame.copyWithin(0, hop);
      this.filled -= hop;
    }
  }

  private judgeFrame(time: Seconds): void {
    const { edges, history } = this;
    const levels = this.spectrum.of(this.frame, 0, edges[edges.length - 1]);
    const now = (history.pop() ?? new Float64Array()).fill(0);
    history.unshift(now);
    let [total, rise, added] = [0, 0, 0];
    for (let band = 0; band < now.length; band++) {
      for (let bin = edges[band]; bin < edges[band + 1]; bin++) now[band] += levels[bin] ** 2;
      total += now[band];
    }
    const floor = FLOOR.share * total + FLOOR.power;
    for (let band = 0; band < now.length; band++) {
      let before = 0;
      for (let hop = BEFORE.nearest; hop <= BEFORE.furthest; hop++)
        before = Math.max(before, history[hop][band]);
      const decibels = 10 * Math.log10((now[band] + floor) / (before + floor));
      rise += Math.min(RISE.most, Math.max(0, decibels - RISE.usual)) / now.length;
      added += Math.max(0, now[band] - before);
    }
    if (this.hops - this.lastOnset <= ATTACK_HOPS) this.onsets[this.onsets.length - 1].power += added;
    else if (rise > RISE.onset) {
      this.lastOnset = this.hops;
      this.onsets.push({ time: Math.max(0, time), power: added });
    }
  }
}
