// The column beside the stage, which is a sheet on a phone: the settings, or the lessons.
import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { button, shownWhen } from './widgets.ts';

export function createSide(settings: HTMLElement, lessons: HTMLElement): HTMLElement {
  const page = signal(settings);
  /** Matters only on a phone. */
  const open = signal(false);
  const pageButton = (text: string, content: HTMLElement): HTMLElement =>
    button({ text, pressed: () => page.value === content }, () => {
      open.value = page.peek() !== content || !open.peek();
      page.value = content;
    });
  const close = button(
    { label: 'Close the sheet', icon: 'close', class: 'sheet-close' },
    () => (open.value = false),
  );
  const pages = [settings, lessons].map((content) => shownWhen(() => page.value === content, content));
  const side = element(
    'aside',
    { class: 'side' },
    element(
      'div',
      { class: 'side-tabs' },
      pageButton('Settings', settings),
      pageButton('Try this', lessons),
      close,
    ),
    element('div', { class: 'side-page' }, ...pages),
  );
  effect(() => void side.classList.toggle('open', open.value));
  return side;
}
