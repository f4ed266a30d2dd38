// An obstacle's push on the grid. With η the penetration and Φ = ½K max(η, 0)², the force is the discrete gradient
// [Φ(η⁺) − Φ(η⁻)] / (η⁺ − η⁻), which does exactly the work that Φ loses. A plain penalty force would gain energy.
import { Grid } from '../solver/grid.ts';
import type { TimeLevels } from '../solver/points.ts';
import type { Joules, Metres } from '../units.ts';
import type { Interaction } from './interaction.ts';

/** K, in N/m²: a sitar's string sinks in by about a nanometre. */
const HARDNESS = 5e11;

/** Something hard under the string, such as a curved bridge or a fret. */
export interface Obstacle {
  /** Its height under each grid point from `first` on, none of them an end. */
  readonly surface: Float64Array;
  readonly first: number;
  /** Whether the pickup hears its force. */
  readonly heard: boolean;
}

export class Contact implements Interaction {
  readonly drives = false;
  reading = 0;
  /** Counts the points that it has pushed. */
  strikes = 0;
  /** The first of its points that the string could reach. The others are passed over until something is struck. */
  watchedFrom = 0;
  private readonly heard: boolean;
  private first = 0;
  private count = 0;
  private readonly surface: Float64Array;
  /** The penetrations at the present step and the one before, which the kernel overwrites. */
  private readonly now: Float64Array;
  private readonly before: Float64Array;
  /** Kh, in N/m at each point. */
  private stiffness = 0;

  /** `spacing` is the grid's. */
  constructor(obstacle: Obstacle, spacing: Metres) {
    this.heard = obstacle.heard;
    this.surface = obstacle.surface.slice();
    this.now = obstacle.surface.slice();
    this.before = obstacle.surface.slice();
    this.lay(obstacle, spacing, 1);
  }

  /** Becomes another obstacle, no longer than the first, under a string of whose swing this share is toward it. */
  lay({ surface, first }: Obstacle, spacing: Metres, toward: number): void {
    this.first = first;
    this.count = surface.length;
    this.stiffness = HARDNESS * spacing;
    for (let k = 0; k < surface.length; k++) this.surface[k] = surface[k] / toward;
  }

  act(grid: Grid): void {
    const { now, before, surface, first, heard, count } = this;
    const ratio = this.stiffness / (2 * grid.forcePerMove);
    let moved = 0;
    for (let k = this.watchedFrom; k < count; k++) {
      if (surface[k] === -Infinity) continue;
      const free = surface[k] - grid.pointAt(first + k);
      const earlier = before[k];
      before[k] = now[k];
      now[k] = free;
      if (free <= 0 && earlier <= 0) continue;
      // η⁺ = free − ratio · (η⁺² − η⁻²) / (η⁺ − η⁻), each square counting only inside the obstacle.
      const sum = free + earlier;
      if (earlier <= 0) {
        const root = Math.sqrt(sum * sum - 4 * (1 + ratio) * free * earlier);
        now[k] = sum > 0 ? (sum + root) / (2 * (1 + ratio)) : (2 * free * earlier) / (sum - root);
      } else if (free >= ratio * earlier) {
        now[k] = (free - ratio * earlier) / (1 + ratio);
      } else {
        now[k] = (sum - Math.sqrt((free - earlier) ** 2 + 4 * ratio * earlier * earlier)) / 2;
      }
      grid.movePoint(first + k, surface[k] - now[k]);
      moved += free - now[k];
      this.strikes = (this.strikes + 1) & 0xfffffff;
      this.watchedFrom = 0;
    }
    if (heard) this.reading = -grid.forcePerMove * moved;
  }

  /** It holds some between the last two steps, and keeps none. */
  energy(): Joules {
    let sum = 0;
    for (let k = 0; k < this.count; k++)
      sum += Math.max(this.now[k], 0) ** 2 + Math.max(this.before[k], 0) ** 2;
    return (this.stiffness * sum) / 4;
  }

  /**
   * Lifts a string that is to start inside the obstacle onto it, keeping its velocity. The lift is the least concave
   * curve over the penetrations, which is how a taut string gives way to a push from below.
   */
  load(_: Grid, { now, before }: TimeLevels): void {
    const { surface, first, count } = this;
    const nut = now.length - 1;
    for (let from = 0, lift = 0; from < nut;) {
      let to = nut;
      let slope = -lift / (nut - from);
      for (let j = Math.max(first, from + 1); j < first + count; j++) {
        const needed = (surface[j - first] - Math.min(now[j], before[j]) - lift) / (j - from);
        if (needed <= slope) continue;
        to = j;
        slope = needed;
      }
      for (; from < to; from++, lift += slope) {
        now[from] += lift;
        before[from] += lift;
      }
    }
    for (let k = 0; k < count; k++) {
      this.now[k] = surface[k] - now[first + k];
      this.before[k] = surface[k] - before[first + k];
    }
  }
}
