import { bandSize } from '../physics/solver/accuracy.ts';
import { modePush } from '../physics/drive.ts';
import type { Coil } from '../physics/solver/coil.ts';
import { pickupWeight } from '../physics/pickup.ts';
import { modeStart } from '../physics/excitation.ts';
import { LeapfrogString } from '../physics/solver/leapfrog-string.ts';
import type { ModalState } from '../physics/solver/solver.ts';
import type { SampledStencil } from '../physics/solver/stencil.ts';
import { textbookStencil } from '../physics/solver/textbook.ts';
import { tunedStencil } from '../physics/solver/tuned.ts';
import { modeFrequency } from '../physics/string.ts';
import type { Hertz } from '../physics/units.ts';
import type { Settings } from './settings/table.ts';
import { solvedString, soundingPickup, soundingString, type FretRatios } from './sounding-string.ts';

export const DEFAULT_SAMPLE_RATE: Hertz = 48_000;
/** Under this a tone is felt or seen, not heard. */
export const LOWEST_AUDIBLE: Hertz = 20;

/** Valid settings, with the frets that they refer to. */
export interface Setup {
  readonly settings: Settings;
  readonly frets?: FretRatios;
}

/** The stencil that the settings' scheme gives their string. A `band` narrower than usual is cheaper to tune. */
export function designStencil({ settings, frets }: Setup, sampleRate: Hertz, band?: number): SampledStencil {
  const string = soundingString(settings, frets);
  const tuned = settings.scheme === 'tuned' ? tunedStencil(string, sampleRate, band) : undefined;
  const modes = leadingMode(settings);
  // Under extreme loss no tuned grid may reach a high pure mode; the textbook's always can, with more steps.
  return tuned && tuned.intervals > modes ? tuned : textbookStencil(string, sampleRate, modes);
}

/** A solver at rest on this stencil and a rigid bridge, whose samples are the pickup's signal. */
export function createSolver({ settings, frets }: Setup, stencil: SampledStencil): LeapfrogString {
  const string = soundingString(settings, frets);
  const coil: Coil = {
    angularFrequency: 2 * Math.PI * settings.driveFrequency,
    pushOf: (n) => settings.driveForce * modePush(string, settings, n),
  };
  const solver = new LeapfrogString(
    stencil,
    settings.excite === 'drive' && settings.driveForce > 0 ? coil : undefined,
  );
  const pickup = soundingPickup(settings, frets);
  solver.listen((n) => pickupWeight(string, pickup, n));
  return solver;
}

/** The start's series, cut at the grid's last mode. A triangle sampled on the grid would refill the missing harmonics. */
export function startingModes(
  { settings, frets }: Setup,
  { intervals }: Pick<SampledStencil, 'intervals'>,
): ModalState {
  const string = soundingString(settings, frets);
  const displacement = new Float64Array(intervals - 1);
  const velocity = new Float64Array(intervals - 1);
  for (let i = 0; i < intervals - 1; i++) [displacement[i], velocity[i]] = modeStart(string, settings, i + 1);
  return { displacement, velocity };
}

/** A started solver in which only the first `band` modes are tuned, at so many steps to a period of the highest: cheap, for plots. */
export function lowModeSolver(
  setup: Setup,
  band: number,
  stepsPerPeriod: number,
): { solver: LeapfrogString; sampleRate: Hertz } {
  const string = soundingString(setup.settings, setup.frets);
  // The textbook scheme's errors depend on its rate, so it must run at the one that is heard.
  const wanted =
    setup.settings.scheme === 'textbook'
      ? viewingRate(setup)
      : stepsPerPeriod * modeFrequency(string, band + 0.5);
  const sampleRate = Math.min(DEFAULT_SAMPLE_RATE, wanted);
  const solver = createSolver(
    setup,
    designStencil(setup, sampleRate, Math.min(band, bandSize(string, sampleRate))),
  );
  solver.setModes(startingModes(setup, solver.stencil));
  return { solver, sampleRate };
}

/** The mode that sets the pace of the swing: the first, or the one that was started alone. */
export function leadingMode({ excite, mode }: Settings): number {
  return excite === 'mode' ? mode : 1;
}

/** How often the string's shape comes round. */
export function swingFrequency({ settings, frets }: Setup): Hertz {
  if (settings.excite === 'drive') return settings.driveFrequency;
  return modeFrequency(solvedString(settings, frets), leadingMode(settings));
}

/** The rate for pictures and plots: that of sound, but for a string too slow to hear, six steps to a swing of mode 100. */
export function viewingRate(setup: Setup): Hertz {
  const string = soundingString(setup.settings, setup.frets);
  if (modeFrequency(string, 1) >= LOWEST_AUDIBLE) return DEFAULT_SAMPLE_RATE;
  return Math.min(DEFAULT_SAMPLE_RATE, 6 * Math.max(modeFrequency(string, 100), swingFrequency(setup)));
}
