import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber } from '../../../model/format.ts';
import { readLoops } from '../../../model/resonance/loops.ts';
import { nearestMode, settlingTime } from '../../../physics/drive.ts';
import { GRAVITY } from '../../../physics/units.ts';
import { element, table } from '../../../views/dom.ts';
import { download, type CsvTable } from '../../files/download.ts';
import type { Lab } from '../../state/lab.ts';
import { tell } from '../../state/notice.ts';
import { group, button } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import { clearButton } from './notebook-clear.ts';
import { COLUMNS, notebook, openNotebook, setRows, type NotebookRow } from './notebook.ts';

/** Of the settling time: the start is then down to about a twentieth. */
const SETTLED = 1 / 3;
const SHORT_HEADER = ['T\nN', 'm\nkg', 'L\nm', 'μ\ng/m', 'f\nHz', 'n\nloops', 'A\nmm', 'Delete'];

/** Writes down the string as it is on the screen. */
export function recordRow({ string, settings, shot, changedAt }: Lab): void {
  const frame = shot.peek()?.frame;
  if (!frame) return;
  const { tension, length, density } = string.peek();
  const frequency = settings.peek().driveFrequency;
  const { loops: seen, swing } = readLoops(frame);
  // Loops that are left over from an earlier frequency do not belong to this one.
  const loops = seen === nearestMode(string.peek(), frequency) ? seen : null;
  setRows([...notebook.peek(), { tension, length, density, frequency, loops, amplitude: swing }]);
  if (loops === null) tell('Recorded, but with no clear loops this row is left out of the fit.');
  else if (frame.time - changedAt < SETTLED * settlingTime(string.peek()))
    tell('Recorded, but the string had not settled, so the amplitude is not final.');
}

export const notebookTable: CsvTable = {
  title: 'The notebook’s rows',
  fileName: 'notebook.csv',
  csv() {
    const keys = Object.keys(COLUMNS) as (keyof NotebookRow)[];
    return encodeCsv(
      Object.values(COLUMNS),
      notebook.peek().map((row) => keys.map((key) => row[key])),
    );
  },
};

export function createNotebookPage(lab: Lab): HTMLElement {
  openNotebook();
  const list = element('div');
  effect(() => list.replaceChildren(table(SHORT_HEADER, notebook.value.map(cellsOf))));
  const hasRows = (): boolean => notebook.value.length > 0;
  return element(
    'div',
    { class: 'notebook' },
    group(
      '',
      button({ text: 'Add a row', class: 'strong' }, () => recordRow(lab)),
      button({ text: 'Export CSV', shown: hasRows }, () =>
        download(notebookTable.fileName, notebookTable.csv()),
      ),
      clearButton(''),
    ),
    liveText('empty', () =>
      hasRows()
        ? undefined
        : 'Find a resonance, let it settle, and record it. The rows stay in this browser.',
    ),
    shownWhen(hasRows, list),
  );
}

function cellsOf(
  { tension, length, density, frequency, loops, amplitude }: NotebookRow,
  index: number,
): (Node | string)[] {
  const remove = button({ label: `Delete row ${index + 1}`, icon: 'close' }, () =>
    setRows(notebook.peek().toSpliced(index, 1)),
  );
  return [
    formatNumber(tension),
    formatNumber(tension / GRAVITY),
    formatNumber(length),
    formatNumber(1000 * density),
    formatNumber(frequency, 5),
    String(loops ?? '–'),
    formatNumber(1000 * amplitude, 3),
    remove,
  ];
}
