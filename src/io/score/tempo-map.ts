import { countBy } from '../../model/score/sounding.ts';
import type { Seconds } from '../../physics/units.ts';

/** From a file's ticks to seconds, through its changes of tempo. */
export class TempoMap {
  private readonly spans: { tick: number; time: Seconds; perTick: Seconds }[];

  constructor(perTick: Seconds) {
    this.spans = [{ tick: 0, time: 0, perTick }];
  }

  /** Changes must come in order. */
  change(tick: number, perTick: Seconds): void {
    if (perTick > 0 && perTick < Infinity) this.spans.push({ tick, time: this.timeAt(tick), perTick });
  }

  timeAt(tick: number): Seconds {
    const span = this.spans[Math.max(0, countBy(this.spans, tick, (each) => each.tick) - 1)];
    return span.time + (tick - span.tick) * span.perTick;
  }
}
