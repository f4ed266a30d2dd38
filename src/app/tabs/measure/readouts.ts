// The figures found, above the stage.
import type { NoteMeasurement } from '../../../analysis/note/types.ts';
import { formatNumber, formatUncertain } from '../../../model/format.ts';
import { fittedString } from '../../../model/readings/fitted-string.ts';
import { liveText } from '../../widgets/text.ts';
import { noteName } from '../pluck/readouts.ts';
import type { Readouts } from '../tab.ts';
import { fitted } from './fitted-settings.ts';
import { activity, build, failure, measurement, recording } from './state.ts';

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
      figure('', ({ f0, f0Error }) => `f₀ ${formatUncertain(f0, Math.max(f0Error, 0.001), 1)} Hz`),
      figure('', ({ inharmonicity: b, inharmonicityError: error }) =>
        b === null ? 'B not found' : `B ${b.toExponential(2)} ± ${(error ?? 0).toExponential(0)}`,
      ),
      figure('out', ({ reliable }) => (reliable ? undefined : 'unreliable')),
      liveText(
        'reasons',
        () =>
          failure.value ??
          ([fitted.value.refusal ?? [], measurement.value?.reasons ?? []].flat().join(' ') || undefined),
      ),
    ],
    details: [
      liveText('file', () => recording.value?.sound.name),
      figure('', ({ damping }) => (damping === null ? undefined : `σ₀ ${formatNumber(damping, 3)} 1/s`)),
      figure('', ({ friction }) => (friction === null ? undefined : `σ₂ ${formatNumber(friction, 2)} s`)),
      figure('', tensionAndStiffness),
    ],
  };
}
