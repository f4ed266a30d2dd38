import type { Direction } from '../../physics/half-waves.ts';
import type { Interaction } from '../../physics/interactions/interaction.ts';
import type { Pickup } from '../../physics/pickup.ts';
import type { Pluck } from '../../physics/pluck.ts';
import { LeapfrogString } from '../../physics/solver/leapfrog-string.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Hertz, Metres, Seconds } from '../../physics/units.ts';
import type { Rope } from '../../physics/waves/rope.ts';
import type { SettingRows } from '../settings/common.ts';

/**
 * A way of setting the string moving. `Own` is the settings that only it has, and `settings` below are those with the
 * place, height and softness that all share. What it leaves out, it does not have.
 */
export interface Exciter<Own = object> {
  readonly words: {
    /** In the menu. */
    readonly label: string;
    /** What one such start is called, and the button that makes it. */
    readonly noun: string;
    readonly button: string;
    /** On its handle on the string. */
    readonly handle: string;
    /** That it has been done, for a screen reader. */
    readonly done: string;
    /** What theory's amplitudes are called. */
    readonly series: string;
    /** What it lacks when its strength is 0. */
    readonly strength: string;
  };
  readonly rows: SettingRows<Own>;
  /** The shared settings that have no effect on it. */
  readonly ignores: readonly (keyof Pluck)[];
  /** The setting that says how hard it is. */
  readonly strength: string;

  /** The displacement (m) and velocity (m/s) of mode n at time 0, which are also its theory. Without it the string starts still. */
  start?(string: StiffString, settings: Pluck & Own, n: number): [Metres, number];
  /** What acts on the string from then on. The string can leap if this can. */
  interaction?(string: LeapfrogString, settings: Pluck & Own): Interaction;
  /** About how far the string swings out at the start. */
  reach(string: StiffString, settings: Pluck & Own): Metres;
  /** The one mode that it starts, if it starts no other. */
  soleMode?(settings: Pluck & Own): number;
  /** Whether it leaves mode n out, where that is not a matter of nodes at its place. */
  leavesOut?(settings: Pluck & Own, n: number): boolean;
  /** The gain that keeps a note of this length under full scale, where its first moments do not tell. */
  gain?(rope: Rope, settings: Pluck & Own, pickup: Pickup, duration: Seconds): number;
  /** Whether it is a hand on the near end. */
  readonly movesEnd?: boolean;
  /** Whether it works by a force, whose effect is known only on a string of one density. */
  readonly pushes?: boolean;
  /** d'Alembert's half wave at time 0, on the ideal string and its mirror images: −1 to 1, or −2 to 2 with a free end. */
  halfWave?(string: StiffString, settings: Pluck & Own, direction: Direction, at: number): Metres;
  /** Whether it keeps the string going. A change then never restarts the string, and a hand cannot pull it aside. */
  readonly sustains?: boolean;
  /** Present if it forces the string at a frequency of its own, as a coil does. */
  readonly drive?: {
    frequency(settings: Pluck & Own): Hertz;
    /** The swing for which the picture is scaled. */
    swing(string: StiffString, settings: Pluck & Own): Metres;
  };
}
