// The column beside the stage, which is a sheet on a phone.
import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { compact } from '../state/preferences.ts';
import { button } from '../widgets/button.ts';
import { shownWhen } from '../widgets/text.ts';

/** Shows one of `pages` at a time, chosen by its name. */
export function createSide(pages: Readonly<Record<string, HTMLElement>>, first: string): HTMLElement {
  const page = signal(first);
  /** Matters only on a phone. */
  const open = signal(false);
  const buttons = Object.keys(pages).map((name) =>
    button({ text: name, pressed: () => page.value === name && (open.value || !compact.value) }, () => {
      open.value = page.peek() !== name || !open.peek();
      page.value = name;
    }),
  );
  const close = button({ label: 'Close the sheet', icon: 'close', class: 'sheet-close' }, () => {
    open.value = false;
    buttons[Object.keys(pages).indexOf(page.peek())].focus();
  });
  const contents = Object.entries(pages).map(([name, content]) =>
    shownWhen(() => page.value === name, content),
  );
  const side = element(
    'aside',
    { class: 'side' },
    element('div', { class: 'side-tabs' }, ...buttons, close),
    element('div', { class: 'side-page' }, ...contents),
  );
  effect(() => void side.classList.toggle('open', open.value));
  return side;
}
