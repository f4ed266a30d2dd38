// Finding the staves of text tablature among the words around them, and the bars in each.

/** One bar: a line for each string from the top of the page down, all as long. */
export interface Bar {
  readonly lines: readonly string[];
  /** Not blank under the columns that are palm-muted. */
  readonly palm: string;
}

export interface Stave {
  readonly labels: readonly string[];
  readonly bars: readonly Bar[];
  /** How many times it is played. */
  readonly times: number;
}

interface StringLine {
  /** Its place among all the lines, and the column at which `body` starts. */
  readonly row: number;
  readonly column: number;
  readonly label: string;
  readonly body: string;
  readonly after: string;
  /** Lines of one stave are all labelled, or all begin with a bar line, or neither. */
  readonly kind: string;
}

const STRINGS = { min: 4, max: 8, usual: [6, 4, 7, 5, 8] };
const MOST_TIMES = 64;
const LABEL =
  /^[\s>]*(?:([^\s|:[\]-][^|:[\]-]{0,7}?)\s*(?=-?[|:[\]])|([a-h][#b♯♭]?(?:\d(?=\s))?)\s*(?=[-\d])|)/i;
const PALM = /\bP\.? ?M\.?(?:[-._]| (?=[-._]))*\|?/gi;
const OTHER_MARKS = /^\s*(P\.? ?M\b|let\s+ring|L\.?R\b)/i;
const TIMES = /[x×]\s?(\d+)|(\d+)\s?(?:[x×]|times)/i;

/** The staves, and the lines that are not part of any. */
export function findStaves(text: string): { staves: Stave[]; words: string[] } {
  const all = text
    .replaceAll(/\[\/?(?:tab|ch)\]/g, '')
    .replaceAll(/[\p{Dash}─]/gu, '-')
    .replaceAll(/[│¦]/g, '|')
    .replaceAll('\u00A0', ' ')
    .split(/\r*\n|\r/);
  const found = stavesIn(all);
  // Some mail programs put a blank line after every line.
  return found.staves.length > 0 ? found : stavesIn(all.filter((line) => line.trim()));
}

function stavesIn(lines: readonly string[]): { staves: Stave[]; words: string[] } {
  const runs: StringLine[][] = [];
  const words: string[] = [];
  lines.forEach((text, row) => {
    const line = stringLine(text, row);
    const last = runs.at(-1)?.at(-1);
    if (!line) words.push(text);
    else if (last?.row === row - 1 && last.kind === line.kind) runs[runs.length - 1].push(line);
    else runs.push([line]);
  });
  const blocks = runs.flatMap(split).filter((block) => block.some(({ body }) => /[\dx]/i.test(body)));
  const hasPalm = (row: number): boolean => (lines[row] ?? '').search(PALM) >= 0;
  // Marks stand above the staves unless the first one lies under its stave.
  const above = blocks.find((block) => hasPalm(block[0].row - 1) || hasPalm(block[0].row + block.length));
  const isAbove = above !== undefined && hasPalm(above[0].row - 1);
  const staves = blocks.map((block) =>
    staveOf(block, lines[isAbove ? block[0].row - 1 : block[0].row + block.length] ?? ''),
  );
  return { staves, words };
}

function stringLine(text: string, row: number): StringLine | undefined {
  if (!text.includes('-') || OTHER_MARKS.test(text)) return undefined;
  const [{ length: column }, barred = '', bare = ''] = LABEL.exec(text) ?? [''];
  const rest = text.slice(column);
  // The string ends with its last word that looks like one.
  const end = [...rest.matchAll(/\S+/g)].findLast(([word]) => /--|\||-\d+-/.test(word));
  if (!end) return undefined;
  const whole = rest.slice(0, end.index + end[0].length);
  const closed = whole.lastIndexOf('|') + 1;
  const body = closed > 1 && !whole.includes('-', closed) ? whole.slice(0, closed) : whole;
  const letters = body.replaceAll(/[^\p{L}\s]|[hpbrxsvt]/giu, '').length;
  if (body.length < 3 || letters > body.length / 4) return undefined;
  const label = (barred || bare).trim();
  const kind = label ? 'labelled' : body.startsWith('|') ? 'barred' : '';
  return { row, column, label, body, after: rest.slice(body.length), kind };
}

/** Staves may follow each other with no line between. */
function split(run: readonly StringLine[]): (readonly StringLine[])[] {
  const repeats = (size: number): boolean =>
    run.length % size === 0 && run.every(({ label }, i) => label === run[i % size].label);
  const fits = run.length <= STRINGS.max && (run[0].label === '' || !repeats(STRINGS.min));
  const size = fits
    ? run.length
    : (STRINGS.usual.find(repeats) ?? STRINGS.usual.find((each) => run.length % each === 0));
  if (!size || size < STRINGS.min) return [];
  return Array.from({ length: run.length / size }, (_, i) => run.slice(i * size, (i + 1) * size));
}

function staveOf(block: readonly StringLine[], marks: string): Stave {
  const barred = block.map(({ body }) => body.replace(/^[:[\]]/, '|').split('|'));
  // Cut at its own bar lines, a line that is a little too long or short is in step again at the next.
  const inStep = barred.every(({ length }) => length === barred[0].length);
  const cells = inStep ? barred : block.map(({ body }) => [body.replaceAll('|', '-')]);
  const muted = ' '.repeat(marks.length).split('');
  for (const { index, 0: mark } of marks.matchAll(PALM)) muted.fill('m', index, index + mark.length);
  let { column } = block[0];
  const bars = cells[0].flatMap((first, i): Bar[] => {
    const width = Math.max(...cells.map((line) => line[i].length));
    const lines = cells.map((line) => line[i].padEnd(width, '-'));
    const palm = muted
      .slice(column, column + width)
      .join('')
      .padEnd(width);
    column += first.length + 1;
    return width > 2 || /[\dx]/i.test(lines.join('')) ? [{ lines, palm }] : [];
  });
  const [, before, after] = TIMES.exec(block.map((line) => line.after).join(' ')) ?? [];
  const times = Math.min(MOST_TIMES, Number(before ?? after ?? 1) || 1);
  return { labels: block.map(({ label }) => label), bars, times };
}
