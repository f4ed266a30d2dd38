// How the energy is shared among the modes: through time, and against the locked state.
import { SETTINGS } from '../../../model/settings/table.ts';
import { modesFollowed } from '../../../model/sitar/shares.ts';
import { evenness, lockedShares } from '../../../physics/sitar/locked-state.ts';
import { extent, type Series } from '../../../views/plots/figure.ts';
import { niceCeiling, clamp, ROUND_STEPS } from '../../../views/scale.ts';
import { modeAxis, modeNumbers, type PlotKind } from '../../plots/plot.ts';
import type { SitarLab } from './lab.ts';
import { amongThemselves, followedMenu, followedMode, overTime, sharesNow } from './plot-parts.ts';

function percent(shares: ArrayLike<number>): Float64Array {
  return Float64Array.from(shares, (share) => 100 * share);
}

export const flowPlot: PlotKind<SitarLab> = {
  title: 'Energy flow',
  create: (lab) => ({
    controls: [followedMenu(lab)],
    figures() {
      const answer = lab.shares.value;
      if (!answer) return [];
      const { times, full, slow = [] } = answer.result;
      const chosen = followedMode(lab);
      const lines = (
        modes: Float64Array[],
        name: (n: number) => string,
        look: Pick<Series, 'ink' | 'mark'>,
      ): Series[] =>
        modes.map((shares, i) => ({
          ...look,
          label: name(i + 1),
          x: times,
          y: percent(shares),
          faint: i + 1 !== chosen,
          bold: i + 1 === chosen,
        }));
      const series = [
        ...lines(full, (n) => `Mode ${n}`, { ink: 'solver', mark: 'line' }),
        ...lines(slow, (n) => `Slow flow ${n}`, { ink: 'theory', mark: 'dashed' }),
      ];
      const max = Math.min(
        100,
        niceCeiling(Math.max(1, extent(...series.map(({ y }) => y))[1]), ROUND_STEPS),
      );

      return [
        {
          name: 'energy-flow',
          file: `energy-flow-${answer.question.setup.settings.bridge}`,
          ...overTime(answer.question.duration, answer.result),
          y: { label: 'Energy share', unit: '%', min: 0, max },
          series,
          measurable: 'time',
        },
      ];
    },
    playheads: () => [lab.clock.time.value],
    onPick: (_, time) => lab.clock.restart(time),
  }),
};

export const sharesPlot: PlotKind<SitarLab> = {
  title: 'Mode shares',
  create(lab) {
    const { min, max } = SETTINGS.bridgeModes;
    const counts = modeNumbers(max).slice(min - 1);
    const lockedEvenness = counts.map((count) => evenness(lockedShares(count)));
    return {
      figures() {
        const snapshot = lab.levels.value;
        if (!snapshot) return [];
        const count = modesFollowed(snapshot.setup.settings);
        const x = modeNumbers(count);
        const now = sharesNow(snapshot);
        const averaged = lab.shares.value?.result.mean;
        const mean = averaged?.length === count ? averaged : x.map(() => NaN);
        const top = niceCeiling(
          100 * Math.max(0.1, extent(now, mean, lockedShares(count))[1]),
          [1, 3, 6, 10],
        );
        const evennessOf = (shares: ArrayLike<number>): Pick<Series, 'x' | 'y'> => ({
          x: [count],
          y: [extent(shares)[1] > 0 ? evenness(amongThemselves(shares)) : NaN],
        });
        return [
          {
            name: 'shares',
            file: `shares-${snapshot.setup.settings.bridge}`,
            x: modeAxis('Mode n', count),
            y: { label: 'Energy share', unit: '%', min: 0, max: top },
            selected: followedMode(lab),
            series: [
              { label: 'Now', ink: 'solver', mark: 'bars', x, y: x.map((n) => 100 * (now[n - 1] ?? NaN)) },
              { label: 'Average', ink: 'chosen', mark: 'rings', x, y: percent(mean) },
              { label: 'Locked', ink: 'theory', mark: 'line', x, y: percent(lockedShares(count)) },
            ],
          },
          {
            name: 'evenness',
            file: `evenness-${snapshot.setup.settings.bridge}`,
            x: { ...modeAxis('Modes N', max + 1), min: 0 },
            y: { label: 'Evenness', unit: '', min: 0, max: 1.04, steps: [0.2, 0.5] },
            series: [
              { label: 'Locked', ink: 'theory', mark: 'line', x: counts, y: lockedEvenness },
              { label: 'Average', ink: 'chosen', mark: 'rings', ...evennessOf(mean) },
              { label: 'Now', ink: 'solver', mark: 'dots', ...evennessOf(now) },
            ],
          },
        ];
      },
      onPick(figure, x) {
        if (figure === 0)
          lab.options.partial.value = clamp(Math.round(x), 1, modesFollowed(lab.settings.peek()));
      },
    };
  },
};
