import { batch, computed, signal } from '@preact/signals-core';
import type { Seconds } from '../../physics/units.ts';

/** Held aside by a finger, laid to rest, or free to move. */
export type ClockState = 'held' | 'resting' | 'free';

/** Model time. It knows nothing of frames, so the motion does not depend on the frame rate. */
export class Clock {
  readonly time = signal<Seconds>(0);
  /** Counts the plucks. */
  readonly take = signal(0);
  readonly paused = signal(false);
  readonly state = signal<ClockState>('free');
  readonly running = computed(() => !this.paused.value && this.state.value === 'free');

  /** A fresh pluck, seen from `time` on. */
  restart(time: Seconds = 0, state: ClockState = 'free'): void {
    batch(() => {
      this.take.value = this.take.peek() + 1;
      this.time.value = time;
      this.state.value = state;
    });
  }

  advance(by: Seconds): void {
    this.time.value = this.time.peek() + by;
  }
}
