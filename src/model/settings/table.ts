// Each setting, defined once. The panel, the flags, validation and docs/settings.md all come from here.
import type { PickupKind } from '../../physics/pickup.ts';
import type { Excitation } from '../../physics/excitation.ts';
import type { StiffString } from '../../physics/string.ts';
import type { Fraction, Hertz, Metres } from '../../physics/units.ts';
import type { Material } from '../../physics/wire.ts';
import type { FretRatios } from '../sounding-string.ts';
import { BRIDGE_ROWS, isWrapped, startsLocked, type BridgeSettings } from './bridge-rows.ts';
import type { FieldFor, NumberField } from './field.ts';

/** Everything that decides how the string moves and what is heard of it. `length` is the open string's. */
export interface Settings extends StiffString, Excitation, BridgeSettings {
  readonly fret: number;
  readonly pickup: PickupKind;
  readonly pickupPosition: Fraction;
  readonly scheme: 'tuned' | 'textbook';
}

/** Values that are not kept themselves, but set others. */
export interface Conveniences {
  readonly pitch: Hertz;
  /** Hung from the string, in kg. */
  readonly mass: number;
  readonly material: Material;
  readonly diameter: Metres;
}

export type SettingValues = Settings & Conveniences;
export type SettingKey = keyof SettingValues;

export interface SettingRole {
  /** Changing a "Pluck" setting plucks again, but for a driven string; any other change carries the motion on. */
  readonly group: 'String' | 'Build' | 'Pluck' | 'Drive' | 'Pickup' | 'Bridge' | 'Solver';
  /** When it has any effect; always, if absent. */
  readonly applies?: (settings: Settings) => boolean;
}

/** Above this no grid can carry the string's partials at audio rates. */
export const MAX_PITCH: Hertz = 5000;

export type Rows<Values> = { readonly [Key in keyof Values]: FieldFor<Values[Key]> & SettingRole };

export const SETTINGS: Rows<SettingValues> = {
  stiffness: {
    group: 'String',
    label: 'Stiffness EI',
    unit: 'N·m²',
    min: 0,
    max: 1,
    slider: { min: 1e-6, max: 0.1, log: true },
    applies: (settings) => !isWrapped(settings),
    help: 'Resistance to bending. It makes the upper partials sharp.',
  },
  damping: {
    group: 'String',
    label: 'Damping σ₀',
    unit: '1/s',
    min: 0,
    max: 200,
    slider: { min: 0.05, max: 50, log: true },
    help: 'The decay rate that all partials share. More of it shortens the note.',
  },
  friction: {
    group: 'String',
    label: 'Friction σ₂',
    unit: 's',
    min: 0,
    max: 1e-5,
    slider: { min: 1e-10, max: 1e-5, log: true },
    help: 'Loss that grows with the square of frequency. More of it dulls the note, as age does.',
  },
  pitch: {
    group: 'String',
    label: 'Pitch',
    unit: 'Hz',
    min: 0.01,
    max: MAX_PITCH,
    notes: true,
    slider: { min: 20, max: 1000, log: true },
    help: 'Partial 1 of the open string, in Hz or as a note such as A2. Sets the tension.',
  },
  fret: {
    group: 'String',
    label: 'Fret',
    unit: '',
    min: 0,
    max: 20,
    integer: true,
    help: 'Stops the string at this fret; 0 is open. A guitar with more frets allows those too. The pickup keeps its distance from the saddle.',
  },
  length: {
    group: 'Build',
    label: 'Length L',
    unit: 'm',
    min: 0.05,
    max: 10,
    slider: { min: 0.1, max: 5, log: true },
    help: 'Length of the open string, from saddle to nut.',
  },
  tension: {
    group: 'Build',
    label: 'Tension T',
    unit: 'N',
    min: 0.1,
    max: 2000,
    slider: { min: 1, max: 2000, log: true },
    help: 'The pull along the string. Four times the tension doubles the pitch.',
  },
  mass: {
    group: 'Build',
    label: 'Hanging mass',
    unit: 'kg',
    min: 0.011,
    max: 200,
    slider: { min: 0.1, max: 20, log: true },
    help: 'A weight that pulls the string taut, as on a sonometer. Sets the tension, at 9.80665 N a kilogram.',
  },
  density: {
    group: 'Build',
    label: 'Density μ',
    unit: 'kg/m',
    min: 1e-5,
    max: 1,
    slider: { min: 1e-4, max: 0.2, log: true },
    help: 'Mass of one metre of string. Four times the mass halves the pitch.',
  },
  material: {
    group: 'Build',
    label: 'Material',
    choices: {
      steel: 'Steel',
      brass: 'Brass',
      bronze: 'Bronze',
      nylon: 'Nylon',
      gut: 'Gut',
      rubber: 'Rubber',
    },
    help: 'With a diameter, sets density and stiffness to those of a plain round wire.',
  },
  diameter: {
    group: 'Build',
    label: 'Diameter',
    unit: 'm',
    min: 1e-5,
    max: 0.04,
    slider: { min: 2e-4, max: 3e-3, log: true },
    help: 'Diameter of the plain round wire; it can be typed as "0.4 mm".',
  },
  excite: {
    group: 'Pluck',
    label: 'Start',
    choices: { pluck: 'Pluck', strike: 'Hammer strike', mode: 'One pure mode', drive: 'Driven by a coil' },
    help: 'How the string is set moving.',
  },
  position: {
    group: 'Pluck',
    label: 'Position',
    unit: '',
    min: 0.01,
    max: 0.99,
    applies: (settings) => settings.excite !== 'mode' && !startsLocked(settings),
    help: 'Where the string is plucked, struck or driven, as a fraction of its sounding length from the saddle.',
  },
  height: {
    group: 'Pluck',
    label: 'Height',
    unit: 'm',
    min: -0.2,
    max: 0.2,
    slider: { min: 1e-4, max: 0.2, log: true },
    applies: ({ excite }) => excite === 'pluck' || excite === 'mode',
    help: 'How far the string is pulled aside, for a pluck or a pure mode. A soft finger rounds the corner off, which lowers it.',
  },
  impulse: {
    group: 'Pluck',
    label: 'Impulse J',
    unit: 'N·s',
    min: 0,
    max: 1,
    slider: { min: 1e-4, max: 0.1, log: true },
    applies: ({ excite }) => excite === 'strike',
    help: 'The momentum that a strike gives the string.',
  },
  mode: {
    group: 'Pluck',
    label: 'Mode',
    unit: '',
    min: 1,
    max: 100,
    integer: true,
    slider: { min: 1, max: 16 },
    applies: ({ excite }) => excite === 'mode',
    help: 'The number of the pure mode.',
  },
  softness: {
    group: 'Pluck',
    label: 'Softness',
    unit: '',
    min: 0,
    max: 0.2,
    slider: { min: 0.001, max: 0.2, log: true },
    applies: (settings) =>
      settings.excite !== 'mode' && !(settings.excite === 'pluck' && isWrapped(settings)),
    help: 'Width of the finger, hammer or coil, as a fraction of the sounding length. A wide one sounds mellow.',
  },
  driveFrequency: {
    group: 'Drive',
    label: 'Frequency',
    unit: 'Hz',
    min: 0.01,
    max: 10_000,
    notes: true,
    slider: { min: 20, max: 2000, log: true },
    applies: ({ excite }) => excite === 'drive',
    help: "Frequency of the coil's force. A change keeps its phase.",
  },
  driveForce: {
    group: 'Drive',
    label: 'Force F',
    unit: 'N',
    min: 0,
    max: 100,
    slider: { min: 1e-3, max: 1, log: true },
    applies: ({ excite }) => excite === 'drive',
    help: "Peak of the coil's force, F cos Ωt.",
  },
  pickup: {
    group: 'Pickup',
    label: 'Pickup',
    choices: { magnetic: 'Magnetic (velocity)', displacement: 'Displacement', bridge: 'Bridge (force)' },
    help: 'What is heard: velocity or displacement at one point, or the pull on the saddle.',
  },
  pickupPosition: {
    group: 'Pickup',
    label: 'Pickup position',
    unit: '',
    min: 0.01,
    max: 0.99,
    applies: ({ pickup }) => pickup !== 'bridge',
    help: 'Where the pickup lies, as a fraction of the open string from the saddle. Not for the bridge pickup.',
  },
  ...BRIDGE_ROWS,
  scheme: {
    group: 'Solver',
    label: 'Scheme',
    choices: { tuned: 'Tuned', textbook: 'Textbook' },
    applies: ({ bridge }) => bridge === 'rigid',
    help: "The solver's coefficients. The textbook ones show how a simulation goes out of tune.",
  },
};

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

/** The highest fret that can be stopped: ours, or the last of a guitar that has more. */
export function lastFret(frets: FretRatios): number {
  return Math.max(SETTINGS.fret.max, (frets?.length ?? 0) - 1);
}

export function fretField(frets: FretRatios): NumberField {
  return { ...SETTINGS.fret, max: lastFret(frets) };
}

/** The setting that says how hard each kind of start is. */
export const STRENGTH_KEYS = {
  pluck: 'height',
  strike: 'impulse',
  mode: 'height',
  drive: 'driveForce',
} as const;
