// The notebook's rows, as a table and as a file.
import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber } from '../../../model/format.ts';
import { GRAVITY } from '../../../physics/units.ts';
import { element, table } from '../../../views/dom.ts';
import { download, type CsvTable } from '../../files/download.ts';
import { display } from '../../state/preferences.ts';
import { button, group, type ButtonLook } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import type { ResonanceLab } from './lab.ts';
import { COLUMNS, Notebook, type NotebookRow } from './notebook.ts';
import { recordRow } from './record-row.ts';

interface Column {
  readonly heading: string;
  readonly cell: (row: NotebookRow) => string;
}

const SHOWN: Readonly<Record<string, Column>> = {
  tension: { heading: 'T\nN', cell: ({ tension }) => formatNumber(tension) },
  mass: { heading: 'm\nkg', cell: ({ tension }) => formatNumber(tension / GRAVITY) },
  length: { heading: 'L\nm', cell: ({ length }) => formatNumber(length) },
  density: { heading: 'μ\ng/m', cell: ({ density }) => formatNumber(1000 * density) },
  frequency: { heading: 'f\nHz', cell: ({ frequency }) => formatNumber(frequency, 5) },
  loops: { heading: 'n\nloops', cell: ({ loops }) => String(loops ?? '–') },
  amplitude: { heading: 'A\nmm', cell: ({ amplitude }) => formatNumber(1000 * amplitude, 3) },
};

const SAVED = { ...COLUMNS, mass: 'Hanging mass (kg)' };

/** With theory hidden μ is what the lab is to find, unless it is what the student varies. */
export function showsDensity({ options }: ResonanceLab): boolean {
  return !display.hideTheory.value || options.notebookAxis.value === 'density';
}

function columnsIn<Key extends string, Value>(
  lab: ResonanceLab,
  columns: Readonly<Record<Key, Value>>,
): [Key, Value][] {
  return (Object.entries(columns) as [Key, Value][]).filter(
    ([key]) => key !== 'density' || showsDensity(lab),
  );
}

export function notebookTable(lab: ResonanceLab): CsvTable {
  return {
    id: 'notebook-rows',
    title: 'The notebook’s rows',
    fileName: 'notebook.csv',
    csv() {
      const columns = columnsIn(lab, SAVED);
      const rows = lab.notebook.rows.peek().map((row) => ({ ...row, mass: row.tension / GRAVITY }));
      lab.notebook.exported.value = lab.notebook.rows.peek();
      return encodeCsv(
        columns.map(([, heading]) => heading),
        rows.map((row) => columns.map(([key]) => row[key])),
      );
    },
  };
}

function exportButton(lab: ResonanceLab, look: ButtonLook): HTMLElement {
  const { fileName, csv } = notebookTable(lab);
  return button({ text: 'Export CSV', once: true, ...look }, () => download(fileName, csv()));
}

/** It stands for as long as rows could be lost, whatever messages come and go. */
export function storageWarning(lab: ResonanceLab): HTMLElement {
  const warning = group(
    'warning',
    'This browser will not keep the notebook.',
    exportButton(lab, { id: 'save-rows', text: 'Save it as CSV' }),
  );
  warning.role = 'status';
  return shownWhen(() => lab.notebook.unsaved.value, warning);
}

export function createNotebookPage(lab: ResonanceLab): HTMLElement {
  const { notebook } = lab;
  notebook.open();
  const list = element('div');
  effect(() => {
    const columns = columnsIn(lab, SHOWN).map(([, column]) => column);
    const rows = notebook.rows.value.map((row, index) => [
      ...columns.map(({ cell }) => cell(row)),
      button(
        { id: `delete-row-${index + 1}`, label: `Delete row ${index + 1}`, icon: 'close', once: true },
        () => notebook.remove('delete', (_, at) => at === index),
      ),
    ]);
    list.replaceChildren(table([...columns.map(({ heading }) => heading), 'Delete'], rows));
  });
  const hasRows = (): boolean => notebook.rows.value.length > 0;
  return element(
    'div',
    { class: 'notebook' },
    group(
      '',
      button({ id: 'add-row', text: 'Add a row', class: 'strong', once: true }, () => recordRow(lab)),
      exportButton(lab, { id: 'export-rows', shown: hasRows }),
      clearButton(notebook, ''),
      button(
        {
          id: 'undo',
          text: () => undoText(notebook),
          shown: () => hasRows() && notebook.removals.value.length > 0,
          once: true,
        },
        () => notebook.undo(),
      ),
    ),
    liveText('empty', () =>
      hasRows()
        ? undefined
        : 'Find a resonance, let it settle, and record it. The rows stay in this browser.',
    ),
    shownWhen(hasRows, list),
  );
}

function undoText({ removals }: Notebook): string {
  return removals.value.at(-1)?.action === 'clear' ? 'Undo clear' : 'Undo delete';
}

/** It also undoes, once the notebook is empty, so that the keyboard's focus stays. */
export function clearButton(notebook: Notebook, className: string): HTMLElement {
  const count = (): number => notebook.rows.value.length;
  const look = {
    id: 'clear',
    class: className,
    text: (): string => (count() > 0 ? 'Clear' : undoText(notebook)),
    shown: (): boolean => count() + notebook.removals.value.length > 0,
    once: true,
  };
  return button(look, () => (count() > 0 ? notebook.remove('clear', () => true) : notebook.undo()));
}
