// Menus and sliders that follow signals.
import { effect } from '@preact/signals-core';
import { readField } from '../../model/schema/field.ts';
import { element } from '../../views/dom.ts';
import type { Option } from '../state/options.ts';

export function select(
  { id, label }: Pick<SliderLook, 'id' | 'label'>,
  choices: Readonly<Record<string, string>>,
  chosen: () => string,
  onChoose: (key: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, words]) => element('option', { value }, words));
  const node = element('select', { 'data-id': id, 'aria-label': label, title: label }, ...options);
  node.addEventListener('change', () => onChoose(node.value));
  effect(() => void (node.value = chosen()));
  return node;
}

export function numberChoices(min: number, max: number): Record<string, string> {
  return Object.fromEntries(Array.from({ length: max - min + 1 }, (_, i) => [min + i, String(min + i)]));
}

/** A compact menu for an option that has choices, or that is a small range of whole numbers. */
export function optionSelect(option: Option): HTMLSelectElement {
  const { field } = option;
  const choices =
    'choices' in field ? field.choices : 'min' in field ? numberChoices(field.min, field.max) : {};
  return select(
    { id: option.key, label: field.label },
    choices,
    () => String(option.value),
    (key) => (option.value = readField(field, key, field.label)),
  );
}

export interface SliderLook {
  readonly id: string;
  readonly label: string;
  readonly steps: number | (() => number);
  /** Where its thumb is, from 0 to 1. */
  readonly share: () => number;
  /** The value, for a screen reader. */
  readonly text: () => string;
}

export function slider(
  { id, label, steps, share, text }: SliderLook,
  onSlide: (share: number) => void,
): HTMLElement {
  const count = typeof steps === 'number' ? (): number => steps : steps;
  const node = element('input', {
    type: 'range',
    min: '0',
    'data-id': id,
    'aria-label': label,
  });
  node.addEventListener('input', () => onSlide(node.valueAsNumber / count()));
  effect(() => {
    if (node.max !== String(count())) node.max = String(count());
    node.valueAsNumber = count() * share();
    node.ariaValueText = text();
  });
  return node;
}
