// The figures found, above the stage.
import { computed } from '@preact/signals-core';
import { formatNumber, formatUncertain } from '../../../model/format.ts';
import type { Measured } from '../../../model/measure/summary.ts';
import { fittedString } from '../../../model/readings/fitted-string.ts';
import type { Readouts } from '../../stage/readouts.ts';
import { noteName } from '../../string/readouts.ts';
import { liveText } from '../../widgets/text.ts';
import { guitar } from '../../workshop/state.ts';
import type { Build } from './fitted-settings.ts';
import { guitarPrompt } from './guitar-board.ts';
import type { MeasureLab } from './lab.ts';
import { pianoPrompt } from './piano-board.ts';

function tensionAndStiffness(found: Measured, { length, density }: Build): string {
  if (length === undefined || density === undefined) return 'tension and EI need the length and density';
  const { tension, stiffness } = fittedString(found, { length, density });
  return `tension ${formatNumber(tension)} N${stiffness === null ? '' : `, EI ${formatNumber(stiffness, 3)} N·m²`}`;
}

function describe({ f0, inharmonicity, reasons }: Measured): string {
  const stretch = inharmonicity === null ? 'not found' : formatNumber(inharmonicity, 3);
  return `Measured ${noteName(f0)}, ${f0.toFixed(2)} Hz. Inharmonicity: ${stretch}. ${reasons.join(' ')}`;
}

/** What is in doubt about the chosen note, or why a guitar or a piano makes no use of it. */
function remarks({ options, row, fitted, check }: MeasureLab): string | undefined {
  const job = options.job.value;
  const { failure, found } = row.value ?? {};
  if (job === 'tuner') return undefined;
  if (!found) return failure;
  if (job === 'notes') return [fitted.value.refusal ?? [], found.reasons].flat().join(' ') || undefined;
  const unused = (why: string): string => `${noteName(found.f0)} is not used. ${why}`;
  if (!found.reliable || (job === 'piano' && found.inharmonicity === null)) return unused(found.reasons[0]);
  const isPlaced = check.value.some(({ open, twelfth }) =>
    [...open, ...twelfth].some((pluck) => pluck.found === found),
  );
  return job === 'guitar' && !isPlaced
    ? unused('No string of this guitar has it open or at fret 12.')
    : undefined;
}

export function measureReadouts(lab: MeasureLab): Readouts {
  // Shown only while there is a measurement that gives it.
  const figure = (className: string, text: (found: Measured) => string | undefined): HTMLElement =>
    liveText(className, () => (isNotes() ? lab.measurement.value && text(lab.measurement.value) : undefined));
  const isNotes = (): boolean => lab.options.job.value === 'notes';
  const failure = (): string | undefined => lab.row.value?.failure;
  const titles = {
    notes: (): string | undefined =>
      lab.measurement.value
        ? noteName(lab.measurement.value.f0)
        : lab.row.value
          ? 'No note found'
          : undefined,
    tuner: (): string =>
      `A4 at ${lab.options.concertA.value} Hz${lab.options.aim.value === 'piano' && lab.piano.value.length > 0 ? ', stretched' : ''}`,
    guitar: (): string => guitarPrompt(lab),
    piano: (): string => pianoPrompt(lab),
  };
  const title = (): string | undefined =>
    (lab.listener.hearing.value ? undefined : lab.activity.value) ?? titles[lab.options.job.value]();
  const status = liveText('note', title);
  /** To five cents, or a screen reader would never stop. */
  const tuning = computed(() => {
    const view = lab.listener.view.value;
    const cents = view && 5 * Math.round(view.cents / 5);
    return (
      view &&
      `${view.note}, ${cents ? `${Math.abs(cents)} cents ${cents > 0 ? 'sharp' : 'flat'}` : 'in tune'}.`
    );
  });
  return {
    spoken: () =>
      isNotes()
        ? (lab.activity.value ?? failure() ?? (lab.measurement.value && describe(lab.measurement.value)))
        : lab.options.job.value === 'tuner'
          ? tuning.value
          : title(),
    headline: [
      status,
      figure('', ({ f0, f0Error }) => `f₀ ${formatUncertain(f0, Math.max(f0Error, 0.001), 1)} Hz`),
      figure('', ({ inharmonicity: b, inharmonicityError: error }) =>
        b === null ? 'B not found' : `B ${b.toExponential(2)} ± ${(error ?? 0).toExponential(0)}`,
      ),
      figure('out', ({ reliable }) => (reliable ? undefined : 'unreliable')),
      liveText('reasons', () => remarks(lab)),
    ],
    details: [
      liveText('file', () =>
        isNotes() ? lab.row.value?.file : lab.options.job.value === 'guitar' ? guitar.value.name : undefined,
      ),
      figure('', ({ damping }) => (damping === null ? undefined : `σ₀ ${formatNumber(damping, 3)} 1/s`)),
      figure('', ({ friction }) => (friction === null ? undefined : `σ₂ ${formatNumber(friction, 2)} s`)),
      figure('', (found) => tensionAndStiffness(found, lab.said.value.build)),
    ],
  };
}
