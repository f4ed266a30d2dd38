// What the Waves tab lets be chosen.
import type { ExciterName } from '../../../model/exciters/excitation.ts';
import { narrowed, toggle, type NumberField } from '../../../model/schema/field.ts';
import type { Schema } from '../../../model/schema/schema.ts';
import { resolveSettings } from '../../../model/settings/resolve.ts';
import { SETTINGS } from '../../../model/settings/table.ts';
import type { Metres } from '../../../physics/units.ts';
import { STRING_OPTIONS } from '../../string/options.ts';
import type { StringRules } from '../../string/rules.ts';

/** Waves go along it at 2 m/s, so a pulse takes two seconds to cross. */
export const LONG_ROPE = resolveSettings({
  preset: 'slack-rope',
  tension: 1,
  density: 0.25,
  stiffness: 0,
  damping: 0.03,
  excite: 'pulse',
  height: 0.2,
  pulseWidth: 0.4,
  driveFrequency: 1.1,
  pickupPosition: 0.25,
});

/** How far up or down the hand can be dragged. */
export const HAND_REACH: Metres = 0.35;

function ranged(field: NumberField, min: number, max: number, more: Partial<NumberField> = {}): NumberField {
  return { ...field, min, max, slider: { min, max, log: min > 0 }, ...more };
}

const STARTS = ['pulse', 'shake'] as const;

/** The ranges are those in which a wave can be followed by eye. */
export const ROPE_FIELDS = {
  excite: narrowed<ExciterName>(SETTINGS.excite, STARTS),
  height: ranged(SETTINGS.height, -0.2, 0.2, { help: 'How far the hand moves, in a pulse or a shake.' }),
  pulseWidth: ranged(SETTINGS.pulseWidth, 0.05, 2),
  driveFrequency: ranged(SETTINGS.driveFrequency, 0.05, 10, { help: 'Shakes a second.', notes: false }),
  farEnd: SETTINGS.farEnd,
  densityRatio: SETTINGS.densityRatio,
  junction: SETTINGS.junction,
  tension: ranged(SETTINGS.tension, 0.1, 20, {
    help: 'The pull along the rope. Four times as much doubles the speed.',
  }),
  density: ranged(SETTINGS.density, 0.02, 1, {
    help: 'Mass of one metre of rope. Four times as much halves the speed.',
  }),
  damping: ranged(SETTINGS.damping, 0, 5, {
    slider: { min: 0.01, max: 5, log: true },
    help: 'The rate at which every wave fades.',
  }),
  stiffness: ranged(SETTINGS.stiffness, 0, 0.05, {
    slider: { min: 1e-5, max: 0.05, log: true },
    help: 'Resistance to bending. Short waves then outrun long ones, so a pulse spreads.',
  }),
  length: ranged(SETTINGS.length, 2, 10, { help: 'From the hand to the far end.' }),
  friction: {
    ...SETTINGS.friction,
    help: 'Loss that grows with the square of frequency. It smooths ripples away.',
  },
  pickupPosition: {
    ...SETTINGS.pickupPosition,
    label: 'Marked bead at',
    help: 'The bead whose height is plotted, as a fraction of the length from the hand.',
  },
};

export type RopeKey = keyof typeof ROPE_FIELDS;

export const ROPE_RULES: StringRules = {
  preset: 'slack-rope',
  presets: ['slack-rope'],
  starts: STARTS,
  bridges: ['rigid'],
  fields: ROPE_FIELDS,
};

function along(label: string, initial: Metres): NumberField {
  return {
    label,
    unit: 'm',
    min: 0,
    max: 10,
    slider: { min: 0, max: 4 },
    initial,
    help: 'Distance from the hand.',
  };
}

function above(label: string, initial: Metres): NumberField {
  return {
    label,
    unit: 'm',
    min: -100,
    max: 100,
    slider: { min: -0.4, max: 0.4 },
    initial,
    help: 'Height above the rest line.',
  };
}

export const WAVES_OPTIONS = {
  speed: ranged(STRING_OPTIONS.speed, 0.02, 1, { initial: 1 }),
  beads: toggle('Beads', true, 'They only go up and down: the wave travels, and the rope does not.'),
  travelling: toggle('Right- and left-going waves', false, 'The two waves whose sum is the rope.'),
  rulers: toggle('Rulers', false, 'One along the rope and one upright. Drag them.'),
  levelRulerAlong: along('Level ruler at', 1.5),
  levelRulerHeight: above('… and height', -0.22),
  uprightRulerAlong: along('Upright ruler at', 0.4),
  uprightRulerHeight: above('… and height', 0),
  referenceLine: toggle('Reference line', false, 'A level line, to compare heights. Drag its label.'),
  referenceHeight: above('Its height', 0.2),
  stopwatch: toggle('Stopwatch', false, "It counts the rope's own time, also in slow motion."),
} satisfies Schema;
