import { batch, type Signal } from '@preact/signals-core';
import { watchableSpeed } from '../../state/fit-view.ts';
import { plotsWaitFor } from '../../state/from-worker.ts';
import type { Lab } from '../../state/lab.ts';
import { complain } from '../../state/notice.ts';
import { button, segmented, group } from '../../widgets/button.ts';
import { settle, settleProgress, sweep, sweepProgress } from './long-runs.ts';
import { recordRow } from './record-row.ts';

/** A stroboscope starts this far under the drive, so that the string seems to swing once in two seconds. */
const STROBE_BEAT = 0.5;

/** Starts a long job; while that runs, shows its progress and cancels it. */
function jobButton(
  text: string,
  label: string,
  progress: Signal<number | undefined>,
  start: () => void,
): HTMLElement {
  const look = {
    class: 'job',
    once: true,
    text: (): string => (progress.value === undefined ? text : `${(100 * progress.value).toFixed(0)} %`),
    icon: () => (progress.value === undefined ? undefined : ('close' as const)),
    label: (): string => (progress.value === undefined ? label : `Cancel: ${label}`),
  };
  return button(look, () => (progress.peek() === undefined ? start() : (progress.value = undefined)));
}

export function measuringGroup(lab: Lab): HTMLElement {
  return group(
    'measuring',
    jobButton('Settle', 'Run the solver ahead to the steady state', settleProgress, () => settle(lab)),
    jobButton(
      'Sweep',
      'Have the solver measure the curve',
      sweepProgress,
      () => void plotsWaitFor(sweep(lab).catch(complain)),
    ),
    button({ text: 'Record', label: 'Add a row to the notebook (A)', once: true }, () => recordRow(lab)),
  );
}

export function watchChooser(lab: Lab): HTMLElement {
  const { speed, strobe, strobeRate } = lab.options;
  const frequency = (): number => lab.settings.peek().driveFrequency;
  const watch = (newSpeed: number, flashing: boolean): void =>
    batch(() => {
      speed.value = newSpeed;
      strobe.value = flashing;
      if (flashing)
        strobeRate.value = Number(Math.max(frequency() - STROBE_BEAT, 0.9 * frequency(), 0.1).toFixed(3));
    });
  return segmented(
    'Watch',
    button({ text: 'Real time', pressed: () => !strobe.value && speed.value === 1 }, () => watch(1, false)),
    button({ text: 'Slow', label: 'Slow motion', pressed: () => !strobe.value && speed.value < 1 }, () =>
      watch(Math.min(0.5, watchableSpeed(frequency())), false),
    ),
    button(
      {
        text: 'Strobe',
        label: 'A stroboscope with its own rate, in the panel. Press again to set it by the drive',
        pressed: () => strobe.value,
      },
      () => watch(1, true),
    ),
  );
}
