import { effect } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { notice } from '../state/notice.ts';
import { button } from '../widgets/button.ts';

/** An error stays until it is dismissed or put right. */
const NOTE_MS = 7000;

export function createToast(): HTMLElement {
  const words = element('p', { role: 'alert' });
  const toast = element(
    'div',
    { class: 'toast' },
    words,
    button({ id: 'dismiss', label: 'Dismiss', icon: 'close' }, () => (notice.value = undefined)),
  );
  effect(() => {
    const shown = notice.value;
    toast.hidden = !shown;
    toast.classList.toggle('error', shown?.isError ?? false);
    words.textContent = shown?.text ?? '';
    const timer = shown && !shown.isError ? setTimeout(() => (notice.value = undefined), NOTE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return toast;
}
