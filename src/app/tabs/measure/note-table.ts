// The table of notes on the page.
import { computed, effect, signal } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber, formatSigned } from '../../../model/format.ts';
import { NOTE_COLUMNS, noteCells, type Summary } from '../../../model/measure/summary.ts';
import { midiName } from '../../../physics/temperament.ts';
import { element, setText } from '../../../views/dom.ts';
import { download, type CsvTable } from '../../files/download.ts';
import { showNotice } from '../../state/notice.ts';
import { button, group } from '../../widgets/button.ts';
import { liveText } from '../../widgets/text.ts';
import { MOST_COMPARED, type MeasureLab } from './lab.ts';
import { isMeasured, type NoteRow } from './rows.ts';

const FIGURES: Readonly<
  Record<keyof Summary, { title: string; help: string; text: (value: number) => string }>
> = {
  key: { title: 'Note', help: 'The nearest note', text: midiName },
  cents: {
    title: 'Cents',
    help: 'How far from it the pitch settles',
    text: (cents) => formatSigned(cents, 1),
  },
  inharmonicity: {
    title: 'B',
    help: 'Inharmonicity: how far stiffness stretches the partials',
    text: (b) => b.toExponential(2),
  },
  sustain: {
    title: 'Sustain',
    help: 'The time in which the first partials fall by 60 dB',
    text: (time) => `${formatNumber(time, 2)} s`,
  },
  brightness: {
    title: 'Bright',
    help: 'The partial around which the sound balances',
    text: (n) => n.toFixed(1),
  },
};
const FIGURE_KEYS = Object.keys(FIGURES) as (keyof Summary)[];

type Column = keyof Summary | 'name';

export function createNoteTable(lab: MeasureLab): { element: HTMLElement; csv: CsvTable } {
  const { table } = lab;
  const order = signal<{ column: Column; sign: number } | undefined>(undefined);
  const sorted = computed(() => {
    const { column, sign = 1 } = order.value ?? {};
    if (!column) return table.rows.value;
    if (column === 'name')
      return table.rows.value.toSorted(
        (a, b) => sign * a.name.localeCompare(b.name, 'en', { numeric: true }),
      );
    const values = new Map(
      table.rows.value.map((row) => [row, isMeasured(row) ? lab.summaryOf(row)[column] : null]),
    );
    // A missing figure comes last either way.
    const valueOf = (row: NoteRow): number => sign * (values.get(row) ?? sign * Number.MAX_VALUE);
    return table.rows.value.toSorted((a, b) => valueOf(a) - valueOf(b));
  });
  const heading = (column: Column, text: string, help: string): HTMLElement => {
    const sign = (): number => (order.value?.column === column ? order.value.sign : 0);
    // Up, down, and then as they came.
    const sort = button(
      {
        id: `sort-${column}`,
        text: () => text + ['↓', '', '↑'][sign() + 1],
        label: `${help}. Sort by it`,
        class: 'plain',
      },
      () => {
        order.value = sign() < 0 ? undefined : { column, sign: sign() > 0 ? -1 : 1 };
      },
    );
    const cell = element('th', { scope: 'col', class: column }, sort);
    effect(() => void (cell.ariaSort = ['descending', null, 'ascending'][sign() + 1]));
    return cell;
  };
  const unseen = (text: string): HTMLElement =>
    element('th', { scope: 'col' }, element('span', { class: 'unseen' }, text));
  const headings = FIGURE_KEYS.map((key) => heading(key, FIGURES[key].title, FIGURES[key].help));
  const body = element('tbody');
  const head = element(
    'thead',
    {},
    element('tr', {}, unseen('Compare'), heading('name', 'Name', 'Its name'), ...headings, unseen('Delete')),
  );

  // A row's element is kept, so that a name which is being typed is not swept away by the next note.
  let views = new Map<string, RowView>();
  effect(() => {
    views = new Map(
      sorted.value.map((row) => [row.id, (views.get(row.id) ?? rowView(lab, row.id)).show(row)]),
    );
    const wanted = new Set([...views.values()].map((view) => view.element));
    for (const child of Array.from(body.rows)) if (!wanted.has(child)) child.remove();
    [...wanted].forEach((row, i) => body.rows[i] === row || body.insertBefore(row, body.rows.item(i)));
  });
  const scroller = element(
    'div',
    { class: 'rows', tabindex: '0', role: 'group', 'aria-label': 'The notes' },
    element('table', {}, head, body),
  );
  lab.chosen.subscribe((id) =>
    requestAnimationFrame(() => {
      const { offsetTop = 0, offsetHeight = 0 } = views.get(id ?? '')?.element ?? {};
      const least = offsetTop + offsetHeight - scroller.clientHeight;
      scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), offsetTop - head.offsetHeight);
    }),
  );

  const csv: CsvTable = {
    id: 'note-rows',
    title: 'The table of notes',
    fileName: 'notes.csv',
    csv() {
      table.exported.value = table.rows.peek();
      return encodeCsv(
        NOTE_COLUMNS,
        sorted.peek().map((row) => noteCells(row, lab.options.concertA.peek())),
      );
    },
  };
  const count = (): number => table.rows.value.length;
  const foot = group(
    'foot',
    liveText(
      'count',
      () =>
        `${count()} ${count() === 1 ? 'note' : 'notes'}${table.unsaved.value ? '. This browser will not keep them: export them' : ''}`,
    ),
    button(
      {
        id: 'undo-notes',
        text: 'Undo',
        label: 'Bring back what was last taken out',
        class: 'small',
        shown: () => table.removals.value.length > 0,
      },
      () => lab.undo(),
    ),
    button({ id: 'clear-notes', text: 'Clear', class: 'small', shown: () => count() > 0, once: true }, () =>
      lab.remove('clear', table.rows.peek()),
    ),
    button({ id: 'export-notes', text: 'Export CSV', class: 'small', shown: () => count() > 0 }, () =>
      download(csv.fileName, csv.csv()),
    ),
  );
  return { element: element('section', { class: 'board note-table' }, scroller, foot), csv };
}

interface RowView {
  readonly element: HTMLTableRowElement;
  show(row: NoteRow): RowView;
}

function rowView(lab: MeasureLab, id: string): RowView {
  const tick = element('input', { type: 'checkbox', 'data-id': 'compare' });
  const name = element('input', {
    type: 'text',
    'data-id': 'note-name',
    maxlength: '100',
    'aria-label': 'Name',
  });
  const cells = FIGURE_KEYS.map((key) => element('td', { class: key }));
  const remove = button({ id: 'delete-note', label: 'Delete this note', icon: 'close', once: true }, () =>
    lab.remove(
      'delete',
      lab.table.rows.peek().filter((row) => row.id === id),
    ),
  );
  const tr = element(
    'tr',
    {},
    element('td', {}, element('label', {}, tick)),
    element('th', { scope: 'row' }, name),
    ...cells,
    element('td', {}, remove),
  );
  const choose = ({ target }: Event): void => {
    if (target instanceof Element && !target.closest('label, button')) lab.chosen.value = id;
  };
  tr.addEventListener('click', choose);
  tr.addEventListener('focusin', choose);
  name.addEventListener('change', () =>
    lab.changeRow(id, name.value.trim() ? { name: name.value.trim() } : {}),
  );
  tick.addEventListener('change', () => {
    const isFull =
      tick.checked && lab.table.rows.peek().filter(({ compared }) => compared).length >= MOST_COMPARED;
    if (isFull) showNotice(`At most ${MOST_COMPARED} notes can be told apart in a plot. Untick one first.`);
    lab.changeRow(id, { compared: tick.checked && !isFull });
  });
  let shown: NoteRow | undefined;
  const view: RowView = {
    element: tr,
    show(row) {
      const summary = isMeasured(row) ? lab.summaryOf(row) : undefined;
      FIGURE_KEYS.forEach((key, i) => {
        const value = summary?.[key] ?? null;
        setText(
          cells[i],
          value === null
            ? '–'
            : FIGURES[key].text(value) + (key === 'key' && !row.found?.reliable ? '?' : ''),
        );
      });
      tr.ariaCurrent = lab.chosen.value === id ? 'true' : null;
      if (row === shown) return view;
      shown = row;
      name.value = row.name;
      tr.title = row.failure ?? (row.found?.reliable ? row.file : `Unreliable. ${row.found?.reasons[0]}`);
      Object.assign(tick, {
        checked: Boolean(row.compared),
        disabled: !summary,
        ariaLabel: `Compare ${row.name}`,
        title: 'Lay it over the others in the plots',
      });
      return view;
    },
  };
  return view;
}
