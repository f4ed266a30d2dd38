import { batch, signal } from '@preact/signals-core';
import type { Seconds } from '../../physics/units.ts';
import type { CameraPose, CameraView } from '../../views/stage/camera.ts';
import { Clock } from './clock.ts';

/** What a link says of how a tab is being looked at. */
export interface View {
  readonly plots: readonly string[];
  readonly camera: CameraView | CameraPose;
  readonly pausedAt?: Seconds;
  /** The lesson that set it up. */
  readonly lesson?: string;
}

/** What every tab has, whatever is on its stage: a clock, a camera, slots for plots and perhaps a lesson. */
export class Viewing {
  readonly clock = new Clock();
  readonly plots = signal<View['plots']>([]);
  readonly camera = signal<View['camera']>('whole');
  readonly lesson = signal<string | undefined>(undefined);
  /** Counts the resets, each of which ends any drag. */
  readonly resets = signal(0);
  /** How the tab opens. */
  readonly first: View;

  constructor(first: View) {
    this.first = first;
    this.restore({});
  }

  get view(): View {
    const { clock, plots, camera, lesson } = this;
    return {
      plots: plots.value,
      camera: camera.value,
      lesson: lesson.value,
      pausedAt: clock.paused.value ? clock.time.value : undefined,
    };
  }

  /** Starts afresh. What is not given is as the tab opens. */
  restore({ plots = this.first.plots, camera = this.first.camera, pausedAt, lesson }: Partial<View>): void {
    batch(() => {
      this.plots.value = plots;
      this.camera.value = camera;
      this.lesson.value = lesson;
      this.clock.paused.value = pausedAt !== undefined;
      this.clock.restart(pausedAt);
      this.noteReset();
    });
  }

  noteReset(): void {
    this.resets.value = this.resets.peek() + 1;
  }
}
