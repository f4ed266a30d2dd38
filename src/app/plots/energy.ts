// How the energy is shared between the fundamental and the high modes, for every point at which the string could be started.
import { computed } from '@preact/signals-core';
import { energyShares } from '../../model/readings/energy.ts';
import type { Setup } from '../../model/simulation.ts';
import { soundingString } from '../../model/sounding-string.ts';
import { startAmplitude, type Excitation } from '../../physics/excitation.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Series } from '../../views/plots/figure.ts';
import { placeAt } from '../state/places.ts';
import { keptModesLabel, modeNumbers, type PlotKind } from './plot.ts';

const THEORY_MODES = modeNumbers(160);
/** The curves are mirror images about the middle. */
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

function theoryShares(string: StiffString, excitation: Excitation): [number, number] {
  return twoShares(
    string,
    THEORY_MODES.map((n) => startAmplitude(string, excitation, n)),
  );
}

export const energyPlot: PlotKind = {
  title: 'Energy shares',
  create(lab) {
    // As text, so that the curves are not worked out again when only the point or the height moves.
    const shape = computed(() =>
      JSON.stringify([lab.string.value, lab.settings.value.softness, lab.settings.value.excite === 'strike']),
    );
    const curves = computed(() => {
      const [string, softness, struck] = JSON.parse(shape.value) as [StiffString, number, boolean];
      const start = {
        ...lab.settings.peek(),
        excite: struck ? 'strike' : 'pluck',
        softness,
        height: 1,
        impulse: 1,
      } as const;
      const half = HALF_POSITIONS.map((position) => theoryShares(string, { ...start, position }));
      return [...half, ...half.slice(0, -1).reverse()];
    });
    const points = (
      { settings, frets }: Setup,
      amplitudes: Float32Array | undefined,
      label: string,
      ink: 'solver' | 'kept',
    ): Series[] => {
      const string = soundingString(settings, frets);
      const [first, high] =
        settings.excite === 'mode'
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
        const shot = lab.levels.value;
        const kept = lab.kept.value;
        if (!shot) return [];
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
          ...(kept ? points(kept.setup, kept.amplitudes, keptModesLabel(kept), 'kept') : []),
          ...points(shot.setup, shot.frame.amplitudes, 'Solver', 'solver'),
        ];
        return [
          {
            name: 'energy',
            x: { label: 'Pluck point', unit: '', min: 0, max: 1 },
            y: { label: 'Energy', unit: '%', min: 0, max: 100 },
            series,
          },
        ];
      },
      onPick: (_, x) => lab.change({ position: placeAt(x, lab.options.snap.peek()) }),
    };
  },
};
