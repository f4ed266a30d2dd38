// Each mode's envelope, projected from the solver, against the series that theory gives at time 0.
import { exciterOf, isLeftOut, leadingMode, startAmplitude } from '../../../../model/exciters/excitation.ts';
import { energyShares } from '../../../../model/readings/energy.ts';
import type { Setup } from '../../../../model/settings/table.ts';
import { soundingString } from '../../../../model/sounding-string.ts';
import { extent, prefixed, type Axis, type Figure, type Series } from '../../../../views/plots/figure.ts';
import { clamp } from '../../../../views/scale.ts';
import { modeAxis, modeNumbers, type PlotKind } from '../../../plots/plot.ts';
import { hear } from '../../../state/sound.ts';
import { keptModesLabel } from '../../../string/plots.ts';
import { button } from '../../../widgets/button.ts';
import { PluckLab, type PluckValues } from '../lab.ts';

const DB_FLOOR = -80;
/** Theory's shares are of the energy in this many modes. */
const THEORY_MODES = 400;

export const modesPlot: PlotKind<PluckLab> = {
  title: 'Mode amplitudes',
  create(lab) {
    const { barQuantity, barScale, modeCount, chosenMode } = lab.options;
    return {
      figures: () => modesFigure(lab),
      controls: [hearModeButton(lab), barQuantity, barScale, modeCount],
      onPick(_, x) {
        const mode = clamp(Math.round(x), 1, modeCount.peek());
        chosenMode.value = mode === chosenMode.peek() ? 0 : mode;
      },
    };
  },
};

function hearModeButton(lab: PluckLab): HTMLElement {
  const { chosenMode, duration } = lab.options;
  const look = {
    id: 'hear-mode',
    icon: 'play',
    class: 'small',
    shown: () => chosenMode.value > 0,
    text: () => String(chosenMode.value),
    label: () => `Hear mode ${chosenMode.value} alone`,
  } as const;
  return button(look, () => {
    const { settings, frets } = lab.setup.peek();
    // At the bridge, where no mode has a node.
    hear(
      {
        frets,
        settings: { ...settings, excite: 'mode', mode: chosenMode.peek(), height: 0.001, pickup: 'bridge' },
      },
      duration.peek(),
    );
  });
}

function theoryAmplitudes({ settings, frets }: Setup): number[] {
  const string = soundingString(settings, frets);
  return modeNumbers(THEORY_MODES).map((n) => startAmplitude(string, settings, n));
}

function modesFigure(lab: PluckLab): Figure[] {
  const snapshot = lab.levels.value;
  if (!snapshot) return [];
  const { barQuantity, barScale, modeCount, chosenMode } = lab.options;
  const [kept, keptSetup] = [lab.kept.value, lab.keptSetup.value];
  const { settings } = snapshot.setup;
  const exciter = exciterOf(settings);
  const x = modeNumbers(modeCount.value);
  const valuesOf = (setup: Setup, amplitudes: ArrayLike<number>): number[] => {
    const values = quantityOf(barQuantity.value, setup, Array.from(amplitudes));
    return x.map((n) => values[n - 1] ?? NaN);
  };
  const theory = valuesOf(snapshot.setup, theoryAmplitudes(snapshot.setup));
  const series: Series[] = [
    {
      label: 'Solver',
      ink: 'solver',
      mark: 'bars',
      x,
      y: valuesOf(snapshot.setup, snapshot.frame.amplitudes),
    },
  ];
  if (exciter.start)
    series.push({
      label: exciter.words.series,
      legend: 'Theory at start',
      ink: 'theory',
      mark: 'dots',
      x,
      y: theory,
    });
  if (kept && keptSetup) {
    series.splice(1, 0, {
      label: keptModesLabel(kept),
      ink: 'kept',
      mark: 'outlines',
      x,
      y: valuesOf(keptSetup, kept.amplitudes ?? theoryAmplitudes(keptSetup)),
    });
  }
  const { axis, convert } = scaleOf(
    barQuantity.value,
    barScale.value,
    extent(...series.map(({ y }) => y))[1],
  );
  const missing = exciter.soleMode ? [] : x.filter((n) => isLeftOut(settings, n));
  return [
    {
      name: 'modes',
      x: modeAxis('Mode n', x.length),
      y: axis,
      series: series.map((each) => ({ ...each, y: Array.from(each.y, convert) })),
      notes: missing.map((n) => ({ x: n, text: '0', ink: 'solver' })),
      selected: chosenMode.value,
    },
  ];
}

function quantityOf(
  quantity: PluckValues['barQuantity'],
  { settings, frets }: Setup,
  amplitudes: number[],
): number[] {
  if (quantity === 'energy') return energyShares(soundingString(settings, frets), amplitudes).shares;
  if (quantity === 'amplitude') return amplitudes;
  // A pure mode has no fundamental, so it is set against itself.
  const reference = leadingMode(settings);
  return amplitudes.map((amplitude, i) => ((i + 1) * amplitude) / (reference * amplitudes[reference - 1]));
}

function scaleOf(
  quantity: PluckValues['barQuantity'],
  scale: PluckValues['barScale'],
  top: number,
): { axis: Axis; convert: (value: number) => number } {
  const label = { amplitude: 'Amplitude', loudness: 'Loudness', energy: 'Energy share' }[quantity];
  if (scale === 'db') {
    const level = (value: number): number =>
      (quantity === 'energy' ? 10 : 20) * Math.log10(quantity === 'amplitude' ? 1000 * value : value);
    const max = top > 0 ? 10 * Math.ceil((level(top) + 2) / 10) : 0;
    const convert = (value: number): number => (level(value) > max + DB_FLOOR ? level(value) : NaN);
    return {
      convert,
      axis: {
        label: quantity === 'amplitude' ? 'Amplitude re 1 mm' : label,
        unit: 'dB',
        min: max + DB_FLOOR,
        max,
      },
    };
  }
  const { unit, factor } =
    quantity === 'amplitude'
      ? prefixed(top, 'm')
      : quantity === 'energy'
        ? { unit: '%', factor: 100 }
        : { unit: '', factor: 1 };
  return { convert: (value) => value * factor, axis: { label, unit, min: 0, max: 1.08 * top * factor || 1 } };
}
