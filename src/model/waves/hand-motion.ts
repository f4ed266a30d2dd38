import type { HandPath } from '../../physics/interactions/hand.ts';
import type { Metres, Seconds } from '../../physics/units.ts';
import { pulseShape } from '../../physics/waves/rope.ts';
import type { Settings } from '../settings/table.ts';

/** A hand that is left out of place by a change takes this long to make that up. */
const SETTLING: Seconds = 0.2;
/** More pulses than this do not wait their turn. */
const MOST_WAITING = 3;

export interface Pulse {
  readonly time: Seconds;
  /** As a multiple of the settings' height. */
  readonly size: number;
}

export type HandSettings = Pick<Settings, 'excite' | 'height' | 'pulseWidth' | 'driveFrequency'>;

/** The hand's height at any time: where it has been put, plus its pulses, plus its shaking. It never jumps. */
export class HandMotion implements HandPath {
  readonly name = 'time';
  readonly rate = 1;
  readonly until = Infinity;
  /** In the order of their times. */
  pulses: readonly Pulse[];
  /** The shake's phase at time 0, had it always had its present frequency. */
  phase = 0;
  private settings: HandSettings;
  private glide = { from: 0, to: 0, start: 0, end: 0 };

  constructor(settings: HandSettings, pulses: readonly Pulse[]) {
    this.settings = settings;
    this.pulses = pulses;
  }

  /** Where it has been told to go. */
  get target(): Metres {
    return this.glide.to;
  }

  /** Where it has been put, without its pulses and shaking. */
  placeAt(time: Seconds): Metres {
    const { from, to, start, end } = this.glide;
    if (time >= end) return to;
    return time <= start ? from : from + ((to - from) * (time - start)) / (end - start);
  }

  heightAt(time: Seconds): Metres {
    const { excite, height, pulseWidth, driveFrequency } = this.settings;
    let share =
      excite === 'shake' && time > 0 ? Math.sin(this.phase + 2 * Math.PI * driveFrequency * time) : 0;
    for (const pulse of this.pulses) share += pulse.size * pulseShape((time - pulse.time) / pulseWidth);
    return this.placeAt(time) + height * share;
  }

  /** A pulse at `time`, or as soon as the hand has finished those before it. */
  send(time: Seconds, size: number): void {
    const { pulseWidth } = this.settings;
    const unfinished = this.pulses.filter((pulse) => pulse.time + pulseWidth > time);
    if (unfinished.length > MOST_WAITING) return;
    const start = unfinished.reduce(
      (free, pulse) => (pulse.time < free + pulseWidth ? Math.max(free, pulse.time + pulseWidth) : free),
      // Whole milliseconds read well in a link.
      Math.ceil(1000 * time) / 1000,
    );
    this.pulses = [...this.pulses, { time: start, size }].toSorted((a, b) => a.time - b.time);
  }

  /** Drops its pulses, and goes from where it is at `time` to this place. */
  moveTo(time: Seconds, to: Metres, duration: Seconds): void {
    this.keepingHeight(time, to, duration, () => (this.pulses = []));
  }

  /** A shake goes on from the phase that it has reached. */
  change(time: Seconds, settings: HandSettings): void {
    this.keepingHeight(time, this.target, SETTLING, () => {
      this.phase += 2 * Math.PI * (this.settings.driveFrequency - settings.driveFrequency) * time;
      this.settings = settings;
    });
  }

  /** It has been at this place all along. */
  restAt(place: Metres): void {
    this.glide = { from: place, to: place, start: 0, end: 0 };
  }

  private keepingHeight(time: Seconds, to: Metres, duration: Seconds, alter: () => void): void {
    const height = this.heightAt(time);
    alter();
    const from = this.placeAt(time) + height - this.heightAt(time);
    this.glide = { from, to, start: time, end: time + duration };
  }
}
