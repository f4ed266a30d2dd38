import { effect, signal } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { showError, showNotice } from '../state/notice.ts';
import { display, onlyFlat, sceneTrouble, viewInUse } from '../state/preferences.ts';
import { TAB_GROUPS, TABS } from '../tabs/index.ts';
import { button, segmented, type ButtonLook } from '../widgets/button.ts';
import type { Tabs } from './tabs.ts';

export interface HeaderAction extends ButtonLook {
  readonly run: () => unknown;
}

/** The bar along the top. On a phone its actions fold into a menu. */
export function createHeader(tabs: Tabs, actions: readonly HeaderAction[]): HTMLElement {
  const menuOpen = signal(false);
  const choose = (view: '3d' | '2d'): void => {
    display.view.value = view;
    if (view === '3d' && sceneTrouble.peek()) showError(sceneTrouble.peek());
    else if (view === '3d' && onlyFlat.peek()) showNotice('What is on this stage has no 3D picture.');
  };
  const views = (['3d', '2d'] as const).map((view) =>
    button({ id: view, text: view.toUpperCase(), pressed: () => viewInUse.value === view }, () =>
      choose(view),
    ),
  );
  const other = (): '3d' | '2d' => (viewInUse.value === '3d' ? '2d' : '3d');
  const otherView = button(
    { id: 'other-view', text: () => `To ${other().toUpperCase()}`, class: 'other-view' },
    () => choose(other()),
  );
  const buttons = actions.map((action) =>
    button({ class: 'plain', ...action }, () => {
      if (menuOpen.peek()) menuButton.focus();
      menuOpen.value = false;
      Promise.resolve(action.run()).catch(showError);
    }),
  );
  const tabButton = (id: string): HTMLElement =>
    button(
      { id: `tab-${id}`, text: TABS[id].label, pressed: () => tabs.active.value?.tab.id === id },
      () => void tabs.open(id).catch(showError),
    );
  const tabGroups = Object.entries(TAB_GROUPS).map(([group, label]) =>
    element(
      'div',
      { class: 'tab-group', role: 'group', 'aria-label': label },
      element('span', { 'aria-hidden': 'true' }, label),
      ...Object.keys(TABS)
        .filter((id) => TABS[id].group === group)
        .map(tabButton),
    ),
  );
  const menu = element('nav', { class: 'actions', 'aria-label': 'Page' }, ...buttons);
  const menuButton = button(
    { id: 'menu', label: 'Menu', icon: 'menu', class: 'plain menu-button' },
    () => (menuOpen.value = !menuOpen.peek()),
  );
  effect(() => {
    menu.classList.toggle('open', menuOpen.value);
    menuButton.ariaExpanded = String(menuOpen.value);
  });
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(
      type,
      (event) => {
        if (![menu, menuButton].some((part) => event.composedPath().includes(part))) menuOpen.value = false;
      },
      true,
    );
  }
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !menuOpen.peek()) return;
    menuOpen.value = false;
    menuButton.focus();
  });
  return element(
    'header',
    {},
    skipLink(),
    element('h1', {}, 'Monochord'),
    element('nav', { class: 'tabs', 'aria-label': 'Experiments' }, ...tabGroups),
    segmented('View', ...views),
    otherView,
    menuButton,
    menu,
    wayOut(tabs),
  );
}

/** All that is left of the header in a course page. */
function wayOut(tabs: Tabs): HTMLElement {
  const link = element('a', { class: 'way-out', target: '_blank', rel: 'noopener' }, 'Open in Monochord ↗');
  effect(() => {
    if (display.embed.value) link.href = tabs.addressWith({ embed: false });
  });
  return link;
}

/** The panel comes last, after some forty other controls. */
function skipLink(): HTMLElement {
  const link = element('a', { class: 'skip', href: '#' }, 'Skip to the settings');
  link.addEventListener('click', (event) => {
    event.preventDefault();
    document.querySelector<HTMLElement>('.side button')?.focus();
  });
  return link;
}
