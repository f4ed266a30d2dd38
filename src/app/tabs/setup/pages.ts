// The side column's pages: the strings with their tensions, and the answers.
import { computed, effect, signal } from '@preact/signals-core';
import { STRING_FIELDS, type GuitarDescription } from '../../../model/guitar/description.ts';
import { notesOf, readTuning, toMicrometres } from '../../../model/guitar/restring.ts';
import { readNumberField, type NumberField } from '../../../model/schema/field.ts';
import {
  breakingWarnings,
  describeSaddleMove,
  LEAST_MOVE,
  noteOf,
  sameFeel,
  withRemedy,
  worstCents,
  type Remedy,
} from '../../../model/setup/advice.ts';
import { reportOn } from '../../../model/setup/report.ts';
import { stringsTable, type TextTable } from '../../../model/setup/tables.ts';
import { formatLength, lengthFigure } from '../../../model/setup/units.ts';
import { saddleMove } from '../../../physics/setup/compensation.ts';
import type { Metres } from '../../../physics/units.ts';
import { element, table } from '../../../views/dom.ts';
import { createPanel } from '../../panel/panel.ts';
import { attempt } from '../../state/notice.ts';
import { button, group } from '../../widgets/button.ts';
import { liveText } from '../../widgets/text.ts';
import { changeGuitar, frets, guitar } from '../../workshop/state.ts';
import type { Bench } from './bench.ts';
import { lengthControl } from './controls.ts';
import { openSheet } from './sheet.ts';

const SHARP: NumberField = {
  label: 'Fret 12 sharp',
  unit: 'cents',
  min: -60,
  max: 60,
  slider: { min: -20, max: 20 },
  help: 'As your tuner reads it against the open string. Flat is negative.',
};

/** A table that follows signals. */
function liveTable(made: () => TextTable | undefined): HTMLElement {
  const holder = element('div');
  effect(() => {
    const { header = [], rows = [] } = made() ?? {};
    holder.replaceChildren(...(rows.length > 0 ? [table(header, rows)] : []));
  });
  return holder;
}

function paragraph(text: () => string | undefined, className: string = ''): HTMLElement {
  return element('p', {}, liveText(className, text));
}

/** Narrow enough for the side column. */
function briefStrings(
  described: GuitarDescription,
  { units }: Bench,
  report: ReturnType<typeof reportOn>,
): TextTable {
  const { header, rows } = stringsTable(described, report, units.value);
  return { header: header.with(4, 'B'), rows };
}

export function stringsPage(bench: Bench): HTMLElement {
  /** What has been typed holds only for the guitar that it was typed for. */
  const typed = signal<{ for: GuitarDescription; tuning?: string; scale?: Metres } | undefined>(undefined);
  const wish = computed(() => (typed.value?.for === guitar.value ? typed.value : { for: guitar.value }));
  const proposed = computed(() => propose(wish.value));
  const type = (changes: { tuning?: string; scale?: Metres }): void => {
    const next = { ...wish.peek(), ...changes };
    propose(next);
    typed.value = next;
  };
  const panel = createPanel([
    {
      controls: [
        {
          id: 'feel-tuning',
          field: {
            label: 'New tuning',
            tidy: (text) => text,
            help: 'From the low string up, such as C G C F A D.',
          },
          read: () => wish.value.tuning ?? notesOf(guitar.value),
          write: (given) => attempt(() => type({ tuning: String(given) })),
        },
        lengthControl(
          bench,
          'feel-scale',
          {
            ...STRING_FIELDS.scale,
            label: 'New scale',
            help: 'Of the lowest string. The others change by as much.',
          },
          [500, 920],
          () => wish.value.scale ?? guitar.value.strings[0].scale,
          (scale) => type({ scale }),
        ),
      ],
    },
  ]);
  const restring = (): void => void attempt(() => changeGuitar(proposed.peek(), '', true));
  return element(
    'div',
    { class: 'bench-page' },
    liveTable(() => briefStrings(guitar.value, bench, bench.report.value)),
    paragraph(() => breakingWarnings(bench.report.value).join(' ') || undefined, 'out'),
    element('p', { class: 'aside' }, 'B is the inharmonicity. For a wound string it is an estimate.'),
    element('h3', {}, 'Same feel'),
    element('p', {}, 'The gauges that keep these tensions in another tuning or scale.'),
    panel,
    liveTable(() => proposed.value && briefStrings(proposed.value, bench, reportOn(proposed.value))),
    paragraph(
      () => (proposed.value && breakingWarnings(reportOn(proposed.value)).join(' ')) || undefined,
      'out',
    ),
    group(
      '',
      button(
        {
          id: 'same-feel',
          text: 'Put these strings on',
          class: 'strong',
          shown: () => proposed.value !== undefined,
        },
        restring,
      ),
    ),
  );
}

/** @throws InputError for what cannot be a guitar. */
function propose(wish: {
  for: GuitarDescription;
  tuning?: string;
  scale?: Metres;
}): GuitarDescription | undefined {
  if ((wish.tuning ?? wish.scale) === undefined) return undefined;
  const { strings } = wish.for;
  const pitches = wish.tuning === undefined ? undefined : readTuning(wish.for, wish.tuning, 'New tuning');
  const longer = (wish.scale ?? strings[0].scale) - strings[0].scale;
  return sameFeel(
    wish.for,
    strings.map(({ pitch, scale }, i) => ({
      pitch: pitches?.[i] ?? pitch,
      scale: toMicrometres(scale + longer),
    })),
  );
}

const ANSWERS: Readonly<Record<Remedy, { title: string; words: string }>> = {
  octave: { title: 'A true octave on each string', words: 'For a bridge with a saddle for each string.' },
  straight: { title: 'The best straight saddle', words: 'For one slanted piece.' },
  best: {
    title: 'The best saddle and nut together',
    words: 'The nut moves too, which evens out the first frets.',
  },
};

function worstErrors(described: GuitarDescription): string {
  const { low, all } = worstCents(described, frets.value);
  return `${low.toFixed(1)} cents up to fret 12${all - low > 0.1 ? `, ${all.toFixed(1)} above` : ''}`;
}

function answer(bench: Bench, remedy: Remedy, index: number): HTMLElement {
  const remedied = computed(() => withRemedy(guitar.value, bench.report.value, remedy));
  const parts = remedy === 'best' ? (['saddleSetback', 'nutSetback'] as const) : (['saddleSetback'] as const);
  const moves = (): TextTable => {
    const units = bench.units.value;
    const move = (length: Metres): string =>
      Math.abs(length) < LEAST_MOVE ? '–' : `${length > 0 ? '+' : ''}${lengthFigure(length, units)}`;
    return {
      header: [
        units.length,
        ...parts.flatMap((key) => [key === 'saddleSetback' ? 'Saddle at' : 'Nut at', 'Move']),
      ],
      rows: remedied.value.strings.map((string, i) => [
        noteOf(string),
        ...parts.flatMap((key) => [
          lengthFigure(string[key], units),
          move(string[key] - guitar.value.strings[i][key]),
        ]),
      ]),
    };
  };
  const slant = (): string => {
    const [low, high] = [0, -1].map((i) =>
      formatLength(remedied.value.strings.at(i)?.saddleSetback ?? 0, bench.units.value),
    );
    return remedy === 'straight'
      ? ` Set it back ${low} at the lowest string and ${high} at the highest.`
      : '';
  };
  const { title, words } = ANSWERS[remedy];
  return element(
    'details',
    { name: 'answer', 'data-id': `answer-${remedy}`, open: index === 0 },
    element(
      'summary',
      {},
      title,
      liveText('aside', () => `leaves ${worstErrors(remedied.value)}`),
    ),
    paragraph(() => words + slant()),
    liveTable(moves),
    group(
      '',
      button({ id: `apply-${remedy}`, text: 'Apply', label: `Apply: ${title}`, class: 'strong' }, () =>
        bench.applyRemedy(remedy),
      ),
    ),
  );
}

/** "My fret 12 is 7 cents sharp." */
function fromTuner(bench: Bench): HTMLElement[] {
  const reading = signal<{ string: unknown; cents: number } | undefined>(undefined);
  const cents = computed(() =>
    reading.value?.string === bench.onNeck.value ? reading.value.cents : undefined,
  );
  const move = computed(() =>
    cents.value === undefined ? undefined : saddleMove(bench.onNeck.value, cents.value),
  );
  const words = (): string => {
    const note = noteOf(bench.onNeck.value);
    if (move.value === undefined) return `Tune the open ${note}, then read it at fret 12.`;
    return Math.abs(move.value) < LEAST_MOVE
      ? `Leave the saddle of the ${note} where it is.`
      : `Move the saddle of the ${note} ${describeSaddleMove(move.value, bench.units.value)}, and tune it again.`;
  };
  const control = {
    id: 'sharp',
    field: SHARP,
    read: () => cents.value,
    format: (value: number) => String(Number(value.toFixed(1))),
    write: (given: unknown) =>
      attempt(
        () =>
          (reading.value = {
            string: bench.onNeck.peek(),
            cents: readNumberField(SHARP, given, SHARP.label),
          }),
      ),
  };
  return [
    element('h3', {}, 'From your tuner'),
    createPanel([{ controls: [control] }]),
    paragraph(words, 'move'),
  ];
}

export function answersPage(bench: Bench): HTMLElement {
  return element(
    'div',
    { class: 'bench-page' },
    paragraph(
      () =>
        `The worst error is now ${worstErrors(guitar.value)}. A setback or a move that is positive lengthens the string.`,
    ),
    ...(Object.keys(ANSWERS) as Remedy[]).map((remedy, i) => answer(bench, remedy, i)),
    ...fromTuner(bench),
    group(
      '',
      button({ id: 'sheet', text: 'Set-up sheet and fret table…', class: 'strong' }, () => openSheet(bench)),
    ),
  );
}
