import type { ExciterName } from '../../../model/exciters/excitation.ts';
import { EXCITERS } from '../../../model/exciters/index.ts';
import { toggle } from '../../../model/schema/field.ts';
import type { Schema, ValuesOf } from '../../../model/schema/schema.ts';
import { DEFAULT_PRESET } from '../../../model/settings/presets.ts';
import { createOptions } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { StringLab } from '../../string/lab.ts';
import { MODE_COUNT, MOST_BARS, STRING_OPTIONS } from '../../string/options.ts';
import { PLAIN_PRESETS } from '../../string/rules.ts';

export const PLUCK_OPTIONS = {
  ...STRING_OPTIONS,
  startShape: toggle('Starting shape', false, 'The shape from which the string was let go.'),
  strongestModes: toggle('Strongest modes', false, "The solver's three strongest modes, each by itself."),
  chosenMode: {
    label: 'Chosen mode',
    unit: '',
    min: 0,
    max: MOST_BARS,
    integer: true,
    initial: 0,
    slider: { min: 0, max: 16 },
    help: 'Draws this mode by itself; 0 is none. A click on its bar does the same.',
  },
  nodes: toggle('Its nodes', true, 'The points that the chosen mode leaves still.'),
  halfWaves: toggle('Half waves', false, "d'Alembert's two travelling waves, for the ideal string."),
  modalSum: toggle('Modal sum', false, "Theory's sum of the first few modes, over the solver's shape."),
  sumModes: {
    label: 'Modes in the sum',
    unit: '',
    min: 1,
    max: 200,
    integer: true,
    initial: 5,
    slider: { min: 1, max: 50 },
    help: 'How many modes the modal sum adds up.',
  },
  barQuantity: {
    label: 'Bars show',
    choices: { amplitude: 'Amplitude', loudness: 'Loudness', energy: 'Energy' },
    initial: 'amplitude',
    help: 'Amplitude; loudness against the fundamental, n aₙ / a₁; or share of the energy.',
  },
  barScale: {
    label: 'Scale of the bars',
    choices: { linear: 'Linear', db: 'dB' },
    initial: 'linear',
    help: 'Linear, or decibels.',
  },
  modeCount: MODE_COUNT,
  partialsUnit: {
    label: 'Unit of the partials',
    choices: { cents: 'Cents', hz: 'Hz' },
    initial: 'cents',
    help: 'Stretch in cents, or frequency.',
  },
} satisfies Schema;

export type PluckValues = ValuesOf<typeof PLUCK_OPTIONS>;

export class PluckLab extends StringLab {
  override readonly options = createOptions(PLUCK_OPTIONS);

  constructor(viewing: Viewing) {
    super(viewing, {
      preset: DEFAULT_PRESET,
      presets: PLAIN_PRESETS,
      bridges: ['rigid'],
      ends: ['fixed', 'free'],
      starts: (Object.keys(EXCITERS) as ExciterName[]).filter(
        (name) => !EXCITERS[name].sustains && !EXCITERS[name].movesEnd,
      ),
    });
  }
}
