// Measures one pulse as it meets the knot, or else the far end.
import type { Grid } from '../../physics/solver/grid.ts';
import { waveSpeed } from '../../physics/string.ts';
import type { Metres, Seconds } from '../../physics/units.ts';
import { farString, hasKnot, type Rope } from '../../physics/waves/rope.ts';

/** The probes stand this many points from what the pulse meets, so that damping has no time to tell. */
const GAP = 4;

/** Sizes are over that of the pulse that arrives. */
export interface Echoes {
  readonly echo: number;
  /** Only past a knot. */
  readonly onward?: number;
  /** Of the pulse's peak, on its way there, in m/s. */
  readonly speed: number;
}

/** The furthest that a wave goes out, within the time for which the pulse is due. */
class Peak {
  height: Metres = 0;
  time: Seconds = NaN;
  readonly until: Seconds;
  private readonly from: Seconds;

  constructor(from: Seconds, width: Seconds) {
    this.from = from;
    this.until = from + width;
  }

  see(time: Seconds, height: Metres): void {
    if (time < this.from || time > this.until || Math.abs(height) <= Math.abs(this.height)) return;
    this.height = height;
    this.time = time;
  }
}

/** Whether the pulse has passed before any later echo comes back to mix with it. */
export function fitsBetweenEchoes(rope: Rope, pulseWidth: Seconds): boolean {
  const share = hasKnot(rope) ? rope.junction : 1;
  const near = share / waveSpeed(rope);
  const far =
    hasKnot(rope) && rope.farEnd !== 'absorbing' ? (1 - share) / waveSpeed(farString(rope, rope)) : near;
  return 2 * rope.length * Math.min(near, far) >= pulseWidth;
}

/** For a pulse that is sent along a still rope. */
export class EchoMeter {
  /** Undefined until the pulse has passed. */
  result: Echoes | undefined;
  private readonly speed: number;
  private readonly spacing: Metres;
  private readonly probe: number;
  /** When the pulse's peak leaves the hand. */
  private readonly left: Seconds;
  private readonly sent: Peak;
  private readonly echo: Peak;
  private readonly onward: Peak | undefined;
  /** c ∫ ∂y/∂x dt at the probe: the wave that goes left less the one that goes right. */
  private difference: Metres = 0;

  constructor(rope: Rope, intervals: number, start: Seconds, width: Seconds) {
    const meeting = hasKnot(rope) ? rope.junction * intervals : intervals;
    this.speed = waveSpeed(rope);
    this.spacing = rope.length / intervals;
    this.probe = Math.max(2, Math.round(meeting) - GAP);
    this.left = start + width / 2;
    const due = (points: number): Seconds => start + (points * this.spacing) / this.speed;
    this.sent = new Peak(due(this.probe), width);
    this.echo = new Peak(due(2 * meeting - this.probe), width);
    const beyond = (this.probe + 2 * GAP - meeting) * Math.sqrt(rope.densityRatio);
    this.onward = hasKnot(rope) ? new Peak(due(meeting + beyond), width) : undefined;
  }

  /** After each step. */
  watch(grid: Grid, time: Seconds): void {
    if (this.result) return;
    const { probe, sent, echo, onward, speed, spacing } = this;
    const rise = (reach: number): Metres => grid.pointAt(probe + reach) - grid.pointAt(probe - reach);
    const half = (speed * grid.stencil.step * (8 * rise(1) - rise(2))) / (24 * spacing);
    this.difference += half;
    sent.see(time, (grid.pointAt(probe) - this.difference) / 2);
    echo.see(time, (grid.pointAt(probe) + this.difference) / 2);
    this.difference += half;
    onward?.see(time, grid.pointAt(Math.min(probe + 2 * GAP, grid.stencil.intervals)));
    if (time < Math.max(echo.until, onward?.until ?? 0) || sent.height === 0) return;
    this.result = {
      echo: echo.height / sent.height,
      onward: onward && onward.height / sent.height,
      speed: (probe * spacing) / (sent.time - this.left),
    };
  }
}
