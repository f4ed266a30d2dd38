import { InputError } from '../../physics/input-error.ts';
import {
  BRIDGE_LENGTH,
  bridgeContact,
  contactStencil,
  endForce,
  MAX_CONTACT_INTERVALS,
  stableIntervals,
  type CurvedBridge,
} from '../../physics/sitar/curved-bridge.ts';
import { curvedProfile } from '../../physics/sitar/curved-profile.ts';
import { SampledString } from '../../physics/solver/sampled-string.ts';
import { modeFrequency } from '../../physics/string.ts';
import { LOWEST_AUDIBLE, type Metres } from '../../physics/units.ts';
import { formatNumber } from '../format.ts';
import { refuseMissingMode } from '../settings/limits.ts';
import { soundingString } from '../sounding-string.ts';
import type { Bridge, BridgeSetup } from './bridge.ts';
import { stringOnGrid } from './rigid.ts';

const SHORTEST: Metres = 4 * BRIDGE_LENGTH;
/** With fewer grid points over it, a bridge has no curve. */
const POINTS_ON_BRIDGE = 4;

export interface CurvedSettings {
  readonly bridgeRadius: Metres;
  readonly bridgeCrest: Metres;
  readonly bridgeSteps: number;
}

/** A curve that the real, stiff and lossy string strikes. */
export const curved: Bridge<CurvedSettings> = {
  words: {
    label: 'Curved (real string)',
    name: 'curved',
    model: 'real string on a curved bridge',
    partials:
      'These are the partials of the string while it is clear of the bridge. Contact raises them a little, and moves energy between them.',
  },
  rows: {
    bridgeRadius: {
      group: 'bridge',
      label: 'Radius R',
      unit: 'm',
      min: 0.05,
      max: 20,
      slider: { min: 0.1, max: 10, log: true },
      initial: 1,
      help: 'Radius of the curved bridge. On a flatter one the contact point travels further.',
    },
    bridgeCrest: {
      group: 'bridge',
      label: 'Crest',
      unit: 'm',
      min: 0,
      max: 0.02,
      initial: 0.007,
      help: "How far the curved bridge's highest point lies from the string's end.",
    },
    bridgeSteps: {
      group: 'bridge',
      label: 'Grid fineness',
      unit: '×',
      min: 2,
      max: 16,
      integer: true,
      initial: 4,
      help: 'Steps in each 48,000th of a second on the curved bridge. More give a finer grid, and take longer.',
    },
  },
  mixesModes: true,
  ignores: () => ['scheme'],
  rough: { bridgeSteps: 2 },
  check,

  solver(setup, sampleRate) {
    const { settings, frets } = setup;
    const string = soundingString(settings, frets);
    const stencil = contactStencil(string, sampleRate, settings.bridgeSteps);
    const interaction = bridgeContact(
      curveOf(settings),
      string.length / stencil.intervals,
      settings.pickup === 'bridge',
    );
    return stringOnGrid(setup, stencil, { bridge: { interaction, force: endForce } });
  },

  profile(solver: SampledString, { settings, frets }, ago) {
    const { now, before } = solver.getPoints();
    const points = now.map((height, j) => height + ((before[j] - height) * ago) / solver.step);
    return curvedProfile(points, soundingString(settings, frets).length, curveOf(settings));
  },
};

function curveOf({ bridgeRadius, bridgeCrest }: CurvedSettings): CurvedBridge {
  return { radius: bridgeRadius, crest: bridgeCrest };
}

function check({ settings }: BridgeSetup<CurvedSettings>): void {
  const string = soundingString(settings);
  if (string.length < SHORTEST || modeFrequency(string, 1) < LOWEST_AUDIBLE) {
    throw new InputError(
      `A curved bridge needs a string that sounds over at least ${SHORTEST} m, at ${LOWEST_AUDIBLE} Hz or more.`,
    );
  }
  const needed = (POINTS_ON_BRIDGE * string.length) / BRIDGE_LENGTH;
  if (needed > MAX_CONTACT_INTERVALS) {
    const longest = formatNumber((string.length * MAX_CONTACT_INTERVALS) / needed);
    throw new InputError(
      `A string over ${longest} m needs too large a grid for a curved bridge. Shorten it.`,
    );
  }
  const intervals = stableIntervals(string, settings.bridgeSteps);
  if (intervals < needed) {
    throw new InputError(
      "This string's grid is too coarse to feel a curved bridge. Raise the grid's fineness, or lower the stiffness, friction or tension.",
    );
  }
  // Half of the grid's modes, so that the tuned stencil, which may be coarser, holds it too.
  refuseMissingMode(settings, curved.words.name, intervals >> 1);
}
