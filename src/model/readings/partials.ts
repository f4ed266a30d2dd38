import { harmonicOf } from '../../physics/ends.ts';
import { InputError } from '../../physics/input-error.ts';
import { envelope, lastingDecay, ringingFrequency } from '../../physics/oscillator.ts';
import { bandSize } from '../../physics/solver/accuracy.ts';
import { basisFor } from '../../physics/solver/mode-basis.ts';
import { probePoles } from '../../physics/solver/probe.ts';
import type { Solver } from '../../physics/solver/solver.ts';
import type { Stencil } from '../../physics/solver/stencil.ts';
import {
  idealFundamental,
  modeOscillator,
  partialFrequency,
  type StiffString,
} from '../../physics/string.ts';
import type { Hertz, Metres, PerSecond } from '../../physics/units.ts';
import { hasKnot } from '../../physics/waves/rope.ts';
import { startAmplitude } from '../exciters/excitation.ts';
import { bridgeOf, type Setup } from '../settings/table.ts';
import { solvedString, startFor } from '../simulation.ts';
import { soundingString } from '../sounding-string.ts';

/** A decay this slow, under a thousandth in ten days, is the probe's own rounding. */
const NO_DECAY: PerSecond = 1e-9;

/** A frequency of 0 marks a mode that is overdamped; its decay rate is then that of its slow creep. */
export interface Ringing {
  readonly frequency: Hertz;
  readonly decayRate: PerSecond;
}

export interface PartialRow {
  readonly n: number;
  /** Which multiple of f0 it is without stiffness: n, or 2n − 1 with a free end. */
  readonly harmonic: number;
  /** Where a string without stiffness would have it. */
  readonly ideal: Hertz;
  /** At time 0, by theory. */
  readonly amplitude: Metres;
  readonly theory: Ringing;
  /** Measured on the running kernel; null if the grid is too coarse to hold this mode. */
  readonly solver: Ringing | null;
}

/** The partials of the band, theory beside solver. @throws InputError for a string whose partials theory does not list. */
export function listPartials({ settings, frets }: Setup, stencil: Stencil, sampleRate: Hertz): PartialRow[] {
  const string = soundingString(settings, frets);
  if (string.farEnd === 'absorbing')
    throw new InputError('Nothing comes back from an absorbing end, so the string has no partials to list.');
  if (hasKnot(settings))
    throw new InputError('Partials are listed only for a string of one density. Leave out the junction.');
  const measured = probePoles(stencil, basisFor(string, stencil.intervals)).map((pole) => ({
    frequency: ringingFrequency(pole),
    decayRate: pole.decayRate > NO_DECAY ? lastingDecay(pole) : 0,
  }));
  return Array.from({ length: bandSize(string, sampleRate) }, (_, i) => ({
    ...byTheory(string, i + 1),
    amplitude: startAmplitude(string, settings, i + 1),
    solver: measured[i] ?? null,
  }));
}

/** The modes of a string that has no grid to measure, each with its share of the mode-locked state. */
export function listModes(setup: Setup, solver: Solver): (PartialRow & { readonly lockedShare: number })[] {
  const string = solvedString(setup.settings, setup.frets);
  const { displacement, velocity } = startFor(setup, solver);
  return Array.from(
    bridgeOf(setup.settings).modal?.lockedShares(displacement.length) ?? [],
    (lockedShare, i) => ({
      ...byTheory(string, i + 1),
      amplitude: envelope(modeOscillator(string, i + 1), displacement[i], velocity[i]),
      solver: null,
      lockedShare,
    }),
  );
}

function byTheory(string: StiffString, n: number): Pick<PartialRow, 'n' | 'harmonic' | 'ideal' | 'theory'> {
  const harmonic = harmonicOf(string, n);
  return {
    n,
    harmonic,
    ideal: harmonic * idealFundamental(string),
    theory: { frequency: partialFrequency(string, n), decayRate: lastingDecay(modeOscillator(string, n)) },
  };
}
