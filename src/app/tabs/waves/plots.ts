// The rope's last eight seconds: one bead, the whole rope, and its energy.
import { computed } from '@preact/signals-core';
import { heightAt } from '../../../model/waves/readings.ts';
import { RECORD_INTERVAL, RECORDED, type RopeRecord, type RopeRun } from '../../../model/waves/rope-run.ts';
import { arrivalsAt } from '../../../physics/waves/echoes.ts';
import { hasKnot } from '../../../physics/waves/rope.ts';
import { extent, prefixed, type Figure, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling, ROUND_STEPS } from '../../../views/scale.ts';
import type { PlotKind } from '../../plots/plot.ts';
import type { WavesLab } from './lab.ts';
import { spanOf } from './stage.ts';

const RECORDS = Math.round(RECORDED / RECORD_INTERVAL);
/** The picture has a column for every so many records, and this many rows. */
const RECORDS_A_COLUMN = 4;
const ROWS = 129;
const NOT_YET = new Float64Array(ROWS).fill(NaN);

/** The index of the first record that is shown. The axis fills, and then scrolls. */
function firstShown({ records, time }: RopeRun): number {
  return RECORDS_A_COLUMN * Math.ceil((records.at(0)?.index ?? time / RECORD_INTERVAL) / RECORDS_A_COLUMN);
}

function timeOf(index: number): number {
  return Number((index * RECORD_INTERVAL).toFixed(2));
}

/** What the three figures share. */
function againstTime(run: RopeRun): Pick<Figure, 'x' | 'measurable' | 'whyEmpty'> {
  const x = {
    label: 'Time',
    unit: 's',
    min: timeOf(firstShown(run)),
    max: timeOf(firstShown(run) + RECORDS),
  };
  return { x, measurable: 'time', whyEmpty: 'Press Run' };
}

function overTime({ records }: RopeRun, valueOf: (record: RopeRecord) => number): Pick<Series, 'x' | 'y'> {
  return { x: records.map(({ index }) => timeOf(index)), y: records.map(valueOf) };
}

export const beadPlot: PlotKind<WavesLab> = {
  title: 'The marked bead',
  create(lab) {
    const echoes = computed(() => arrivalsAt(lab.settings.value, lab.settings.value.pickupPosition));
    /** Theory knows the hand's whole path only while that follows from the settings. */
    const theory = (run: RopeRun): Series[] => {
      if (!run.scripted) return [];
      const { arrivals, until } = echoes.value;
      const x = Array.from({ length: RECORDS + 1 }, (_, i) => timeOf(firstShown(run) + i)).filter(
        (time) => time <= until,
      );
      const due = arrivals.filter(({ delay }) => delay < x[x.length - 1]);
      const y = x.map(
        (time) => 100 * due.reduce((sum, { delay, size }) => sum + size * run.hand.heightAt(time - delay), 0),
      );
      return [{ label: 'Theory', legend: 'Theory, no stiffness', ink: 'theory', mark: 'dashed', x, y }];
    };
    return {
      figures() {
        const run = lab.recorded;
        const at = lab.settings.value.pickupPosition;
        const limit = 100 * spanOf(run);
        return [
          {
            name: 'bead',
            ...againstTime(run),
            y: { label: 'Height', unit: 'cm', min: -limit, max: limit },
            series: [
              {
                label: 'Solver',
                ink: 'solver',
                mark: 'line',
                bold: true,
                ...overTime(run, ({ shape }) => 100 * heightAt(shape, at)),
              },
              ...theory(run),
            ],
          },
        ];
      },
    };
  },
};

export const historyPlot: PlotKind<WavesLab> = {
  title: 'The whole rope',
  create(lab) {
    const made = new WeakMap<RopeRecord, Float64Array>();
    const columnOf = (record: RopeRecord | undefined): Float64Array => {
      if (!record) return NOT_YET;
      const column = made.get(record) ?? NOT_YET.map((_, row) => heightAt(record.shape, row / (ROWS - 1)));
      made.set(record, column);
      return column;
    };
    return {
      figures() {
        const run = lab.recorded;
        const skipped = firstShown(run) - (run.records.at(0)?.index ?? 0);
        const columns = Array.from({ length: RECORDS / RECORDS_A_COLUMN + 1 }, (_, i) =>
          columnOf(run.records.at(skipped + RECORDS_A_COLUMN * i)),
        );
        const { height, length } = lab.settings.value;
        return [
          {
            name: 'rope',
            ...againstTime(run),
            y: { label: 'Distance from the hand', unit: 'm', min: 0, max: length },
            series: [],
            heatmap: {
              columns,
              floor: -Math.max(Math.abs(height), run.widest / 2, 1e-3),
              signed: { label: 'Height', unit: 'm' },
            },
          },
        ];
      },
    };
  },
};

export const energyPlot: PlotKind<WavesLab> = {
  title: 'Energy',
  create: (lab) => ({
    figures() {
      const run = lab.recorded;
      const totalOf = ({ kinetic, potential }: RopeRecord): number =>
        kinetic[0] + kinetic[1] + potential[0] + potential[1];
      const top = Math.max(extent(run.records.map(totalOf))[1], 1e-3);
      const { unit, factor } = prefixed(top, 'J');
      const of = (kind: 'kinetic' | 'potential', side: 0 | 1): Pick<Series, 'x' | 'y'> =>
        overTime(run, (record) => factor * record[kind][side]);
      const tied = hasKnot(lab.settings.value);
      const near = tied ? ', near' : '';
      const series: Series[] = [
        { label: `Kinetic${near}`, ink: 'solver', mark: 'line', ...of('kinetic', 0) },
        { label: `Potential${near}`, ink: 'second', mark: 'dotted', bold: true, ...of('potential', 0) },
        ...(tied
          ? ([
              { label: 'Kinetic, far', ink: 'first', mark: 'dashed', ...of('kinetic', 1) },
              { label: 'Potential, far', ink: 'third', mark: 'dotted', ...of('potential', 1) },
            ] as const)
          : []),
        {
          label: 'Total',
          ink: 'chosen',
          mark: 'line',
          bold: true,
          ...overTime(run, (record) => factor * totalOf(record)),
        },
      ];
      const max = niceCeiling(1.05 * top * factor, ROUND_STEPS);
      return [
        {
          name: 'energy',
          ...againstTime(run),
          y: { label: 'Energy', unit, min: 0, max },
          series,
        },
      ];
    },
  }),
};
