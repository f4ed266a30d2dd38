// The rows of the settings table that describe the bridge.
import type { Fraction, Metres } from '../../physics/units.ts';
import type { Rows, Settings } from './table.ts';

export interface BridgeSettings {
  readonly bridge: 'rigid' | 'wrapped' | 'curved';
  readonly bridgeRadius: Metres;
  readonly bridgeCrest: Metres;
  readonly bridgeSteps: number;
  readonly bridgeWidth: Fraction;
  readonly bridgeModes: number;
  readonly depth: number;
  readonly wrappedStart: 'pluck' | 'locked';
}

export function isWrapped({ bridge }: BridgeSettings): boolean {
  return bridge === 'wrapped';
}

export function startsLocked(settings: Settings): boolean {
  return isWrapped(settings) && settings.excite === 'pluck' && settings.wrappedStart === 'locked';
}

/** The mode-locked state is the limit of small swings. Its shares drift as depth · N · b² grows past this. */
const LOCKED_SWING = 0.005;

/** What the mode-locked state needs in order to last: a small depth, and no loss that takes some modes before others. */
export function lockHolds({
  depth,
  bridgeModes,
  bridgeWidth,
}: Settings): Pick<Settings, 'depth' | 'friction'> {
  const small = Number((LOCKED_SWING / (bridgeModes * bridgeWidth ** 2)).toPrecision(2));
  return { depth: Math.max(BRIDGE_ROWS.depth.min, Math.min(depth, small)), friction: 0 };
}

function isCurved({ bridge }: BridgeSettings): boolean {
  return bridge === 'curved';
}

export const BRIDGE_ROWS: Rows<BridgeSettings> = {
  bridge: {
    group: 'Bridge',
    label: 'Bridge',
    choices: { rigid: 'Rigid', wrapped: 'Wrapped (ideal string)', curved: 'Curved (real string)' },
    help: 'What holds the string at the saddle: a point, a parabola on which an ideal string wraps, or a curve that the real string strikes.',
  },
  bridgeRadius: {
    group: 'Bridge',
    label: 'Radius R',
    unit: 'm',
    min: 0.05,
    max: 20,
    slider: { min: 0.1, max: 10, log: true },
    applies: isCurved,
    help: 'Radius of the curved bridge. On a flatter one the contact point travels further.',
  },
  bridgeCrest: {
    group: 'Bridge',
    label: 'Crest',
    unit: 'm',
    min: 0,
    max: 0.02,
    applies: isCurved,
    help: "How far the curved bridge's highest point lies from the string's end.",
  },
  bridgeSteps: {
    group: 'Bridge',
    label: 'Grid fineness',
    unit: '×',
    min: 2,
    max: 16,
    integer: true,
    applies: isCurved,
    help: 'Steps in each 48,000th of a second on the curved bridge. More give a finer grid, and take longer.',
  },
  bridgeWidth: {
    group: 'Bridge',
    label: 'Width b',
    unit: '',
    min: 0.005,
    max: 0.3,
    slider: { min: 0.01, max: 0.15, log: true },
    applies: isWrapped,
    help: 'Width of the wrapped bridge, as a fraction of the sounding length. A wider one moves energy between modes faster.',
  },
  bridgeModes: {
    group: 'Bridge',
    label: 'Modes N',
    unit: '',
    min: 3,
    max: 40,
    integer: true,
    applies: isWrapped,
    help: 'How many modes the wrapped string has.',
  },
  depth: {
    group: 'Pluck',
    label: 'Depth',
    unit: '',
    min: 0.01,
    max: 10,
    slider: { min: 0.05, max: 3, log: true },
    applies: isWrapped,
    help: 'How far the wrapped string is pulled aside, in heights of the bridge. The height gives the same pull in metres, so a greater depth is a lower bridge.',
  },
  wrappedStart: {
    group: 'Pluck',
    label: 'Starting state',
    choices: { pluck: 'Pluck', locked: 'Mode-locked' },
    applies: (settings) => isWrapped(settings) && settings.excite === 'pluck',
    help: 'Starts the wrapped string from a pluck, or in the state in which no energy moves between its modes. Choosing that state also takes the friction away and lowers the depth, or it would not last.',
  },
};
