// The partials found, as a table.
import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber, formatSigned } from '../../../model/format.ts';
import { element, table } from '../../../views/dom.ts';
import { download, type CsvTable, type FileName } from '../../files/download.ts';
import { button } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import type { MeasureLab } from './lab.ts';
import { stretchOf } from './plots.ts';

const CSV_HEADER = [
  'File',
  'n',
  'Frequency (Hz)',
  'Stretch (cents)',
  'Amplitude (of full scale)',
  'T60 (s)',
  'In the fit',
  'f0 (Hz)',
  'B',
  'Reliable',
];

export function createResultsPage(lab: MeasureLab): HTMLElement {
  const list = element('div');
  effect(() => {
    const found = lab.measurement.value;
    const rows = (found?.partials ?? []).map((partial) => [
      String(partial.n),
      partial.frequency.toFixed(2),
      found ? formatSigned(stretchOf(partial, found), 1) : '',
      partial.t60 === null ? '–' : formatNumber(partial.t60, 3),
      partial.used ? '' : 'left out',
    ]);
    list.replaceChildren(table(['n', 'Frequency\nHz', 'Stretch\ncents', 'T60\ns', 'In the fit'], rows));
  });
  const hasResult = (): boolean => lab.measurement.value !== undefined;
  return element(
    'div',
    { class: 'notebook' },
    button({ id: 'export-partials', text: 'Export CSV', shown: hasResult }, () =>
      download(partialsTable(lab).fileName, partialsCsv(lab)),
    ),
    liveText('empty', () => lab.measurement.value?.reasons.join(' ') || undefined),
    liveText('empty', () =>
      hasResult() ? undefined : 'The partials are listed here once a note has been measured.',
    ),
    shownWhen(hasResult, list),
  );
}

export function partialsTable(lab: MeasureLab): CsvTable {
  return {
    id: 'partial-rows',
    title: 'The partials',
    get fileName(): FileName {
      return `partials-of-${lab.fileTag.value}.csv`;
    },
    csv: () => partialsCsv(lab),
  };
}

function partialsCsv(lab: MeasureLab): string {
  const found = lab.measurement.peek();
  if (!found) return encodeCsv(CSV_HEADER, []);
  const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
  const rows = found.partials.map((partial) => [
    lab.row.peek()?.file ?? '',
    partial.n,
    partial.frequency,
    stretchOf(partial, found),
    partial.amplitude,
    partial.t60,
    yesOrNo(partial.used),
    found.f0,
    found.inharmonicity,
    yesOrNo(found.reliable),
  ]);
  return encodeCsv(CSV_HEADER, rows);
}
