// docs/settings.md says which of these figures are measured, by whom, and which are chosen.
import { modeFrequency, stiffnessForInharmonicity, tensionForPitch } from '../../physics/string.ts';
import { noteFrequency } from '../../physics/temperament.ts';
import { GRAVITY, type Hertz, type Metres } from '../../physics/units.ts';
import { plainWire, type Material } from '../../physics/wire.ts';
import { initialValues } from '../schema/schema.ts';
import { SETTINGS, type Settings } from './table.ts';

export const GUITAR_STRINGS = ['low-e', 'a', 'd', 'g', 'b', 'high-e'] as const;
export type GuitarString = (typeof GUITAR_STRINGS)[number];

export interface Preset {
  readonly label: string;
  readonly settings: Settings;
  /** Which of a guitar's strings it is; absent for one that lies on the sounding box. */
  readonly guitarString?: GuitarString;
}

type Build = Pick<Settings, 'length' | 'density' | 'stiffness' | 'tension'>;

const STEEL_SCALE: Metres = 0.6477;

const COMMON: Omit<Settings, keyof Build> = initialValues(SETTINGS);

function tuned(note: string, build: Omit<Build, 'tension'>): Build {
  return { ...build, tension: tensionForPitch(build, noteFrequency(note)) };
}

/** For a string whose EI is known only through its inharmonicity B. */
function tunedByB(note: string, length: Metres, density: number, inharmonicity: number): Build {
  const stiffness = stiffnessForInharmonicity({ length, density }, noteFrequency(note), inharmonicity);
  return tuned(note, { length, density, stiffness });
}

function resonance(build: Build, n: number): Hertz {
  return Number(modeFrequency({ ...COMMON, ...build }, n).toFixed(3));
}

function preset(label: string, settings: Build & Partial<Settings>, guitarString?: GuitarString): Preset {
  return {
    label,
    settings: Object.freeze({ ...COMMON, driveFrequency: resonance(settings, 1), ...settings }),
    guitarString,
  };
}

const STEEL_A = tunedByB('A2', STEEL_SCALE, 6.558e-3, 6.9e-5);

/** So long and thin that its first ten modes follow the school formula, n √(T/μ) / 2L, to 0.02 %. */
const SONOMETER_WIRE = { length: 1.5, tension: 2 * GRAVITY, ...plainWire('steel', 0.2e-3) };

const ON_CURVED_BRIDGE = { damping: 0.6, friction: 1e-8, pickup: 'bridge', bridge: 'curved' } as const;

/**
 * Ready-made strings, by the value of `preset`.
 * @example
 * PRESETS['steel-a'].settings.length; // 0.6477
 */
export const PRESETS = {
  'steel-low-e': preset('Steel low E', tunedByB('E2', STEEL_SCALE, 10.172e-3, 9.9e-5), 'low-e'),
  'steel-a': preset('Steel A', STEEL_A, 'a'),
  'steel-d': preset('Steel D', tunedByB('D3', STEEL_SCALE, 3.753e-3, 4.3e-5), 'd'),
  'steel-g': preset('Steel G', tunedByB('G3', STEEL_SCALE, 2.086e-3, 2.8e-5), 'g'),
  'steel-b': preset('Steel B', tunedByB('B3', STEEL_SCALE, 1.013e-3, 6.1e-5), 'b'),
  'steel-high-e': preset('Steel high E', tunedByB('E4', STEEL_SCALE, 0.57e-3, 1.9e-5), 'high-e'),
  'node-pluck': preset('Pluck at a node', { ...STEEL_A, position: 1 / 3 }, 'a'),
  'pure-mode': preset('One pure mode', { ...STEEL_A, excite: 'mode' }, 'a'),
  nylon: preset(
    'Nylon G',
    {
      ...tuned('G3', { length: 0.65, density: 0.9e-3, stiffness: 310e-6 }),
      damping: 1.5,
      friction: 4e-8,
      pickup: 'bridge',
    },
    'g',
  ),
  'ideal-a': preset(
    'Ideal classical A',
    { ...tuned('A2', { length: 0.65, density: 3.61e-3, stiffness: 0 }), damping: 0.37, friction: 5.1e-9 },
    'a',
  ),
  piano: preset('Stiff piano string', {
    length: 0.62,
    density: 3.93e-3 / 0.62,
    tension: 670,
    stiffness: 3.77e-4 * 670 * (0.62 / Math.PI) ** 2,
    damping: 0.5,
    friction: 6.25e-9,
    excite: 'strike',
    position: 0.12,
    height: 0.001,
    impulse: 0.005,
    softness: 0.015,
    pickup: 'bridge',
  }),
  harp: preset('Harp', {
    ...tuned('C4', { length: 0.62, ...plainWire('gut', 1.2e-3) }),
    damping: 1.2,
    friction: 4e-8,
    position: 0.42,
    height: 0.004,
    softness: 0.02,
    pickup: 'bridge',
  }),
  bass: preset('Bass E', { ...tunedByB('E1', 0.864, 0.033, 3e-4), damping: 0.5, height: 0.003 }, 'low-e'),
  'rubber-band': preset('Rubber band', {
    length: 0.2,
    tension: 4,
    ...plainWire('rubber', 1.6e-3),
    damping: 9,
    friction: 1e-6,
    position: 0.35,
    height: 0.01,
    pickup: 'bridge',
  }),
  'slack-rope': preset('Slack rope', {
    length: 4,
    tension: 2,
    density: 0.08,
    stiffness: 2e-4,
    damping: 0.3,
    friction: 1e-5,
    height: 0.18,
    softness: 0.02,
    pickup: 'displacement',
  }),
  // Damped as by a felt pad, so that its peaks are broad enough to find by hand.
  sonometer: preset('Sonometer', {
    ...SONOMETER_WIRE,
    damping: 10,
    excite: 'drive',
    driveFrequency: resonance(SONOMETER_WIRE, 3),
    driveForce: 0.02,
    position: 0.07,
    pickup: 'displacement',
    pickupPosition: 0.93,
  }),
  sitar: preset('Sitar', {
    ...tuned('C3', { length: 0.9, ...plainWire('steel', 0.3e-3) }),
    ...ON_CURVED_BRIDGE,
    softness: 0.004,
  }),
  tanpura: preset('Tanpura', {
    length: 1,
    density: 4.83e-4,
    tension: 33.1,
    stiffness: 6.03e-5,
    ...ON_CURVED_BRIDGE,
    bridgeCrest: 0.006,
    // This grid has a point on the crest, and comes closer to the finest than the next does.
    bridgeSteps: 3,
  }),
} satisfies Record<string, Preset>;

/** A value of `preset`. */
export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const DEFAULT_PRESET: PresetName = 'steel-a';

const NOT_STEEL: Partial<Record<PresetName, Material>> = {
  nylon: 'nylon',
  'ideal-a': 'nylon',
  harp: 'gut',
  'rubber-band': 'rubber',
  'slack-rope': 'nylon',
};

/** What a preset's string would be made of, were it a plain wire. */
export function presetMaterial(name: PresetName): Material {
  return NOT_STEEL[name] ?? 'steel';
}
