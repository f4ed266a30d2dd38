// What can be typed about a recording, on the page and the command line alike.
import { EXPECTED_PITCHES, MAX_RECORDING_SECONDS } from '../../analysis/measure/limits.ts';
import type { NumberField } from '../schema/field.ts';

export const TIME_FIELD: NumberField = {
  label: 'Time',
  help: 'A time in the recording. A click on its plot moves the nearer end.',
  unit: 's',
  min: 0,
  max: MAX_RECORDING_SECONDS,
  slider: { min: 0, max: 10 },
};

export const EXPECTED_NOTE_FIELD: NumberField = {
  label: 'Note played',
  help: 'Such as A4, if the note that is found is the wrong one. Leave it empty to have it found.',
  unit: 'Hz',
  min: EXPECTED_PITCHES.lowest,
  max: EXPECTED_PITCHES.highest,
  notes: true,
  slider: { min: 27, max: 4200, log: true },
};
