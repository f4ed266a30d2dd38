// What the Sitar tab’s plots and read-outs share.
import { computed, effect } from '@preact/signals-core';
import { energyShares } from '../../../model/readings/energy.ts';
import { solvedString } from '../../../model/simulation.ts';
import { modesFollowed } from '../../../model/sitar/shares.ts';
import type { Progress } from '../../../model/sitar/types.ts';
import type { Seconds } from '../../../physics/units.ts';
import type { Figure } from '../../../views/plots/figure.ts';
import type { Snapshot } from '../../string/lab.ts';
import { numberChoices, select } from '../../widgets/inputs.ts';
import { SITAR_OPTIONS, SitarLab } from './lab.ts';

/** The mode that the plots pick out, among those that the string now has. */
export function followedMode({ options, settings }: SitarLab): number {
  return Math.min(options.partial.value, modesFollowed(settings.value));
}

export function followedMenu(lab: SitarLab): HTMLElement {
  const { partial } = lab.options;
  const menu = select(
    { id: partial.key, label: partial.field.label },
    numberChoices(1, SITAR_OPTIONS.partial.max),
    () => String(followedMode(lab)),
    (n) => (partial.value = Number(n)),
  );
  const count = computed(() => modesFollowed(lab.settings.value));
  effect(() => {
    for (const item of menu.options) item.hidden = item.disabled = item.index >= count.value;
  });
  return menu;
}

/** The followed modes' shares of the whole string's energy in a snapshot. */
export function sharesNow({ setup: { settings, frets }, frame }: Snapshot): number[] {
  const string = solvedString(settings, frets);
  return energyShares(string, frame.amplitudes).shares.slice(0, modesFollowed(settings));
}

/** Shares as parts of their own sum, which evenness needs. */
export function amongThemselves(shares: ArrayLike<number>): number[] {
  const list = Array.from(shares);
  const sum = list.reduce((total, share) => total + share, 0);
  return list.map((share) => share / sum);
}

/** The time axis of a run, with a note if it was cut short. */
export function overTime(duration: Seconds, { trouble }: Progress): Pick<Figure, 'x' | 'notes'> {
  return {
    x: { label: 'Time', unit: 's', min: 0, max: duration },
    notes: trouble ? [{ x: duration / 2, text: 'The model had to stop', ink: 'chosen' }] : [],
  };
}
