import type { Remote } from 'comlink';
import type { JobApi } from '../../engine/solving/job-worker.ts';
import { swingFrequency, type Setup } from '../../model/simulation.ts';
import type { Seconds } from '../../physics/units.ts';
import type { Figure } from '../../views/plots/figure.ts';
import { fromWorker, type Answers } from '../state/from-worker.ts';
import type { Kept, Lab } from '../state/lab.ts';
import type { Option } from '../state/options.ts';

/** A plot that a slot can show. */
export interface PlotKind {
  readonly title: string;
  create(lab: Lab): Plot;
}

export interface Plot {
  /** Side by side; none while they are on their way. It is run again when a signal that it reads changes. */
  figures(): readonly Figure[];
  /** Options and buttons shown with the plot. */
  readonly controls?: readonly (Option | HTMLElement)[];
  /** The x of the playhead in each figure. */
  playheads?(): readonly (number | undefined)[];
  onPick?(figure: number, x: number): void;
}

/** What the series kept for comparison is called. */
export const KEPT_LABEL = 'Kept';

/** Modes that were not kept from the screen are shown as the string is let go. */
export function keptModesLabel({ amplitudes }: Kept): string {
  return amplitudes ? KEPT_LABEL : `${KEPT_LABEL}, at start`;
}

/** What each pickup's signal is. */
export const PICKUP_QUANTITIES = { magnetic: 'Velocity', displacement: 'Displacement', bridge: 'Force' };

/** A very slow string is followed for at least this many periods. */
const MIN_PERIODS = 6;

/** How much of a note the plots of the whole note show. */
export function noteSpan(lab: Lab): Seconds {
  return Math.max(lab.options.duration.value, MIN_PERIODS / swingFrequency(lab.setup.value));
}

/** The same job for the present string and for the one kept for comparison. */
export function presentAndKept<Extra, Result>(
  lab: Lab,
  extra: () => Extra,
  job: (api: Remote<JobApi>, question: { setup: Setup } & Extra) => Promise<Result>,
): Answers<{ setup: Setup } & Extra, Result>[] {
  return [
    fromWorker(() => ({ setup: lab.setup.value, ...extra() }), job),
    fromWorker(() => lab.kept.value && { setup: lab.kept.value.setup, ...extra() }, job),
  ];
}

/** 1, 2, … count. */
export function modeNumbers(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i + 1);
}

/** An axis of mode numbers. */
export function modeAxis(label: string, count: number): Figure['x'] {
  return { label, unit: '', min: 0.4, max: count + 0.6, integer: true };
}
