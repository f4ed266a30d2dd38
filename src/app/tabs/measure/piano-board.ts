// Stretching a piano: its 88 keys as a table and as two plots.
import { effect } from '@preact/signals-core';
import { encodeCsv } from '../../../io/csv.ts';
import { formatSigned } from '../../../model/format.ts';
import { FEWEST_KEYS, PIANO_KEYS } from '../../../model/measure/piano.ts';
import { midiName } from '../../../physics/temperament.ts';
import { element, table } from '../../../views/dom.ts';
import { extent, type Axis, type Series } from '../../../views/plots/figure.ts';
import { download, type CsvTable } from '../../files/download.ts';
import type { PlotKind } from '../../plots/plot.ts';
import { button, group } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import type { MeasureLab } from './lab.ts';

const KEY_AXIS: Axis = {
  label: 'Key; A4 is 49',
  short: 'Key',
  unit: '',
  min: 0,
  max: PIANO_KEYS.count + 1,
  integer: true,
};

export function pianoPrompt({ pianoKeys, piano }: MeasureLab): string {
  const keys = piano.value;
  if (keys.length === 0) return `${pianoKeys.value.size} of at least ${FEWEST_KEYS} keys measured`;
  return `Stretched from ${formatSigned(keys[0].cents, 0)} to ${formatSigned(keys[keys.length - 1].cents, 0)} cents`;
}

export function pianoCsv({ piano }: MeasureLab): CsvTable {
  const header = ['Key', 'Note', 'Cents', 'Frequency (Hz)', 'B on the curve', 'B measured'];
  const rows = (): (string | number | null)[][] =>
    piano
      .peek()
      .map(({ key, cents, frequency, inharmonicity, measured }, i) => [
        i + 1,
        midiName(key),
        cents,
        frequency,
        inharmonicity,
        measured ?? null,
      ]);
  return {
    id: 'piano-keys',
    title: 'The piano’s tuning',
    fileName: 'piano.csv',
    csv: () => encodeCsv(header, rows()),
  };
}

export function createPianoBoard(lab: MeasureLab): HTMLElement {
  const list = element('div', { class: 'rows', tabindex: '0', role: 'group', 'aria-label': 'The 88 keys' });
  effect(() => {
    if (lab.options.job.value !== 'piano') return;
    const rows = lab.piano.value.map(({ key, cents, frequency }, i) => [
      `${i + 1}  ${midiName(key)}`,
      formatSigned(cents, 1),
      frequency.toFixed(2),
    ]);
    const advice = `Play a dozen or more keys, such as every A, C♯ and F from the bass up. Mute all but one string of each, and let it ring. A note counts once its B has been found.`;
    list.replaceChildren(rows.length > 0 ? table(['Key', 'Cents', 'Hz'], rows) : element('p', {}, advice));
  });
  const csv = pianoCsv(lab);
  const tune = (): void => {
    lab.options.aim.value = 'piano';
    lab.takeUp('tuner');
  };
  const foot = group(
    'foot',
    liveText('count', () => `${lab.options.octave.value} octaves`),
    button({ id: 'export-piano', text: 'Export CSV', class: 'small' }, () =>
      download(csv.fileName, csv.csv()),
    ),
    button({ id: 'tune-piano', text: 'Tune to it', class: 'small strong' }, tune),
  );
  return element(
    'section',
    { class: 'board piano-keys' },
    list,
    shownWhen(() => lab.piano.value.length > 0, foot),
  );
}

/** A curve over the keys, dashed where it is carried past those that were measured. */
function curveOver(lab: MeasureLab, label: string, values: readonly number[]): Series[] {
  const measured = [...lab.pianoKeys.value.keys()];
  const [first, last] = [Math.min(...measured), Math.max(...measured)];
  const x = values.map((_, i) => i + 1);
  const part = (within: (i: number) => boolean): number[] =>
    values.map((value, i) => (within(i) ? value : NaN));
  const carried: Series = {
    label: 'Carried on',
    ink: 'theory',
    mark: 'dashed',
    x,
    y: part((i) => i <= first || i >= last),
  };
  return [{ label, ink: 'theory', mark: 'line', x, y: part((i) => i >= first && i <= last) }, carried];
}

export const stiffnessPlot: PlotKind<MeasureLab> = {
  title: 'B against the key',
  create: (lab) => ({
    figures() {
      const keys = lab.piano.value;
      const measured = [...lab.pianoKeys.value].sort(([a], [b]) => a - b);
      const points = (strays: boolean): Pick<Series, 'x' | 'y'> => {
        const chosen = measured.filter(([place]) => (keys[place]?.isStray ?? false) === strays);
        return { x: chosen.map(([place]) => place + 1), y: chosen.map(([, b]) => 1000 * b) };
      };
      const series: Series[] = [
        ...curveOver(
          lab,
          'Curve',
          keys.map(({ inharmonicity }) => 1000 * inharmonicity),
        ),
        { label: 'Measured', ink: 'chosen', mark: 'dots', ...points(false) },
        { label: 'Left out', ink: 'kept', mark: 'rings', ...points(true) },
      ];
      const powers = [0.1, 10, ...series.flatMap(({ y }) => Array.from(y))]
        .filter(Number.isFinite)
        .map(Math.log10);
      const [min, max] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))].map((power) =>
        Number(`1e${power}`),
      );
      const y = { label: 'B, in thousandths', short: 'B', unit: '', log: true, min, max };
      return [
        {
          name: 'piano-stiffness',
          x: KEY_AXIS,
          y,
          series,
          whyEmpty: measured.length > 0 ? undefined : 'No key measured yet',
        },
      ];
    },
  }),
};

export const tuningPlot: PlotKind<MeasureLab> = {
  title: 'Stretched tuning',
  create: (lab) => ({
    figures() {
      const cents = lab.piano.value.map((key) => key.cents);
      const [low, high] = extent(cents, [-10, 10]);
      const y = {
        label: 'From equal temperament',
        short: 'Stretch',
        unit: 'cents',
        min: 1.15 * low,
        max: 1.15 * high,
      };
      return [
        {
          name: 'piano-tuning',
          x: KEY_AXIS,
          y,
          series: curveOver(lab, 'Tuning', cents),
          whyEmpty: cents.length > 0 ? undefined : `It needs ${FEWEST_KEYS} keys`,
        },
      ];
    },
  }),
};
