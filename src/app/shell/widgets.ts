// Buttons, menus and live text that follow signals.
import { computed, effect } from '@preact/signals-core';
import { element, setText } from '../../views/dom.ts';
import type { LegendEntry } from '../../views/plots/figure.ts';
import { readOption, type Option } from '../state/options.ts';
import { icon, type IconName } from './icons.ts';

/** A value, or a function of signals that gives it. */
type Live<Value> = Value | (() => Value);

export interface ButtonLook {
  readonly text?: Live<string>;
  /** The name of a button without words, or more about one with. */
  readonly label?: Live<string>;
  readonly icon?: Live<IconName | undefined>;
  readonly class?: string;
  readonly pressed?: () => boolean;
  readonly shown?: () => boolean;
}

function read<Value>(live: Live<Value>): Value {
  return live instanceof Function ? live() : live;
}

export function button(look: ButtonLook, onClick: () => void): HTMLButtonElement {
  const node = element('button', {
    type: 'button',
    class: `${look.class ?? ''} ${look.text === undefined ? 'icon-only' : ''}`,
  });
  node.addEventListener('click', onClick);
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

export function select(
  label: string,
  choices: Readonly<Record<string, string>>,
  chosen: () => string,
  onChoose: (key: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, words]) => element('option', { value }, words));
  const node = element('select', { 'aria-label': label, title: label }, ...options);
  node.addEventListener('change', () => onChoose(node.value));
  effect(() => void (node.value = chosen()));
  return node;
}

/** A compact menu for an option that has choices, or that is a small range of whole numbers. */
export function optionSelect(option: Option): HTMLSelectElement {
  const { row } = option;
  const numbers =
    'min' in row ? Array.from({ length: row.max - row.min + 1 }, (_, i) => String(row.min + i)) : [];
  const choices = 'choices' in row ? row.choices : Object.fromEntries(numbers.map((each) => [each, each]));
  return select(
    row.label,
    choices,
    () => String(option.value),
    (key) => (option.value = readOption(row, key, row.label)),
  );
}

export interface SliderLook {
  readonly label: string;
  readonly steps: number;
  /** Where its thumb is, from 0 to 1. */
  readonly share: () => number;
  /** The value, for a screen reader. */
  readonly text: () => string;
}

export function slider(
  { label, steps, share, text }: SliderLook,
  onSlide: (share: number) => void,
): HTMLElement {
  const node = element('input', { type: 'range', min: '0', max: String(steps), 'aria-label': label });
  node.addEventListener('input', () => onSlide(node.valueAsNumber / steps));
  effect(() => {
    node.valueAsNumber = steps * share();
    node.ariaValueText = text();
  });
  return node;
}

/** Text that is hidden while it is undefined. */
export function liveText(className: string, text: () => string | undefined): HTMLElement {
  const node = element('span', { class: className });
  effect(() => {
    const words = text();
    if (node.hidden !== (words === undefined)) node.hidden = words === undefined;
    setText(node, words ?? '');
  });
  return node;
}

/** Hides a node unless `shown`. */
export function shownWhen<Node extends HTMLElement>(shown: () => boolean, node: Node): Node {
  effect(() => void (node.hidden = !shown()));
  return node;
}

/** A mark in an ink, and what it stands for. */
export function legendEntry([ink, mark, label, bold]: LegendEntry): HTMLElement {
  return element(
    'span',
    {},
    element('i', { class: bold ? `${mark} bold` : mark, style: `color: var(--${ink})` }),
    label,
  );
}
