import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { compact } from '../state/preferences.ts';
import { button, segmented } from '../widgets/button.ts';
import type { Card } from './card.ts';

/**
 * The plots side by side, with the `insets` in the `scene`. In a small window they all show one at a time, with a
 * switch between them.
 */
export function createPlotRow(
  slots: readonly Card[],
  insets: readonly Card[],
  scene: HTMLElement,
): HTMLElement {
  const cards = [...insets, ...slots];
  const current = signal(0);
  const buttons = cards.map(({ title }, i) =>
    button(
      { id: `show-plot-${i + 1}`, text: () => title.value, pressed: () => current.value === i },
      () => (current.value = i),
    ),
  );
  effect(() => cards.forEach((card, i) => card.element.classList.toggle('current', current.value === i)));
  const row = element(
    'div',
    { class: 'plots' },
    ...slots.map((card) => card.element),
    segmented('Plot shown', ...buttons),
  );
  effect(() => (compact.value ? row : scene).prepend(...insets.map((card) => card.element)));
  return row;
}
