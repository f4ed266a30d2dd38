import { CONCERT_A } from '../../../physics/temperament.ts';
import { toggle } from '../../../model/schema/field.ts';
import type { Schema } from '../../../model/schema/schema.ts';
import { UNITS_FIELD } from '../../../model/setup/units.ts';
import { MODE_COUNT, STRING_OPTIONS } from '../../string/options.ts';

export const MEASURE_OPTIONS = {
  ...STRING_OPTIONS,
  modeCount: MODE_COUNT,
  job: {
    label: 'Job',
    choices: { notes: 'Notes', tuner: 'Tuner', guitar: 'Check a guitar', piano: 'Stretch a piano' },
    initial: 'notes',
    help: 'What the notes are measured for.',
  },
  concertA: {
    label: 'A4',
    unit: 'Hz',
    min: 380,
    max: 500,
    initial: CONCERT_A,
    slider: { min: 415, max: 466 },
    help: 'The pitch from which the notes are counted.',
  },
  addPlucks: toggle(
    'Add each note',
    false,
    'Each note that rings while the tuner listens goes into the table.',
  ),
  aim: {
    label: 'Aim at',
    choices: { equal: 'Equal temperament', piano: 'The piano’s stretch' },
    initial: 'equal',
    help: 'The piano’s stretch is worked out from the notes in the table.',
  },
  octave: {
    label: 'Octaves',
    choices: { '2:1': '2:1, narrow', '4:2': '4:2, usual', '6:3': '6:3, wide' },
    initial: '4:2',
    help: 'The partials of the lower and the upper note that are to coincide.',
  },
  units: UNITS_FIELD,
  modelString: toggle(
    'Show the model',
    false,
    'The string that has been fitted to the chosen note, on the guitar.',
  ),
} satisfies Schema;

export type Job = keyof typeof MEASURE_OPTIONS.job.choices;
