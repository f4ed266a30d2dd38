// The layers that are shapes along the string: single modes from the solver, and theory's curves.
import {
  exciterOf,
  halfWave,
  isLeftOut,
  kinks,
  modeDisplacement,
  reach,
  type Excitation,
} from '../../../model/exciters/excitation.ts';
import { SHAPE_INTERVALS } from '../../../model/picture/frame.ts';
import { shapeOfModes } from '../../../model/picture/motion.ts';
import { soundingString } from '../../../model/sounding-string.ts';
import { modeShape } from '../../../physics/ends.ts';
import { idealFundamental, modeFrequency, type StiffString } from '../../../physics/string.ts';
import type { Seconds } from '../../../physics/units.ts';
import { isSame } from '../../../views/plots/figure.ts';
import type { Curve, StagePicture } from '../../../views/stage/picture.ts';
import { display } from '../../state/preferences.ts';
import type { Snapshot } from '../../string/lab.ts';
import type { PluckLab } from './lab.ts';

const STRONGEST_INKS = ['first', 'second', 'third'] as const;
/** A mode this far under the strongest is only rounding. */
const ABSENT = 1e-6;
const GHOST_HEIGHT = 0.5;
/** A change of pitch or mass by more than this share visibly takes the bars off the series. */
const RETUNED = 0.02;
const INVITATION = 'Draw along the string, or drag the mode bars.';
const OUTDATED = 'The string has changed since the pluck: pluck again to compare it with theory.';

export function curvesOf(
  { options, clock }: PluckLab,
  { frame, setup }: Snapshot,
): Pick<StagePicture, 'curves' | 'nodes' | 'remark'> {
  const { settings } = setup;
  const nodes = options.nodes.value ? options.chosenMode.value : 0;
  const string = soundingString(settings, setup.frets);
  const curves: Curve[] = [];

  const modeCurve = (n: number, ink: Curve['ink']): Curve => ({
    ink,
    label: `Mode ${n}`,
    values: along((at) => (frame.displacements[n - 1] ?? 0) * modeShape(string, n, at)),
  });

  if (options.startShape.value) {
    curves.push({
      ink: 'ideal',
      label: 'Starting shape',
      pattern: 'dotted',
      values: modalShape(string, settings, 0, frame.amplitudes.length),
    });
  }
  if (options.strongestModes.value)
    strongest(frame.amplitudes).forEach((n, rank) => curves.push(modeCurve(n, STRONGEST_INKS[rank])));
  const chosen = options.chosenMode.value;
  if (chosen > 0 && isLeftOut(settings, chosen)) {
    // A flat line would not show the node that is the reason for it.
    const values = along((at) => GHOST_HEIGHT * reach(string, settings) * modeShape(string, chosen, at));
    curves.push({
      ink: 'chosen',
      pattern: 'dashed',
      label: `The shape of mode ${chosen}, which is missing`,
      values,
    });
  } else if (chosen > 0) curves.push(modeCurve(chosen, 'chosen'));
  if (display.hideTheory.value || clock.state.value === 'resting' || !exciterOf(settings).start)
    return { curves, nodes };

  // Theory follows one string from its pluck. The ideal string's waves depend on its pitch alone.
  const plucked = frame.carried?.plucked ?? string;
  const wavesApply = idealFundamental(plucked) === idealFundamental(string);
  const sumApplies = isSame(plucked, string);
  if (options.halfWaves.value && wavesApply) curves.push(...halfWaveCurves(string, settings, frame.time));
  if (options.modalSum.value && sumApplies) {
    const modes = options.sumModes.value;
    curves.push({
      ink: 'theory',
      label: `Theory: sum of ${modes} mode${modes > 1 ? 's' : ''}`,
      values: modalShape(string, settings, frame.time, modes),
    });
  }
  const differs = (quantity: (of: StiffString) => number): boolean =>
    Math.abs(quantity(plucked) / quantity(string) - 1) > RETUNED;
  const outdated =
    differs((each) => modeFrequency(each, 1)) ||
    differs(({ density, length }) => density * length) ||
    (options.halfWaves.value && !wavesApply) ||
    (options.modalSum.value && !sumApplies);
  const invitation = settings.excite === 'shape' && curves.length === 0 ? INVITATION : undefined;
  return { curves, nodes, remark: outdated ? OUTDATED : invitation };
}

function along(valueAt: (at: number) => number): Float64Array {
  return new Float64Array(SHAPE_INTERVALS + 1).map((_, j) => valueAt(j / SHAPE_INTERVALS));
}

function modalShape(string: StiffString, excitation: Excitation, time: Seconds, modes: number): Float64Array {
  return shapeOfModes(
    string,
    new Float64Array(modes).map((_, i) => modeDisplacement(string, excitation, i + 1, time)),
  );
}

/** Their numbers, lowest first, so that each keeps its colour as they fade at different rates. */
function strongest(amplitudes: Float32Array): number[] {
  const floor = ABSENT * Math.max(...amplitudes);
  return Array.from(amplitudes, (amplitude, i) => ({ amplitude, n: i + 1 }))
    .filter(({ amplitude }) => amplitude > floor)
    .sort((a, b) => b.amplitude - a.amplitude)
    .slice(0, STRONGEST_INKS.length)
    .map(({ n }) => n)
    .sort((a, b) => a - b);
}

function halfWaveCurves(string: StiffString, excitation: Excitation, time: Seconds): Curve[] {
  return ([1, -1] as const).map((direction) => {
    const valueAt = (at: number): number => halfWave(string, excitation, direction, at, time);
    return {
      ink: 'ideal',
      label: `Ideal string's half wave ${direction > 0 ? '→' : '←'}`,
      pattern: direction > 0 ? 'line' : 'dashed',
      values: along(valueAt),
      // A kink may be a step, whose dot goes in the middle.
      dots: kinks(string, excitation, direction, time).map(
        (at) => [at, (valueAt(at - 1e-9) + valueAt(at + 1e-9)) / 2] as const,
      ),
    };
  });
}
