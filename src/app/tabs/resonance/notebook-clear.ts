import { batch, signal } from '@preact/signals-core';
import { button } from '../../widgets/button.ts';
import { notebook, setRows, type NotebookRow } from './notebook.ts';

const cleared = signal<readonly NotebookRow[]>([]);

/** One button for both, so that the keyboard's focus stays. */
export function clearButton(className: string): HTMLElement {
  const hasRows = (): boolean => notebook.value.length > 0;
  const look = {
    class: className,
    text: (): string => (hasRows() ? 'Clear' : 'Undo clear'),
    shown: (): boolean => hasRows() || cleared.value.length > 0,
  };
  return button(look, () =>
    batch(() => {
      const rows = notebook.peek();
      setRows(rows.length > 0 ? [] : cleared.peek());
      cleared.value = rows;
    }),
  );
}
