// The bridge's push on the grid. With η the penetration and Φ = ½K max(η, 0)², the force is the discrete gradient
// [Φ(η⁺) − Φ(η⁻)] / (η⁺ − η⁻), which does exactly the work that Φ loses. A plain penalty force would gain energy.
import type { Grid, TimeLevels } from '../solver/grid.ts';
import type { Stencil } from '../solver/stencil.ts';
import type { StiffString } from '../string.ts';
import type { Joules, Metres } from '../units.ts';
import { BRIDGE_LENGTH, curvedSurface, type CurvedBridge } from './curved-bridge.ts';

/** K, in N/m²: a sitar's string sinks in by about a nanometre. */
const HARDNESS = 5e11;

export class Contact {
  /** Height of the bridge under each grid point, from the saddle end to the last that lies over it. */
  private readonly surface: Float64Array;
  /** The penetrations at the present step and the one before, which the kernel overwrites. */
  private readonly now: Float64Array;
  private readonly before: Float64Array;
  private readonly spacing: Metres;
  /** K k² / 2μ. */
  private readonly give: number;
  /** The force, in N, that moves one point by a metre in a step. */
  readonly forcePerMove: number;

  constructor(string: StiffString, bridge: CurvedBridge, { intervals, step }: Stencil) {
    this.spacing = string.length / intervals;
    this.surface = new Float64Array(Math.floor(BRIDGE_LENGTH / this.spacing) + 1).map((_, j) =>
      curvedSurface(bridge, Math.min(BRIDGE_LENGTH, j * this.spacing)),
    );
    this.now = this.surface.slice();
    this.before = this.surface.slice();
    this.give = (HARDNESS * step ** 2) / (2 * string.density);
    this.forcePerMove = (string.density * this.spacing) / step ** 2;
  }

  /**
   * Lifts a string that is to start inside the bridge onto it, keeping its velocity. The lift is the least concave
   * curve over the penetrations, which is how a taut string gives way to a push from below.
   */
  settle({ now, before }: TimeLevels): void {
    const { surface } = this;
    const nut = now.length - 1;
    const depths = surface.map((height, j) => height - Math.min(now[j], before[j]));
    for (let from = 0, lift = 0; from < nut;) {
      let [to, slope] = [nut, -lift / (nut - from)];
      for (let j = from + 1; j < depths.length; j++) {
        const needed = (depths[j] - lift) / (j - from);
        if (needed > slope) [to, slope] = [j, needed];
      }
      for (; from < to; from++, lift += slope) {
        now[from] += lift;
        before[from] += lift;
      }
    }
    surface.forEach((height, j) => {
      this.now[j] = height - now[j];
      this.before[j] = height - before[j];
    });
  }

  /** Corrects the step that the grid has just taken freely, and takes `heard` times the bridge's force, in N, from `readings[at]`. */
  push(grid: Grid, readings: Float64Array, at: number, heard: number): void {
    const { surface, now, before, give } = this;
    let moved = 0;
    for (let j = 1; j < surface.length; j++) {
      const free = surface[j] - grid.pointAt(j);
      const earlier = before[j];
      before[j] = now[j];
      now[j] = free;
      if (free <= 0 && earlier <= 0) continue;
      // η⁺ = free − give · (η⁺² − η⁻²) / (η⁺ − η⁻), each square counting only inside the bridge.
      const sum = free + earlier;
      if (earlier <= 0) {
        const root = Math.sqrt(sum * sum - 4 * (1 + give) * free * earlier);
        now[j] = sum > 0 ? (sum + root) / (2 * (1 + give)) : (2 * free * earlier) / (sum - root);
      } else if (free >= give * earlier) {
        now[j] = (free - give * earlier) / (1 + give);
      } else {
        now[j] = (sum - Math.sqrt((free - earlier) ** 2 + 4 * give * earlier * earlier)) / 2;
      }
      grid.movePoint(j, surface[j] - now[j]);
      moved += free - now[j];
    }
    readings[at] -= heard * this.forcePerMove * moved;
  }

  /** The energy held in the contact, between the last two steps. */
  energy(): Joules {
    let sum = 0;
    for (let j = 1; j < this.surface.length; j++)
      sum += Math.max(this.now[j], 0) ** 2 + Math.max(this.before[j], 0) ** 2;
    return (HARDNESS * this.spacing * sum) / 4;
  }
}
