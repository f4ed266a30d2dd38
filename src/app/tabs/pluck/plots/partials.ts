// Where each partial lies and how long it lasts: theory's curve, with the solver's own as points.
import type { PartialRow } from '../../../../model/readings/partials.ts';
import { t60 } from '../../../../physics/string.ts';
import { centsBetween } from '../../../../physics/units.ts';
import { extent, prefixed, type Axis, type Series } from '../../../../views/plots/figure.ts';
import { niceCeiling } from '../../../../views/scale.ts';
import { modeAxis, type PlotKind } from '../../../plots/plot.ts';
import { KEPT_LABEL, ODD_HARMONICS, presentAndKept } from '../../../string/plots.ts';
import type { PluckLab } from '../lab.ts';

/** The axes move in steps, so that a curve is seen to move while a slider does. */
const AXIS_STEPS = [1, 3, 10];
const PARTIALS_SHOWN = 40;

/** The partials of the present string, and of the kept one or none. */
function watchPartials(lab: PluckLab): () => [PartialRow[] | undefined, PartialRow[] | undefined] {
  const answers = presentAndKept(
    lab,
    () => ({}),
    (api, { setup }) => api.partials(setup),
  );
  const shown = (): number => Math.max(PARTIALS_SHOWN, lab.options.modeCount.value);
  const rowsOf = (i: number): PartialRow[] | undefined =>
    answers[i].value?.result.filter(({ harmonic }) => harmonic <= shown());
  return () => [rowsOf(0), rowsOf(1)];
}

/** Partials stand at their harmonic numbers, so that those which a free end lacks leave gaps. */
function partialAxis(rows: readonly PartialRow[]): Axis {
  const { n, harmonic } = rows[rows.length - 1];
  return modeAxis(n === harmonic ? 'Partial n' : ODD_HARMONICS, harmonic);
}

/** Theory's curve, the kept string's points and the solver's. */
function seriesOf(
  rows: PartialRow[],
  kept: PartialRow[] | undefined,
  theoryLabel: string,
  valueOf: (row: PartialRow, from: 'theory' | 'solver') => number,
): Series[] {
  const points = (list: PartialRow[], from: 'theory' | 'solver'): Pick<Series, 'x' | 'y'> => ({
    x: list.map(({ harmonic }) => harmonic),
    y: list.map((row) => valueOf(row, from)),
  });
  return [
    { label: theoryLabel, ink: 'theory', mark: 'line', ...points(rows, 'theory') },
    ...(kept ? [{ label: KEPT_LABEL, ink: 'kept', mark: 'rings', ...points(kept, 'solver') } as const] : []),
    { label: 'Solver', ink: 'solver', mark: 'dots', ...points(rows, 'solver') },
  ];
}

export const partialsPlot: PlotKind<PluckLab> = {
  title: 'Partials',
  create(lab) {
    const partials = watchPartials(lab);
    return {
      controls: [lab.options.partialsUnit],
      figures() {
        const [rows, kept] = partials();
        if (!rows) return [];
        const inCents = lab.options.partialsUnit.value === 'cents';
        const { unit, factor } = prefixed(rows[rows.length - 1].ideal, 'Hz');
        const valueOf = (frequency: number | undefined, row: PartialRow): number =>
          !frequency ? NaN : inCents ? centsBetween(frequency, row.ideal) : frequency * factor;
        const series: Series[] = [
          {
            label: 'Ideal',
            ink: 'ideal',
            mark: 'dashed',
            x: rows.map(({ harmonic }) => harmonic),
            y: rows.map((row) => valueOf(row.ideal, row)),
          },
          ...seriesOf(rows, kept, 'Stiff string', (row, from) => valueOf(row[from]?.frequency, row)),
        ];
        const [low, high] = extent(...series.map(({ y }) => y));
        const max = inCents ? niceCeiling(Math.max(high, 3), AXIS_STEPS) : 1.05 * high || 1;
        const y = inCents
          ? { label: 'Stretch', unit: 'cents', min: Math.min(1.05 * low, -0.05 * max), max: 1.03 * max }
          : { label: 'Frequency', unit, min: 0, max };
        return [
          {
            name: 'partials',
            whyEmpty: 'Overdamped: no mode rings',
            x: partialAxis(rows),
            y,
            series,
          },
        ];
      },
    };
  },
};

export const decayPlot: PlotKind<PluckLab> = {
  title: 'Decay times',
  create(lab) {
    const partials = watchPartials(lab);
    return {
      figures() {
        const [rows, kept] = partials();
        if (!rows) return [];
        const series = seriesOf(rows, kept, 'Theory', (row, from) => t60(row[from]?.decayRate ?? NaN));
        const max = niceCeiling(extent(...series.map(({ y }) => y))[1] || 10, AXIS_STEPS);
        const x = partialAxis(rows);
        return [
          {
            name: 'decay-times',
            x,
            y: { label: 'Time to fall 60 dB', short: 'T60', unit: 's', min: 0, max: 1.03 * max },
            series,
            whyEmpty: 'No loss: it rings for ever',
          },
        ];
      },
    };
  },
};
