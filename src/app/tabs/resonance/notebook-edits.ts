// Taking rows out of the notebook, and putting them back.
import { batch, signal } from '@preact/signals-core';
import { button } from '../../widgets/button.ts';
import { notebook, setRows, type NotebookRow } from './notebook.ts';

interface Removal {
  readonly action: 'delete' | 'clear';
  /** Where its rows stood. */
  readonly index: number;
  readonly rows: readonly NotebookRow[];
}

/** The latest last. */
const removals = signal<readonly Removal[]>([]);

function remove(action: Removal['action'], index: number, count: number): void {
  const rows = notebook.peek();
  batch(() => {
    removals.value = [...removals.peek(), { action, index, rows: rows.slice(index, index + count) }];
    setRows(rows.toSpliced(index, count));
  });
}

/** Rows that have been recorded since stay. */
function undo(): void {
  const last = removals.peek().at(-1);
  if (!last) return;
  batch(() => {
    removals.value = removals.peek().slice(0, -1);
    setRows(notebook.peek().toSpliced(last.index, 0, ...last.rows));
  });
}

const hasRows = (): boolean => notebook.value.length > 0;
const canUndo = (): boolean => removals.value.length > 0;
const undoText = (): string => `Undo ${removals.value.at(-1)?.action ?? ''}`;

export function deleteButton(index: number): HTMLElement {
  return button({ label: `Delete row ${index + 1}`, icon: 'close', once: true }, () =>
    remove('delete', index, 1),
  );
}

/** It also undoes, once the notebook is empty, so that the keyboard's focus stays. */
export function clearButton(className: string): HTMLElement {
  const look = {
    class: className,
    text: (): string => (hasRows() ? 'Clear' : undoText()),
    shown: (): boolean => hasRows() || canUndo(),
    once: true,
  };
  return button(look, () => (hasRows() ? remove('clear', 0, notebook.peek().length) : undo()));
}

export function undoButton(): HTMLElement {
  return button({ text: undoText, shown: () => hasRows() && canUndo(), once: true }, undo);
}
