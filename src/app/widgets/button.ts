// Buttons that follow signals.
import { computed, effect } from '@preact/signals-core';
import { element, setText } from '../../views/dom.ts';
import { icon, type IconName } from './icons.ts';

/** A value, or a function of signals that gives it. */
type Live<Value> = Value | (() => Value);

export interface ButtonLook {
  /** What code and tests know it by, whatever its words are. */
  readonly id: string;
  readonly text?: Live<string>;
  /** The name of a button without words, or more about one with. */
  readonly label?: Live<string>;
  readonly icon?: Live<IconName | undefined>;
  readonly class?: string;
  readonly pressed?: () => boolean;
  readonly shown?: () => boolean;
  /** A double click counts once, where the second would add, delete or undo something. */
  readonly once?: boolean;
}

function read<Value>(live: Live<Value>): Value {
  return live instanceof Function ? live() : live;
}

export function button(look: ButtonLook, onClick: () => void): HTMLButtonElement {
  const node = element('button', {
    type: 'button',
    'data-id': look.id,
    class: `${look.class ?? ''} ${look.text === undefined ? 'icon-only' : ''}`,
  });
  node.addEventListener('click', ({ detail }) => (look.once && detail > 1 ? undefined : onClick()));
  // Apart from the rest, since replacing a button's contents under the pointer would swallow a click.
  const iconName = computed(() => read(look.icon));
  const text = computed(() => read(look.text));
  const words = document.createTextNode('');
  effect(() => node.replaceChildren(...(iconName.value ? [icon(iconName.value)] : []), words));
  effect(() => setText(words, text.value ?? ''));
  effect(() => {
    const label = read(look.label);
    if (label) node.title = label;
    if (label && look.text === undefined) node.ariaLabel = label;
    if (look.pressed) node.ariaPressed = String(look.pressed());
    if (look.shown) node.hidden = !look.shown();
  });
  return node;
}

/** Buttons of which at most one is on. */
export function segmented(label: string, ...buttons: HTMLElement[]): HTMLElement {
  return element('div', { class: 'segmented', role: 'group', 'aria-label': label }, ...buttons);
}

export function group(className: string, ...children: (HTMLElement | string)[]): HTMLElement {
  return element('div', { class: `group ${className}` }, ...children);
}
