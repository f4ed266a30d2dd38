import { computed, effect } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { Clock } from '../state/clock.ts';

/** Words wait until they have stood this long, so that a dragged slider does not set off a flood. */
const SETTLE_MS = 400;

/** Tells a screen reader `spoken` when that changes, and again at every pluck. */
export function createLiveRegion(clock: Clock, spoken: () => string | undefined): HTMLElement {
  const region = element('p', { class: 'spoken', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const words = computed(spoken);
  const news = computed(() => ({ text: words.value ?? '', take: clock.take.value }));
  effect(() => {
    const { text } = news.value;
    // Emptied first, or the same words twice would be no change.
    region.textContent = '';
    const timer = setTimeout(() => (region.textContent = text), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  return region;
}
