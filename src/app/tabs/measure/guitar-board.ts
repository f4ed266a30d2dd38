// Checking a guitar: what has been plucked, and where each saddle should go.
import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatSigned } from '../../../model/format.ts';
import { asMeasured, type StringCheck } from '../../../model/measure/guitar-check.ts';
import { LEAST_MOVE, noteOf } from '../../../model/setup/advice.ts';
import { formatLength, UNITS } from '../../../model/setup/units.ts';
import { element, table } from '../../../views/dom.ts';
import type { CsvTable } from '../../files/download.ts';
import { attempt, showNotice } from '../../state/notice.ts';
import { button, group } from '../../widgets/button.ts';
import { liveText } from '../../widgets/text.ts';
import { changeGuitar, frets, guitar } from '../../workshop/state.ts';
import type { MeasureLab } from './lab.ts';

/** Of each note. The microphone is let go once all have so many. */
const ENOUGH_PLUCKS = 2;

type Check = StringCheck<unknown>;

/** The first note that has had too few plucks: none, or else fewer than enough. */
function wanted(checks: readonly Check[]): { string: number; fret: number; again: boolean } | undefined {
  const counts = checks.flatMap(({ open, twelfth }) => [open.length, twelfth.length]);
  const at = counts.includes(0) ? counts.indexOf(0) : counts.findIndex((count) => count < ENOUGH_PLUCKS);
  return at < 0 ? undefined : { string: at >> 1, fret: 12 * (at % 2), again: counts[at] > 0 };
}

export function guitarPrompt({ check }: MeasureLab): string {
  const next = wanted(check.value);
  if (!next) return 'Every string has been measured';
  return `Pluck the ${noteOf(guitar.value.strings[next.string])} string ${next.fret ? 'at fret 12' : 'open'}${next.again ? ' again' : ''}`;
}

function verdict({ sharp, margin }: Check): string {
  if (sharp === undefined) return '';
  if (margin === undefined) return 'Pluck again to know';
  return `${Math.abs(sharp) > margin ? 'Yes' : 'No'}: ±${margin.toFixed(1)} cents`;
}

export function createGuitarBoard(lab: MeasureLab): HTMLElement {
  const list = element('div', { class: 'rows', tabindex: '0', role: 'group', 'aria-label': 'The strings' });
  const again = Array.from({ length: 8 }, (_, string) => {
    const plucks = (): Parameters<MeasureLab['remove']>[1] => [
      ...(lab.check.value[string]?.open ?? []),
      ...(lab.check.value[string]?.twelfth ?? []),
    ];
    return button(
      {
        id: `again-${string}`,
        label: 'Forget this string’s plucks, as after its saddle has been moved',
        icon: 'replay',
        shown: () => plucks().length > 0,
      },
      () => lab.remove('delete', plucks()),
    );
  });
  let wasComplete = true;
  effect(() => {
    if (lab.options.job.value !== 'guitar') return;
    const [checks, units] = [lab.check.value, UNITS[lab.options.units.value]];
    const next = wanted(checks);
    const plucks = (string: number, fret: number, { length }: readonly unknown[]): HTMLElement => {
      const isNext = next?.string === string && next.fret === fret;
      return element(
        'span',
        { class: isNext ? 'next' : '' },
        length > 0 ? `✓ ${length}` : isNext ? 'next' : '–',
      );
    };
    const advice = ({ move }: Check): string =>
      move === undefined
        ? ''
        : Math.abs(move) < LEAST_MOVE
          ? 'Leave it'
          : `${formatLength(Math.abs(move), units)} ${move > 0 ? 'back' : 'forward'}`;
    const rows = checks.map((check, i) => [
      noteOf(guitar.value.strings[i]),
      plucks(i, 0, check.open),
      plucks(i, 12, check.twelfth),
      check.sharp === undefined ? '' : formatSigned(check.sharp, 1),
      element('b', {}, advice(check)),
      verdict(check),
      again[i],
    ]);
    list.replaceChildren(
      table(
        ['String', 'Open', 'Fret 12', 'Cents sharp', 'Move the saddle', 'Beyond the scatter?', 'Again'],
        rows,
      ),
    );
    if (!next && !wasComplete) lab.listener.stop();
    wasComplete = !next;
  });
  const hasAdvice = (): boolean => lab.check.value.some(({ sharp }) => sharp !== undefined);
  const describe = (): void => {
    if (attempt(() => changeGuitar(asMeasured(guitar.peek(), lab.check.peek(), frets.peek()), '', true)))
      showNotice(
        `${guitar.peek().name} now has the measured stiffness and saddles. The Set-up tab shows what every other fret will do.`,
      );
  };
  const foot = group(
    'foot',
    liveText('count', () => 'Back is away from the nut.'),
    button(
      { id: 'undo-plucks', text: 'Undo', class: 'small', shown: () => lab.table.removals.value.length > 0 },
      () => lab.undo(),
    ),
    button(
      {
        id: 'describe-guitar',
        text: 'Put this into the guitar',
        label: 'So that Set-up predicts every other fret',
        class: 'small strong',
        shown: hasAdvice,
      },
      describe,
    ),
  );
  return element('section', { class: 'board guitar-check' }, list, foot);
}

export function guitarCsv(lab: MeasureLab): CsvTable {
  const header = [
    'String',
    'Open plucks',
    'Plucks at fret 12',
    'Fret 12 is sharp by (cents)',
    'Scatter (cents)',
    'Move the saddle back (mm)',
  ];
  const rows = (): (string | number | null)[][] =>
    lab.check
      .peek()
      .map(({ open, twelfth, sharp, margin, move }, i) => [
        noteOf(guitar.peek().strings[i]),
        open.length,
        twelfth.length,
        sharp ?? null,
        margin ?? null,
        move === undefined ? null : 1000 * move,
      ]);
  return {
    id: 'saddles',
    title: 'The guitar’s saddles',
    fileName: 'saddles.csv',
    csv: () => encodeCsv(header, rows()),
  };
}
