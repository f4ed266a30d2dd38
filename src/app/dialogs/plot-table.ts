// A plot's numbers, as they are once it has filled in.
import { effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { encodeCsv } from '../../io/csv.ts';
import { formatNumber } from '../../model/format.ts';
import { element, table } from '../../views/dom.ts';
import { figureTable } from '../../views/plots/figure-table.ts';
import { figureFile, figureTitle, type Figure } from '../../views/plots/figure.ts';
import { clamp } from '../../views/scale.ts';
import { download } from '../files/download.ts';
import { plotsFinished } from '../state/from-worker.ts';
import { button } from '../widgets/button.ts';
import { liveText } from '../widgets/text.ts';
import { openDialog } from './dialog.ts';

/** A spectrogram has tens of thousands of rows, which would stall the page and a screen reader alike. */
const PAGE_ROWS = 100;
const EMPTY = 'There is nothing on this plot yet';

export async function openPlotTable(
  title: string,
  plotted: ReadonlySignal<readonly Figure[]>,
): Promise<void> {
  const holder = element('div', { class: 'beside' }, 'The plot is still filling in…');
  openDialog(title, 'plot-table', holder);
  await plotsFinished();
  const figures = plotted.peek();
  const tables = figures.map((figure) => pagedTable(figureTitle(title, figure, figures), figure));
  holder.replaceChildren(...(tables.length > 0 ? tables : [`${EMPTY}.`]));
}

function pagedTable(title: string, figure: Figure): HTMLElement {
  const { header, rows } = figureTable(figure);
  if (rows.length === 0) return element('p', {}, `${figure.whyEmpty ?? EMPTY}.`);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = signal(0);
  const first = (): number => page.value * PAGE_ROWS;
  const holder = element('div', { class: 'rows', tabindex: '0', role: 'group', 'aria-label': title });
  effect(() => {
    const cells = rows
      .slice(first(), first() + PAGE_ROWS)
      .map((row) => row.map((value) => (value === null ? '' : formatNumber(value, 5))));
    const shown = table(header, cells);
    shown.ariaLabel = title;
    holder.replaceChildren(shown);
    holder.scrollTop = 0;
  });
  const turner = (text: string, by: number): HTMLElement =>
    button(
      { id: by > 0 ? 'next' : 'previous', text, shown: () => pages > 1 },
      () => (page.value = clamp(page.peek() + by, 0, pages - 1)),
    );
  const count = liveText('count', () =>
    pages > 1
      ? `Rows ${first() + 1} to ${Math.min(first() + PAGE_ROWS, rows.length)} of ${rows.length}`
      : `${rows.length} rows`,
  );
  count.role = 'status';
  const save = button({ id: 'save-table', text: 'CSV', label: `Save all rows of ${title}` }, () =>
    download(`${figureFile(figure)}.csv`, encodeCsv(header, rows)),
  );
  return element(
    'div',
    {},
    element('div', { class: 'group' }, count, turner('Previous', -1), turner('Next', 1), save),
    holder,
  );
}
