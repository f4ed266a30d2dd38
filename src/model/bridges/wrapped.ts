import { InputError } from '../../physics/input-error.ts';
import { lockedShares } from '../../physics/sitar/locked-state.ts';
import { SlowFlow } from '../../physics/sitar/slow-flow.ts';
import { contactPoint, isOnBridge, wrappedPluck } from '../../physics/sitar/wrapped-bridge.ts';
import { wrappedProfile, type WrappedModel } from '../../physics/sitar/wrapped-model.ts';
import { WRAPPED_REMEDY, WrappedString } from '../../physics/sitar/wrapped-string.ts';
import { freeMotion, type ModalState } from '../../physics/solver/solver.ts';
import { inharmonicity, type StiffString } from '../../physics/string.ts';
import type { Fraction, Hertz, Metres } from '../../physics/units.ts';
import { exciterOf, reach, startingModes, strengthOf, type Excitation } from '../exciters/excitation.ts';
import { EXCITERS } from '../exciters/index.ts';
import { refuseAbove, refuseMissingMode } from '../settings/limits.ts';
import { soundingPickup, soundingString } from '../sounding-string.ts';
import type { Bridge, BridgeSetup } from './bridge.ts';

/** A string that is not moved still needs a bridge with a height. */
const LEAST_REACH: Metres = 1e-9;
/** The work grows with the top mode's frequency, and above this nobody hears it. */
const HIGHEST: Hertz = 20_000;
/** The mode-locked state is the limit of small swings. Its shares drift as depth · N · b² grows past this. */
const LOCKED_SWING = 0.005;

export interface WrappedSettings {
  readonly bridgeWidth: Fraction;
  readonly bridgeModes: number;
  readonly depth: number;
  readonly wrappedStart: 'pluck' | 'locked';
}

type WrappedSetup = BridgeSetup<WrappedSettings>;

/** A parabola on which an ideal string wraps and unwraps. */
export const wrapped: Bridge<WrappedSettings> = {
  words: {
    label: 'Wrapped (ideal string)',
    name: 'wrapped',
    model: 'ideal string wrapping on a parabola',
    partials:
      'These are the modes of small swings. The bridge moves energy between them, but for the locked shares.',
  },
  rows: {
    bridgeWidth: {
      group: 'bridge',
      label: 'Width b',
      unit: '',
      min: 0.005,
      max: 0.3,
      slider: { min: 0.01, max: 0.15, log: true },
      initial: 0.05,
      help: 'Width of the wrapped bridge, as a fraction of the sounding length. A wider one moves energy between modes faster.',
    },
    bridgeModes: {
      group: 'bridge',
      label: 'Modes N',
      unit: '',
      min: 3,
      max: 40,
      integer: true,
      initial: 20,
      help: 'How many modes the wrapped string has.',
    },
    depth: {
      group: 'start',
      label: 'Depth',
      unit: '',
      min: 0.01,
      max: 10,
      slider: { min: 0.05, max: 3, log: true },
      initial: 1,
      help: 'How far the wrapped string is pulled aside, in heights of the bridge. The height gives the same pull in metres, so a greater depth is a lower bridge.',
    },
    wrappedStart: {
      group: 'start',
      label: 'Starting state',
      choices: { pluck: 'Pluck', locked: 'Mode-locked' },
      initial: 'pluck',
      help: 'Starts the wrapped string from a pluck, or in the state in which no energy moves between its modes. Choosing that state also takes the friction away and lowers the depth, or it would not last.',
    },
  },
  mixesModes: true,
  solver: (setup, sampleRate) =>
    new WrappedString(wrappedModel(setup), sampleRate, soundingPickup(setup.settings, setup.frets)),
  ignores: (settings) => [
    'stiffness',
    'scheme',
    isPlucked(settings) ? 'softness' : 'wrappedStart',
    ...(isLocked(settings) ? ['position'] : []),
  ],
  shapedBy: strengthOf,
  solvedString: idealString,
  start: wrappedStart,
  startName: (settings) => (isLocked(settings) ? 'mode-locked' : undefined),
  profile: (solver, setup, ago) =>
    wrappedProfile(
      wrappedModel(setup),
      freeMotion(solver.poles, solver.getModes(), solver.atRest ? 0 : -ago).displacement,
    ),
  modal: {
    count: ({ bridgeModes }) => bridgeModes,
    lockedShares,
    slowFlow: (setup, state) => new SlowFlow(wrappedModel(setup), state),
  },

  check(setup) {
    const { settings } = setup;
    refuseAbove(
      wrappedModel(setup).string,
      settings.bridgeModes,
      HIGHEST,
      'Give the wrapped string fewer modes.',
    );
    refuseMissingMode(settings, wrapped.words.name, settings.bridgeModes);
    if (!startsOnBridge(setup))
      throw new InputError(`The contact point would start off the bridge. ${WRAPPED_REMEDY}`);
  },

  // To last, the locked state needs a small depth, and no loss that takes some modes before others.
  suit(after, before) {
    if (!isLocked(after) || (before.bridge === 'wrapped' && isLocked(before))) return {};
    const small = Number((LOCKED_SWING / (after.bridgeModes * after.bridgeWidth ** 2)).toPrecision(2));
    return { depth: Math.max(wrapped.rows.depth.min, Math.min(after.depth, small)), friction: 0 };
  },
};

/** The bridge is so high that the start, which the settings give in metres, is `depth` of its heights. */
export function wrappedModel({ settings, frets }: WrappedSetup): WrappedModel {
  const string = idealString(soundingString(settings, frets));
  return {
    string,
    width: settings.bridgeWidth,
    modes: settings.bridgeModes,
    bridgeHeight: Math.max(LEAST_REACH, reach(string, settings)) / settings.depth,
  };
}

/** A positive height pulls away from the bridge, as on the other bridges; the paper's pluck has a negative one. */
export function wrappedStart(setup: WrappedSetup): ModalState {
  const { settings, frets } = setup;
  const { modes, bridgeHeight } = wrappedModel(setup);
  if (!isPlucked(settings) || settings.height === 0)
    return startingModes(soundingString(settings, frets), settings, modes);
  // The locked state is given the energy of a pluck in the middle, for which Σ(nβ)² = 8h²/π².
  const displacement = isLocked(settings)
    ? lockedShares(modes).map((share, i) => (settings.height * Math.sqrt(8 * share)) / (Math.PI * (i + 1)))
    : heldString(setup).modes.map((mode) => mode * bridgeHeight);
  return { displacement, velocity: new Float64Array(modes) };
}

/** It has no stiffness, and the tension that keeps its pitch. */
function idealString(string: StiffString): StiffString {
  return { ...string, stiffness: 0, tension: string.tension * (1 + inharmonicity(string)) };
}

/** A string that is held aside wraps further, so a pluck has its own shape here. */
function isPlucked(settings: Excitation): boolean {
  return exciterOf(settings) === EXCITERS.pluck;
}

function isLocked(settings: WrappedSetup['settings']): boolean {
  return isPlucked(settings) && settings.wrappedStart === 'locked';
}

function startsOnBridge(setup: WrappedSetup): boolean {
  const held = isPlucked(setup.settings) && !isLocked(setup.settings);
  const { width, bridgeHeight } = wrappedModel(setup);
  // A series that is cut short can seem to be on the bridge when the string that it stands for is not.
  if (held && !isOnBridge(width, heldString(setup).contact)) return false;
  const modes = wrappedStart(setup).displacement.map((value) => value / bridgeHeight);
  return isOnBridge(width, contactPoint(width, modes));
}

function heldString(setup: WrappedSetup): ReturnType<typeof wrappedPluck> {
  const { width, modes, bridgeHeight } = wrappedModel(setup);
  return wrappedPluck(width, setup.settings.position, -setup.settings.height / bridgeHeight, modes);
}
