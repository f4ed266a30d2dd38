import { computed, effect } from '@preact/signals-core';
import { energyShares } from '../../../model/readings/energy.ts';
import { modesFollowed } from '../../../model/sitar/shares.ts';
import { solvedString } from '../../../model/sounding-string.ts';
import { Lab, type Shot } from '../../state/lab.ts';
import { TAB_OPTIONS } from '../../state/options.ts';
import { numberChoices, select } from '../../widgets/inputs.ts';

/** The mode that the plots pick out, among those that the string now has. */
export function followedMode({ options, settings }: Lab): number {
  return Math.min(options.partial.value, modesFollowed(settings.value));
}

export function followedMenu(lab: Lab): HTMLElement {
  const { partial } = lab.options;
  const menu = select(
    partial.row.label,
    numberChoices(1, TAB_OPTIONS.partial.max),
    () => String(followedMode(lab)),
    (n) => (partial.value = Number(n)),
  );
  const count = computed(() => modesFollowed(lab.settings.value));
  effect(() => {
    for (const item of menu.options) item.hidden = item.disabled = item.index >= count.value;
  });
  return menu;
}

/** The followed modes' shares of the whole string's energy in a shot. */
export function sharesNow({ setup: { settings, frets }, frame }: Shot): number[] {
  const string = solvedString(settings, frets);
  return energyShares(string, frame.amplitudes).shares.slice(0, modesFollowed(settings));
}

/** Shares as parts of their own sum, which evenness needs. */
export function amongThemselves(shares: ArrayLike<number>): number[] {
  const list = Array.from(shares);
  const sum = list.reduce((total, share) => total + share, 0);
  return list.map((share) => share / sum);
}
