// The column beside the stage, which is a sheet on a phone.
import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { compact } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';

export interface SidePage {
  readonly id: string;
  readonly label: string;
  readonly content: HTMLElement;
}

/** Shows one of `pages` at a time. */
export function createSide(pages: readonly SidePage[], first: string): HTMLElement {
  const page = signal(first);
  /** Matters only on a phone. */
  const open = signal(false);
  const buttons = pages.map(({ id, label }) =>
    button(
      { id: `page-${id}`, text: label, pressed: () => page.value === id && (open.value || !compact.value) },
      () => {
        open.value = page.peek() !== id || !open.peek();
        page.value = id;
      },
    ),
  );
  const close = button(
    { id: 'close-sheet', label: 'Close the sheet', icon: 'close', class: 'sheet-close' },
    () => {
      open.value = false;
      buttons[pages.findIndex(({ id }) => id === page.peek())].focus();
    },
  );
  const contents = pages.map(({ id, content }) => shownWhen(() => page.value === id, content));
  const side = element(
    'aside',
    { class: 'side' },
    element('div', { class: 'side-tabs' }, ...buttons, close),
    element('div', { class: 'side-page' }, ...contents),
  );
  effect(() => void side.classList.toggle('open', open.value));
  return side;
}
