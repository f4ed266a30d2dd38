import { toggle, type NumberField } from '../../model/schema/field.ts';
import type { Schema } from '../../model/schema/schema.ts';
import { DEFAULT_DURATION, DURATION_FIELD } from '../../model/sound/note.ts';
import { NECK_OPTIONS } from '../mesh/neck.ts';

/** The plots show at most this many modes. */
export const MOST_BARS = 50;

/** What can be chosen besides the physics, on any tab with one string. Speed, exaggeration and range are set to suit each preset. */
export const STRING_OPTIONS = {
  speed: {
    label: 'Speed',
    unit: '×',
    min: 1 / 5000,
    max: 1,
    initial: 1 / 400,
    slider: { min: 1 / 5000, max: 1, log: true },
    help: 'Model time for each second that passes; 1 is real time.',
  },
  exaggeration: {
    label: 'Exaggeration',
    unit: '×',
    min: 1,
    max: 10_000,
    initial: 12,
    slider: { min: 1, max: 100, log: true },
    help: 'How many times its true size the swing is drawn.',
  },
  span: {
    label: 'Vertical range',
    unit: 'm',
    min: 1e-6,
    max: 10,
    initial: 0.003,
    slider: { min: 2e-4, max: 0.5, log: true },
    help: "How far the figure's axis runs to either side.",
  },
  duration: { ...DURATION_FIELD, min: 0.2, max: 12, initial: DEFAULT_DURATION },
  snap: toggle(
    'Snap to fractions',
    true,
    'A drag snaps to 1/2, 1/3, 1/4, 1/5 and 1/10 from either end. Key: N.',
  ),
  pluckPoint: toggle('Pluck point or coil', true, 'A handle where the string is set moving.'),
  pickupPoint: toggle('Pickup', true, 'A handle where the pickup lies.'),
  restLine: toggle('Rest line', false, 'Where the string lies when it is still.'),
  envelope: toggle('Envelope', false, 'The outline of all that the string sweeps in one period.'),
  ...NECK_OPTIONS,
  ruler: toggle('Ruler', false, 'Centimetres from the saddle.'),
} satisfies Schema;

export const MODE_COUNT = {
  label: 'Modes shown',
  unit: '',
  min: 16,
  max: MOST_BARS,
  integer: true,
  initial: 16,
  help: 'How many modes the plots show.',
} satisfies NumberField;
