// The figures found, above the stage and as a table.
import { effect } from '@preact/signals-core';
import type { NoteMeasurement } from '../../../analysis/note/types.ts';
import { encodeCsv } from '../../../io/csv.ts';
import { formatNumber, formatSigned } from '../../../model/format.ts';
import { fittedString } from '../../../model/readings/fitted-string.ts';
import { element, table } from '../../../views/dom.ts';
import { download } from '../../files/download.ts';
import { button } from '../../widgets/button.ts';
import { liveText, shownWhen } from '../../widgets/text.ts';
import { noteName } from '../pluck/readouts.ts';
import type { Readouts } from '../tab.ts';
import { stretchOf } from './plots.ts';
import { activity, build, failure, measurement, recording } from './state.ts';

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

/** Shown only while there is a measurement that gives it. */
function figure(className: string, text: (found: NoteMeasurement) => string | undefined): HTMLElement {
  return liveText(className, () => measurement.value && text(measurement.value));
}

function tensionAndStiffness(found: NoteMeasurement): string {
  const { length, density } = build.value;
  if (length === undefined || density === undefined) return 'tension and EI need the length and density';
  const { tension, stiffness } = fittedString(found, { length, density });
  return `tension ${formatNumber(tension)} N${stiffness === null ? '' : `, EI ${formatNumber(stiffness, 3)} N·m²`}`;
}

function describe({ f0, inharmonicity, reasons }: NoteMeasurement): string {
  const stretch = inharmonicity === null ? 'not found' : formatNumber(inharmonicity, 3);
  return `Measured ${noteName(f0)}, ${f0.toFixed(2)} Hz. Inharmonicity: ${stretch}. ${reasons.join(' ')}`;
}

export function measureReadouts(): Readouts {
  const status = liveText(
    'note',
    () =>
      activity.value ??
      (measurement.value
        ? noteName(measurement.value.f0)
        : recording.value
          ? 'No note found'
          : 'No recording yet'),
  );
  return {
    spoken: () => activity.value ?? failure.value ?? (measurement.value && describe(measurement.value)),
    headline: [
      status,
      figure(
        '',
        ({ f0, f0Error }) =>
          `f₀ ${f0.toFixed(f0Error < 0.02 ? 3 : 2)} ± ${formatNumber(Math.max(f0Error, 0.001), 1)} Hz`,
      ),
      figure('', ({ inharmonicity: b, inharmonicityError: error }) =>
        b === null ? 'B not found' : `B ${b.toExponential(2)} ± ${(error ?? 0).toExponential(0)}`,
      ),
      figure('out', ({ reliable }) => (reliable ? undefined : 'unreliable')),
      liveText('reasons', () => failure.value ?? (measurement.value?.reasons.join(' ') || undefined)),
    ],
    details: [
      liveText('file', () => recording.value?.sound.name),
      figure('', ({ damping }) => (damping === null ? undefined : `σ₀ ${formatNumber(damping, 3)} 1/s`)),
      figure('', ({ friction }) => (friction === null ? undefined : `σ₂ ${formatNumber(friction, 2)} s`)),
      figure('', tensionAndStiffness),
    ],
  };
}

export function createResultsPage(): HTMLElement {
  const list = element('div');
  effect(() => {
    const found = measurement.value;
    const rows = (found?.partials ?? []).map((partial) => [
      String(partial.n),
      partial.frequency.toFixed(2),
      found ? formatSigned(stretchOf(partial, found), 1) : '',
      partial.t60 === null ? '–' : formatNumber(partial.t60, 3),
      partial.used ? '' : 'left out',
    ]);
    list.replaceChildren(table(['n', 'Frequency\nHz', 'Stretch\ncents', 'T60\ns', 'In the fit'], rows));
  });
  const hasResult = (): boolean => measurement.value !== undefined;
  return element(
    'div',
    { class: 'notebook' },
    button({ text: 'Export CSV', shown: hasResult }, exportTable),
    liveText('empty', () =>
      hasResult() ? undefined : 'The partials are listed here once a note has been measured.',
    ),
    shownWhen(hasResult, list),
  );
}

function exportTable(): void {
  const found = measurement.peek();
  if (!found) return;
  const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
  const rows = found.partials.map((partial) => [
    recording.peek()?.sound.name ?? '',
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
  download('partials.csv', encodeCsv(CSV_HEADER, rows));
}
