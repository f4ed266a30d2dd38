// What the plots of one string share.
import type { Remote } from 'comlink';
import type { JobApi } from '../../engine/string/job-worker.ts';
import type { Setup } from '../../model/settings/table.ts';
import { swingFrequency } from '../../model/simulation.ts';
import type { Seconds } from '../../physics/units.ts';
import { fromWorker, type Answers } from '../state/from-worker.ts';
import type { StringLab } from './lab.ts';
import type { Kept } from './link.ts';

/** What the series kept for comparison is called. */
export const KEPT_LABEL = 'Kept';

/** The axis of the modes of a string with a free end. */
export const ODD_HARMONICS = 'Harmonic (odd only)';

/** Modes that were not kept from the screen are shown as the string is let go. */
export function keptModesLabel({ amplitudes }: Kept): string {
  return amplitudes ? KEPT_LABEL : `${KEPT_LABEL}, at start`;
}

/** What each pickup's signal is. */
export const PICKUP_QUANTITIES = { magnetic: 'Velocity', displacement: 'Displacement', bridge: 'Force' };

/** A very slow string is followed for at least this many periods. */
const MIN_PERIODS = 6;

/** How much of a note the plots of the whole note show. */
export function noteSpan(lab: StringLab): Seconds {
  return Math.max(lab.options.duration.value, MIN_PERIODS / swingFrequency(lab.setup.value));
}

/** The same job for the present string and for the one kept for comparison. */
export function presentAndKept<Extra, Result>(
  lab: StringLab,
  extra: () => Extra,
  job: (api: Remote<JobApi>, question: { setup: Setup } & Extra) => Promise<Result>,
): Answers<{ setup: Setup } & Extra, Result>[] {
  return [
    fromWorker(() => ({ setup: lab.setup.value, ...extra() }), job),
    fromWorker(() => lab.keptSetup.value && { setup: lab.keptSetup.value, ...extra() }, job),
  ];
}
