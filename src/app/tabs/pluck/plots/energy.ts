// How the energy is shared between the fundamental and the high modes, for every point at which the string could be started.
import { computed } from '@preact/signals-core';
import {
  exciterOf,
  startAmplitude,
  strengthOf,
  type Excitation,
} from '../../../../model/exciters/excitation.ts';
import { energyShares } from '../../../../model/readings/energy.ts';
import { applies, type Settings, type Setup } from '../../../../model/settings/table.ts';
import { soundingString } from '../../../../model/sounding-string.ts';
import type { StiffString } from '../../../../physics/string.ts';
import type { Series } from '../../../../views/plots/figure.ts';
import { modeNumbers, type PlotKind } from '../../../plots/plot.ts';
import { placeAt } from '../../../string/places.ts';
import { keptModesLabel } from '../../../string/plots.ts';
import type { PluckLab } from '../lab.ts';

const THEORY_MODES = modeNumbers(160);
/** Between fixed ends the curves are mirror images about the middle. */
const HALF_POSITIONS = modeNumbers(50).map((i) => i / 100);
const POSITIONS = modeNumbers(99).map((i) => i / 100);
const LOW_MODES = 4;

/** In per cent: the fundamental's share, and that of all modes above the fourth. */
function twoShares(string: StiffString, amplitudes: ArrayLike<number>): [number, number] {
  const { total, shares } = energyShares(string, amplitudes);
  return total > 0
    ? [100 * shares[0], 100 * shares.slice(LOW_MODES).reduce((sum, share) => sum + share, 0)]
    : [NaN, NaN];
}

function hasPoint(settings: Settings): boolean {
  return applies('position', settings);
}

function theoryShares(string: StiffString, excitation: Excitation): [number, number] {
  return twoShares(
    string,
    THEORY_MODES.map((n) => startAmplitude(string, excitation, n)),
  );
}

export const energyPlot: PlotKind<PluckLab> = {
  title: 'Energy shares',
  create(lab) {
    // As text, so that the curves are not worked out again when only the point or the height moves.
    const shape = computed(() => {
      const own = lab.settings.value;
      const start: Settings = hasPoint(own) ? own : { ...own, excite: 'pluck' };
      return JSON.stringify([lab.string.value, { ...start, position: 0, [strengthOf(start)[0]]: 1 }]);
    });
    const curves = computed(() => {
      const [string, start] = JSON.parse(shape.value) as [StiffString, Excitation];
      const sharesAt = (position: number): [number, number] => theoryShares(string, { ...start, position });
      if (string.farEnd === 'free') return POSITIONS.map(sharesAt);
      const half = HALF_POSITIONS.map(sharesAt);
      return [...half, ...half.slice(0, -1).reverse()];
    });
    const points = (
      { settings, frets }: Setup,
      amplitudes: Float32Array | undefined,
      label: string,
      ink: 'solver' | 'kept',
    ): Series[] => {
      const string = soundingString(settings, frets);
      const [first, high] = !hasPoint(settings)
        ? [NaN, NaN]
        : amplitudes
          ? twoShares(string, amplitudes)
          : theoryShares(string, settings);
      const point = {
        legend: label,
        ink,
        mark: ink === 'kept' ? 'rings' : 'dots',
        x: [settings.position],
      } as const;
      return [
        { ...point, label: `${label}, mode 1`, y: [first] },
        { ...point, label: `${label}, above 4`, y: [high] },
      ];
    };
    return {
      figures() {
        const snapshot = lab.levels.value;
        const [kept, keptSetup] = [lab.kept.value, lab.keptSetup.value];
        if (!snapshot) return [];
        const series: Series[] = [
          {
            label: 'Theory, mode 1',
            legend: 'Mode 1',
            ink: 'theory',
            mark: 'line',
            x: POSITIONS,
            y: curves.value.map(([first]) => first),
          },
          {
            label: 'Theory, above 4',
            legend: 'Above 4',
            ink: 'theory',
            mark: 'dashed',
            x: POSITIONS,
            y: curves.value.map(([, high]) => high),
          },
          ...(kept && keptSetup ? points(keptSetup, kept.amplitudes, keptModesLabel(kept), 'kept') : []),
          ...points(snapshot.setup, snapshot.frame.amplitudes, 'Solver', 'solver'),
        ];
        return [
          {
            name: 'energy',
            x: { label: 'Pluck point', unit: '', min: 0, max: 1 },
            y: { label: 'Energy', unit: '%', min: 0, max: 100 },
            series: series.filter(({ ink }) => ink !== 'theory' || exciterOf(lab.settings.value).start),
          },
        ];
      },
      onPick: (_, x) => lab.change({ position: placeAt(x, lab.options.snap.peek()) }),
    };
  },
};
