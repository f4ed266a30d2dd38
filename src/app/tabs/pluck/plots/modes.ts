// Each mode's envelope, projected from the solver, against the series that theory gives at time 0.
import { signal } from '@preact/signals-core';
import { exciterOf, isLeftOut, startAmplitude } from '../../../../model/exciters/excitation.ts';
import { energyShares } from '../../../../model/readings/energy.ts';
import type { Setup } from '../../../../model/settings/table.ts';
import { soundingString } from '../../../../model/sounding-string.ts';
import { harmonicOf, isClamped, modeOfHarmonic } from '../../../../physics/ends.ts';
import { extent, prefixed, type Axis, type Figure, type Series } from '../../../../views/plots/figure.ts';
import { clamp } from '../../../../views/scale.ts';
import { modeAxis, modeNumbers, type PlotKind } from '../../../plots/plot.ts';
import { hear } from '../../../state/sound.ts';
import { pluckAndHear } from '../../../string/actions.ts';
import { keptModesLabel, ODD_HARMONICS } from '../../../string/plots.ts';
import { button } from '../../../widgets/button.ts';
import { PluckLab, type PluckValues } from '../lab.ts';
import { holdMode, isShaping } from '../shapes.ts';

const DB_FLOOR = -80;
/** Theory's shares are of the energy in this many modes. */
const THEORY_MODES = 400;
/** A bar that is dragged into this share of the axis, at its foot, is taken away. */
const FOOT = 0.02;

interface Scale {
  readonly axis: Axis;
  readonly convert: (value: number) => number;
  /** The other way round, where the bars are amplitudes. */
  readonly amplitudeAt: (y: number) => number;
}

export const modesPlot: PlotKind<PluckLab> = {
  title: 'Mode amplitudes',
  create(lab) {
    const { barQuantity, barScale, modeCount, chosenMode } = lab.options;
    const modeAt = (x: number): number => {
      const settings = lab.settings.peek();
      const last = Math.floor(modeOfHarmonic(settings, modeCount.peek()));
      return clamp(Math.round(modeOfHarmonic(settings, x)), 1, last);
    };
    /** The axis stands still under a drag. */
    const held = signal<Scale | undefined>(undefined);
    let scale: Scale | undefined;
    return {
      figures: () =>
        modesFigure(lab, (top) => (scale = held.value ?? scaleOf(barQuantity.value, barScale.value, top))),
      controls: [hearModeButton(lab), barQuantity, barScale, modeCount],
      onPick(_, x) {
        chosenMode.value = modeAt(x) === chosenMode.peek() ? 0 : modeAt(x);
      },
      onDrag(_, x) {
        held.value = scale;
        return {
          moveTo(y) {
            if (!scale) return;
            const { min, max } = scale.axis;
            holdMode(lab, modeAt(x), y < min + FOOT * (max - min) ? 0 : scale.amplitudeAt(y));
          },
          end() {
            held.value = undefined;
            if (lab.clock.state.peek() === 'held') pluckAndHear(lab);
          },
        };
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

/** Each mode stands at its harmonic number, so that those which a free end lacks leave gaps. */
function modesFigure(lab: PluckLab, scaleFor: (top: number) => Scale): Figure[] {
  const snapshot = lab.levels.value;
  if (!snapshot) return [];
  const { barQuantity, modeCount, chosenMode } = lab.options;
  const [kept, keptSetup] = [lab.kept.value, lab.keptSetup.value];
  const { settings } = snapshot.setup;
  const exciter = exciterOf(settings);
  const x = modeNumbers(modeCount.value);
  const valuesOf = (setup: Setup, amplitudes: ArrayLike<number>): number[] => {
    const values = quantityOf(barQuantity.value, setup, Array.from(amplitudes));
    return x.map((harmonic) => values[modeOfHarmonic(setup.settings, harmonic) - 1] ?? NaN);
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
  // A shape that is being built needs room for its bars to grow into.
  const room = isShaping(lab) && barQuantity.value === 'amplitude' ? Math.abs(settings.height) : 0;
  const { axis, convert } = scaleFor(extent([room], ...series.map(({ y }) => y))[1]);
  const missing = exciter.soleMode
    ? []
    : x.filter((harmonic) => {
        const n = modeOfHarmonic(settings, harmonic);
        return Number.isInteger(n) && isLeftOut(settings, n);
      });
  return [
    {
      name: 'modes',
      x: modeAxis(isClamped(settings) ? 'Mode n' : ODD_HARMONICS, x.length),
      y: axis,
      series: series.map((each) => ({ ...each, y: Array.from(each.y, convert) })),
      notes: missing.map((n) => ({ x: n, text: '0', ink: 'solver' })),
      selected: harmonicOf(settings, chosenMode.value),
      draggable: barQuantity.value === 'amplitude' ? (isShaping(lab) ? 'any' : 'mouse') : undefined,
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
  // A start with no fundamental is set against the lowest mode that it has.
  const reference = modeNumbers(THEORY_MODES).find((n) => !isLeftOut(settings, n)) ?? 1;
  const loudness = amplitudes.map((amplitude, i) => harmonicOf(settings, i + 1) * amplitude);
  return loudness.map((value) => value / loudness[reference - 1]);
}

function scaleOf(quantity: PluckValues['barQuantity'], scale: PluckValues['barScale'], top: number): Scale {
  const label = { amplitude: 'Amplitude', loudness: 'Loudness', energy: 'Energy share' }[quantity];
  if (scale === 'db') {
    const level = (value: number): number =>
      (quantity === 'energy' ? 10 : 20) * Math.log10(quantity === 'amplitude' ? 1000 * value : value);
    const max = top > 0 ? 10 * Math.ceil((level(top) + 2) / 10) : 0;
    const convert = (value: number): number => (level(value) > max + DB_FLOOR ? level(value) : NaN);
    return {
      convert,
      amplitudeAt: (y) => 10 ** (y / 20) / 1000,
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
  return {
    convert: (value) => value * factor,
    amplitudeAt: (y) => y / factor,
    axis: { label, unit, min: 0, max: 1.08 * top * factor || 1 },
  };
}
