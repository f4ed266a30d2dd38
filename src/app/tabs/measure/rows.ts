// The table's rows, as the browser keeps them. The stored format is in docs/measure.md.
import type { NoteMeasurement, NoteSpan, Stretch } from '../../../analysis/measure/types.ts';
import type { Listed, Measured } from '../../../model/measure/summary.ts';
import type { StoredFormat } from '../../state/kept-rows.ts';
import type { Build } from './fitted-settings.ts';

export const MOST_ROWS = 500;
const DIGITS = 8;

export interface NoteRow extends Listed {
  readonly id: string;
  /** Where it lies, if its recording has several. */
  readonly span?: NoteSpan;
  /** What the user has said of it. The rest is found. */
  readonly stretch: Stretch;
  readonly build: Build;
  /** Whether it is laid over the others in the plots. */
  readonly compared?: boolean;
}

export type MeasuredRow = NoteRow & { readonly found: Measured };

export const NOTES_FORMAT: StoredFormat<NoteRow> = {
  key: 'notes',
  version: 1,
  name: 'table of notes',
  isRow: ({ id, name, file, stretch, build, found }) =>
    [id, name, file].every((text) => typeof text === 'string') &&
    [stretch, build].every((part) => part instanceof Object) &&
    (found === undefined ||
      ([found.f0, found.f0Error, found.settledPitch, found.from, found.to].every(Number.isFinite) &&
        Array.isArray(found.reasons) &&
        found.partials.every(({ n, frequency, amplitude }) => n > 0 && frequency > 0 && amplitude >= 0))),
};

export function isMeasured(row: NoteRow): row is MeasuredRow {
  return row.found !== undefined;
}

/** What a row holds of a measurement, or of why there is none. The spectrum and the last digits would fill the storage. */
export function outcomeOf(result: NoteMeasurement | string): Pick<NoteRow, 'found' | 'failure'> {
  if (typeof result === 'string') return { found: undefined, failure: result };
  const text = JSON.stringify({ ...result, spectrum: undefined }, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(DIGITS)) : value,
  );
  return { found: JSON.parse(text) as Measured, failure: undefined };
}
