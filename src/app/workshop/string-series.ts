import type { Ink } from '../../views/look.ts';
import type { Series } from '../../views/plots/figure.ts';

const INKS: readonly Ink[] = ['solver', 'first', 'second', 'third', 'kept', 'chosen', 'first', 'second'];
/** Thick for the low strings and thin for the high ones, so that they all differ without colour. */
const MARKS = ['line', 'dashed', 'dotted'] as const;

/** How one of several strings is drawn in a plot. */
export function stringStyle(string: number): Pick<Series, 'ink' | 'mark' | 'bold'> {
  return { ink: INKS[string], mark: MARKS[string % 3], bold: string < 3 || string > 5 };
}
