// Menus and sliders that follow signals.
import { effect } from '@preact/signals-core';
import { element } from '../../views/dom.ts';
import { readOption, type Option } from '../state/options.ts';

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

export function numberChoices(min: number, max: number): Record<string, string> {
  return Object.fromEntries(Array.from({ length: max - min + 1 }, (_, i) => [min + i, String(min + i)]));
}

/** A compact menu for an option that has choices, or that is a small range of whole numbers. */
export function optionSelect(option: Option): HTMLSelectElement {
  const { row } = option;
  const choices = 'choices' in row ? row.choices : 'min' in row ? numberChoices(row.min, row.max) : {};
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
