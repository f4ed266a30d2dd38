import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { button, segmented } from '../shell/widgets.ts';
import type { Card } from './card.ts';

/** The plots side by side; on a phone one at a time, with a switch between them. */
export function createPlotRow(cards: readonly Card[]): HTMLElement {
  const current = signal(0);
  const buttons = cards.map(({ title }, i) =>
    button({ text: () => title.value, pressed: () => current.value === i }, () => (current.value = i)),
  );
  effect(() => cards.forEach((card, i) => card.element.classList.toggle('current', current.value === i)));
  return element(
    'div',
    { class: 'plots' },
    segmented('Plot shown', ...buttons),
    ...cards.map((card) => card.element),
  );
}
