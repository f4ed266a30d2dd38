import { batch, type Signal } from '@preact/signals-core';
import { watchableSpeed } from '../../string/fit-view.ts';
import { button, segmented, group } from '../../widgets/button.ts';
import type { ResonanceLab } from './lab.ts';
import { recordRow } from './record-row.ts';
import { settle } from './settle.ts';

/** A stroboscope starts this far under the drive, so that the string seems to swing once in two seconds. */
const STROBE_BEAT = 0.5;

/** Starts a long job; while that runs, shows its progress and cancels it. */
function jobButton(
  id: string,
  text: string,
  label: string,
  progress: Signal<number | undefined>,
  start: () => void,
): HTMLElement {
  const look = {
    id,
    class: 'job',
    once: true,
    text: (): string => (progress.value === undefined ? text : `${(100 * progress.value).toFixed(0)} %`),
    icon: () => (progress.value === undefined ? undefined : ('close' as const)),
    label: (): string => (progress.value === undefined ? label : `Cancel: ${label}`),
  };
  return button(look, () => (progress.peek() === undefined ? start() : (progress.value = undefined)));
}

export function measuringGroup(lab: ResonanceLab): HTMLElement {
  return group(
    'measuring',
    jobButton('settle', 'Settle', 'Run the solver ahead to the steady state', lab.settleProgress, () =>
      settle(lab),
    ),
    jobButton('sweep', 'Sweep', 'Have the solver measure the curve', lab.sweeps.progress, () =>
      lab.sweeps.start(),
    ),
    button({ id: 'record', text: 'Record', label: 'Add a row to the notebook (A)', once: true }, () =>
      recordRow(lab),
    ),
  );
}

export function watchChooser(lab: ResonanceLab): HTMLElement {
  const { speed, strobe, strobeRate } = lab.options;
  const frequency = (): number => lab.settings.peek().driveFrequency;
  const watch = (newSpeed: number, flashing: boolean): void =>
    batch(() => {
      speed.value = newSpeed;
      strobe.value = flashing;
      if (flashing)
        strobeRate.value = Number(Math.max(frequency() - STROBE_BEAT, 0.9 * frequency(), 0.1).toFixed(3));
    });
  const chooser = segmented(
    'Watch',
    button({ id: 'real-time', text: 'Real time', pressed: () => !strobe.value && speed.value === 1 }, () =>
      watch(1, false),
    ),
    button(
      { id: 'slow', text: 'Slow', label: 'Slow motion', pressed: () => !strobe.value && speed.value < 1 },
      () => watch(Math.min(0.5, watchableSpeed(frequency())), false),
    ),
    button(
      {
        id: 'strobe',
        text: 'Strobe',
        label: 'A stroboscope with its own rate, in the panel. Press again to set it by the drive',
        pressed: () => strobe.value,
      },
      () => watch(1, true),
    ),
  );
  chooser.classList.add('watch');
  return chooser;
}
