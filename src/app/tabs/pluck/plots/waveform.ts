// The pickup's signal after a fresh pluck: the few periods around the model time, and the whole note.
import { computed } from '@preact/signals-core';
import { swingFrequency } from '../../../../model/simulation.ts';
import { PICKUP_UNITS } from '../../../../physics/pickup.ts';
import { extent, prefixed, type Axis, type Series } from '../../../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../../../views/scale.ts';
import type { PlotKind } from '../../../plots/plot.ts';
import { KEPT_LABEL, noteSpan, PICKUP_QUANTITIES, presentAndKept } from '../../../string/plots.ts';
import type { PluckLab } from '../lab.ts';

const PERIODS_SHOWN = 3;
/** A page that would turn faster than this, in seconds on the wall, could not be read. */
const MIN_PAGE_TIME = 0.25;

export const waveformPlot: PlotKind<PluckLab> = {
  title: 'Pickup waveform',
  create(lab) {
    const { clock, options } = lab;
    const span = computed(() => PERIODS_SHOWN / swingFrequency(lab.setup.value));
    const from = computed(() => {
      const pages = clock.running.value ? Math.ceil((MIN_PAGE_TIME * options.speed.value) / span.value) : 1;
      // Once the note is over, its start is of more use than a flat line.
      const time = clock.time.value > noteSpan(lab) && clock.running.value ? 0 : clock.time.value;
      return Math.floor(time / (pages * span.value) + 1e-9) * pages * span.value;
    });
    const stretches = presentAndKept(
      lab,
      () => ({ from: from.value, span: span.value }),
      (api, asked) => api.stretch(asked.setup, asked.from, asked.span),
    );
    const outlines = presentAndKept(
      lab,
      () => ({ duration: noteSpan(lab) }),
      (api, asked) => api.outline(asked.setup, asked.duration),
    );
    const perSecond = computed(() => ((stretches[0].value?.question.span ?? 0) < 0.5 ? 1000 : 1));

    return {
      figures() {
        const [stretch, keptStretch] = stretches.map(({ value }) => value);
        const [outline, keptOutline] = outlines.map(({ value }) => value);
        if (!stretch || !outline) return [];
        const { pickup } = stretch.question.setup.settings;
        // Signals in different units cannot share an axis.
        const kept =
          keptStretch?.question.setup.settings.pickup === pickup && keptOutline
            ? { stretch: keptStretch, outline: keptOutline }
            : undefined;
        const shown = [
          ...(kept ? [{ ...kept, label: KEPT_LABEL, ink: 'kept' as const }] : []),
          { stretch, outline, label: 'Solver', ink: 'solver' as const },
        ];
        const [low, high] = extent(
          ...shown.flatMap((each) => [
            each.outline.result.low,
            each.outline.result.high,
            each.stretch.result.values,
          ]),
        );
        const top = 1.02 * Math.max(-low, high, 1e-12);
        const { unit, factor } = prefixed(top > 1e-9 ? top : 0, PICKUP_UNITS[pickup]);
        const limit = top > 1e-9 ? niceCeiling(top * factor, ROUND_STEPS) : 1;
        const y: Axis = { label: PICKUP_QUANTITIES[pickup], unit, min: -limit, max: limit };
        const scaled = (values: Float64Array, by: number = factor): Float64Array =>
          values.map((value) => value * by);
        const { from: start, span: width } = stretch.question;
        const periods = shown.map(({ label, ink, stretch: { result } }): Series => ({
          label,
          ink,
          mark: ink === 'kept' ? 'dashed' : 'line',
          x: scaled(result.times, perSecond.value),
          y: scaled(result.values),
        }));
        const whole = shown.map(({ label, ink, outline: { result } }): Series => ({
          label,
          ink,
          mark: ink === 'kept' ? 'dashed' : 'band',
          x: result.times,
          y: scaled(result.high),
          low: scaled(result.low),
        }));
        return [
          {
            name: 'periods',
            notes:
              keptStretch && !kept
                ? [{ x: (start + width / 2) * perSecond.value, text: 'Kept: in another unit', ink: 'kept' }]
                : [],
            y,
            series: periods,
            measurable: 'time',
            x: {
              label: 'Time',
              unit: perSecond.value === 1 ? 's' : 'ms',
              min: start * perSecond.value,
              max: (start + width) * perSecond.value,
            },
          },
          {
            name: 'whole-note',
            sharesY: true,
            y,
            series: whole,
            caption: 'Whole note',
            x: { label: 'Time', unit: 's', min: 0, max: outline.question.duration },
          },
        ];
      },
      playheads: () => [clock.time.value * perSecond.value, clock.time.value],
      onPick: (figure, x) => clock.restart(figure === 0 ? x / perSecond.peek() : x),
    };
  },
};
