// The figures found, above the stage.
import type { NoteMeasurement } from '../../../analysis/measure/types.ts';
import { formatNumber, formatUncertain } from '../../../model/format.ts';
import { fittedString } from '../../../model/readings/fitted-string.ts';
import type { Readouts } from '../../stage/readouts.ts';
import { noteName } from '../../string/readouts.ts';
import { liveText } from '../../widgets/text.ts';
import type { Build } from './fitted-settings.ts';
import type { MeasureLab } from './lab.ts';

function tensionAndStiffness(found: NoteMeasurement, { length, density }: Build): string {
  if (length === undefined || density === undefined) return 'tension and EI need the length and density';
  const { tension, stiffness } = fittedString(found, { length, density });
  return `tension ${formatNumber(tension)} N${stiffness === null ? '' : `, EI ${formatNumber(stiffness, 3)} N·m²`}`;
}

function describe({ f0, inharmonicity, reasons }: NoteMeasurement): string {
  const stretch = inharmonicity === null ? 'not found' : formatNumber(inharmonicity, 3);
  return `Measured ${noteName(f0)}, ${f0.toFixed(2)} Hz. Inharmonicity: ${stretch}. ${reasons.join(' ')}`;
}

export function measureReadouts(lab: MeasureLab): Readouts {
  // Shown only while there is a measurement that gives it.
  const figure = (className: string, text: (found: NoteMeasurement) => string | undefined): HTMLElement =>
    liveText(className, () => lab.measurement.value && text(lab.measurement.value));
  const status = liveText(
    'note',
    () =>
      lab.activity.value ??
      (lab.measurement.value
        ? noteName(lab.measurement.value.f0)
        : lab.recording.value
          ? 'No note found'
          : 'No recording yet'),
  );
  return {
    spoken: () =>
      lab.activity.value ?? lab.failure.value ?? (lab.measurement.value && describe(lab.measurement.value)),
    headline: [
      status,
      figure('', ({ f0, f0Error }) => `f₀ ${formatUncertain(f0, Math.max(f0Error, 0.001), 1)} Hz`),
      figure('', ({ inharmonicity: b, inharmonicityError: error }) =>
        b === null ? 'B not found' : `B ${b.toExponential(2)} ± ${(error ?? 0).toExponential(0)}`,
      ),
      figure('out', ({ reliable }) => (reliable ? undefined : 'unreliable')),
      liveText(
        'reasons',
        () =>
          lab.failure.value ??
          ([lab.fitted.value.refusal ?? [], lab.measurement.value?.reasons ?? []].flat().join(' ') ||
            undefined),
      ),
    ],
    details: [
      liveText('file', () => lab.recording.value?.sound.name),
      figure('', ({ damping }) => (damping === null ? undefined : `σ₀ ${formatNumber(damping, 3)} 1/s`)),
      figure('', ({ friction }) => (friction === null ? undefined : `σ₂ ${formatNumber(friction, 2)} s`)),
      figure('', (found) => tensionAndStiffness(found, lab.build.value)),
    ],
  };
}
