// The strings and the body. docs/guitar-physics.md says which figures are measured, by whom, and which are chosen.
import type { BodyMode } from '../../physics/guitar/body.ts';
import type { GuitarBuild, GuitarWire, Planes } from '../../physics/guitar/design.ts';
import { tensionForPitch } from '../../physics/string.ts';
import { noteFrequency } from '../../physics/temperament.ts';
import type { Hertz, Metres, Newtons } from '../../physics/units.ts';
import { MATERIALS } from '../../physics/wire.ts';
import { GUITAR_STRINGS, PRESETS } from '../settings/presets.ts';
import { TUNINGS, type GuitarSettings } from './settings.ts';

type SlackWire = Omit<GuitarWire, 'tension'>;

const STEEL_CORES: readonly Metres[] = [0.47e-3, 0.45e-3, 0.4e-3, 0.36e-3, 0.41e-3, 0.3e-3];

const STEEL: readonly SlackWire[] = GUITAR_STRINGS.map((name, i) => {
  const { length, density, stiffness } = PRESETS[`steel-${name}`].settings;
  const axialStiffness = (MATERIALS.steel.modulus * Math.PI * STEEL_CORES[i] ** 2) / 4;
  return { length, density, stiffness, axialStiffness, damping: 0.4, friction: 7e-9, softness: 0.005 };
});

/** μ in kg/m and EI in N·m². The first three are wound on a core of floss. */
const NYLON_FIGURES = [
  [6.24e-3, 57e-6],
  [3.61e-3, 40e-6],
  [1.95e-3, 51e-6],
  [0.9e-3, 310e-6],
  [0.52e-3, 160e-6],
  [0.38e-3, 130e-6],
];
const WOUND_NYLON_STRINGS = 3;
const FLOSS_AXIAL_STIFFNESS: Newtons = 2500;

const NYLON: readonly SlackWire[] = NYLON_FIGURES.map(([density, stiffness], i) => ({
  length: PRESETS.nylon.settings.length,
  density,
  stiffness,
  damping: 0.9,
  softness: 0.012,
  ...(i < WOUND_NYLON_STRINGS
    ? { axialStiffness: FLOSS_AXIAL_STIFFNESS, friction: 2e-8 }
    : { axialStiffness: (MATERIALS.nylon.modulus * density) / MATERIALS.nylon.density, friction: 4e-8 }),
}));

const PLANES: Planes = { acrossDamping: 0.9, singleDamping: 0.4, alongCoupling: 0.25, detuning: 5e-4 };

/** `admittance` is the mode's own at its peak, in m/s per N. */
function bodyMode(frequency: Hertz, quality: number, admittance: number, radiation: number): BodyMode {
  return { frequency, quality, mass: quality / (2 * Math.PI * frequency * admittance), radiation };
}

const UPPER = { count: 17, lowest: 430, highest: 5000, quality: 20, admittance: 0.005, radiation: -0.06 };

const BODY_MODES: readonly BodyMode[] = [
  // The air in the sound hole moves against the top, so the two lowest modes radiate with opposite signs.
  bodyMode(98, 37, 0.03, -1),
  bodyMode(182, 22, 0.03, 1),
  bodyMode(350, 40, 0.03, 0.1),
  ...Array.from({ length: UPPER.count }, (_, i) => {
    const rise = (UPPER.highest / UPPER.lowest) ** (i / (UPPER.count - 1));
    return bodyMode(UPPER.lowest * rise, UPPER.quality, UPPER.admittance, UPPER.radiation / rise ** 2);
  }),
];

/** The guitar with these strings, each tuned by its first partial. */
export function guitarBuild({
  stringSet,
  tuning,
}: Pick<GuitarSettings, 'stringSet' | 'tuning'>): GuitarBuild {
  const wires = (stringSet === 'steel' ? STEEL : NYLON).map((wire, i) => ({
    ...wire,
    tension: tensionForPitch(wire, noteFrequency(TUNINGS[tuning][i])),
  }));
  return { wires, planes: PLANES, bodyModes: BODY_MODES };
}
