import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { complain } from '../state/notice.ts';
import { display, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { TABS } from '../tabs/index.ts';
import type { Tabs } from './tabs.ts';
import { button, segmented, type ButtonLook } from './widgets.ts';

export interface HeaderAction extends ButtonLook {
  readonly run: () => unknown;
}

/** The bar along the top. On a phone its actions fold into a menu. */
export function createHeader(tabs: Tabs, actions: readonly HeaderAction[]): HTMLElement {
  const menuOpen = signal(false);
  const views = (['3d', '2d'] as const).map((view) =>
    button({ text: view.toUpperCase(), pressed: () => viewInUse.value === view }, () => {
      display.view.value = view;
      if (view === '3d' && sceneTrouble.peek()) complain(sceneTrouble.peek());
    }),
  );
  const buttons = actions.map((action) =>
    button({ class: 'plain', ...action }, () => {
      menuOpen.value = false;
      Promise.resolve(action.run()).catch(complain);
    }),
  );
  const tabButtons = Object.entries(TABS).map(([id, { label }]) =>
    button(
      { text: label, pressed: () => tabs.active.value?.tab.id === id },
      () => void tabs.open(id).catch(complain),
    ),
  );
  const menu = element('nav', { class: 'actions', 'aria-label': 'Page' }, ...buttons);
  effect(() => void menu.classList.toggle('open', menuOpen.value));
  return element(
    'header',
    {},
    element('h1', {}, 'Monochord'),
    element('nav', { class: 'tabs', 'aria-label': 'Experiments' }, ...tabButtons),
    segmented('View', ...views),
    menu,
    button(
      { label: 'Menu', icon: 'menu', class: 'plain menu-button', pressed: () => menuOpen.value },
      () => (menuOpen.value = !menuOpen.peek()),
    ),
  );
}
