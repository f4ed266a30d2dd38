// A guitar's set-up on one page, to print or to save, and its tables as files.
import { encodeCsv } from '../../../io/csv.ts';
import { GUITAR_FIELDS } from '../../../model/guitar/description.ts';
import { breakingWarnings, noteOf } from '../../../model/setup/advice.ts';
import {
  centsTable,
  fretsTable,
  heightsTable,
  setbacksTable,
  stringsTable,
  type TextTable,
} from '../../../model/setup/tables.ts';
import { formatLength } from '../../../model/setup/units.ts';
import { element, table } from '../../../views/dom.ts';
import { openDialog } from '../../dialogs/dialog.ts';
import { download, type CsvTable } from '../../files/download.ts';
import { button, group } from '../../widgets/button.ts';
import { frets, guitar } from '../../workshop/state.ts';
import type { Bench } from './bench.ts';

/** The sheet is a page of its own, so that it prints and saves alike. It fits A4 and Letter with eight strings and 27 frets. */
const STYLE = `
@page { margin: 12mm }
body { margin: 0 auto; max-width: 186mm; padding: 2mm; font: 8pt/1.2 system-ui, sans-serif; font-variant-numeric: tabular-nums; color: #000; background: #fff }
h1 { margin: 0; font-size: 15pt }
h2 { margin: 2.4mm 0 0.6mm; font-size: 9.5pt }
p { margin: 1mm 0 }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0 1mm; border-bottom: 0.1mm solid #ccc; text-align: right; font-weight: 400 }
thead th, tbody th { font-weight: 600 }
tr > :first-child { padding-left: 0; text-align: left }
.beside { display: flex; gap: 8mm; align-items: flex-start }
.beside > * { flex: auto }`;

function sheetHtml({ report, units }: Bench): string {
  const [described, figures, shown] = [guitar.peek(), report.peek(), units.peek()];
  const section = (title: string, { header, rows }: TextTable): HTMLElement =>
    element('section', {}, element('h2', {}, title), table(header, rows));
  const fretTable = fretsTable(described, frets.peek(), shown);
  // Of a fanned neck's scales, the outer two are what a maker marks.
  const outer = (row: string[]): string[] => (row.length > 3 ? [row[0], row[1], ...row.slice(-1)] : row);
  const page = element(
    'html',
    { lang: 'en' },
    element(
      'head',
      {},
      element('meta', { charset: 'utf-8' }),
      element('title', {}, `${described.name}: set-up`),
      element('style', {}, STYLE),
    ),
    element(
      'body',
      {},
      element('h1', {}, described.name),
      element(
        'p',
        {},
        `${GUITAR_FIELDS.body.choices[described.body]} body, ${fretTable.rows.length} ${frets.peek() ? 'measured' : 'equal-tempered'} frets. Relief ${formatLength(described.relief, shown)}, finger pressure ${formatLength(described.press, shown)}. Action is the gap over fret 12, and nut action over fret 1. A positive setback lengthens the string.`,
      ),
      ...breakingWarnings(figures).map((warning) => element('p', {}, element('b', {}, warning))),
      section('Strings', stringsTable(described, figures, shown)),
      section('As it is set up', heightsTable(described, shown)),
      section('Where the saddle and nut should go', setbacksTable(described, figures, shown)),
      element(
        'div',
        { class: 'beside' },
        section('Frets, from the scale’s zero', {
          header: outer(fretTable.header),
          rows: fretTable.rows.map(outer),
        }),
        section('Cents from equal temperament', centsTable(figures)),
      ),
    ),
  );
  return `<!doctype html>\n${page.outerHTML}\n`;
}

export function openSheet(bench: Bench): void {
  const html = sheetHtml(bench);
  const frame = element('iframe', {
    title: 'The set-up sheet',
    srcdoc: html,
    sandbox: 'allow-same-origin allow-modals',
  });
  const { fileName, csv } = fretPositions(bench);
  openDialog(
    'Set-up sheet',
    'sheet',
    group(
      '',
      button({ id: 'print-sheet', text: 'Print', class: 'strong' }, () => frame.contentWindow?.print()),
      button({ id: 'save-sheet', text: 'Save the sheet' }, () => download('set-up.html', html)),
      button({ id: 'save-frets', text: 'Save the frets as CSV' }, () => download(fileName, csv())),
    ),
    frame,
  );
}

export function fretPositions({ units }: Bench): CsvTable {
  return {
    id: 'fret-positions',
    title: 'Fret positions',
    fileName: 'fret-positions.csv',
    csv() {
      const { header, rows } = fretsTable(guitar.peek(), frets.peek(), units.peek());
      const titles = header.map((title, i) =>
        i === 0 ? title : `${title}: from the scale’s zero (${units.peek().length})`,
      );
      return encodeCsv(
        titles,
        rows.map((row) => row.map(Number)),
      );
    },
  };
}

export function cleanPlucksTable({ buzz, units }: Bench): CsvTable {
  return {
    id: 'clean-plucks',
    title: 'Clean plucks, with the frets that they strike',
    fileName: 'clean-plucks.csv',
    csv: () =>
      encodeCsv(
        ['String', 'Fret', 'Strength (%)', `Pull (${units.peek().length})`, 'Fret struck first'],
        buzz
          .peek()
          .flatMap((row, i) =>
            row.map(({ strength, height, strikes }, fret) => [
              noteOf(guitar.peek().strings[i]),
              fret,
              100 * strength,
              height / units.peek().metres,
              strikes,
            ]),
          ),
      ),
  };
}
