// The notebook's rows, as a table and as a file.
import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber } from '../../../model/format.ts';
import { GRAVITY } from '../../../physics/units.ts';
import { element, table } from '../../../views/dom.ts';
import { download, type CsvTable } from '../../files/download.ts';
import { Lab } from '../../state/lab.ts';
import { display } from '../../state/preferences.ts';
import { button, group, type ButtonLook } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import { clearButton, deleteButton, undoButton } from './notebook-edits.ts';
import { COLUMNS, exported, notebook, openNotebook, unsaved, type NotebookRow } from './notebook.ts';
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
export function showsDensity({ options }: Lab): boolean {
  return !display.hideTheory.value || options.notebookAxis.value === 'density';
}

function columnsIn<Key extends string, Value>(
  lab: Lab,
  columns: Readonly<Record<Key, Value>>,
): [Key, Value][] {
  return (Object.entries(columns) as [Key, Value][]).filter(
    ([key]) => key !== 'density' || showsDensity(lab),
  );
}

export function notebookTable(lab: Lab): CsvTable {
  return {
    title: 'The notebook’s rows',
    fileName: 'notebook.csv',
    csv() {
      const columns = columnsIn(lab, SAVED);
      const rows = notebook.peek().map((row) => ({ ...row, mass: row.tension / GRAVITY }));
      exported.value = notebook.peek();
      return encodeCsv(
        columns.map(([, heading]) => heading),
        rows.map((row) => columns.map(([key]) => row[key])),
      );
    },
  };
}

function exportButton(lab: Lab, look: ButtonLook): HTMLElement {
  const { fileName, csv } = notebookTable(lab);
  return button({ text: 'Export CSV', once: true, ...look }, () => download(fileName, csv()));
}

/** It stands for as long as rows could be lost, whatever messages come and go. */
export function storageWarning(lab: Lab): HTMLElement {
  const warning = group(
    'warning',
    'This browser will not keep the notebook.',
    exportButton(lab, { text: 'Save it as CSV' }),
  );
  warning.role = 'status';
  return shownWhen(() => unsaved.value, warning);
}

export function createNotebookPage(lab: Lab): HTMLElement {
  openNotebook();
  const list = element('div');
  effect(() => {
    const columns = columnsIn(lab, SHOWN).map(([, column]) => column);
    const rows = notebook.value.map((row, index) => [
      ...columns.map(({ cell }) => cell(row)),
      deleteButton(index),
    ]);
    list.replaceChildren(table([...columns.map(({ heading }) => heading), 'Delete'], rows));
  });
  const hasRows = (): boolean => notebook.value.length > 0;
  return element(
    'div',
    { class: 'notebook' },
    group(
      '',
      button({ text: 'Add a row', class: 'strong', once: true }, () => recordRow(lab)),
      exportButton(lab, { shown: hasRows }),
      clearButton(''),
      undoButton(),
    ),
    liveText('empty', () =>
      hasRows()
        ? undefined
        : 'Find a resonance, let it settle, and record it. The rows stay in this browser.',
    ),
    shownWhen(hasRows, list),
  );
}
