import type { Schema } from '../../../model/schema/schema.ts';
import { createOptions } from '../../state/options.ts';
import { Viewing } from '../../state/viewing.ts';
import { StringLab } from '../../string/lab.ts';
import { MODE_COUNT, STRING_OPTIONS } from '../../string/options.ts';
import { STRING_PRESETS } from '../../string/presets.ts';
import { recording } from './state.ts';

const MEASURE_OPTIONS = { ...STRING_OPTIONS, modeCount: MODE_COUNT } satisfies Schema;

/** The string on the stage is the one that has been fitted to the recording. */
export class MeasureLab extends StringLab {
  override readonly options = createOptions(MEASURE_OPTIONS);

  constructor(viewing: Viewing) {
    super(viewing, { preset: 'steel-a', presets: STRING_PRESETS, starts: ['pluck'], bridges: ['rigid'] });
  }

  override leftOut(): string[] {
    return recording.peek() ? ['the recording and its plots'] : [];
  }
}
