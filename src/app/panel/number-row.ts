import { effect } from '@preact/signals-core';
import type { GUI, NumberController } from 'lil-gui';
import { formatNumber } from '../../model/format.ts';
import type { NumberField } from '../../model/schema/field.ts';
import { element, setText } from '../../views/dom.ts';
import type { ValueControl } from './controls.ts';
import { fromSlider, stepped, toSlider } from './slider-scale.ts';

/** How many steps each key takes. Shift makes that ten times as many, and Alt a tenth. */
const STEP_KEYS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * lil-gui's slider, with a text field of our own. Its own would read "0,65" as 0 and clamp a value that is
 * out of range, where we must read the one and refuse the other.
 */
export function addNumberRow(
  gui: GUI,
  field: NumberField,
  { read, write, format }: ValueControl,
): NumberController {
  const slider = { share: 0 };
  const row = gui.add(slider, 'share', 0, 1) as NumberController;
  const unit = element('span', { class: 'unit', id: `${row.$name.id}-unit` }, field.unit);
  const input = element('input', {
    type: 'text',
    'aria-labelledby': `${row.$name.id} ${unit.id}`,
    autocomplete: 'off',
    spellcheck: 'false',
    placeholder: '–',
  });
  row.$input.replaceWith(input, unit);
  // Otherwise lil-gui would go on enabling and labelling the field that has been taken out.
  row.$disable = input;

  let typing = false;
  const show = (): void => {
    const value = read() as number | undefined;
    setText(unit, field.unit);
    // A result that arrives meanwhile must not wipe what is being typed.
    if (!typing)
      input.value = value === undefined ? '' : (format?.(value) ?? formatNumber(value, value >= 10 ? 5 : 4));
    slider.share = toSlider(field, value ?? 0);
    row.updateDisplay();
  };
  const set = (given: number | string): void => {
    typing = false;
    write(given);
    show();
  };
  effect(show);
  row.onChange((share: number) => set(fromSlider(field, share)));
  input.addEventListener('change', () => set(input.value));
  const revert = (): void => {
    typing = false;
    show();
  };
  input.addEventListener('input', () => (typing = true));
  input.addEventListener('blur', revert);
  input.addEventListener('focus', () => input.select());
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') revert();
    const steps = STEP_KEYS[event.key];
    if (!steps) return;
    event.preventDefault();
    if (typing) set(input.value);
    const size = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
    set(stepped(field, (read() as number | undefined) ?? 0, steps * size));
  });
  return row;
}
