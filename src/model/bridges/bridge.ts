import type { Profile } from '../../physics/sitar/profile.ts';
import { SlowFlow } from '../../physics/sitar/slow-flow.ts';
import type { ModalState, Solver } from '../../physics/solver/solver.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Hertz, Seconds } from '../../physics/units.ts';
import type { Excitation } from '../exciters/excitation.ts';
import type { CommonSettings, SettingRows } from '../settings/common.ts';
import type { FretRatios } from '../sounding-string.ts';

/** Valid settings, with the frets that they refer to, as far as a bridge with the settings `Own` reads them. */
export interface BridgeSetup<Own = object> {
  readonly settings: CommonSettings & Excitation & Own;
  readonly frets?: FretRatios;
}

/** What holds the string at the saddle. `Own` is the settings that only it has. What it leaves out, it does not have. */
export interface Bridge<Own = object> {
  readonly words: {
    /** In the menu. */
    readonly label: string;
    /** In a sentence, and in the legend beside another. */
    readonly name: string;
    /** What is solved. */
    readonly model: string;
    /** What a list of its string's partials must say about them. */
    readonly partials?: string;
  };
  readonly rows: SettingRows<Own>;
  /** Whether it moves energy between the modes. Theory then ends at the start, and no coil can drive the string. */
  readonly mixesModes: boolean;
  /** A solver at rest, whose samples are the pickup's signal. */
  solver(setup: BridgeSetup<Own>, sampleRate: Hertz): Solver;

  /** The settings that have no effect on it as it is set. */
  ignores?(settings: BridgeSetup<Own>['settings']): readonly string[];
  /** @throws InputError, with a way out, for a string that it cannot hold. */
  check?(setup: BridgeSetup<Own>): void;
  /** What else a change from `before` to `after` calls for, unless it is given too. */
  suit?(
    after: BridgeSetup<Own>['settings'],
    before: BridgeSetup<Own>['settings'] & { readonly bridge: string },
  ): Partial<CommonSettings & Own>;
  /** The values besides its own settings that give it its shape. */
  shapedBy?(settings: BridgeSetup<Own>['settings']): unknown;
  /** The string that it solves in place of the real one. */
  solvedString?(string: StiffString): StiffString;
  /** The state in which its string starts, where that is not just the exciter's series. */
  start?(setup: BridgeSetup<Own>): ModalState;
  /** What that start is called, while it is not the exciter's at all. */
  startName?(settings: BridgeSetup<Own>['settings']): string | undefined;
  /** The string beside it, as it was `ago`, which is at most one step. */
  profile?(solver: Solver, setup: BridgeSetup<Own>, ago: Seconds): Profile;
  /** Settings that make its solver quicker, for a picture that is only a blur. */
  readonly rough?: Partial<Own>;
  /** Present if its string has modes but no grid. */
  readonly modal?: {
    count(settings: BridgeSetup<Own>['settings']): number;
    /** Each mode's share of the energy in the state in which none moves. */
    lockedShares(count: number): Float64Array;
    /** The averaged equations, from this state on. */
    slowFlow(setup: BridgeSetup<Own>, state: ModalState): SlowFlow;
  };
}
