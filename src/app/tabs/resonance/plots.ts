// The resonance curve, its phase, and the build-up from rest.
import { computed } from '@preact/signals-core';
import { topFrequency, type ResponsePoint } from '../../../model/resonance/response.ts';
import type { Setup } from '../../../model/settings/table.ts';
import { soundingPickup, soundingString } from '../../../model/sounding-string.ts';
import { PICKUP_UNITS } from '../../../physics/pickup.ts';
import { halfPowerWidth, nearestMode, steadyResponse } from '../../../physics/resonance/response.ts';
import { modeFrequency, type StiffString } from '../../../physics/string.ts';
import type { Hertz } from '../../../physics/units.ts';
import { extent, prefixed, type Axis, type Figure, type Series } from '../../../views/plots/figure.ts';
import type { Plot, PlotKind } from '../../plots/plot.ts';
import { fromWorker, type Answers } from '../../state/from-worker.ts';
import { display } from '../../state/preferences.ts';
import { KEPT_LABEL, PICKUP_QUANTITIES, presentAndKept } from '../../string/plots.ts';
import type { ResonanceLab } from './lab.ts';
import { curveSetup } from './sweeps.ts';
import { goToMode, tuneTo } from './tuning.ts';

/** A click within this share of the axis from a peak lands on it. */
const PEAK_REACH = 0.012;
/** The logarithmic axis shows at most this many powers of ten. */
const DECADES = 6;

interface Quantity {
  readonly axis: Axis;
  readonly valueOf: (point: ResponsePoint) => number;
  /** A step larger than this is a wrap of the axis, where the line is broken. */
  readonly wrap?: number;
}

/** A few half-power widths to either side of a peak, and less than the way to the next. */
function aroundPeak(string: StiffString, n: number): [Hertz, Hertz] {
  const centre = modeFrequency(string, n);
  const reach = Math.min(
    Math.max(4 * halfPowerWidth(string, n), 0.01),
    (centre - modeFrequency(string, n - 1)) / 2,
  );
  return [centre - reach, centre + reach];
}

/** Theory's line with the sweep's points on it, against frequency. The playhead marks the drive, and a click tunes it. */
function responsePlot(
  lab: ResonanceLab,
  name: string,
  quantityOf: (curve: readonly ResponsePoint[], unit: string) => Quantity,
): Plot {
  const { curveRange } = lab.options;
  const curveOf = (setup: () => Setup | undefined): Answers<Setup, ResponsePoint[]> =>
    fromWorker(
      () => {
        const asked = setup();
        return asked && curveSetup(asked);
      },
      (api, asked) => api.responseCurve(asked),
    );
  const [answer, keptAnswer] = [curveOf(() => lab.setup.value), curveOf(() => lab.keptSetup.value)];
  // In Hz for one peak, whose width is to be read; and where dividing by f₁ would give away what students are to measure.
  const inHertz = computed(() => display.hideTheory.value || curveRange.value === 'peak');
  const perUnit = (): number => (inHertz.value ? 1 : modeFrequency(lab.string.value, 1));
  const mode = computed(() =>
    curveRange.value === 'peak' ? nearestMode(lab.string.value, lab.settings.value.driveFrequency) : 0,
  );
  return {
    controls: [curveRange],
    figures(): Figure[] {
      if (!answer.value) return [];
      const { question: setup, result: curve } = answer.value;
      const kept =
        keptAnswer.value?.question.settings.pickup === setup.settings.pickup ? keptAnswer.value : undefined;
      const keptPoints = kept ? lab.sweeps.pointsOf(kept.question) : [];
      const string = soundingString(setup.settings, setup.frets);
      const [from, to] = mode.value ? aroundPeak(string, mode.value) : [0, topFrequency(string)];
      const scale = inHertz.value ? 1 : modeFrequency(string, 1);
      const shown = [...curve, ...(kept?.result ?? [])].filter(
        ({ frequency }) => frequency >= from && frequency <= to,
      );
      const { axis, valueOf, wrap = Infinity } = quantityOf(shown, PICKUP_UNITS[setup.settings.pickup]);
      const points = (list: readonly ResponsePoint[], gap = wrap): Pick<Series, 'x' | 'y'> => ({
        x: list.map(({ frequency }) => frequency / scale),
        y: list.map(valueOf).map((value, i, all) => (Math.abs(value - all[i - 1]) > gap ? NaN : value)),
      });
      const series: Series[] = [
        ...(kept && !display.hideTheory.value
          ? [{ label: `${KEPT_LABEL} theory`, ink: 'kept', mark: 'dashed', ...points(kept.result) } as const]
          : []),
        ...(keptPoints.length > 0
          ? [
              {
                label: `${KEPT_LABEL} sweep`,
                ink: 'kept',
                mark: 'rings',
                ...points(keptPoints, Infinity),
              } as const,
            ]
          : []),
        {
          label: halfPowerWidth(string, 1) > 0 ? 'Theory' : 'Theory: peaks with no top',
          ink: 'theory',
          mark: 'line',
          ...points(curve),
        },
        {
          label: 'Solver, by Sweep',
          ink: 'solver',
          mark: 'dots',
          ...points(lab.sweeps.pointsOf(setup), Infinity),
        },
      ];
      const x = {
        ...(inHertz.value ? { label: 'Frequency', unit: 'Hz' } : { label: 'Frequency, f / f₁', unit: '' }),
        min: from / scale,
        max: to / scale,
      };
      return [
        {
          name,
          x,
          y: axis,
          series,
          measurable: inHertz.value ? 'frequency' : undefined,
          whyEmpty: display.hideTheory.value ? 'Press Sweep' : undefined,
        },
      ];
    },
    playheads: () => [lab.settings.value.driveFrequency / perUnit()],
    onPick(_, x) {
      const string = lab.string.peek();
      const frequency = x * perUnit();
      const nearest = nearestMode(string, frequency);
      const isNear = Math.abs(modeFrequency(string, nearest) - frequency) < PEAK_REACH * topFrequency(string);
      if (isNear && !inHertz.peek()) goToMode(lab, nearest);
      else tuneTo(lab, frequency);
    },
  };
}

export const resonancePlot: PlotKind<ResonanceLab> = {
  title: 'Resonance curve',
  create(lab) {
    const { curveScale } = lab.options;
    const amplitudeOf = (curve: readonly ResponsePoint[], signalUnit: string): Quantity => {
      const amplitudes = curve.map(({ amplitude }) => amplitude);
      // Without damping the peaks run off the top, wherever that is put.
      const lossless = halfPowerWidth(lab.string.peek(), 1) === 0;
      const top =
        (lossless
          ? 10 * amplitudes.toSorted((a, b) => a - b)[amplitudes.length >> 1]
          : extent(amplitudes)[1]) || 1;
      const { unit, factor } = prefixed(top, signalUnit);
      const axis = { label: 'Response', unit: `${unit}/N`, min: 0, max: 1.06 * top * factor };
      if (curveScale.value === 'linear') return { axis, valueOf: ({ amplitude }) => amplitude * factor };
      const max = 10 ** Math.ceil(Math.log10(top * factor));
      const min = Math.min(
        max / 10,
        Math.max(max / 10 ** DECADES, 10 ** Math.floor(Math.log10(Math.min(...amplitudes) * factor))),
      );
      return {
        axis: { ...axis, min, max, log: true },
        valueOf: ({ amplitude }) => amplitude * factor || NaN,
      };
    };
    return { ...responsePlot(lab, 'resonance', amplitudeOf), controls: [lab.options.curveRange, curveScale] };
  },
};

export const phasePlot: PlotKind<ResonanceLab> = {
  title: 'Phase',
  create: (lab) =>
    responsePlot(lab, 'phase', () => ({
      axis: { label: 'Lag behind the force', unit: '°', min: -100, max: 280, steps: [90] },
      valueOf: ({ lag }) => lag,
      wrap: 270,
    })),
};

export const buildUpPlot: PlotKind<ResonanceLab> = {
  title: 'Build-up from rest',
  create(lab) {
    const [answer, keptAnswer] = presentAndKept(
      lab,
      () => ({}),
      (api, { setup }) => api.buildUp(setup),
    );
    return {
      figures() {
        if (!answer.value) return [];
        const { settings, frets } = answer.value.question.setup;
        const { times, low, high } = answer.value.result;
        // Signals in different units cannot share an axis.
        const kept =
          keptAnswer.value?.question.setup.settings.pickup === settings.pickup
            ? [keptAnswer.value.result]
            : [];
        const string = soundingString(settings, frets);
        const { re, im } = steadyResponse(
          string,
          settings,
          soundingPickup(settings, frets),
        )(settings.driveFrequency);
        const steady = halfPowerWidth(string, 1) > 0 ? settings.driveForce * Math.hypot(re, im) : NaN;
        const [least, most] = extent(low, high, ...kept.map((each) => each.high));
        const top = Math.max(-least, most);
        const { unit, factor } = prefixed(top, PICKUP_UNITS[settings.pickup]);
        const limit = 1.12 * top * factor || 1;
        const end = times[times.length - 1];
        return [
          {
            name: 'build-up',
            measurable: 'time',
            x: { label: 'Time', unit: 's', min: 0, max: end },
            y: { label: PICKUP_QUANTITIES[settings.pickup], unit, min: -limit, max: limit },
            series: [
              ...kept.map((each): Series => ({
                label: KEPT_LABEL,
                ink: 'kept',
                mark: 'dotted',
                bold: true,
                x: each.times,
                y: each.high.map((value) => value * factor),
              })),
              {
                label: 'Solver',
                legend: 'Solver, at the pickup',
                ink: 'solver',
                mark: 'band',
                x: times,
                y: high.map((value) => value * factor),
                low: low.map((value) => value * factor),
              },
              {
                label: 'Steady, by theory',
                legend: 'Theory',
                ink: 'theory',
                mark: 'dashed',
                x: times,
                y: times.map(() => steady * factor),
              },
            ],
          },
        ];
      },
      playheads: () => [lab.clock.time.value],
      onPick: (_, time) => lab.clock.restart(time),
    };
  },
};
