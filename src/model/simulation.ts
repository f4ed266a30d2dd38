// From settings to a solver, its start, and the pace at which it moves.
import { bandSize } from '../physics/solver/accuracy.ts';
import { SampledString } from '../physics/solver/sampled-string.ts';
import type { ModalState, Solver } from '../physics/solver/solver.ts';
import { modeFrequency, type StiffString } from '../physics/string.ts';
import { LOWEST_AUDIBLE, type Hertz } from '../physics/units.ts';
import { hasKnot } from '../physics/waves/rope.ts';
import { rigidStencil, stringOnGrid } from './bridges/rigid.ts';
import { exciterOf, leadingMode, startingModes } from './exciters/excitation.ts';
import { bridgeOf, ownValues, type Settings, type Setup } from './settings/table.ts';
import { soundingString, type FretRatios } from './sounding-string.ts';

export const DEFAULT_SAMPLE_RATE: Hertz = 48_000;

/** A solver at rest, whose samples are the pickup's signal. */
export function solverFor(setup: Setup, sampleRate: Hertz): Solver {
  return bridgeOf(setup.settings).solver(setup, sampleRate);
}

/** The state in which the settings start this solver. */
export function startFor(setup: Setup, { poles }: Solver): ModalState {
  const { settings, frets } = setup;
  return (
    bridgeOf(settings).start?.(setup) ??
    startingModes(soundingString(settings, frets), settings, poles.length)
  );
}

/** The string that the bridge's model solves. */
export function solvedString(settings: Settings, frets?: FretRatios): StiffString {
  const string = soundingString(settings, frets);
  return bridgeOf(settings).solvedString?.(string) ?? string;
}

/** All that holds the string, as text: the bridge, the far end and the knot. A motion that fitted one would be false on another. */
export function holdingOf(settings: Settings): string {
  const bridge = bridgeOf(settings);
  const knot = hasKnot(settings) && [settings.junction, settings.densityRatio];
  return JSON.stringify([
    settings.bridge,
    ownValues(bridge, settings),
    bridge.shapedBy?.(settings),
    settings.farEnd,
    knot,
  ]);
}

/** A started solver in which only the first `band` modes are tuned, at so many steps to a period of the highest: cheap, for plots. */
export function lowModeSolver(
  setup: Setup,
  band: number,
  stepsPerPeriod: number,
): { solver: SampledString; sampleRate: Hertz } {
  const string = soundingString(setup.settings, setup.frets);
  // The textbook scheme's errors depend on its rate, so it must run at the one that is heard.
  const wanted =
    setup.settings.scheme === 'textbook'
      ? viewingRate(setup)
      : stepsPerPeriod * modeFrequency(string, band + 0.5);
  const started = (sampleRate: Hertz, tuned: number): { solver: SampledString; sampleRate: Hertz } => {
    const stencil = rigidStencil(setup, sampleRate, Math.min(tuned, bandSize(string, sampleRate)));
    const solver = stringOnGrid(setup, stencil);
    solver.setModes(startFor(setup, solver));
    return { solver, sampleRate };
  };
  const cheap = started(Math.min(DEFAULT_SAMPLE_RATE, wanted), band);
  // Where something mixes the modes, the low ones depend on all the others.
  return cheap.solver.leaps ? cheap : started(viewingRate(setup), Infinity);
}

/** How often the string's shape comes round. */
export function swingFrequency({ settings, frets }: Setup): Hertz {
  return (
    exciterOf(settings).drive?.frequency(settings) ??
    modeFrequency(solvedString(settings, frets), leadingMode(settings))
  );
}

/** The rate for pictures and plots: that of sound, but for a string too slow to hear, six steps to a swing of mode 100. */
export function viewingRate(setup: Setup): Hertz {
  const string = soundingString(setup.settings, setup.frets);
  if (modeFrequency(string, 1) >= LOWEST_AUDIBLE) return DEFAULT_SAMPLE_RATE;
  return Math.min(DEFAULT_SAMPLE_RATE, 6 * Math.max(modeFrequency(string, 100), swingFrequency(setup)));
}
