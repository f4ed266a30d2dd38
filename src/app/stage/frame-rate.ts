// How fast the screen really is, and what follows from that.
import { signal } from '@preact/signals-core';
import type { Hertz, Seconds } from '../../physics/units.ts';
import { clamp } from '../../views/scale.ts';

/** However fast the screen, an eye blurs what it would blur at this frame rate. */
const EYE_INTERVAL: Seconds = 1 / 60;
/** The swing starts to blur at eight frames a period, and is all blur at four: well before two, where it would alias. */
const SHARP_PERIODS_PER_FRAME = 1 / 8;
const WINDOW = 9;

/** How blurred a swing seen at `frequency` must be drawn, from 0 to 1 in twentieths. */
export function blurOf(frequency: Hertz, frameInterval: Seconds): number {
  const periodsPerFrame = frequency * Math.max(frameInterval, EYE_INTERVAL);
  return Math.round(20 * clamp(periodsPerFrame / SHARP_PERIODS_PER_FRAME - 1, 0, 1)) / 20;
}

/** The median time between recent frames, which one long frame does not disturb. */
export class FrameTimer {
  private intervals: Seconds[] = [];

  /** Until enough frames have been seen, the screen is taken to be quick. */
  get interval(): Seconds {
    return this.intervals.length < WINDOW
      ? EYE_INTERVAL
      : this.intervals.toSorted((a, b) => a - b)[WINDOW >> 1];
  }

  add(interval: Seconds): void {
    this.intervals = [...this.intervals.slice(1 - WINDOW), interval];
  }

  reset(): void {
    this.intervals = [];
  }
}

/** The time between frames, in seconds. */
export const frameInterval = signal(EYE_INTERVAL);
