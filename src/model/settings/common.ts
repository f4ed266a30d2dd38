// The settings that a string has whatever sets it moving and whatever its bridge.
import type { FarEnd } from '../../physics/ends.ts';
import type { PickupKind } from '../../physics/pickup.ts';
import type { Pluck } from '../../physics/pluck.ts';
import { STRING_KINDS, type StringKind } from '../../physics/string-kinds.ts';

import type { Fraction, Hertz, Metres } from '../../physics/units.ts';
import type { Rope } from '../../physics/waves/rope.ts';
import type { Material } from '../../physics/wire.ts';
import type { FieldFor } from '../schema/field.ts';
import { mapValues } from '../schema/schema.ts';

/** `length` is the open string's. */
export interface CommonSettings extends Rope, Pluck {
  readonly farEnd: FarEnd;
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
  readonly kind: StringKind;
  readonly gauge: Metres;
}

/** What a setting is about. A change to the `start` starts the string afresh, unless it is being driven. */
export type SettingGroup =
  'string' | 'build' | 'end' | 'knot' | 'start' | 'drive' | 'pickup' | 'bridge' | 'solver';

export type SettingRows<Values> = {
  readonly [Key in keyof Values]: FieldFor<Values[Key]> & { readonly group: SettingGroup };
};

/** Above this no grid can carry the string's partials at audio rates. */
export const MAX_PITCH: Hertz = 5000;

export const COMMON_ROWS: SettingRows<CommonSettings & Conveniences> = {
  stiffness: {
    group: 'string',
    label: 'Stiffness EI',
    unit: 'N·m²',
    min: 0,
    max: 1,
    slider: { min: 1e-6, max: 0.1, log: true },
    help: 'Resistance to bending. It makes the upper partials sharp.',
  },
  damping: {
    group: 'string',
    label: 'Damping σ₀',
    unit: '1/s',
    min: 0,
    max: 200,
    slider: { min: 0.05, max: 50, log: true },
    initial: 0.8,
    help: 'The decay rate that all partials share. More of it shortens the note.',
  },
  friction: {
    group: 'string',
    label: 'Friction σ₂',
    unit: 's',
    min: 0,
    max: 1e-5,
    slider: { min: 1e-10, max: 1e-5, log: true },
    initial: 1.5e-8,
    help: 'Loss that grows with the square of frequency. More of it dulls the note, as age does.',
  },
  pitch: {
    group: 'string',
    label: 'Pitch',
    unit: 'Hz',
    min: 0.01,
    max: MAX_PITCH,
    notes: true,
    slider: { min: 20, max: 1000, log: true },
    help: 'Partial 1 of the open string, in Hz or as a note such as A2. Sets the tension.',
  },
  fret: {
    group: 'string',
    label: 'Fret',
    unit: '',
    min: 0,
    max: 20,
    integer: true,
    initial: 0,
    help: 'Stops the string at this fret; 0 is open. A guitar with more frets allows those too. The pickup keeps its distance from the saddle.',
  },
  length: {
    group: 'build',
    label: 'Length L',
    unit: 'm',
    min: 0.05,
    max: 10,
    slider: { min: 0.1, max: 5, log: true },
    help: 'Length of the open string, from saddle to nut.',
  },
  tension: {
    group: 'build',
    label: 'Tension T',
    unit: 'N',
    min: 0.1,
    max: 2000,
    slider: { min: 1, max: 2000, log: true },
    help: 'The pull along the string. Four times the tension doubles the pitch.',
  },
  mass: {
    group: 'build',
    label: 'Hanging mass',
    unit: 'kg',
    min: 0.011,
    max: 200,
    slider: { min: 0.1, max: 20, log: true },
    help: 'A weight that pulls the string taut, as on a sonometer. Sets the tension, at 9.80665 N a kilogram.',
  },
  density: {
    group: 'build',
    label: 'Density μ',
    unit: 'kg/m',
    min: 1e-5,
    max: 1,
    slider: { min: 1e-4, max: 0.2, log: true },
    help: 'Mass of one metre of string. Four times the mass halves the pitch.',
  },
  material: {
    group: 'build',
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
    group: 'build',
    label: 'Diameter',
    unit: 'm',
    min: 1e-5,
    max: 0.04,
    slider: { min: 2e-4, max: 3e-3, log: true },
    help: 'Diameter of the plain round wire; it can be typed as "0.4 mm".',
  },
  kind: {
    group: 'build',
    label: 'Guitar string',
    choices: mapValues(STRING_KINDS, ({ label }) => label),
    help: "With a gauge, sets density and stiffness to those of such a string. A wound one's stiffness is an estimate.",
  },
  gauge: {
    group: 'build',
    label: 'Gauge',
    unit: 'm',
    min: 1e-4,
    max: 5e-3,
    slider: { min: 2e-4, max: 3.5e-3, log: true },
    help: 'Diameter of the guitar string over its winding; it can be typed as "0.046 in".',
  },
  farEnd: {
    group: 'end',
    label: 'Far end',
    choices: { fixed: 'Fixed: a clamp', free: 'Free: a ring on a rod', absorbing: 'None: goes on for ever' },
    initial: 'fixed',
    help: 'What holds the far end. A wave comes back upside down from a fixed end, upright from a free one, and not at all from an absorbing one.',
  },
  densityRatio: {
    group: 'knot',
    label: 'Density ratio',
    unit: '×',
    min: 0.04,
    max: 25,
    slider: { min: 0.1, max: 10, log: true },
    initial: 1,
    help: "The density of a second string, tied on at the junction, over the first one's. At 1 there is no junction.",
  },
  junction: {
    group: 'knot',
    label: 'Knot at',
    unit: '',
    min: 0.05,
    max: 0.95,
    initial: 0.5,
    help: 'Where the second string is tied on, as a fraction of the sounding length from the saddle or the hand.',
  },
  position: {
    group: 'start',
    label: 'Position',
    unit: '',
    min: 0.01,
    max: 0.99,
    initial: 0.2,
    help: 'Where the string is plucked, struck or driven, as a fraction of its sounding length from the saddle.',
  },
  height: {
    group: 'start',
    label: 'Height',
    unit: 'm',
    min: -0.2,
    max: 0.2,
    slider: { min: 1e-4, max: 0.2, log: true },
    initial: 0.002,
    help: 'How far the string is pulled aside, for a pluck, a pure mode or a shape, or how far the hand moves. A soft finger rounds the corner off, which lowers it.',
  },
  softness: {
    group: 'start',
    label: 'Softness',
    unit: '',
    min: 0,
    max: 0.2,
    slider: { min: 0.001, max: 0.2, log: true },
    initial: 0.01,
    help: 'Width of the finger, hammer or coil, as a fraction of the sounding length. A wide one sounds mellow.',
  },
  pickup: {
    group: 'pickup',
    label: 'Pickup',
    choices: { magnetic: 'Magnetic (velocity)', displacement: 'Displacement', bridge: 'Bridge (force)' },
    initial: 'magnetic',
    help: 'What is heard: velocity or displacement at one point, or the pull on the saddle.',
  },
  pickupPosition: {
    group: 'pickup',
    label: 'Pickup position',
    unit: '',
    min: 0.01,
    max: 0.99,
    initial: 0.13,
    help: 'Where the pickup lies, as a fraction of the open string from the saddle. Not for the bridge pickup.',
  },
  scheme: {
    group: 'solver',
    label: 'Scheme',
    choices: { tuned: 'Tuned', textbook: 'Textbook' },
    initial: 'tuned',
    help: "The solver's coefficients. The textbook ones show how a simulation goes out of tune.",
  },
};
