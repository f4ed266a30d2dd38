import { computed, effect } from '@preact/signals-core';
import { GUI, type Controller } from 'lil-gui';
import type { Value } from '../../model/schema/field.ts';
import { element } from '../../views/dom.ts';
import type { Control, Section, ValueControl } from './controls.ts';
import { addNumberRow } from './number-row.ts';

/** The panel of settings, which follows the state and never holds any of its own. */
export function createPanel(sections: readonly Section[]): HTMLElement {
  const container = element('div', { class: 'settings' });
  // styles/panel.css has our own. lil-gui's types take this switch for a number.
  const gui = new GUI({ container, title: 'Settings', touchStyles: 0 });
  gui.$title.remove();
  for (const { title, open = false, controls } of sections) {
    const folder = title === undefined ? gui : gui.addFolder(title).open(open);
    effect(() => void folder.show(controls.some(({ shown }) => shown?.() ?? true)));
    for (const control of controls) {
      const row = addRow(folder, control);
      row.domElement.dataset.id = control.id;
      effect(() => void row.show(control.shown?.() ?? true));
    }
  }
  return container;
}

function addRow(gui: GUI, control: Control): Controller {
  if ('run' in control) return gui.add(control, 'run').name(control.label);
  const { field, read, write, otherwise = '' } = control;
  let row: Controller;
  if ('unit' in field) row = addNumberRow(gui, field, control);
  else if ('tidy' in field) row = addTextRow(gui, control);
  else {
    const bound = {
      get value(): Value {
        return read() ?? otherwise;
      },
      set value(given: Value) {
        write(given);
      },
    };
    row = 'choices' in field ? gui.add(bound, 'value', {}) : gui.add(bound, 'value');
    // lil-gui shows a value that is not on its menu, but leaves a screen reader nothing to find.
    const other = element('option', { hidden: true, disabled: true }, otherwise);
    const choices = computed(() => Object.entries('choices' in field ? field.choices : {}));
    choices.subscribe((entries) => {
      if (entries.length === 0) return;
      const menu = Object.fromEntries(entries.map(([key, words]) => [words, key]));
      const options = row.options(menu).domElement.querySelectorAll('option');
      Object.values(menu).forEach((key, i) => (options[i].value = key));
      if (otherwise) row.domElement.querySelector('select')?.append(other);
    });
    effect(() => {
      if (choices.value) row.updateDisplay();
      if (read() === undefined) other.selected = true;
    });
  }
  row.domElement.title = field.help;
  return row.name(field.label);
}

/** Half-typed text is no value yet, so it is taken only when the field is left or Enter is pressed. */
function addTextRow(gui: GUI, { read, write }: ValueControl): Controller {
  const typed = { text: '' };
  const show = (): void => {
    typed.text = String(read());
    row.updateDisplay();
  };
  const row = gui.add(typed, 'text').onFinishChange((text: string) => {
    write(text);
    show();
  });
  effect(show);
  return row;
}
